package org.tagmata.exchange;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.tagmata.compiler.Phenotype;
import org.tagmata.core.body.Anatomy;
import org.tagmata.core.body.Axis;
import org.tagmata.core.body.RigidBody;
import org.tagmata.core.engine.Landscape;
import org.tagmata.core.math.Vec3;
import org.tagmata.dsl.load.ScriptLoader;

/** Checks that exporting a creature and importing it again keeps its masses, joints and limits. */
class RobotRoundTripTest {
  private static final Landscape GROUND =
      new Landscape(new Vec3(0, 0, -9.81), true, 0.6, List.of());

  private static final String EVERY_KIND =
      """
      creature `A & "B"` {
          collide all
          segment world: box(1, 0.5, 0.2) {
              shape sphere(0.05) at (0, 0, 0.12)
              inertia (1, 2, 2.5, 0.1, 0, 0)
              joint lump: fixed -> ball { at (0, 0, -2) }
              joint a: universal(limits: [-10deg .. 20deg, -30deg .. 40deg], spring: 3, rest: 5deg) -> rod {
                  at (0.5, 1.6, 0) facing (1, 2, 0.5) mirrored
                  servo(torque: 7)
                  muscle pull: spring(strength: 90, slack: 30%) from (0, 1, 1) to (0, 0, 1)
              }
              joint b: spherical(damping: 2) -> ball { at (1.3, 0, 0) }
              joint c: cylindrical(travel: -0.1 .. 0.3) -> rod { at (-1.3, 1, 0) facing backward mirrored }
              joint d: prismatic(limits: -0.2 .. 0.1) -> ball { at (0, 0, 3) motor(speed: 0.5) }
              joint e: spherical(limits: -25deg .. 35deg, armature: 0.1) -> ball { at (1.3, 0, 3) torque() }
          }
          segment rod: capsule(radius: 0.04, length: 0.4) { friction 0.3 }
          segment ball: sphere(0.05)
      }
      """;

  @Test
  void everyKindOfJointSurvivesARoundTrip() {
    var anatomy =
        Phenotype.of(
                ScriptLoader.onDisk().loadCreature(Path.of("x.creature"), EVERY_KIND).orThrow())
            .anatomy();
    assertSurvivesRoundTrip(anatomy);
    var reimported = roundTrip(anatomy, RobotFormat.MJCF);
    assertThat(reimported.name()).isEqualTo(anatomy.name());
    assertSameNumbers(
        anatomy,
        reimported,
        each ->
            each.actuators().stream()
                .map(one -> List.of(one.kind().ordinal() + 0.0, one.strength()))
                .sorted(Comparator.comparing(one -> one.get(0))));
    assertSameNumbers(
        anatomy,
        reimported,
        each ->
            each.axes().stream()
                .map(one -> List.of(one.spring(), one.rest(), one.damping(), one.armature())));
    assertSameNumbers(
        anatomy,
        reimported,
        each ->
            each.muscles().stream()
                .map(one -> List.of(one.length(), one.slack(), one.stiffness(), one.damping())));
    assertSameNumbers(
        anatomy,
        reimported,
        each -> each.solids().stream().map(one -> List.of(one.friction(), one.colour() + 0.0)));
    assertThat(reimported.collisions().between(0, 2)).isTrue();
    assertThat(RobotFormat.URDF.write(anatomy, GROUND).warnings())
        .anyMatch(each -> each.contains("no muscles"))
        .anyMatch(each -> each.contains("no joint springs"));
  }

  @Test
  void everyShippedCreatureSurvivesARoundTrip() throws IOException {
    try (var files = Files.walk(Path.of("../../examples"))) {
      var creatures = files.filter(file -> file.toString().endsWith(".creature")).sorted().toList();
      assertThat(creatures).isNotEmpty();
      creatures.forEach(
          file ->
              assertSurvivesRoundTrip(
                  Phenotype.of(ScriptLoader.onDisk().loadCreature(file).orThrow()).anatomy()));
    }
  }

  private static void assertSurvivesRoundTrip(Anatomy anatomy) {
    for (var format : RobotFormat.values()) {
      var reimported = roundTrip(anatomy, format);
      assertThat(reimported.planar()).isEqualTo(anatomy.planar());
      assertSameNumbers(
          anatomy, reimported, each -> each.parts().stream().map(part -> List.of(part.mass())));
      assertSameNumbers(
          anatomy, reimported, each -> each.bodies().stream().map(RobotRoundTripTest::numbers));
      assertSameNumbers(
          anatomy, reimported, each -> each.axes().stream().map(axis -> numbers(each, axis)));
      assertSameNumbers(
          anatomy,
          reimported,
          each ->
              Stream.of(List.of(each.extent(Vec3.X), each.extent(Vec3.Y), each.extent(Vec3.Z))));
    }
  }

  private static Anatomy roundTrip(Anatomy anatomy, RobotFormat format) {
    var imported = TestModels.imported(TestModels.importText(format.write(anatomy, GROUND).text()));
    if (!Set.of("Lizard", "Jumper", "Forage").contains(anatomy.name())) {
      return imported.anatomy();
    }
    // These do not stand as their scripts start them, so the import stands them up. All else must
    // be the same.
    assertThat(imported.anatomy().hasStartPose()).isTrue();
    var lying = imported.creature().replaceAll(",\\s*start: (\\[[^]]*]|[^,)]+)", "");
    return Phenotype.of(ScriptLoader.onDisk().loadCreature(Path.of("x.creature"), lying).orThrow())
        .anatomy();
  }

  private static List<Double> numbers(RigidBody body) {
    var i = body.inertia();
    var at = body.centre();
    return List.of(
        body.mass(), at.x(), at.y(), at.z(), i.xx(), i.yy(), i.zz(), i.xy(), i.xz(), i.yz());
  }

  /**
   * Returns the numbers that describe an axis whichever way it points, since a round trip may
   * reverse it. The direction is ignored for an unlimited ball joint, where it does not matter.
   */
  private static List<Double> numbers(Anatomy anatomy, Axis axis) {
    var joint = anatomy.joints().get(axis.joint());
    var at = joint.anchor();
    var middle = axis.direction().times(axis.span().fromSigned(0));
    double along =
        axis.limits().isFinite() || joint.axes() < 3
            ? Math.abs(axis.direction().dot(new Vec3(1, 2, 4)))
            : 0;
    return List.of(
        joint.kind().ordinal() + 0.0,
        at.x(),
        at.y(),
        at.z(),
        along,
        axis.span().width(),
        middle.x(),
        middle.y(),
        middle.z());
  }

  private static void assertSameNumbers(
      Anatomy one, Anatomy other, Function<Anatomy, Stream<List<Double>>> numbers) {
    var expected = numbers.apply(one).flatMap(List::stream).toList();
    var actual = numbers.apply(other).flatMap(List::stream).toList();
    assertThat(actual).as(one.name()).hasSameSizeAs(expected);
    for (int i = 0; i < actual.size(); i++) {
      assertThat(actual.get(i))
          .as("%s, number %s", one.name(), i)
          .isCloseTo(expected.get(i), within(3e-5 * Math.max(1, Math.abs(expected.get(i)))));
    }
  }
}
