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
import org.tagmata.exchange.internal.xml.Place;

/**
 * Converts the anatomy of a grown creature into a {@link RobotModel} for export, with one link for each part.
 */
public final class Dissection {
  private static final Place NOWHERE = Place.of(Path.of(""));

  private final Anatomy anatomy;
  private final List<Link> links = new ArrayList<>();
  private final List<Pose> poses = new ArrayList<>();
  private final List<Freedom> freedoms = new ArrayList<>();
  private final Namer linkNames = new Namer();
  private final Namer jointNames = new Namer();

  private Dissection(Anatomy anatomy) {
    this.anatomy = anatomy;
    // MJCF and URDF both reserve the name "world".
    linkNames.take("world");
    jointNames.take("world");
  }

  /**
   * Returns the robot of an anatomy, standing at height 0 in a landscape.
   */
  public static Robot of(Anatomy anatomy, Landscape landscape) {
    var dissection = new Dissection(anatomy);
    anatomy.parts().forEach(dissection::add);
    anatomy.solids().forEach(dissection::add);
    dissection.weigh();
    var links = dissection.links;
    var robot = new Robot(anatomy.name(), links.get(0));
    robot.base = anatomy.planar() ? Robot.Base.PLANAR : Robot.Base.FREE;
    robot.landscape = landscape;
    anatomy.actuators().forEach(actuator -> dissection.add(actuator, robot));
    var index = new HashMap<Link, Integer>();
    links.forEach(link -> index.put(link, index.size()));
    robot.collisions =
        (one, other) ->
            anatomy.collisions().between(index.getOrDefault(one, 0), index.getOrDefault(other, 0));
    return robot;
  }

  private void add(Part part) {
    boolean alone =
        anatomy.parts().stream().filter(each -> each.segment().equals(part.segment())).count() == 1;
    var name =
        alone || part.parent() < 0 ? part.segment() : part.segment() + "_" + flat(part.name());
    var link = new Link(linkNames.take(name), NOWHERE);
    var pose = Pose.at(anatomy.bodies().get(part.body()).centre()).apply(part.pose());
    links.add(link);
    poses.add(pose);
    if (part.parent() < 0) {
      link.pose = pose;
      return;
    }
    link.pose = poses.get(part.parent()).inverse().apply(pose);
    link.joint = jointNames.take(flat(part.name()));
    links.get(part.parent()).children.add(link);
    if (part.joint() < 0) {
      return;
    }
    var joint = anatomy.joints().get(part.joint());
    for (int i = 0; i < joint.axes(); i++) {
      var axis = anatomy.axes().get(joint.firstAxis() + i);
      var own = joint.axes() == 1 ? link.joint : jointNames.take(link.joint + "_" + (i + 1));
      var freedom = new Freedom(own, NOWHERE, axis.sliding(), joint.anchor(), axis.direction());
      freedom.transform(pose.inverse());
      freedom.limits = axis.limits();
      freedom.spring = axis.spring();
      freedom.rest = axis.rest();
      freedom.damping = axis.damping();
      freedom.armature = axis.armature();
      link.freedoms.add(freedom);
      freedoms.add(freedom);
    }
  }

  private void add(Solid solid) {
    var link = links.get(solid.part());
    var pose = poses.get(solid.part()).inverse().apply(anatomy.restPose(solid));
    link.shapes.add(new Shape(solid.form(), pose));
    link.friction = solid.friction();
    link.colour = solid.colour();
  }

  private void add(GrownActuator actuator, Robot robot) {
    if (actuator.kind() != GrownActuator.Kind.MUSCLE) {
      var freedom = freedoms.get(actuator.index());
      var drive =
          new Drive(actuator.kind(), actuator.strength(), actuator.speed(), actuator.gain());
      freedom.drives.add(drive);
      return;
    }
    var muscle = anatomy.muscles().get(actuator.index());
    var name = jointNames.take(flat(actuator.name()));
    int parent = anatomy.parts().get(actuator.part()).parent();
    site(name + "_from", parent, muscle.fromBody(), muscle.from());
    site(name + "_to", actuator.part(), muscle.toBody(), muscle.to());
    robot.muscles.add(
        new Robot.Muscle(
            name,
            NOWHERE,
            name + "_from",
            name + "_to",
            muscle.stiffness(),
            muscle.slack(),
            muscle.damping()));
  }

  private void site(String name, int part, int body, Vec3 point) {
    var where = anatomy.bodies().get(body).centre().plus(point);
    links.get(part).sites.put(name, poses.get(part).inverse().apply(where));
  }

  /**
   * Gives each link its mass and inertia. An anatomy keeps the inertia of whole rigid bodies only. If parts of uniform density do not add up to that, as when the script states an inertia, each part gets a share of the whole body's in proportion to its mass.
   */
  private void weigh() {
    var sums = new ArrayList<>(Collections.nCopies(anatomy.bodies().size(), Mass.NONE));
    for (int i = 0; i < links.size(); i++) {
      var part = anatomy.parts().get(i);
      var link = links.get(i);
      link.mass = Mass.filling(link.shapes, part.mass());
      sums.set(part.body(), sums.get(part.body()).plus(link.mass.placed(poses.get(i))));
    }
    for (int i = 0; i < links.size(); i++) {
      var part = anatomy.parts().get(i);
      var body = anatomy.bodies().get(part.body());
      var whole = new Mass(body.mass(), body.centre(), body.inertia());
      if (!whole.isLike(sums.get(part.body()), 1e-9)) {
        links.get(i).mass = whole.times(part.mass() / body.mass()).placed(poses.get(i).inverse());
      }
    }
  }

  /**
   * Turns a path such as {@code spine[2].left} into a name such as {@code spine_2_left}.
   */
  private static String flat(String path) {
    return path.replace("]", "").replaceAll("[.\\[]", "_");
  }
}
