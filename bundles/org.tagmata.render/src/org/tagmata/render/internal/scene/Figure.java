package org.tagmata.render.internal.scene;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.tagmata.core.body.Anatomy;
import org.tagmata.core.body.Form;
import org.tagmata.core.body.GrownActuator;
import org.tagmata.core.body.Tissue;
import org.tagmata.core.internal.trial.Frame;
import org.tagmata.core.math.Interval;
import org.tagmata.core.math.Pose;
import org.tagmata.core.math.Quat;
import org.tagmata.core.math.Vec3;

/**
 * The meshes of one creature's solids and muscles, which are made once and posed for each frame.
 */
public final class Figure {
  private static final Mesh SPINDLE = Meshes.spindle();
  private static final Mesh KNOB = Meshes.of(new Form.Sphere(1), 4);
  private static final int IVORY = 0xE8DFC8;

  private final Anatomy anatomy;
  private final List<Mesh> meshes;

  /**
   * The surface of each soft muscle, by the muscle's index.
   */
  private final Map<Integer, Skin> skins = new HashMap<>();

  /**
   * Makes the meshes of an anatomy. A body of many solids gets coarser ones, since each of them looks small.
   */
  public Figure(Anatomy anatomy) {
    this.anatomy = anatomy;
    int solids = anatomy.solids().size();
    int facets = solids <= 4 ? 12 : solids <= 16 ? 8 : solids <= 100 ? 5 : 3;
    var shared = new HashMap<Form, Mesh>();
    meshes =
        anatomy.solids().stream()
            .map(solid -> shared.computeIfAbsent(solid.form(), form -> Meshes.of(form, facets)))
            .toList();
    for (int i = 0; i < anatomy.muscles().size(); i++) {
      var tissue = anatomy.muscles().get(i).tissue();
      if (tissue != null) {
        skins.put(i, new Skin(tissue));
      }
    }
  }

  /**
   * Returns a frame at time 0 that shows a body as it was grown, with its muscles relaxed.
   */
  public static Frame atRest(Anatomy anatomy) {
    var moment = Vec3.ZERO;
    for (var body : anatomy.bodies()) {
      moment = moment.plus(body.centre().times(body.mass()));
    }
    return new Frame(
        0,
        false,
        anatomy.bodies().stream().map(body -> Pose.at(body.centre())).toList(),
        moment.times(1 / anatomy.mass()),
        Collections.nCopies(anatomy.actuators().size(), 0f),
        List.of());
  }

  /**
   * Returns the body's items in a frame: one for each solid, in the anatomy's order, then one for each muscle, and then two for the tuberosities of each soft muscle, which are the knobs that it attaches to.
   */
  public List<Item> items(Frame frame) {
    var items = new ArrayList<Item>();
    for (int i = 0; i < meshes.size(); i++) {
      var solid = anatomy.solids().get(i);
      var pose = frame.bodies().get(solid.body()).apply(solid.pose());
      items.add(
          new Item(
              meshes.get(i), pose, Item.UNSCALED, solid.colour(), Item.Role.PART, solid.part()));
    }
    for (int i = 0; i < anatomy.actuators().size(); i++) {
      var actuator = anatomy.actuators().get(i);
      if (actuator.kind() == GrownActuator.Kind.MUSCLE) {
        items.add(muscle(actuator, frame, frame.activations().get(i)));
      }
    }
    for (var actuator : anatomy.actuators()) {
      if (actuator.kind() == GrownActuator.Kind.MUSCLE) {
        addTuberosities(actuator.index(), frame, items);
      }
    }
    return items;
  }

  /**
   * Returns the factor by which a spring muscle's radius changes when its length changes by a factor. The muscle keeps its volume, down to half its length.
   */
  public static double girth(double stretch) {
    return Math.sqrt(Math.min(2, 1 / stretch));
  }

  private void addTuberosities(int index, Frame frame, List<Item> items) {
    var muscle = anatomy.muscles().get(index);
    var tissue = muscle.tissue();
    if (tissue != null) {
      var size = Item.UNSCALED.times(Tissue.tuberosity(tissue.radius()));
      var from = frame.bodies().get(muscle.fromBody()).apply(Pose.at(muscle.from()));
      var to = frame.bodies().get(muscle.toBody()).apply(Pose.at(muscle.to()));
      items.add(new Item(KNOB, from, size, IVORY, Item.Role.MUSCLE, index));
      items.add(new Item(KNOB, to, size, IVORY, Item.Role.MUSCLE, index));
    }
  }

  private Item muscle(GrownActuator actuator, Frame frame, double activation) {
    var muscle = anatomy.muscles().get(actuator.index());
    var skin = skins.get(actuator.index());
    if (skin != null) {
      var body = frame.bodies().get(muscle.fromBody());
      var mesh =
          frame.tissues().isEmpty()
              ? skin.atRest()
              : skin.over(frame.tissues().get(actuator.index()), body);
      return new Item(
          mesh,
          body,
          Item.UNSCALED,
          Colours.muscle(activation),
          Item.Role.MUSCLE,
          actuator.index());
    }
    var from = frame.bodies().get(muscle.fromBody()).apply(muscle.from());
    var span = frame.bodies().get(muscle.toBody()).apply(muscle.to()).minus(from);
    double length = Math.max(1e-6, span.length());
    var half = anatomy.parts().get(actuator.part()).half();
    double limb = Math.min(half.x(), Math.min(half.y(), half.z()));
    double atRest =
        new Interval(0.04, 0.11).clamp(0.6 * limb / Math.max(1e-6, muscle.length()))
            * muscle.length();
    double radius = Math.max(1e-6, atRest * girth(length / muscle.length()));
    var pose = new Pose(from, span.length() > 0 ? Quat.facing(span) : Quat.IDENTITY);
    return new Item(
        SPINDLE,
        pose,
        new Vec3(length, radius, radius),
        Colours.muscle(activation),
        Item.Role.MUSCLE,
        actuator.index());
  }
}
