package org.tagmata.physics.contract;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;
import static org.tagmata.physics.contract.SimulatedCreature.FLAT;
import static org.tagmata.physics.contract.SimulatedCreature.G;
import static org.tagmata.physics.contract.SimulatedCreature.SPACE;
import static org.tagmata.physics.contract.TestRig.at;
import static org.tagmata.physics.contract.TestRig.box;
import static org.tagmata.physics.contract.TestRig.sliding;
import static org.tagmata.physics.contract.TestRig.turning;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.tagmata.core.body.Form;
import org.tagmata.core.engine.Landscape;
import org.tagmata.core.engine.World;
import org.tagmata.core.math.Pose;
import org.tagmata.core.math.Quat;
import org.tagmata.core.math.Vec3;

/** Tests how solids fall, rest, slide and collide. Every engine must pass these tests. */
interface ContactContract extends EngineUnderTest {
  @Test
  default void aBodyFallsFreely() {
    var scene = open(rig().body(new Form.Sphere(0.1), 3, at(0, 0, 10)), FLAT).run(1);
    assertThat(scene.state.bodyVelocity(0).z()).isCloseTo(-G, withinPercentage(0.01));
    assertThat(10 - scene.position(0).z()).isCloseTo(G / 2, withinPercentage(1.1));
    assertThat(scene.state.contacts[0]).isZero();
  }

  @Test
  default void everyShapeLandsWithoutABounceAndRestsOnTheGround() {
    for (var form : List.of(box(0.4, 0.3, 0.2), new Form.Sphere(0.1), new Form.Capsule(0.1, 0.5))) {
      var scene = open(rig().body(form, 2, at(0, 0, 1)), FLAT);
      scene.run(1, () -> assertThat(scene.state.bodyVelocity(0).z()).isLessThan(0.11));
      assertThat(scene.position(0).minus(at(0, 0, 0.1)).length()).isLessThan(1e-3);
      assertThat(scene.state.contacts[0]).as("%s", form).isEqualTo(1 << 5);
    }
  }

  @Test
  default void aTurnedPartTouchesWithItsOwnFace() {
    var down = Quat.facing(at(0, 0, -1));
    for (var form : List.of(box(0.4, 0.3, 0.2), new Form.Capsule(0.1, 0.2))) {
      var scene = open(rig().body(form, 2, at(0, 0, 0.2), down), FLAT).run(0.2);
      assertThat(scene.position(0).z()).isCloseTo(0.2, within(1e-3));
      assertThat(scene.state.contacts[0]).isEqualTo(1);
    }
    var sideways = Quat.facing(Vec3.Y);
    var scene = open(rig().body(box(0.6, 0.4, 0.2), 2, at(0, 0, 0.3), sideways), FLAT).run(1);
    assertThat(scene.position(0).z()).isCloseTo(0.1, within(1e-3));
  }

  @Test
  default void aBodyRestsOnAllItsSolids() {
    var foot = new Form.Sphere(0.1);
    var rig = rig().body(box(1, 0.6, 0.1), 5, at(0, 0, 0.45));
    rig.solid(foot, at(0.4, 0.2, -0.3)).solid(foot, at(0.4, -0.2, -0.3));
    var scene = open(rig.solid(foot, at(-0.4, 0, -0.3)), FLAT).run(1);
    assertThat(scene.position(0).z()).isCloseTo(0.4, within(1e-3));
  }

  @Test
  default void frictionIsTheGeometricMeanTimesTheWeightInAnyDirection() {
    var downhill = planar() ? Vec3.X : at(0.6, 0.8, 0);
    for (double mass : new double[] {0.01, 1000}) {
      for (double pull : new double[] {0.38, 0.6}) {
        var slope =
            new Landscape(downhill.times(pull * G).plus(at(0, 0, -G)), true, 0.8, List.of());
        var scene = open(rig().friction(0.2).body(box(1, 1, 0.2), mass, at(0, 0, 0.1)), slope);
        var before = scene.run(0.5).state.bodyVelocity(0);
        var gained = scene.run(1).state.bodyVelocity(0).minus(before);
        assertThat(gained.minus(downhill.times(Math.max(pull - 0.4, 0) * G)).length())
            .isLessThan(0.01);
        assertThat(scene.position(0).groundLength() < 2e-3).isEqualTo(pull < 0.4);
      }
    }
  }

  @Test
  default void aBallRollsAtFiveSeventhsOfItsPull() {
    var slope = new Landscape(at(1, 0, -G), true, 1, List.of());
    var scene = open(rig().body(new Form.Sphere(0.2), 2, at(0, 0, 0.2)), slope).run(1);
    assertThat(scene.state.bodyVelocity(0).x()).isCloseTo(5.0 / 7, withinPercentage(1));
  }

  @Test
  default void slantingLegsStandOnFrictionAloneIfItIsEnough() {
    // Two legs that are freely hinged under a load need a friction of a little under tan 30° =
    // 0.58.
    for (double friction : new double[] {0.5, 0.7}) {
      var top = at(0, 0, Math.cos(Math.PI / 6) + 0.05);
      var rig = rig().friction(friction * friction).body(box(0.2, 0.6, 0.2), 10, top);
      for (double side : new double[] {1, -1}) {
        var along = at(side * 0.5, 0, -Math.cos(Math.PI / 6));
        rig.body(new Form.Capsule(0.05, 1), 1, top.plus(along.times(0.5)), Quat.facing(along));
        for (double y : new double[] {0.3, -0.3}) {
          rig.solid(new Form.Sphere(0.05), along.times(0.5).plus(at(0, y, 0)));
        }
        rig.joint(0, top, turning(Vec3.Y));
      }
      double sunk = top.z() - open(rig, FLAT).run(2).position(0).z();
      assertThat(sunk).as("at %s", friction).matches(s -> friction > 0.58 ? s < 0.05 : s > 0.5);
    }
  }

  @Test
  default void aLightLegBrakesAHeavySledNoHarderThanItIsPressedDown() {
    // The sled has no friction. Its motor lowers a trailing leg, whose tip lands 0.3 m behind the
    // hinge and 0.2 m below it. There the load and the friction together balance the torque.
    var hinge = at(-0.5, 0, 0.2);
    var along = at(-0.3, 0, -0.17);
    double torque = 20;
    double friction = 1;
    double braking = friction * torque / (0.3 + 0.2 * friction);
    var rig =
        rig()
            .friction(0)
            .body(box(1, 0.6, 0.2), 100, at(0, 0, 0.1))
            .friction(friction)
            .body(new Form.Sphere(0.03), 0.2, hinge.plus(along.times(0.5)))
            .solid(new Form.Sphere(0.03), along.times(0.5))
            .joint(0, hinge, turning(Vec3.Y));
    var scene = open(rig, new Landscape(at(2, 0, -G), true, 1, List.of()));
    scene.motor(0, 3, torque).run(0.3).motor(0, -3, torque).run(1);
    double before = scene.state.bodyVelocity(0).x();
    double gained = scene.run(1).state.bodyVelocity(0).x() - before;
    assertThat((2 - gained) * 100.2).isCloseTo(braking, withinPercentage(10));
  }

  @Test
  default void anOverlapIsUndoneWithoutThrowingTheBody() {
    var scene = open(rig().body(box(0.4, 0.4, 0.4), 2, at(0, 0, 0.1)), FLAT);
    scene.run(2, () -> assertThat(scene.position(0).z()).isLessThan(0.201));
    assertThat(scene.position(0).z()).isCloseTo(0.2, within(1e-3));
  }

  @Test
  default void aWallStopsABodyThatTouchesItWithItsFront() {
    var wall = new Landscape.Obstacle(at(0.25, 5, 1), Pose.at(at(1.25, 0, 1)));
    var sidewaysOffset = new Landscape.Obstacle(at(5, 0.25, 1), Pose.at(at(0, 3, 1)));
    var room = new Landscape(at(3, 0, -G), true, 0, List.of(wall, sidewaysOffset));
    var scene = open(rig().body(box(0.4, 0.3, 0.2), 2, at(0, 0, 0.1)), room).run(2);
    assertThat(scene.position(0).x()).isCloseTo(0.8, within(1e-3));
    assertThat(scene.state.contacts[0]).isEqualTo(1 | 1 << 5);
  }

  @Test
  default void aCapsuleLiesStillOnATiltedObstacle() {
    var tilt = Quat.about(Vec3.Y, 0.3);
    var ramp = new Landscape.Obstacle(at(2, 2, 0.5), new Pose(Vec3.ZERO, tilt));
    var place = tilt.rotate(at(0, 0, 0.6));
    var landscape = new Landscape(at(0, 0, -G), false, 1, List.of(ramp));
    var scene = open(rig().body(new Form.Capsule(0.1, 0.6), 2, place, tilt), landscape).run(2);
    assertThat(scene.position(0).minus(place).length()).isLessThan(3e-3);
    assertThat(scene.kineticEnergy()).isLessThan(1e-6);
  }

  @Test
  default void partsCollideOnlyIfTheyMayAndAreInEachOthersWay() {
    for (var form :
        List.of(box(0.2, 0.2, 0.2), new Form.Sphere(0.1), new Form.Capsule(0.05, 0.1))) {
      assertThat(travel(form, true, 0.05)).isCloseTo(-0.8, within(0.02));
      assertThat(travel(form, false, 0.05)).isCloseTo(-2, within(0.02));
      assertThat(travel(form, true, 0.35)).isCloseTo(-2, within(0.02));
    }
  }

  @Test
  default void creaturesInOneWorldRestOnEachOther() {
    var block = rig().body(box(0.4, 0.4, 0.2), 2, at(0, 0, 0.1)).build();
    var creatures =
        List.of(
            new World.Occupant(block, Pose.at(at(2, 0, 0))),
            new World.Occupant(block, new Pose(at(2.05, 0, 0.6), Quat.about(Vec3.Y, Math.PI))));
    try (var simulation = engine().open(List.of(new World(FLAT, creatures)), STEP)) {
      IntStream.range(0, 150).forEach(i -> simulation.step());
      var upper = simulation.state(0, 1);
      assertThat(upper.bodyPose(0).position().minus(at(2.05, 0, 0.3)).length()).isLessThan(5e-3);
      assertThat(upper.contacts[0]).isEqualTo(1 << 4);
      assertThat(simulation.state(0, 0).contacts[0]).isEqualTo(1 << 4 | 1 << 5);
    }
  }

  /**
   * Slides a solid towards a block, at an offset from the block's middle, and returns how far it
   * gets.
   */
  private double travel(Form form, boolean colliding, double sidewaysOffset) {
    var rig =
        rig()
            .body(box(0.2, 0.4, 0.4), 5, Vec3.ZERO)
            .body(form, 1, at(1, sidewaysOffset, 0))
            .joint(0, Vec3.ZERO, sliding(Vec3.X))
            .colliding((first, second) -> colliding);
    return open(rig, SPACE).motor(0, -1, 50).run(2).state.position[0];
  }
}
