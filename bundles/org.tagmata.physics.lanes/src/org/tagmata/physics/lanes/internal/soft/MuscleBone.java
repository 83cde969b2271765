package org.tagmata.physics.lanes.internal.soft;

import java.util.List;
import org.tagmata.core.math.Pose;
import org.tagmata.kernel.Formula;
import org.tagmata.kernel.FormulaTrace;
import org.tagmata.kernel.KernelCall;
import org.tagmata.kernel.LaneContext;
import org.tagmata.kernel.LaneLayout;
import org.tagmata.kernel.LaneLayout.RotationField;
import org.tagmata.kernel.LaneLayout.SpatialField;
import org.tagmata.kernel.LaneLayout.VectorField;
import org.tagmata.kernel.LaneTable;
import org.tagmata.kernel.Num;
import org.tagmata.kernel.SpatialVec;
import org.tagmata.kernel.SymbolicQuat;
import org.tagmata.kernel.TableOperand;
import org.tagmata.kernel.Vec;
import org.tagmata.physics.lanes.internal.dynamics.Articulation;
import org.tagmata.physics.lanes.internal.dynamics.Link;
import org.tagmata.physics.lanes.internal.dynamics.MomentumFormulas;
import org.tagmata.physics.lanes.internal.dynamics.WorldLanes;
import org.tagmata.physics.vector.StateFields;

/**
 * A body, or the landscape, as one creature's soft muscles see it. Over a step it glides from where
 * they last saw it to where its velocity will take it, so that they never see it jump. It
 * accumulates the impulses that they give it.
 */
final class MuscleBone {
  private static final LaneLayout LAYOUT = new LaneLayout();

  // The bone's centre of mass and rotation, at the start of the step and at its end.
  private static final VectorField START = LAYOUT.vector();
  private static final RotationField START_ROTATION = LAYOUT.rotation();
  private static final VectorField END = LAYOUT.vector();
  private static final RotationField END_ROTATION = LAYOUT.rotation();

  private static final VectorField VELOCITY = LAYOUT.polar();
  private static final VectorField SPIN = LAYOUT.axial();

  /**
   * The impulse accumulated in this step, with its moment about the origin of the {@link
   * MeshFrame}.
   */
  private static final SpatialField IMPULSE = LAYOUT.spatial();

  private static final Formula PREDICT = new Formula("ForeseeBone", MuscleBone::predict);
  private static final Formula LOAD = new Formula("LoadBone", MuscleBone::load);
  private static final Formula SHIFT = new Formula("ShiftBone", MuscleBone::shift);
  private static final Formula PLACE = new Formula("PlaceLandscape", MuscleBone::placeLandscape);

  final LaneTable table;

  /** The calls that start a step. */
  final List<KernelCall> predictCalls;

  /** The calls that hand the impulse to its body, once that has been prepared. */
  final List<KernelCall> loadCalls;

  /** The call that corrects the bone's position after the frame has moved. */
  final KernelCall shift;

  /** Makes the bone of a body, which may be that of another creature than the frame's. */
  MuscleBone(WorldLanes world, LaneTable frame, Articulation creature, int body) {
    var lanes = world.lanes();
    var link = creature.body(body).table();
    table = lanes.table(LAYOUT);
    predictCalls = List.of(world.call(PREDICT, table, link, creature.table(), frame));
    loadCalls = List.of(lanes.call(LOAD, table, link, creature.table(), frame));
    shift = lanes.call(SHIFT, table, frame);
    // A body at rest is predicted to stay where it is. The second run starts from there.
    predictCalls.get(0).run();
    predictCalls.get(0).run();
  }

  /** Makes the bone of the landscape, whose own frame is the world's. */
  MuscleBone(LaneContext lanes, LaneTable frame) {
    table = lanes.table(LAYOUT);
    table.fill(START_ROTATION.w(), 1);
    predictCalls = List.of();
    loadCalls = List.of();
    shift = lanes.call(PLACE, table, frame);
    shift.run();
  }

  boolean isLandscape() {
    return predictCalls.isEmpty();
  }

  /** Returns the predicted pose of the body at the end of the step. */
  Pose pose(int lane) {
    return new Pose(table.get(END, lane), table.get(END_ROTATION, lane));
  }

  /** Returns where a point of a body will be at the end of the step. */
  static Vec predictedPoint(TableOperand bone, Vec point) {
    return bone.get(END).plus(bone.get(END_ROTATION).rotate(point));
  }

  /** Returns where the origin of a bone's own frame is at a time within the step. */
  static Vec centreAt(TableOperand bone, Num time) {
    return bone.get(START).plus(bone.get(VELOCITY).times(time));
  }

  static SymbolicQuat rotationAt(TableOperand bone, Num time) {
    var turn = new SymbolicQuat(Num.ONE, bone.get(SPIN).times(time.times(0.5)));
    return turn.times(bone.get(START_ROTATION)).normalised();
  }

  /** Returns the velocity of the bone's point that is at a place at a time within the step. */
  static Vec velocityAt(TableOperand bone, Vec place, Num time) {
    var twist = new SpatialVec(bone.get(VELOCITY), bone.get(SPIN));
    return twist.velocityAt(place.minus(centreAt(bone, time)));
  }

  /** Gives a bone an impulse, with its moment about the origin of the frame. */
  static void addImpulse(TableOperand bone, SpatialVec impulse) {
    bone.add(IMPULSE, impulse);
  }

  private static void predict(FormulaTrace trace) {
    var bone = trace.next();
    var link = trace.next();
    var root = trace.next().get(MomentumFormulas.ROOT).minus(trace.next().get(MeshFrame.ORIGIN));
    var step = trace.next().get(WorldLanes.STEP);
    var start = bone.get(END);
    var startRotation = bone.get(END_ROTATION);
    var end = root.plus(link.get(Link.CENTRE)).plus(link.get(StateFields.VELOCITY).times(step));
    if (trace.isPlanar()) {
      end = new Vec(end.x(), link.get(StateFields.POSITION.y()), end.z());
    }
    var endRotation =
        new SymbolicQuat(Num.ONE, link.get(StateFields.SPIN).times(step.times(0.5)))
            .times(link.get(StateFields.ROTATION))
            .normalised();
    var turn = endRotation.times(startRotation.inverse());
    bone.set(START, start);
    bone.set(START_ROTATION, startRotation);
    bone.set(END, end);
    bone.set(END_ROTATION, endRotation);
    bone.set(VELOCITY, end.minus(start).times(step.reciprocal()));
    bone.set(SPIN, turn.v().times(turn.w().signOrOne().times(2).over(step)));
    bone.set(IMPULSE, SpatialVec.ZERO);
  }

  private static void load(FormulaTrace trace) {
    var impulse = trace.next().get(IMPULSE);
    var link = trace.next();
    var root = trace.next().get(MomentumFormulas.ROOT).minus(trace.next().get(MeshFrame.ORIGIN));
    link.add(Link.FREE_MOMENTUM, impulse.wrenchFrom(root.plus(link.get(Link.ORIGIN)).negate()));
  }

  private static void shift(FormulaTrace trace) {
    trace.next().add(END, trace.next().get(MeshFrame.MOVE).negate());
  }

  private static void placeLandscape(FormulaTrace trace) {
    var bone = trace.next();
    bone.set(START, trace.next().get(MeshFrame.ORIGIN).negate());
  }
}
