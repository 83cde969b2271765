package org.tagmata.physics.lanes.internal.soft;

import java.util.List;
import org.tagmata.core.internal.kernel.Call;
import org.tagmata.core.internal.kernel.Formula;
import org.tagmata.core.internal.kernel.Lanes;
import org.tagmata.core.internal.kernel.Layout;
import org.tagmata.core.internal.kernel.Layout.RotationField;
import org.tagmata.core.internal.kernel.Layout.SpatialField;
import org.tagmata.core.internal.kernel.Layout.VectorField;
import org.tagmata.core.internal.kernel.Num;
import org.tagmata.core.internal.kernel.Operand;
import org.tagmata.core.internal.kernel.Rotation;
import org.tagmata.core.internal.kernel.Spatial;
import org.tagmata.core.internal.kernel.Table;
import org.tagmata.core.internal.kernel.Trace;
import org.tagmata.core.internal.kernel.Vec;
import org.tagmata.core.internal.physics.StateFields;
import org.tagmata.core.math.Pose;
import org.tagmata.physics.lanes.internal.dynamics.Articulation;
import org.tagmata.physics.lanes.internal.dynamics.Link;
import org.tagmata.physics.lanes.internal.dynamics.Momentum;
import org.tagmata.physics.lanes.internal.dynamics.WorldLanes;

/**
 * A body, or the landscape, as one creature's soft muscles see it. Over a step it glides from where they last saw it to where its velocity will take it, so that they never see it jump. It accumulates the impulses that they give it.
 */
final class Bone {
  private static final Layout LAYOUT = new Layout();

  // The bone's centre of mass and rotation, at the start of the step and at its end.
  private static final VectorField START = LAYOUT.vector();
  private static final RotationField START_ROTATION = LAYOUT.rotation();
  private static final VectorField END = LAYOUT.vector();
  private static final RotationField END_ROTATION = LAYOUT.rotation();

  private static final VectorField VELOCITY = LAYOUT.polar();
  private static final VectorField SPIN = LAYOUT.axial();

  /**
   * The impulse accumulated in this step, with its moment about the origin of the {@link MeshFrame}.
   */
  private static final SpatialField IMPULSE = LAYOUT.spatial();

  private static final Formula FORESEE = new Formula("ForeseeBone", Bone::foresee);
  private static final Formula LOAD = new Formula("LoadBone", Bone::load);
  private static final Formula SHIFT = new Formula("ShiftBone", Bone::shift);
  private static final Formula PLACE = new Formula("PlaceLandscape", Bone::placeLandscape);

  final Table table;

  /** The calls that start a step. */
  final List<Call> foreseeing;

  /** The calls that hand the impulse to its body, once that has been prepared. */
  final List<Call> loading;

  /**
   * The call that corrects the bone's position after the frame has moved.
   */
  final Call shift;

  /** Makes the bone of a body, which may be that of another creature than the frame's. */
  Bone(WorldLanes world, Table frame, Articulation creature, int body) {
    var lanes = world.lanes();
    var link = creature.body(body).table();
    table = lanes.table(LAYOUT);
    foreseeing = List.of(world.call(FORESEE, table, link, creature.table(), frame));
    loading = List.of(lanes.call(LOAD, table, link, creature.table(), frame));
    shift = lanes.call(SHIFT, table, frame);
    // A body at rest is predicted to stay where it is. The second run starts from there.
    foreseeing.get(0).run();
    foreseeing.get(0).run();
  }

  /** Makes the bone of the landscape, whose own frame is the world's. */
  Bone(Lanes lanes, Table frame) {
    table = lanes.table(LAYOUT);
    table.fill(START_ROTATION.w(), 1);
    foreseeing = List.of();
    loading = List.of();
    shift = lanes.call(PLACE, table, frame);
    shift.run();
  }

  boolean isLandscape() {
    return foreseeing.isEmpty();
  }

  /**
   * Returns the predicted pose of the body at the end of the step.
   */
  Pose pose(int lane) {
    return new Pose(table.get(END, lane), table.get(END_ROTATION, lane));
  }

  /** Returns where a point of a body will be at the end of the step. */
  static Vec foreseen(Operand bone, Vec point) {
    return bone.get(END).plus(bone.get(END_ROTATION).rotate(point));
  }

  /** Returns where the origin of a bone's own frame is at a time within the step. */
  static Vec centreAt(Operand bone, Num time) {
    return bone.get(START).plus(bone.get(VELOCITY).times(time));
  }

  static Rotation rotationAt(Operand bone, Num time) {
    var turn = new Rotation(Num.ONE, bone.get(SPIN).times(time.times(0.5)));
    return turn.times(bone.get(START_ROTATION)).normalised();
  }

  /** Returns the velocity of the bone's point that is at a place at a time within the step. */
  static Vec velocityAt(Operand bone, Vec place, Num time) {
    var twist = new Spatial(bone.get(VELOCITY), bone.get(SPIN));
    return twist.velocityAt(place.minus(centreAt(bone, time)));
  }

  /** Gives a bone an impulse, with its moment about the origin of the frame. */
  static void take(Operand bone, Spatial impulse) {
    bone.add(IMPULSE, impulse);
  }

  private static void foresee(Trace trace) {
    var bone = trace.next();
    var link = trace.next();
    var root = trace.next().get(Momentum.ROOT).minus(trace.next().get(MeshFrame.ORIGIN));
    var step = trace.next().get(WorldLanes.STEP);
    var start = bone.get(END);
    var startRotation = bone.get(END_ROTATION);
    var end = root.plus(link.get(Link.CENTRE)).plus(link.get(StateFields.VELOCITY).times(step));
    if (trace.isPlanar()) {
      end = new Vec(end.x(), link.get(StateFields.POSITION.y()), end.z());
    }
    var endRotation =
        new Rotation(Num.ONE, link.get(StateFields.SPIN).times(step.times(0.5)))
            .times(link.get(StateFields.ROTATION))
            .normalised();
    var turn = endRotation.times(startRotation.inverse());
    bone.set(START, start);
    bone.set(START_ROTATION, startRotation);
    bone.set(END, end);
    bone.set(END_ROTATION, endRotation);
    bone.set(VELOCITY, end.minus(start).times(step.reciprocal()));
    bone.set(SPIN, turn.v().times(turn.w().side().times(2).over(step)));
    bone.set(IMPULSE, Spatial.ZERO);
  }

  private static void load(Trace trace) {
    var impulse = trace.next().get(IMPULSE);
    var link = trace.next();
    var root = trace.next().get(Momentum.ROOT).minus(trace.next().get(MeshFrame.ORIGIN));
    link.add(Link.FREE_MOMENTUM, impulse.wrenchFrom(root.plus(link.get(Link.ORIGIN)).negate()));
  }

  private static void shift(Trace trace) {
    trace.next().add(END, trace.next().get(MeshFrame.MOVE).negate());
  }

  private static void placeLandscape(Trace trace) {
    var bone = trace.next();
    bone.set(START, trace.next().get(MeshFrame.ORIGIN).negate());
  }
}
