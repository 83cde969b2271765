package org.tagmata.physics.contract;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.api.Assumptions.assumeTrue;
import static org.tagmata.physics.contract.SimulatedCreature.FLAT;
import static org.tagmata.physics.contract.SimulatedCreature.SPACE;
import static org.tagmata.physics.contract.TestRig.at;
import static org.tagmata.physics.contract.TestRig.box;
import static org.tagmata.physics.contract.TestRig.limited;
import static org.tagmata.physics.contract.TestRig.passive;
import static org.tagmata.physics.contract.TestRig.sliding;
import static org.tagmata.physics.contract.TestRig.turning;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.tagmata.core.body.Anatomy;
import org.tagmata.core.body.Axis;
import org.tagmata.core.body.Form;
import org.tagmata.core.engine.Landscape;
import org.tagmata.core.engine.StartState;
import org.tagmata.core.engine.World;
import org.tagmata.core.math.Pose;
import org.tagmata.core.math.Quat;
import org.tagmata.core.math.Vec3;

/**
 * The tests of creatures that start bent and in motion. They are skipped for an engine that does
 * not claim to support that.
 */
interface StartStateContract extends EngineUnderTest {
  @Test
  default void aBentArmStartsWhereGeometryPutsIt() {
    // A quarter turn about y points the arm down from (1, 0, 0). The hand slides on by 0.5.
    var arm =
        rig()
            .body(box(1, 1, 1), 1, Vec3.ZERO)
            .body(box(1, 0.1, 0.1), 1, at(2, 0, 0))
            .joint(0, at(1, 0, 0), turning(Vec3.Y))
            .body(box(0.1, 0.1, 0.1), 1, at(3, 0, 0))
            .joint(1, at(3, 0, 0), sliding(Vec3.X));
    var state =
        new StartState(List.of(Math.PI / 2, 0.5), List.of(2.0, 3.0), at(1, 0, 0), at(0, 1, 0));
    var scene = start(arm.build(), Pose.at(at(0, 0, 10)), state, SPACE);
    assertThat(scene.state.position).containsExactly(new double[] {Math.PI / 2, 0.5}, within(1e-5));
    assertThat(scene.state.speed).containsExactly(new double[] {2, 3}, within(1e-5));
    assertNear(scene.position(0), at(0, 0, 10), 1e-5);
    assertNear(scene.position(1), at(1, 0, 9), 1e-5);
    assertNear(scene.position(2), at(1, 0, 7.5), 1e-5);
    // The shoulder moves at (1, 0, -1), and the arm turns about it at 1 + 2 rad/s.
    assertNear(scene.state.bodySpin(2), at(0, 3, 0), 1e-5);
    assertNear(scene.state.bodyVelocity(1), at(1 - 3, 0, -1), 1e-5);
    assertNear(scene.state.bodyVelocity(2), at(1 - 3 * 2.5, 0, -1 - 3), 1e-5);
  }

  @Test
  default void everyKindOfJointReportsItsStartAndGoesOnFromIt() {
    var anatomy = TestWalkers.everyKindOfJoint(planar());
    var axes = IntStream.range(0, anatomy.axes().size()).boxed().toList();
    var positions = axes.stream().map(i -> 0.03 + 0.002 * i).toList();
    var speeds = axes.stream().map(i -> 0.5 - 0.07 * i).toList();
    var state = new StartState(positions, speeds, at(1, 0, 2), at(0, 0.5, 0));
    var scene = start(anatomy, new Pose(Vec3.Z, Quat.about(Vec3.Y, 0.7)), state, SPACE);
    for (int i : axes) {
      assertThat(scene.state.position[i]).isCloseTo(positions.get(i), within(1e-5));
      assertThat(scene.state.speed[i]).isCloseTo(speeds.get(i), within(1e-5));
    }
    var velocity = scene.momentum().times(1 / anatomy.mass());
    var centre = scene.centre();
    assertNear(scene.run(0.5).centre(), centre.plus(velocity.times(0.5)), 1e-3);
  }

  @Test
  default void aSpringPullsTowardsTheJointsOwnZero() {
    // With 0.1 kg m² on 0.1 N m/rad, the position is 7 cos t + 2 sin t. That is over a whole turn.
    var scene = startWheel(passive(turning(Vec3.Y), 0.1, 0, 0, 0), 7, 2);
    assertThat(scene.state.position[0]).isCloseTo(7, within(1e-5));
    assertThat(scene.run(1).state.position[0])
        .isCloseTo(7 * Math.cos(1) + 2 * Math.sin(1), within(0.05));
  }

  @Test
  default void anArmatureStartsAtItsAxissSpeedAndTheLimitsStayWhereTheyAre() {
    var scene = startWheel(passive(limited(turning(Vec3.Y), -1, 1), 0, 0, 0, 5), 0.4, 1);
    assertThat(scene.run(0.3).state.position[0]).isCloseTo(0.7, within(1e-3));
    assertThat(scene.run(1).state.position[0]).isCloseTo(1, within(2e-3));
  }

  @Test
  default void aBallThatStartsTowardsTheGroundStopsOnIt() {
    var ball = rig().body(new Form.Sphere(0.5), 1, at(0, 0, 0.5)).build();
    var state = new StartState(List.of(), List.of(), at(0, 0, -2), Vec3.ZERO);
    var scene = start(ball, Pose.at(at(0, 0, 0.002)), state, FLAT);
    scene.run(0.3, () -> assertThat(scene.position(0).z()).isBetween(0.48, 0.505));
  }

  /** Starts a ball of 0.1 kg m², which is jointed at its centre to a body too heavy to move. */
  private SimulatedCreature startWheel(Axis axis, double position, double speed) {
    var state = new StartState(List.of(position), List.of(speed), Vec3.ZERO, Vec3.ZERO);
    return start(wheel(axis).anatomy, Pose.IDENTITY, state, SPACE);
  }

  private SimulatedCreature start(Anatomy anatomy, Pose pose, StartState state, Landscape land) {
    assumeTrue(engine().startStates());
    return new SimulatedCreature(engine(), new World.Occupant(anatomy, pose, state), land, STEP);
  }

  private static void assertNear(Vec3 actual, Vec3 expected, double tolerance) {
    assertThat(actual.minus(expected).length()).as(actual.toString()).isLessThan(tolerance);
  }
}
