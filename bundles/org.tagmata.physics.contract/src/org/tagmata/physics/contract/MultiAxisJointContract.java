package org.tagmata.physics.contract;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.tagmata.physics.contract.SimulatedCreature.SPACE;
import static org.tagmata.physics.contract.TestRig.at;
import static org.tagmata.physics.contract.TestRig.box;
import static org.tagmata.physics.contract.TestRig.limited;
import static org.tagmata.physics.contract.TestRig.passive;
import static org.tagmata.physics.contract.TestRig.sliding;
import static org.tagmata.physics.contract.TestRig.turning;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.tagmata.core.body.Axis;
import org.tagmata.core.body.JointKind;
import org.tagmata.core.math.Quat;
import org.tagmata.core.math.Vec3;

/** Tests the joints that have several axes. Every 3D engine must pass these tests. */
public interface MultiAxisJointContract extends EngineUnderTest {
  @Test
  default void severalAxesAreEulerAnglesOfEitherHand() {
    var tilt = Quat.rollPitchYaw(at(0.3, 0.5, 0.7));
    double[] aims = {0.9, -0.7, 2.5};
    for (var triple :
        List.of(
            List.of(Vec3.X, Vec3.Y, Vec3.Z),
            List.of(Vec3.Y, Vec3.X, Vec3.Z),
            List.of(Vec3.Z, Vec3.Y))) {
      var axes = triple.stream().map(tilt::rotate).map(TestRig::turning).toArray(Axis[]::new);
      var scene = open(arm(1, axes), SPACE);
      var expected = Quat.IDENTITY;
      for (int i = 0; i < axes.length; i++) {
        scene.motor(i, aims[i] / 2, 1000);
        expected = expected.times(Quat.about(axes[i].direction(), aims[i]));
      }
      scene.run(2);
      for (int i = 0; i < axes.length; i++) {
        assertThat(scene.state.position[i]).isCloseTo(aims[i], within(0.02));
        assertThat(scene.state.speed[i]).isCloseTo(aims[i] / 2, within(0.02));
      }
      var actual = scene.state.bodyPose(0).inverse().apply(scene.state.bodyPose(1)).rotation();
      assertThat(Math.abs(actual.times(expected.inverse()).w())).isGreaterThan(Math.cos(0.01));
    }
  }

  @Test
  default void eachOfSeveralAxesHasItsOwnStopsAndSpring() {
    var directions = List.of(Vec3.Y, Vec3.Z, Vec3.X);
    for (int count = 2; count <= 3; count++) {
      var axes = new Axis[count];
      Arrays.setAll(
          axes,
          i -> passive(limited(turning(directions.get(i)), -1, 0.5 + 0.2 * i), 20, -0.2 * i, 3, 0));
      var scene = open(arm(1, axes), SPACE);
      Arrays.fill(scene.state.effort, 2);
      scene.run(3);
      for (int i = 0; i < count; i++) {
        assertThat(scene.state.position[i]).isCloseTo(0.1 - 0.2 * i, within(2e-3));
      }
      Arrays.fill(scene.state.effort, 40);
      scene.run(3);
      for (int i = 0; i < count; i++) {
        assertThat(scene.state.position[i]).isCloseTo(0.5 + 0.2 * i, within(2e-3));
      }
    }
  }

  @Test
  default void aMirroredJointMovesAsTheMirrorImage() {
    var left = Stream.of(Vec3.Y, Vec3.Z, Vec3.X).map(TestRig::turning).toArray(Axis[]::new);
    // A turning axis is a pseudovector: its image keeps y and reverses the rest.
    var right =
        Arrays.stream(left)
            .map(Axis::direction)
            .map(axis -> turning(at(-axis.x(), axis.y(), -axis.z())))
            .toArray(Axis[]::new);
    var one = open(arm(1, left), SPACE);
    var other = open(arm(-1, right), SPACE);
    for (var scene : List.of(one, other)) {
      Arrays.setAll(scene.state.effort, i -> 0.03 * (3 - i));
      scene.run(0.5);
    }
    var place = one.position(1);
    assertThat(place.minus(one.anatomy.bodies().get(1).centre()).length()).isGreaterThan(0.01);
    assertThat(other.position(1).minus(at(place.x(), -place.y(), place.z())).length())
        .isLessThan(1e-9);
    assertThat(other.state.position).containsExactly(one.state.position, within(1e-9));
  }

  @Test
  default void aCylindricalJointTurnsAndSlidesEachWayByItsOwnAxis() {
    var line = at(0, 0.6, 0.8);
    for (double sense : new double[] {1, -1}) {
      var rig =
          rig()
              .body(box(1, 1, 1), 1e6, Vec3.ZERO)
              .body(box(0.2, 0.2, 0.2), 1, Vec3.X)
              .joint(
                  JointKind.CYLINDRICAL,
                  0,
                  Vec3.ZERO,
                  limited(turning(line), -1, 1),
                  limited(sliding(line.times(sense)), -1, 0.3));
      var scene = open(rig, SPACE).motor(0, 1, 50).motor(1, 1, 50).run(2);
      var expected = Quat.about(line, 1).rotate(Vec3.X).plus(line.times(0.3 * sense));
      assertThat(scene.position(1).minus(expected).length()).isLessThan(2e-3);
      assertThat(scene.state.position).containsExactly(new double[] {1, 0.3}, within(2e-3));
    }
  }

  @Test
  default void aBallJointWithAnglesStopsShortOfGimbalLock() {
    var wide = limited(turning(Vec3.Z), -3, 3);
    var scene = open(arm(1, turning(Vec3.Y), wide, turning(Vec3.X)), SPACE);
    scene.motor(0, 0, 20).motor(1, 2, 20).motor(2, 0, 20).run(2);
    assertThat(scene.state.position)
        .containsExactly(new double[] {0, Math.toRadians(85), 0}, within(0.02));
  }

  private TestRig arm(double side, Axis... axes) {
    return rig()
        .body(box(0.6, 0.4, 0.3), 20, Vec3.ZERO)
        .body(box(0.4, 0.2, 0.2), 2, at(0.5, 0.2 * side, 0))
        .joint(
            axes.length == 2 ? JointKind.UNIVERSAL : JointKind.SPHERICAL,
            0,
            at(0.3, 0.2 * side, 0),
            axes);
  }
}
