package org.tagmata.diagram.sculpt;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.tagmata.core.math.Vec3;
import org.tagmata.diagram.sculpt.SculptHandle.Kind;

/** Checks the exact text that gestures leave, in cases that the workbench's test does not reach. */
class SculptSessionTest {
  private static final String BLOCK =
      """
      creature Sample {
          segment body: box(0.8, 0.4, 0.2)
      }
      """;

  private static final String WALKER =
      """
      creature Sample {
          param reach = 30cm // shared
          param swing = 40deg

          segment body: box(0.8 in 0.6 .. 0.9, 0.4, 2 * 0.1) {
              joint front: revolute(limits: -swing .. swing) -> leg { at (0.8, 1, 0) facing down mirrored servo() }
              joint back: universal(limits: -30deg .. 30deg) -> leg(length: 0.4) {
                  at (-0.3m, 0.2m, 0m) facing (0 in -1 .. 1, 0, -1) mirrored
                  servo()
              }
          }

          segment leg: capsule(radius: 0.05, length: reach)

          brain {
              clock = sinusoidal(frequency: 1)
              front.servo = clock
              back.servo = -clock
          }
      }
      """;

  private static final String KNEES =
      """
      creature Sample {
          segment body: box(0.8, 0.4, 0.2) {
              joint hip: revolute(limits: -45deg .. 45deg) -> leg { at (0, 1, 0) facing down mirrored }
          }
          segment leg: box(0.3, 0.1, 0.1) { joint knee: revolute -> shin }
          segment shin: box(0.3, 0.1, 0.1)
      }
      """;

  private static final String CENTIPEDE =
      """
      creature Sample {
          segment ring: box(0.3, 0.2, 0.1) repeat 3 {
              joint spine: revolute -> ring { at (-1, 0, 0) pivot (1, 0, 0) scale 0.8 }
              joint hip: revolute -> leg { at (0, 1, 0) facing down mirrored }
          }

          segment leg: capsule(radius: 0.02, length: 0.2)
      }
      """;

  @Test
  void aLimbThatIsPulledNearTheMidlineIsSingleAndOnIt() {
    var driver = new SculptDriver(BLOCK);
    var start = driver.on("body", 1, 0.2, 0.5);
    driver.drag(start, start.plus(new Vec3(0.2, 0, 0.2)));
    assertThat(driver.draft().text())
        .contains("-> neck {\n            at (1, 0, 0.5) facing (1, 0, ")
        .doesNotContain("mirrored");
  }

  @Test
  void withoutMirroringALimbGrowsOnlyWhereItIsPulled() {
    var driver = new SculptDriver(BLOCK);
    driver.session.setMirror(false);
    var start = driver.on("body", 0, -1, 0);
    driver.drag(start, start.plus(new Vec3(0, 0, -0.3)));
    assertThat(driver.draft().text()).contains("at (0, -1, 0) facing down pivot (-0.8, 0, 0)\n");
  }

  @Test
  void aLimbThatIsPulledStraightOutOfTheSideCanSwingAndLift() {
    var driver = new SculptDriver(BLOCK);
    var start = driver.on("body", 0.7, -1, 0);
    driver.drag(start, start.plus(new Vec3(0, -0.25, 0)));
    assertThat(driver.draft().text())
        .contains("joint frontHip: universal(axis: [z, x], limits: -35deg .. 35deg) -> leg {")
        .contains("at (0.7, 1, 0) facing left");
  }

  @Test
  void aLegThatIsTurnedOutwardsGetsAJointThatStillSwingsIt() {
    var driver = new SculptDriver(KNEES);
    turnOutwards(driver);
    driver.assertChanged(
        "revolute(limits: -45deg .. 45deg)",
        "universal(axis: [z, x], limits: -35deg .. 35deg)",
        "facing down",
        "facing left");
  }

  @ParameterizedTest
  @CsvSource({"-45deg, -50deg", "segment shin, brain { } segment shin"})
  void aJointThatWasEditedOrMayBeWiredStaysWhenItsLegIsTurned(String old, String edited) {
    var driver = new SculptDriver(KNEES.replace(old, edited));
    turnOutwards(driver);
    driver.assertChanged("facing down", "facing left");
  }

  @Test
  void aNewLegEndsOnTheLevelOfTheOthers() {
    var driver = new SculptDriver(BLOCK);
    var front = driver.on("body", 0.7, -1, 0);
    driver.drag(front, front.plus(new Vec3(0, 0, -0.3)));
    var hind = driver.on("body", -0.7, -1, 0.5);
    driver.drag(hind, hind.plus(new Vec3(0.1, 0, -0.32)));
    assertThat(driver.on("hindHip.left", 1, 0, 0).z())
        .isCloseTo(driver.on("frontHip.left", 1, 0, 0).z(), within(0.01));
  }

  @Test
  void aPlanarCreatureStaysInItsPlane() {
    var driver = new SculptDriver("planar " + BLOCK);
    var start = driver.on("body", 0.5, -1, -0.5);
    driver.drag(start, start.plus(new Vec3(0.1, -0.1, -0.3)));
    assertThat(driver.draft().errors()).isEmpty();
    assertThat(driver.draft().text()).contains("at (0.5, 0, -0.5)").doesNotContain("mirrored");
  }

  @Test
  void aShapeStartsABodyInABlankScript() {
    var driver = new SculptDriver("");
    driver.drop("box", driver.pointer(Vec3.ZERO));
    assertThat(driver.draft().text())
        .isEqualTo("creature Sample {\n    segment body: box(0.8, 0.4, 0.15)\n}\n");
  }

  @Test
  void aParamChangesInItsOwnUnitAndAJointsOwnSizeComesFirst() {
    var driver = new SculptDriver(WALKER);
    driver.click(driver.on("front.right", 0.3, 0, 0));
    driver.drag(Kind.TIP, driver.on("front.right", 0.75, 0, 0).plus(new Vec3(0, 0, 0.1)));
    driver.assertChanged("30cm", "20cm");
    driver.click(driver.on("back.right", 0.3, 0, 0));
    driver.drag(Kind.TIP, driver.on("back.right", 0.8, 0, 0).plus(new Vec3(0, 0, -0.1)));
    driver.assertChanged("leg(length: 0.4)", "leg(length: 0.5)");
  }

  @Test
  void aGeneStaysAGeneAndItsRangeMakesRoom() {
    var driver = new SculptDriver(WALKER);
    driver.click(driver.on("body", -0.5, 0, 1));
    driver.resize("length", driver.on("body", 1, 0, 0), new Vec3(0.1, 0, 0));
    driver.assertChanged("0.8 in 0.6 .. 0.9", "1 in 0.6 .. 1");
    driver.click(driver.on("back.right", 0.3, 0, 0));
    driver.drag(Kind.TIP, driver.on("back.right", -1, 0, 0).plus(new Vec3(0.2, 0, -0.4)));
    driver.assertChanged("(0 in -1 .. 1, 0, -1)", "(0.5 in -1 .. 1, 0, -1)");
  }

  @Test
  void aFormulaIsNotOverwritten() {
    var driver = new SculptDriver(WALKER);
    driver.click(driver.on("body", -0.5, 0, 1));
    driver.resize("height", driver.on("body", 0, 0, 1), new Vec3(0, 0, 0.1));
    driver.assertChanged();
    assertThat(driver.session.frame().hint()).contains("2 * 0.1");
  }

  @Test
  void aPlaceInMetresStaysInMetres() {
    var driver = new SculptDriver(WALKER);
    var grip = driver.on("back.right", 0, 0, 0);
    driver.drag(grip, grip.plus(new Vec3(0.2, 0, 0)));
    driver.assertChanged("-0.3m", "-0.1m");
  }

  @Test
  void aLimitThatAxesShareIsSplitButAParamStaysShared() {
    var driver = new SculptDriver(WALKER);
    driver.session.setTool(SculptTool.JOINT);
    driver.click(driver.on("front.right", 0.5, 0, 0));
    dragLowerLimit(driver, "front.right", 60);
    driver.assertChanged("swing = 40deg", "swing = 60deg");
    driver.click(driver.on("back.right", 0.8, 0, 0));
    dragLowerLimit(driver, "back.right", 60);
    driver.assertChanged("-30deg .. 30deg", "[-60deg .. 30deg, -30deg .. 30deg]");
  }

  @Test
  void theAxesOfAUniversalJointStayAtRightAngles() {
    var driver = new SculptDriver(WALKER);
    driver.session.setTool(SculptTool.JOINT);
    driver.click(driver.on("back.right", 0.8, 0, 0));
    var axes = driver.handles(Kind.AXIS);
    driver.drag(driver.pointer(axes.get(0).at()), driver.pointer(axes.get(1).at()), false);
    driver.assertChanged("30deg) -> leg(", "30deg, axis: [x, y]) -> leg(");
  }

  @Test
  void aGestureOnAScaledMirroredCopyChangesAllCopies() {
    var driver = new SculptDriver(CENTIPEDE);
    var grip = driver.on("hip[3].right", 0, 0, 0);
    driver.drag(grip, grip.plus(new Vec3(0.5 * 0.15 * 0.64, 0, 0)));
    driver.assertChanged("at (0, 1, 0)", "at (0.5, 1, 0)");
    driver.resize("radius", grip, driver.view().camera().right().times(-0.02 * 0.64));
    driver.assertChanged("radius: 0.02", "radius: 0.04");
  }

  @Test
  void aTailGrowsOnTheLastLinkOfAChainAlone() {
    var driver = new SculptDriver(CENTIPEDE);
    driver.click(driver.on("ring[1]", 0.7, 0, 1));
    driver.drag(Kind.EXTEND, driver.on("spine[2]", -3, 0, 0));
    assertThat(driver.draft().text()).contains("joint tailBase").contains(" terminal\n");
    assertThat(driver.body().parts()).hasSize(10);
  }

  @Test
  void aPairMergesOnTheMidlineAndSplitsOffIt() {
    var driver =
        new SculptDriver(
            """
            creature Sample {
                segment body: box(0.8, 0.4, 0.2) {
                    joint socket: fixed -> eye { at (0.5, 0.6, 1) facing up mirrored }
                }
                segment eye: sphere(0.05)
            }
            """);
    var grip = driver.on("socket.right", 0, 0, 0);
    driver.drag(grip, grip.plus(new Vec3(0, 0.11, 0)));
    driver.assertChanged("(0.5, 0.6, 1) facing up mirrored", "(0.5, 0, 1) facing up");
    grip = driver.on("socket", 0, 0, 0);
    driver.drag(grip, grip.plus(new Vec3(0, 0.1, 0)));
    driver.assertChanged("(0.5, 0, 1) facing up", "(0.5, 0.5, 1) facing up mirrored");
  }

  @ParameterizedTest
  @ValueSource(strings = {"clock", "misspelt"})
  void aPairThatABrainDrivesDoesNotMergeOnTheMidline(String source) {
    var driver = new SculptDriver(WALKER.replace("= clock", "= " + source));
    var grip = driver.on("front.right", 0, 0, 0);
    var to = driver.on("body", 1, 0, 0).plus(grip.minus(driver.on("front.right", -1, 0, 0)));
    driver.drag(grip, to);
    driver.assertChanged("(0.8, 1, 0)", "(1, 0, 0)");
  }

  @Test
  void aMuscleMayCrossTwoJointsAndGoesWithTheLowerPart() {
    var driver = new SculptDriver(KNEES);
    driver.session.setTool(SculptTool.MUSCLE);
    driver.drag(driver.on("hip.right.knee", 0, 0, 1), driver.on("body", 0.6, -1, 0));
    String muscle = "muscle flexor: spring(strength: 300) from (0.6, 1, 0) to (0, 0, 1) on knee";
    assertThat(driver.draft().text()).contains(muscle);
    driver.drag(driver.on("hip.right.knee", 0, 0, 1), driver.on("hip.right.knee", 0.5, 0, 1));
    assertThat(driver.draft().text()).contains("to (0.5, 0, 1) on knee");
    driver.session.setTool(SculptTool.SHAPE);
    driver.click(driver.on("hip.right.knee", 0, 0, 0));
    driver.session.deleteSelection();
    assertThat(driver.draft().text()).doesNotContain("muscle", "shin");
  }

  @Test
  void aPoseStaysWithinTheLimitsAndBuildsOnTheJointsAbove() {
    var driver = new SculptDriver(KNEES);
    driver.session.setTool(SculptTool.POSE);
    var grip = driver.on("hip.right", 0.5, 1, 0);
    driver.drag(grip, grip.plus(new Vec3(0.4, 0, 0.2)));
    driver.assertChanged("45deg)", "45deg, start: -45deg)");
    var knee = driver.on("hip.right.knee", -1, 1, 0);
    driver.drag(driver.on("hip.right.knee", 0.5, 1, 0), knee.plus(new Vec3(-0.159, 0, -0.159)));
    driver.assertChanged("knee: revolute", "knee: revolute(start: 90deg)");
  }

  @Test
  void overlapShowsDuringTheDragAndCancellingLeavesTheScriptAlone() {
    var driver = new SculptDriver(WALKER);
    assertThat(driver.session.frame().warning()).isEmpty();
    driver.session.press(driver.pointer(driver.on("front.right", 0, 0, 0)), false);
    driver.session.move(driver.pointer(driver.on("back.right", -0.2, 0, 0)));
    assertThat(driver.session.frame().warning()).startsWith("front.left and back.left overlap");
    driver.session.cancel();
    assertThat(driver.session.frame().warning()).isEmpty();
    driver.assertChanged();
  }

  @Test
  void deletingALimbTakesItsWiresButNotASegmentThatOthersUse() {
    var driver = new SculptDriver(WALKER);
    driver.click(driver.on("front.right", 0, 0, 0));
    driver.session.deleteSelection();
    driver.assertChanged(
        WALKER.substring(
            WALKER.indexOf("        joint front"), WALKER.indexOf("        joint back")),
        "",
        "        front.servo = clock\n",
        "");
    driver.click(driver.on("body", 0, 0, 1));
    driver.session.deleteSelection();
    driver.assertChanged();
    assertThat(driver.session.frame().hint()).contains("cannot be deleted");
  }

  @Test
  void anErrorInTheBrainDoesNotStopSculptingButOneInTheBodyDoes() {
    var driver = new SculptDriver(WALKER.replace("= clock", "= clokc"));
    var grip = driver.on("front.right", 0, 0, 0);
    driver.drag(grip, grip.plus(new Vec3(-0.2, 0, 0)));
    driver.assertChanged("(0.8, 1, 0)", "(0.3, 1, 0)");
    driver.session.show(SculptDriver.read(WALKER.replace("capsule", "capsul")));
    assertThat(driver.session.press(driver.pointer(driver.on("body", 0, 0, 1)), false)).isFalse();
    assertThat(driver.session.frame().hint()).startsWith("Fix the script's error first. Line 13");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "worlds/beetle",
        "gymnasium/hopper",
        "gymnasium/ant",
        "soft-muscles/inchworm",
        "animation/biped",
        "quadruped/networked"
      })
  void randomGesturesKeepAnExampleFreeOfErrors(String example) throws IOException {
    var file = java.nio.file.Path.of("../../examples/" + example + ".creature");
    String original = Files.readString(file).replace("\n", "\r\n");
    var driver = new SculptDriver(original);
    var random = new Random(example.length());
    int changes = 0;
    for (int step = 0; step < 40; step++) {
      String before = driver.draft().text();
      driver.look(360 * random.nextDouble(), 160 * random.nextDouble() - 80);
      driver.session.setTool(SculptTool.values()[random.nextInt(SculptTool.values().length)]);
      var parts = driver.body().parts();
      var start = driver.pointer(parts.get(random.nextInt(parts.size())).centre());
      driver.session.click(start);
      var handles = driver.session.frame().handles(driver.view());
      if (!handles.isEmpty() && random.nextInt(4) > 0) {
        start = driver.pointer(handles.get(random.nextInt(handles.size())).at());
      }
      var end = driver.pointer(start.at().plus(random.nextInt(120) - 60, random.nextInt(120) - 60));
      switch (random.nextInt(12)) {
        case 0 -> driver.session.deleteSelection();
        case 1 -> driver.drop(step % 2 == 0 ? "box" : "sphere", start);
        default -> driver.drag(start, end, random.nextInt(5) == 0);
      }
      assertThat(driver.draft().errors()).as(driver.draft().text()).isEmpty();
      assertThat(driver.draft().text().replace("\r\n", "")).doesNotContain("\n", "\r");
      assertThat(driver.session.frame().scene().radius()).isFinite();
      changes += before.equals(driver.draft().text()) ? 0 : 1;
    }
    assertThat(changes).isGreaterThan(12);
  }

  /** Drags the lower limit of a downward leg's first axis, until the leg swings forward so far. */
  private static void turnOutwards(SculptDriver driver) {
    driver.click(driver.on("hip.right", 0, 0, 0));
    driver.look(0, 8);
    driver.drag(SculptHandle.Kind.TIP, driver.on("hip.right", -1, 0, 0).plus(new Vec3(0, -0.3, 0)));
  }

  private static void dragLowerLimit(SculptDriver driver, String leg, double degrees) {
    var anchor = driver.on(leg, -1, 0, 0);
    double radius = 62 * driver.view().metresPerUnit(anchor);
    double angle = Math.toRadians(degrees);
    driver.drag(
        Kind.LIMIT, anchor.plus(new Vec3(Math.sin(angle), 0, -Math.cos(angle)).times(radius)));
  }
}
