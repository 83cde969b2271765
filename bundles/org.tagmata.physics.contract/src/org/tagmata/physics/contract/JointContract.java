package org.tagmata.physics.contract;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;
import static org.tagmata.physics.contract.SimulatedCreature.FLAT;
import static org.tagmata.physics.contract.SimulatedCreature.G;
import static org.tagmata.physics.contract.SimulatedCreature.SPACE;
import static org.tagmata.physics.contract.TestRig.at;
import static org.tagmata.physics.contract.TestRig.box;
import static org.tagmata.physics.contract.TestRig.limited;
import static org.tagmata.physics.contract.TestRig.passive;
import static org.tagmata.physics.contract.TestRig.sliding;
import static org.tagmata.physics.contract.TestRig.turning;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.tagmata.core.body.Axis;
import org.tagmata.core.body.Form;
import org.tagmata.core.math.Vec3;

/** Tests hinges, sliders and spring muscles. Every engine must pass these tests. */
interface JointContract extends EngineUnderTest {
  @Test
  default void aPendulumHasThePeriodOfItsLength() {
    double tilt = 0.1;
    var pivot = at(0, 0, 1.5);
    var scene =
        open(
            rig()
                .body(box(2, 2, 0.2), 1000, at(0, 0, 0.1))
                .body(new Form.Sphere(0.1), 1, pivot.plus(at(Math.sin(tilt), 0, -Math.cos(tilt))))
                .joint(0, pivot, turning(Vec3.Y)),
            FLAT);
    double period = 2 * Math.PI * Math.sqrt((1 + 0.4 * 0.01) / G) * (1 + tilt * tilt / 16);
    assertThat(scene.period(tilt, 10)).isCloseTo(period, withinPercentage(0.2));
  }

  @Test
  default void aMotorMakesNoMoreThanItsTorqueAndThenKeepsItsSpeed() {
    var scene = wheel(turning(Vec3.Y)).motor(0, 5, 0.2).run(1);
    assertThat(scene.state.speed[0]).isCloseTo(0.2 / 0.1, withinPercentage(0.1));
    assertThat(scene.state.motorEffort[0]).isCloseTo(0.2, withinPercentage(0.1));
    scene.run(2);
    assertThat(scene.state.speed[0]).isCloseTo(5, withinPercentage(0.1));
    assertThat(scene.state.motorEffort[0]).isCloseTo(0, within(1e-3));
  }

  @Test
  default void effortsTurnRightHandedlyAndSlideAlongTheAxis() {
    for (double sense : new double[] {1, -1}) {
      var hinge = wheel(turning(Vec3.Y.times(sense)));
      hinge.state.effort[0] = 0.1;
      hinge.run(1);
      assertThat(hinge.state.bodySpin(1).y()).isCloseTo(sense, within(1e-3));
      assertThat(hinge.state.position[0]).isCloseTo(0.5, within(0.01));
      assertThat(hinge.state.bodyPose(1).rotation().rotate(Vec3.X).z())
          .isCloseTo(-sense * Math.sin(0.5), within(0.01));

      var direction = at(0.6, 0, 0.8).times(sense);
      var slider = wheel(sliding(direction));
      slider.state.effort[0] = 1;
      slider.run(1);
      assertThat(slider.state.position[0]).isCloseTo(0.5, within(0.01));
      assertThat(slider.position(1).minus(direction.times(0.5)).length()).isLessThan(0.01);
    }
  }

  @Test
  default void aStopIsNeitherPassedNorBouncedOff() {
    for (var axis : List.of(turning(Vec3.Y), sliding(Vec3.X))) {
      for (double speed : new double[] {9, -9}) {
        var scene = wheel(limited(axis, -0.5, 0.5)).motor(0, speed, 1e4).run(0.02).motor(0, 0, 0);
        scene.run(1, () -> assertThat(Math.abs(scene.state.position[0])).isLessThan(0.501));
        assertThat(scene.state.position[0]).isCloseTo(Math.copySign(0.5, speed), within(1e-3));
        assertThat(scene.state.speed[0]).isCloseTo(0, within(1e-3));
      }
    }
  }

  @Test
  default void aStopAtHalfATurnHoldsAStalledMotorAndLetsItLeave() {
    var scene = wheel(limited(turning(Vec3.Y), -Math.PI, Math.PI)).motor(0, 8, 50).run(1);
    assertThat(scene.state.position[0]).isCloseTo(Math.PI, within(1e-3));
    assertThat(scene.state.motorEffort[0]).isCloseTo(50, withinPercentage(0.1));
    scene.motor(0, -1, 50).run(STEP);
    assertThat(scene.state.speed[0]).isCloseTo(-1, within(1e-3));
  }

  @Test
  default void aSpringSwingsAboutItsRestAtItsFrequencyAndKeepsItsEnergy() {
    var hinge = wheel(passive(turning(Vec3.Y), 4, 0.3, 0, 0));
    assertThat(hinge.period(0.3, 5))
        .isCloseTo(2 * Math.PI * Math.sqrt(0.1 / 4), withinPercentage(0.2));
    double stretch = hinge.state.position[0] - 0.3;
    assertThat(hinge.kineticEnergy() + 2 * stretch * stretch)
        .isCloseTo(2 * 0.3 * 0.3, withinPercentage(5));
    assertThat(wheel(passive(sliding(Vec3.Z), 40, 0.1, 0, 0)).period(0.1, 5))
        .isCloseTo(2 * Math.PI * Math.sqrt(1.0 / 40), withinPercentage(0.2));
  }

  @Test
  default void dampingSlowsAnAxisExponentially() {
    var scene = wheel(passive(turning(Vec3.Y), 0, 0, 0.1, 0));
    scene.motor(0, 2, 1000).run(STEP).motor(0, 0, 0).run(1);
    assertThat(scene.state.speed[0]).isCloseTo(2 / Math.E, withinPercentage(1));
  }

  @Test
  default void armatureAddsToTheInertia() {
    var scene = wheel(passive(turning(Vec3.Y), 0, 0, 0, 0.9));
    scene.state.effort[0] = 1;
    assertThat(scene.run(1).state.speed[0]).isCloseTo(1, withinPercentage(0.1));
  }

  @Test
  default void aStiffSpringBringsALightLimbToRest() {
    for (double stiffness : new double[] {1e2, 1e5, 1e9}) {
      var scene = open(limb(0.01, passive(turning(Vec3.Y), stiffness, 0.5, 0, 0)), SPACE).run(2);
      assertThat(scene.state.position[0]).isCloseTo(0.5, within(0.01));
      assertThat(scene.state.speed[0]).isCloseTo(0, within(0.1));
    }
  }

  @Test
  default void aMuscleInEmptySpaceKeepsMomentum() {
    double side = planar() ? 0 : 0.1;
    var rig =
        limb(2, limited(turning(Vec3.Y), -0.3, 0.3))
            .muscle(0, at(-0.2, side, 0.1), at(0.5, -side, 0.05), 100, 2)
            .muscle(0, at(-0.2, 0, -0.1), at(0.5, 0, -0.05), 100, 2);
    var scene = open(rig, SPACE);
    var start = scene.centre();
    double[] peak = new double[2];
    for (int beat = 0; beat < 6; beat++) {
      scene.state.activation[beat % 2] = 1;
      scene.state.activation[1 - beat % 2] = 0;
      scene.run(
          0.7,
          () -> {
            peak[0] = Math.max(peak[0], scene.spinMomentum(0).length());
            peak[1] = Math.max(peak[1], scene.angularMomentum().length());
          });
      assertThat(scene.state.position[0] * (beat % 2 == 0 ? -1 : 1)).isGreaterThan(0.29);
    }
    assertThat(scene.momentum().length()).isLessThan(1e-4);
    assertThat(scene.centre().minus(start).length()).isLessThan(1e-4);
    assertThat(peak[1]).isLessThan(0.05 * peak[0]);
  }

  @Test
  default void aMuscleHoldsALoadAtTheLengthOfHookesLawAndNeverPushes() {
    var rig =
        rig()
            .body(box(1, 1, 1), 5, Vec3.ZERO)
            .body(new Form.Sphere(0.1), 1, at(1, 0, 0))
            .joint(0, Vec3.ZERO, passive(sliding(Vec3.X), 0, 0, 10, 0))
            .muscle(0, Vec3.ZERO, at(1, 0, 0), 200, 4);
    var scene = open(rig, SPACE);
    scene.state.activation[0] = 0.5;
    scene.state.effort[0] = 30;
    scene.run(3);
    assertThat(scene.state.length[0]).isCloseTo(0.5 + 30 / 100.0, within(1e-3));
    assertThat(scene.state.tension[0]).isCloseTo(30, within(0.1));
    scene.state.effort[0] = 0;
    scene.motor(0, -0.5, 100).run(1);
    assertThat(scene.state.length[0]).isCloseTo(0.3, within(1e-2));
    assertThat(scene.state.tension[0]).isZero();
  }

  @Test
  default void strongMusclesOnALightLimbComeToRest() {
    for (double stiffness : new double[] {1e3, 1e4, 1e5}) {
      var rig =
          limb(0.05, limited(turning(Vec3.Y), -1, 1))
              .muscle(0, at(0, 0, 0.1), at(0.5, 0, 0.02), stiffness, 0.02 * stiffness)
              .muscle(0, at(0, 0, -0.1), at(0.5, 0, -0.02), stiffness, 0.02 * stiffness);
      var scene = open(rig, SPACE);
      scene.state.activation[0] = 1;
      scene.state.activation[1] = 0.3;
      scene.run(3);
      assertThat(scene.state.position[0]).as("at %s N/m", stiffness).isCloseTo(-1, within(0.02));
      assertThat(scene.kineticEnergy()).as("at %s N/m", stiffness).isLessThan(1e-4 * stiffness);
    }
  }

  private TestRig limb(double mass, Axis axis) {
    return rig()
        .body(box(0.6, 0.3, 0.2), 10, Vec3.ZERO)
        .body(new Form.Capsule(0.02, 0.4), mass, at(0.5, 0, 0))
        .joint(0, at(0.3, 0, 0), axis);
  }
}
