package org.tagmata.ui.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Set;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Point;
import org.eclipse.ui.actions.ActionFactory;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.tagmata.core.math.Vec3;
import org.tagmata.diagram.paint.DiagramColours;
import org.tagmata.diagram.sculpt.SculptHandle.Kind;
import org.tagmata.ui.replay.ReplayViewIds;
import org.tagmata.ui.viewport.SceneViewport;

/** Tests each gesture on the grown body with the text that it must produce, and its one undo. */
class SculptingTest {
  private static final String BLOCK =
      """
      creature Sample {
          segment body: box(0.8, 0.4, 0.2)
      }
      """;

  private static final String BIPED =
      """
      creature Sample {
          segment body: box(0.8, 0.4, 0.2) {
              joint hip: revolute(limits: -45deg .. 45deg) -> leg { // keep
                  at (0, 1, 0) facing down mirrored
                  servo()
              }
          }

          segment leg: box(0.4, 0.1, 0.1)
      }
      """;

  private final DiagramEditorDriver editor = new DiagramEditorDriver();
  private String before = "";

  /** Closes the Creature view, which would simulate a trial after every gesture. */
  @BeforeEach
  void closeCreatureView() {
    editor.window().hideView(editor.window().findViewReference(ReplayViewIds.CREATURE));
  }

  @AfterEach
  void close() throws Exception {
    System.clearProperty(SceneViewport.RENDERER_PROPERTY);
    editor.close();
    editor.window().showView(ReplayViewIds.CREATURE);
  }

  @Test
  void fourLegsWithKneesAndAHeadTakeFiveGestures() throws Exception {
    var page = open(BLOCK);
    for (double end : new double[] {0.7, -0.7}) {
      var hip = page.on("body", end, -1, -0.5);
      page.drag(page.locate(hip), page.locate(hip.plus(new Vec3(0, 0, -0.2))), 0);
      page.drag(
          page.handles(Kind.EXTEND).get(0), page.locate(hip.plus(new Vec3(0.1, 0, -0.425))), 0);
    }
    page.drop("sphere", page.locate(page.on("body", 1, 0.1, 0.5)));
    assertEquals(
        """
        creature Sample {
            segment body: box(0.8, 0.4, 0.2) {
                joint frontHip: revolute(limits: -45deg .. 45deg) -> frontLeg {
                    at (0.7, 1, -0.5) facing down pivot (-0.7, 0, 0) mirrored
                    servo(torque: 30)
                }
                joint hindHip: revolute(limits: -45deg .. 45deg) -> hindLeg {
                    at (-0.7, 1, -0.5) facing down pivot (-0.7, 0, 0) mirrored
                    servo(torque: 30)
                }
                joint neck: fixed -> head { at (1, 0, 0.5) pivot (-0.6, 0, 0) }
            }

            segment frontLeg: capsule(radius: 0.05, length: 0.2) {
                colour teal
                joint frontKnee: revolute(limits: -45deg .. 45deg) -> frontShin {
                    at (0.7, 0, 0) facing (1, 0, 0.5) pivot (-0.8, 0, 0)
                    servo(torque: 30)
                }
            }

            segment frontShin: capsule(radius: 0.04, length: 0.25) { colour teal }

            segment hindLeg: capsule(radius: 0.05, length: 0.2) {
                colour teal
                joint hindKnee: revolute(limits: -45deg .. 45deg) -> hindShin {
                    at (0.7, 0, 0) facing (1, 0, 0.5) pivot (-0.8, 0, 0)
                    servo(torque: 30)
                }
            }

            segment hindShin: capsule(radius: 0.04, length: 0.25) { colour teal }

            segment head: sphere(0.11)
        }
        """,
        editor.document().get());
    for (int i = 0; i < 5; i++) {
      editor.run(ActionFactory.UNDO);
    }
    assertEquals(BLOCK, editor.document().get());
  }

  @Test
  void aLimbIsSlidResizedTurnedCopiedAndDeleted() throws Exception {
    var page = open(BIPED);
    var grip = page.on("hip.right", 0, 1, 0);
    page.dragBy(page.locate(grip), page.on("hip.right", -1, 0, 0), new Vec3(0.2, 0, 0));
    assertOneStep("at (0, 1, 0)", "at (0.5, 1, 0)");
    assertEquals(Set.of("leg"), editor.page().selection());

    var hip = page.on("hip.right", -1, 0, 0);
    page.drag(page.handles(Kind.TIP).get(0), page.locate(hip.plus(new Vec3(0, 0, -0.3))), 0);
    assertOneStep("box(0.4, 0.1", "box(0.3, 0.1");
    page.dragBy(
        page.handles(Kind.SIZE).get(1), page.on("hip.right", 0, 0, 1), new Vec3(0.05, 0, 0));
    assertOneStep("0.1, 0.1)", "0.1, 0.2)");
    var outside = page.on("hip.right", 0, 2, 0);
    page.drag(page.handles(Kind.TWIST).get(0), inPicture(page, outside, Vec3.Y, -25), 0);
    assertOneStep("down mirrored", "down turned (90deg, 0, 0) mirrored");
    page.drag(page.handles(Kind.TIP).get(0), page.locate(hip.plus(new Vec3(0.21, 0, -0.21))), 0);
    assertOneStep("facing down", "facing (1, 0, -1)");

    var start = page.locate(page.on("hip.right", -0.6, 0, 0));
    var from = page.locate(hip);
    var to = page.locate(hip.plus(new Vec3(-0.48, 0, 0)));
    page.drag(start, new Point(start.x + to.x - from.x, start.y + to.y - from.y), SWT.MOD1);
    String copy =
        """
                joint hindHip: revolute(limits: -45deg .. 45deg) -> leg { // keep
                    at (-0.7, 1, 0) facing (1, 0, -1) turned (90deg, 0, 0) mirrored
                    servo()
                }
        """;
    assertOneStep("        }\n    }\n", "        }\n" + copy + "    }\n");
    page.click(page.on("hindHip.right", 0, 0, 0));
    editor.run(ActionFactory.DELETE);
    assertOneStep(copy, "");
    page.click(page.on("hip.right", 0, 0, 0));
    editor.run(ActionFactory.DELETE);
    assertEquals(BLOCK, editor.document().get());
  }

  @Test
  void theLimbToolPullsALimbOutOfALimb() throws Exception {
    var page = open(BIPED);
    page.press("Limb");
    var front = page.on("hip.right", 0.5, 0, 1);
    page.drag(page.locate(front), page.locate(front.plus(new Vec3(0.2, 0, 0))), 0);
    assertOneStep(
        "box(0.4, 0.1, 0.1)\n",
        """
        box(0.4, 0.1, 0.1) {
                joint knee: revolute(limits: -45deg .. 45deg) -> shin {
                    at (0.5, 0, 1) facing up pivot (-0.8, 0, 0)
                    servo(torque: 30)
                }
            }

            segment shin: capsule(radius: 0.02, length: 0.2)
        """);
  }

  @Test
  void theContextMenuChangesRenamesCopiesAndDeletes() throws Exception {
    var page = open(BIPED);
    var leg = page.on("hip.right", 0, 0, 0);
    page.choose(leg, "Shape", "capsule");
    assertOneStep("box(0.4, 0.1, 0.1)", "capsule(radius: 0.05, length: 0.3)");
    page.choose(leg, "Joint Type", "universal");
    assertOneStep("revolute", "universal");

    UiEvents.answerNextDialog("stilt");
    page.choose(leg, "Rename the Segment...");
    assertOneStep("leg", "stilt");
    UiEvents.answerNextDialog("shoulder");
    page.choose(leg, "Rename the Joint...");
    assertOneStep("hip", "shoulder");

    page.choose(leg, "Duplicate");
    page.click(page.on("body", -0.7, -1, 0));
    String copy =
        """
                joint hindShoulder: universal(limits: -45deg .. 45deg) -> stilt { // keep
                    at (-0.7, 1, 0) facing down mirrored
                    servo()
                }
        """;
    assertOneStep("        }\n    }\n", "        }\n" + copy + "    }\n");
    page.choose(page.on("hindShoulder.right", 0, 0, 0), "Delete");
    assertOneStep(copy, "");

    page.choose(leg, "Mirrored");
    assertOneStep(" mirrored", "");
  }

  @Test
  void aJointGetsAPoseLimitsAnAxisAndAMuscle() throws Exception {
    var page = open(BIPED);
    page.press("Pose");
    var side = page.on("hip.right", -1, 1, 0);
    page.drag(
        page.locate(page.on("hip.right", 0.5, 1, 0)),
        page.locate(side.plus(new Vec3(0.15, 0, -0.26))),
        0);
    assertOneStep("45deg)", "45deg, start: -30deg)");

    page.press("Joint");
    page.click(page.on("hip.right", 0, 0, 0));
    assertEquals(Set.of("body>hip"), editor.page().selection());
    var hip = page.on("hip.right", -1, 0, 0);
    page.drag(page.handles(Kind.LIMIT).get(0), inPicture(page, hip, Vec3.X, 62), 0);
    assertOneStep("-45deg ..", "-90deg ..");
    page.drag(page.handles(Kind.AXIS).get(0), inPicture(page, hip, Vec3.X, 58), 0);
    assertOneStep("-30deg)", "-30deg, axis: x)");

    page.press("Muscle");
    page.drag(
        page.locate(page.on("body", 0.6, -1, 0)), page.locate(page.on("hip.right", 0.5, 0, 1)), 0);
    String muscle =
        "            muscle flexor: spring(strength: 300) from (0.6, 1, 0) to (0.5, 0, 1)\n";
    assertOneStep("servo()\n", "servo()\n" + muscle);
    var ends = page.handles(Kind.MUSCLE_END);
    page.drag(ends.get(ends.size() - 2), page.locate(page.on("body", 0.8, -1, 0.5)), 0);
    assertOneStep("from (0.6, 1, 0)", "from (0.8, 1, 0.5)");
    editor.run(ActionFactory.DELETE);
    assertOneStep(muscle.replace("(0.6, 1, 0)", "(0.8, 1, 0.5)"), "");
  }

  @Test
  void aTrunkIsReplacedAndRepeatedAsAChainWithOpenGl() throws Exception {
    System.setProperty(SceneViewport.RENDERER_PROPERTY, "opengl");
    var page = open(BLOCK);
    var scene = page.viewport().scene();
    assertTrue(scene.usesOpenGl());
    page.drop("capsule", new Point(20, 20));
    assertOneStep("box(0.8, 0.4, 0.2)", "capsule(radius: 0.15, length: 0.6)");
    page.click(page.on("body", 0.3, 0, 0));
    var handle = page.handles(Kind.REPEAT).get(0);
    assertEquals(
        DiagramColours.LIGHT.accent(),
        scene.capture().orElseThrow().colourAt(handle.x, handle.y + 5));
    page.drag(handle, new Point(handle.x - 64, handle.y - 10), 0);
    assertOneStep(
        "0.6)\n",
        """
        0.6) repeat 3 {
                joint spine: universal(limits: -30deg .. 30deg) -> body {
                    at (-0.7, 0, 0) pivot (0.7, 0, 0)
                    servo(torque: 200)
                }
            }
        """);
  }

  @Test
  void theBackgroundMovesTheCameraAndEscapeCancels() throws Exception {
    var page = open(BIPED);
    var camera = page.viewport().view().camera();
    var leg = page.locate(page.on("hip.right", 0, 0, 0));
    var aside = new Point(leg.x + 40, leg.y);
    UiEvents.mouse(page.surface(), SWT.MouseDown, leg, 0);
    UiEvents.mouse(page.surface(), SWT.MouseMove, aside, SWT.BUTTON1);
    assertNotEquals(leg, page.locate(page.on("hip.right", 0, 0, 0)), "the limb follows at once");
    UiEvents.type(page.surface(), SWT.ESC);
    UiEvents.mouse(page.surface(), SWT.MouseUp, aside, SWT.BUTTON1);
    assertEquals(camera, page.viewport().view().camera());
    page.drag(new Point(10, 10), new Point(60, 10), 0);
    assertNotEquals(camera, page.viewport().view().camera());
    editor.assertTextChanged();
  }

  private SculptPageDriver open(String text) throws Exception {
    before = text;
    return new SculptPageDriver(editor, text);
  }

  /** Asserts how the last gesture changed the text, and that one undo takes that back. */
  private void assertOneStep(String old, String replacement) throws Exception {
    editor.assertTextChanged(old, replacement);
    editor.run(ActionFactory.UNDO);
    assertEquals(before, editor.document().get());
    editor.run(ActionFactory.REDO);
    editor.assertTextChanged();
    before = editor.document().get();
  }

  /** Returns the point that is a distance of the picture away from a point, along a direction. */
  private static Point inPicture(
      SculptPageDriver page, Vec3 from, Vec3 direction, double distance) {
    var view = page.viewport().view();
    double unit = 2 * view.camera().project(from).z() * view.camera().tanHalfFov() / view.height();
    return page.locate(from.plus(direction.times(distance * unit)));
  }
}
