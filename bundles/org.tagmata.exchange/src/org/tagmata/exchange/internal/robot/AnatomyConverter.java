package org.tagmata.exchange.internal.robot;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import org.tagmata.core.body.Anatomy;
import org.tagmata.core.body.GrownActuator;
import org.tagmata.core.body.Part;
import org.tagmata.core.body.Solid;
import org.tagmata.core.engine.Landscape;
import org.tagmata.core.math.Pose;
import org.tagmata.core.math.Vec3;
import org.tagmata.exchange.internal.xml.XmlPosition;

/**
 * Converts the anatomy of a grown creature into a {@link RobotModel} for export, with one link for
 * each part.
 */
public final class AnatomyConverter {
  private static final XmlPosition NO_POSITION = XmlPosition.wholeFile(Path.of(""));

  private final Anatomy anatomy;
  private final List<RobotLink> links = new ArrayList<>();
  private final List<Pose> poses = new ArrayList<>();
  private final List<DegreeOfFreedom> dofs = new ArrayList<>();
  private final UniqueNames linkNames = new UniqueNames();
  private final UniqueNames jointNames = new UniqueNames();

  private AnatomyConverter(Anatomy anatomy) {
    this.anatomy = anatomy;
    // MJCF and URDF both reserve the name "world".
    linkNames.claim("world");
    jointNames.claim("world");
  }

  /** Returns the robot of an anatomy, standing at height 0 in a landscape. */
  public static RobotModel toRobot(Anatomy anatomy, Landscape landscape) {
    var converter = new AnatomyConverter(anatomy);
    anatomy.parts().forEach(converter::add);
    anatomy.solids().forEach(converter::add);
    converter.assignMasses();
    var links = converter.links;
    var robot = new RobotModel(anatomy.name(), links.get(0));
    robot.rootMobility =
        anatomy.planar() ? RobotModel.RootMobility.PLANAR : RobotModel.RootMobility.FREE;
    robot.landscape = landscape;
    anatomy.actuators().forEach(actuator -> converter.add(actuator, robot));
    var index = new HashMap<RobotLink, Integer>();
    links.forEach(link -> index.put(link, index.size()));
    robot.collisionFilter =
        (one, other) ->
            anatomy.collisions().between(index.getOrDefault(one, 0), index.getOrDefault(other, 0));
    return robot;
  }

  private void add(Part part) {
    boolean onlyPartOfSegment =
        anatomy.parts().stream().filter(each -> each.segment().equals(part.segment())).count() == 1;
    var name =
        onlyPartOfSegment || part.parent() < 0
            ? part.segment()
            : part.segment() + "_" + flattenPath(part.name());
    var link = new RobotLink(linkNames.claim(name), NO_POSITION);
    var pose = Pose.at(anatomy.bodies().get(part.body()).centre()).apply(part.pose());
    links.add(link);
    poses.add(pose);
    if (part.parent() < 0) {
      link.pose = pose;
      return;
    }
    link.pose = poses.get(part.parent()).inverse().apply(pose);
    link.jointName = jointNames.claim(flattenPath(part.name()));
    links.get(part.parent()).children.add(link);
    if (part.joint() < 0) {
      return;
    }
    var joint = anatomy.joints().get(part.joint());
    for (int i = 0; i < joint.axes(); i++) {
      var axis = anatomy.axes().get(joint.firstAxis() + i);
      var dofName =
          joint.axes() == 1 ? link.jointName : jointNames.claim(link.jointName + "_" + (i + 1));
      var dof =
          new DegreeOfFreedom(
              dofName, NO_POSITION, axis.sliding(), joint.anchor(), axis.direction());
      dof.transform(pose.inverse());
      dof.limits = axis.limits();
      dof.spring = axis.spring();
      dof.rest = axis.rest();
      dof.damping = axis.damping();
      dof.armature = axis.armature();
      link.dofs.add(dof);
      dofs.add(dof);
    }
  }

  private void add(Solid solid) {
    var link = links.get(solid.part());
    var pose = poses.get(solid.part()).inverse().apply(anatomy.restPose(solid));
    link.shapes.add(new LinkShape(solid.form(), pose));
    link.friction = solid.friction();
    link.colour = solid.colour();
  }

  private void add(GrownActuator actuator, RobotModel robot) {
    if (actuator.kind() != GrownActuator.Kind.MUSCLE) {
      var dof = dofs.get(actuator.index());
      var drive =
          new JointDrive(actuator.kind(), actuator.strength(), actuator.speed(), actuator.gain());
      dof.drives.add(drive);
      return;
    }
    var muscle = anatomy.muscles().get(actuator.index());
    var name = jointNames.claim(flattenPath(actuator.name()));
    int parent = anatomy.parts().get(actuator.part()).parent();
    addSite(name + "_from", parent, muscle.fromBody(), muscle.from());
    addSite(name + "_to", actuator.part(), muscle.toBody(), muscle.to());
    robot.muscles.add(
        new RobotModel.SiteMuscle(
            name,
            NO_POSITION,
            name + "_from",
            name + "_to",
            muscle.stiffness(),
            muscle.slack(),
            muscle.damping()));
  }

  private void addSite(String name, int part, int body, Vec3 point) {
    var position = anatomy.bodies().get(body).centre().plus(point);
    links.get(part).sites.put(name, poses.get(part).inverse().apply(position));
  }

  /**
   * Gives each link its mass and inertia. An anatomy keeps the inertia of whole rigid bodies only.
   * If parts of uniform density do not add up to that, as when the script states an inertia, each
   * part gets a share of the whole body's in proportion to its mass.
   */
  private void assignMasses() {
    var sums = new ArrayList<>(Collections.nCopies(anatomy.bodies().size(), LinkMass.NONE));
    for (int i = 0; i < links.size(); i++) {
      var part = anatomy.parts().get(i);
      var link = links.get(i);
      link.mass = LinkMass.uniform(link.shapes, part.mass());
      sums.set(part.body(), sums.get(part.body()).plus(link.mass.transformed(poses.get(i))));
    }
    for (int i = 0; i < links.size(); i++) {
      var part = anatomy.parts().get(i);
      var body = anatomy.bodies().get(part.body());
      var whole = new LinkMass(body.mass(), body.centre(), body.inertia());
      if (!whole.isCloseTo(sums.get(part.body()), 1e-9)) {
        links.get(i).mass =
            whole.times(part.mass() / body.mass()).transformed(poses.get(i).inverse());
      }
    }
  }

  /** Turns a path such as {@code spine[2].left} into a name such as {@code spine_2_left}. */
  private static String flattenPath(String path) {
    return path.replace("]", "").replaceAll("[.\\[]", "_");
  }
}
