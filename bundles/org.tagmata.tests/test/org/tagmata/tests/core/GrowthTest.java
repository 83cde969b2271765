package org.tagmata.tests.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import org.junit.jupiter.api.Test;
import org.tagmata.compiler.Phenotype;
import org.tagmata.core.body.Anatomy;
import org.tagmata.core.body.GrownActuator;
import org.tagmata.core.body.Part;
import org.tagmata.core.math.Vec3;
import org.tagmata.core.search.Gene;

/** Tests the anatomy that a script grows into, against values from geometry. */
class GrowthTest {
  private static final String CENTIPEDE =
      """
      segment ring: box(1, 1, 1) repeat 3 {
        joint spine: spherical -> ring { scale 0.5 servo(torque: 40) }
        joint hip: revolute(axis: z) -> leg { at (0, 1, 0) facing left mirrored }
        joint tip: fixed -> sting { terminal }
      }
      segment leg: box(1, 0.2, 0.2)
      segment sting: sphere(0.2)
      """;

  @Test
  void recursionMirroringAndTerminalJointsGrowThePartsThatTheyDescribe() {
    assertThat(ScriptSnippets.anatomy(CENTIPEDE).parts().stream().map(Part::name))
        .containsExactly(
            "ring[1]",
            "spine[1]",
            "hip[1].left",
            "hip[1].right",
            "spine[2]",
            "hip[2].left",
            "hip[2].right",
            "hip[3].left",
            "hip[3].right",
            "tip");
  }

  @Test
  void massFollowsTheCubeOfTheScaleAndStrengthItsSquare() {
    var anatomy = ScriptSnippets.anatomy(CENTIPEDE);
    assertThat(part(anatomy, "spine[2]").mass()).isCloseTo(200 / 64.0, within(1e-12));
    assertThat(anatomy.actuators().stream().map(GrownActuator::strength))
        .containsExactly(10.0, 10.0, 10.0, 2.5, 2.5, 2.5);
  }

  @Test
  void aCreatureStandsOnHeightZeroWithItsCentreOverTheOrigin() {
    var anatomy =
        ScriptSnippets.anatomy(
            """
            segment a: box(2, 1, 1) { mass 1 joint j: revolute -> b { at (1, 0, -1) facing down } }
            segment b: capsule(0.1, 0.8) { mass 1 }
            """);
    assertNear(anatomy.bodies().get(0).centre(), new Vec3(-0.5, 0, 1.5));
    assertNear(anatomy.bodies().get(1).centre(), new Vec3(0.5, 0, 0.5));
    assertNear(anatomy.joints().get(0).anchor(), new Vec3(0.5, 0, 1));
  }

  @Test
  void twoFusedCubesHaveTheInertiaOfOneLongBox() {
    var fused = ScriptSnippets.anatomy("segment a: box(1, 1, 1) repeat 2 { joint j: fixed -> a }");
    assertThat(fused.bodies()).hasSize(1);
    assertThat(fused.joints()).isEmpty();
    // A box's moment is m (a² + b²) / 12, and here m = 400 kg.
    assertThat(fused.bodies().get(0).inertia().xx()).isCloseTo(400 * 2 / 12.0, within(1e-9));
    assertThat(fused.bodies().get(0).inertia().yy()).isCloseTo(400 * 5 / 12.0, within(1e-9));
  }

  @Test
  void aCapsuleHasTheInertiaThatSummingOverAGridGives() {
    double mass = 0;
    double along = 0;
    double across = 0;
    double cell = 0.01;
    for (double x = -1 + cell / 2; x < 1; x += cell) {
      for (double y = -0.5 + cell / 2; y < 0.5; y += cell) {
        for (double z = -0.5 + cell / 2; z < 0.5; z += cell) {
          boolean inside = new Vec3(Math.max(0, Math.abs(x) - 0.5), y, z).length() < 0.5;
          double weight = inside ? 200 * cell * cell * cell : 0;
          mass += weight;
          along += weight * (y * y + z * z);
          across += weight * (x * x + z * z);
        }
      }
    }
    var body = ScriptSnippets.anatomy("segment a: capsule(0.5, 1)").bodies().get(0);
    assertThat(body.mass()).isCloseTo(mass, within(mass / 200));
    assertThat(body.inertia().xx()).isCloseTo(along, within(along / 200));
    assertThat(body.inertia().yy()).isCloseTo(across, within(across / 200));
  }

  @Test
  void theRightSideIsTheMirrorImageOfTheLeftWhicheverTheScriptDescribes() {
    var anatomy =
        ScriptSnippets.anatomy(
            """
            segment a: box(1, 1, 1) {
              joint arm: revolute(axis: (1, 2, 3)) -> b {
                at (0.3, -1, 0.5) facing (1, -2, 1) turned (20deg, 0, 0) mirrored
                muscle pull: spring() from (0, -1, 0) to (0, 1, 0)
              }
            }
            segment b: box(0.5, 0.2, 0.1) { joint hand: prismatic -> c { at (1, 1, 0) facing left } }
            segment c: box(0.3, 0.1, 0.1)
            """);
    assertThat(anatomy.bodies().get(1).centre().y()).isPositive();
    for (int left : new int[] {1, 3}) {
      assertNear(
          anatomy.bodies().get(left + 1).centre(), mirrorY(anatomy.bodies().get(left).centre()));
      assertThat(anatomy.bodies().get(left + 1).inertia().xy())
          .isCloseTo(-anatomy.bodies().get(left).inertia().xy(), within(1e-12));
    }
    assertNear(
        anatomy.axes().get(1).direction(), mirrorY(anatomy.axes().get(0).direction()).times(-1));
    assertNear(anatomy.axes().get(3).direction(), mirrorY(anatomy.axes().get(2).direction()));
    assertNear(anatomy.muscles().get(1).from(), mirrorY(anatomy.muscles().get(0).from()));
    assertNear(anatomy.muscles().get(1).to(), mirrorY(anatomy.muscles().get(0).to()));
  }

  @Test
  void aRepeatedJointFansOutOrShifts() {
    var text = "segment a: box(2, 2, 1) { joint j: revolute -> b { %s } } segment b: sphere(0.1)";
    var fanned = ScriptSnippets.anatomy(text.formatted("repeat 4"));
    assertNear(fanned.joints().get(1).anchor(), new Vec3(0, 1, 0.5));
    assertNear(fanned.joints().get(2).anchor(), new Vec3(-1, 0, 0.5));
    var shifted = ScriptSnippets.anatomy(text.formatted("at (1, -1, 0) repeat 3 shift (0, 1, 0)"));
    assertNear(
        shifted.joints().get(2).anchor().minus(shifted.joints().get(0).anchor()),
        new Vec3(0, 2, 0));
  }

  @Test
  void coordinatesWithUnitsAreMeasuredFromTheOrigin() {
    var anatomy =
        ScriptSnippets.anatomy(
            """
            segment a: box(4, 1, 1) { joint j: revolute -> b { at (30cm, 0m, 1) pivot (0m, 0m, 0m) } }
            segment b: sphere(0.1) at (0, 0, 0.2)
            """);
    assertNear(
        anatomy.bodies().get(1).centre().minus(anatomy.bodies().get(0).centre()),
        new Vec3(0.3, 0, 0.7));
  }

  @Test
  void scalingIsClampedToTheRangeOfSizes() {
    var text = "segment a: box(1, 1, 1) repeat 30 { joint j: revolute -> a { scale %s } }";
    assertThat(ScriptSnippets.anatomy(text.formatted(0.1)).parts().get(29).half().x())
        .isCloseTo(0.0005, within(1e-9));
    assertThat(ScriptSnippets.anatomy(text.formatted(10)).parts().get(29).half().x())
        .isCloseTo(50, within(1e-9));
  }

  @Test
  void theCollisionLinesChooseWhichPartsMeet() {
    var chain =
        """
        segment a: box(1, 1, 1) { joint j: revolute -> b }
        segment b: box(1, 1, 1) { joint k: revolute -> c }
        segment c: box(1, 1, 1)
        """;
    assertThat(collidingPairs(chain)).isEqualTo("-+-");
    assertThat(collidingPairs("collide all " + chain)).isEqualTo("+++");
    assertThat(collidingPairs("collide none " + chain)).isEqualTo("---");
    assertThat(collidingPairs("collide c with b " + chain)).isEqualTo("--+");
  }

  @Test
  void eachUseOfASegmentCanHaveItsOwnGeneInItsOwnUnit() {
    var genotype =
        ScriptSnippets.genotype(
            """
            segment a: box(1 in 0.5 .. 2, 1, 1) {
              joint front: revolute -> leg(length: 50cm in 20cm .. 0.9m)
              joint back: revolute(limits: -10deg .. 20deg in 5 .. 45) -> leg { facing up }
            }
            segment leg: capsule(radius: 0.1, length: 0.3)
            """);
    assertThat(genotype.structure().genes().stream().map(Gene::name))
        .containsExactly("a.length", "front.length", "back.limits.high");
    assertThat(genotype.structure().genes().get(1).range().high()).isEqualTo(90);
    var anatomy = Phenotype.of(genotype.with(new double[] {1, 80, 45})).anatomy();
    assertThat(part(anatomy, "front").half().x()).isCloseTo(0.5, within(1e-12));
    assertThat(part(anatomy, "back").half().x()).isCloseTo(0.25, within(1e-12));
    assertThat(anatomy.axes().get(1).limits().high()).isCloseTo(Math.PI / 4, within(1e-12));
  }

  private static String collidingPairs(String members) {
    var collisions = ScriptSnippets.anatomy(members).collisions();
    return (collisions.between(0, 1) ? "+" : "-")
        + (collisions.between(2, 0) ? "+" : "-")
        + (collisions.between(1, 2) ? "+" : "-");
  }

  private static Part part(Anatomy anatomy, String name) {
    return anatomy.parts().stream()
        .filter(part -> part.name().equals(name))
        .findFirst()
        .orElseThrow();
  }

  private static Vec3 mirrorY(Vec3 vector) {
    return new Vec3(vector.x(), -vector.y(), vector.z());
  }

  private static void assertNear(Vec3 actual, Vec3 expected) {
    assertThat(actual.minus(expected).length())
        .as("%s against %s", actual, expected)
        .isLessThan(1e-9);
  }
}
