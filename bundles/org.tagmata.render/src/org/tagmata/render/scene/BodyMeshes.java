package org.tagmata.render.scene;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.tagmata.core.body.Anatomy;
import org.tagmata.core.body.Form;
import org.tagmata.core.body.GrownActuator;
import org.tagmata.core.body.Tissue;
import org.tagmata.core.math.Interval;
import org.tagmata.core.math.Pose;
import org.tagmata.core.math.Quat;
import org.tagmata.core.math.Vec3;
import org.tagmata.trial.TrialFrame;

/**
 * The meshes of one creature's solids and muscles, which are made once and posed for each frame.
 */
public final class BodyMeshes {
  private static final TriangleMesh SPINDLE = PrimitiveMeshes.spindle();
  private static final TriangleMesh TUBEROSITY = PrimitiveMeshes.of(new Form.Sphere(1), 4);
  private static final int IVORY = 0xE8DFC8;

  private final Anatomy anatomy;
  private final List<TriangleMesh> meshes;

  /** The surface of each soft muscle, by the muscle's index. */
  private final Map<Integer, SoftMuscleSurface> softSurfaces = new HashMap<>();

  /**
   * Makes the meshes of an anatomy. A body of many solids gets coarser ones, since each of them
   * looks small.
   */
  public BodyMeshes(Anatomy anatomy) {
    this.anatomy = anatomy;
    int solidCount = anatomy.solids().size();
    int facets = solidCount <= 4 ? 12 : solidCount <= 16 ? 8 : solidCount <= 100 ? 5 : 3;
    var meshesByForm = new HashMap<Form, TriangleMesh>();
    meshes =
        anatomy.solids().stream()
            .map(
                solid ->
                    meshesByForm.computeIfAbsent(
                        solid.form(), form -> PrimitiveMeshes.of(form, facets)))
            .toList();
    for (int i = 0; i < anatomy.muscles().size(); i++) {
      var tissue = anatomy.muscles().get(i).tissue();
      if (tissue != null) {
        softSurfaces.put(i, new SoftMuscleSurface(tissue));
      }
    }
  }

  /** Returns a frame at time 0 that shows a body as it was grown, with its muscles relaxed. */
  public static TrialFrame restFrame(Anatomy anatomy) {
    var moment = Vec3.ZERO;
    for (var body : anatomy.bodies()) {
      moment = moment.plus(body.centre().times(body.mass()));
    }
    return new TrialFrame(
        0,
        false,
        anatomy.bodies().stream().map(body -> Pose.at(body.centre())).toList(),
        moment.times(1 / anatomy.mass()),
        Collections.nCopies(anatomy.actuators().size(), 0f),
        List.of());
  }

  /**
   * Returns the body's items in a frame: one for each solid, in the anatomy's order, then one for
   * each muscle, and then two for the tuberosities of each soft muscle, which are the knobs that it
   * attaches to.
   */
  public List<SceneItem> items(TrialFrame frame) {
    var items = new ArrayList<SceneItem>();
    for (int i = 0; i < meshes.size(); i++) {
      var solid = anatomy.solids().get(i);
      var pose = frame.bodies().get(solid.body()).apply(solid.pose());
      items.add(
          new SceneItem(
              meshes.get(i),
              pose,
              SceneItem.UNSCALED,
              solid.colour(),
              SceneItem.Role.PART,
              solid.part()));
    }
    for (int i = 0; i < anatomy.actuators().size(); i++) {
      var actuator = anatomy.actuators().get(i);
      if (actuator.kind() == GrownActuator.Kind.MUSCLE) {
        items.add(muscleItem(actuator, frame, frame.activations().get(i)));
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
   * Returns the factor by which a spring muscle's radius changes when its length changes by a
   * factor. The muscle keeps its volume, down to half its length.
   */
  public static double radiusFactor(double stretch) {
    return Math.sqrt(Math.min(2, 1 / stretch));
  }

  private void addTuberosities(int index, TrialFrame frame, List<SceneItem> items) {
    var muscle = anatomy.muscles().get(index);
    var tissue = muscle.tissue();
    if (tissue != null) {
      var size = SceneItem.UNSCALED.times(Tissue.tuberosity(tissue.radius()));
      var from = frame.bodies().get(muscle.fromBody()).apply(Pose.at(muscle.from()));
      var to = frame.bodies().get(muscle.toBody()).apply(Pose.at(muscle.to()));
      items.add(new SceneItem(TUBEROSITY, from, size, IVORY, SceneItem.Role.MUSCLE, index));
      items.add(new SceneItem(TUBEROSITY, to, size, IVORY, SceneItem.Role.MUSCLE, index));
    }
  }

  private SceneItem muscleItem(GrownActuator actuator, TrialFrame frame, double activation) {
    var muscle = anatomy.muscles().get(actuator.index());
    var surface = softSurfaces.get(actuator.index());
    if (surface != null) {
      var body = frame.bodies().get(muscle.fromBody());
      var mesh =
          frame.tissues().isEmpty()
              ? surface.atRest()
              : surface.meshThrough(frame.tissues().get(actuator.index()), body);
      return new SceneItem(
          mesh,
          body,
          SceneItem.UNSCALED,
          RgbColours.ofMuscle(activation),
          SceneItem.Role.MUSCLE,
          actuator.index());
    }
    var from = frame.bodies().get(muscle.fromBody()).apply(muscle.from());
    var span = frame.bodies().get(muscle.toBody()).apply(muscle.to()).minus(from);
    double length = Math.max(1e-6, span.length());
    var half = anatomy.parts().get(actuator.part()).half();
    double limbRadius = Math.min(half.x(), Math.min(half.y(), half.z()));
    double restRadius =
        new Interval(0.04, 0.11).clamp(0.6 * limbRadius / Math.max(1e-6, muscle.length()))
            * muscle.length();
    double radius = Math.max(1e-6, restRadius * radiusFactor(length / muscle.length()));
    var pose = new Pose(from, span.length() > 0 ? Quat.facing(span) : Quat.IDENTITY);
    return new SceneItem(
        SPINDLE,
        pose,
        new Vec3(length, radius, radius),
        RgbColours.ofMuscle(activation),
        SceneItem.Role.MUSCLE,
        actuator.index());
  }
}
