package org.tagmata.ui.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.tagmata.ui.tests.DiagramGesturesTest.FLAPPER;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.NullProgressMonitor;
import org.eclipse.jface.text.ITextSelection;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.ImageData;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Tree;
import org.eclipse.swt.widgets.TreeItem;
import org.eclipse.ui.IPageLayout;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.actions.ActionFactory;
import org.eclipse.ui.texteditor.ITextEditor;
import org.eclipse.ui.views.contentoutline.ContentOutline;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.tagmata.diagram.internal.graph.Draft;
import org.tagmata.diagram.internal.graph.Xy;
import org.tagmata.diagram.internal.paint.Scheme;
import org.tagmata.dsl.internal.read.Scripts;
import org.tagmata.ui.diagram.internal.editor.CreatureEditor.Tab;
import org.tagmata.ui.internal.replay.Player;
import org.tagmata.ui.internal.replay.Spotlight;
import org.tagmata.ui.internal.replay.Views;

/**
 * Tests that the Script, Brain and Body pages act as one editor, and that the editor works with the replay.
 */
class DiagramEditorTest {
  private final DiagramDesk desk = new DiagramDesk();
  private final Player player = Player.get();

  @BeforeEach
  void showTheCreature() throws CoreException {
    desk.window().showView(Views.CREATURE);
    player.setPlaying(false);
  }

  @AfterEach
  void close() throws CoreException {
    desk.close();
  }

  @Test
  void aSyntaxErrorMakesTheDiagramsReadOnlyAndOtherProblemsShowOnTheirNodes() throws Exception {
    desk.open("flapper.creature", FLAPPER, Tab.BRAIN);
    desk.document().set(FLAPPER.replace("pitch)", "pitch"));
    desk.settle();
    assertTrue(
        desk.page().obstacle().startsWith("Read-only until the script is mended. <a>Line 1"),
        desk.page().obstacle());
    desk.click("/wave", 0);
    desk.press(SWT.DEL, 0);
    desk.expect("pitch)", "pitch");

    desk.document().set(FLAPPER.replace("sum(", "smu("));
    desk.settle();
    assertEquals("", desk.page().obstacle());
    assertTrue(desk.sheet().diagram().problems("/mix").get(0).message().contains("'smu'"));
    assertEquals(List.of(), desk.sheet().diagram().problems("/wave"));
  }

  @Test
  void placesSurviveSavingAndTextEditsAndLeaveTheTrialAlone() throws Exception {
    var file = desk.create("flapper.creature", FLAPPER);
    desk.open(file, Tab.BRAIN);
    var before = DiagramDesk.replay(each -> each.showing().title().equals("Flapper"));
    desk.run(ActionFactory.SELECT_ALL);
    var corner = desk.sheet().box("/mix").corner();
    desk.drag(desk.on("/mix"), desk.on("/mix").plus(40, 100), 0);
    var moved = desk.sheet().box("/mix").corner();
    assertTrue(moved.distance(corner.plus(40, 100)) < 4);
    desk.expect(
        "1Hz)",
        "1Hz) " + desk.place("/wave"),
        "pitch)",
        "pitch) " + moved.written(),
        "0.8 * mix\n",
        "0.8 * mix "
            + desk.place("/hinge.servo")
            + "\n        pitch "
            + desk.place("/pitch")
            + "\n");
    assertTrue(desk.editor().isDirty());
    var after = DiagramDesk.replay(each -> each.showing() != before.showing());
    assertEquals(
        before.result().orElseThrow().trajectoryHash(),
        after.result().orElseThrow().trajectoryHash());

    desk.show(Tab.SCRIPT);
    desk.document()
        .set(desk.document().get().replace("brain {", "brain {\n        extra = tanh(mix + roll)"));
    desk.editor().doSave(new NullProgressMonitor());
    assertFalse(desk.editor().isDirty());
    desk.window().closeAllEditors(false);
    desk.open(file, Tab.BRAIN);
    assertEquals(moved, desk.sheet().box("/mix").corner());
  }

  @Test
  void theSelectionIsSharedWithTheTextAndTheCreature() throws Exception {
    desk.open("flapper.creature", FLAPPER, Tab.BRAIN);
    DiagramDesk.replay(each -> each.showing().title().equals("Flapper"));
    var text = desk.editor().getAdapter(ITextEditor.class);
    desk.click("/hinge.servo", 0);
    assertEquals(
        "hinge.servo = 0.8 * mix",
        ((ITextSelection) text.getSelectionProvider().getSelection()).getText());
    assertEquals(new Spotlight(Set.of(), Set.of(1), Set.of()), player.spotlight());
    var outline =
        ((ContentOutline)
                desk.window().showView(IPageLayout.ID_OUTLINE, null, IWorkbenchPage.VIEW_VISIBLE))
            .getCurrentPage();
    var tree = (Tree) outline.getControl();
    Events.await(
        () ->
            tree.getSelectionCount() == 1
                && tree.getSelection()[0].getText().startsWith("hinge.servo"));

    var event = new Event();
    event.item = tree.getSelection()[0].getParentItem().getItem(0);
    tree.setSelection((TreeItem) event.item);
    tree.notifyListeners(SWT.Selection, event);
    assertEquals(Set.of("/wave"), desk.page().selection());
    player.pick(new Spotlight(Set.of(1), Set.of(), Set.of()));
    assertEquals(Set.of("/hinge.servo"), desk.page().selection());
  }

  @Test
  void valuesAreLiveAndAWeightOrASilenceChangesTheReplay() throws Exception {
    desk.open("flapper.creature", FLAPPER, Tab.BRAIN);
    var first = DiagramDesk.replay(each -> each.showing().title().equals("Flapper"));
    player.seek(first.clip().orElseThrow().scoredTimes().low() + 0.25);
    var values = desk.canvas().marks().values();
    assertEquals(1, values.get("/wave"), 0.02);
    assertEquals(0.8 * values.get("/mix"), values.get("/hinge.servo"), 1e-5);
    desk.click("/wave", 0);
    assertEquals(-1, Arrays.stream(desk.page().live().trace()).min().orElseThrow(), 0.02);

    desk.click("/mix>/hinge.servo:0", 0);
    desk.window().showView(Views.CREATURE);
    desk.set("weight", "-0.4");
    var second = DiagramDesk.replay(each -> each.showing() != first.showing());
    assertNotEquals(
        first.result().orElseThrow().trajectoryHash(),
        second.result().orElseThrow().trajectoryHash());
    values = desk.canvas().marks().values();
    assertEquals(-0.4 * values.get("/mix"), values.get("/hinge.servo"), 1e-5);

    desk.click("/wave", 0);
    desk.press('s', 0);
    DiagramDesk.replay(each -> each.showing().note().equals("Silenced: wave"));
    values = desk.canvas().marks().values();
    assertEquals(values.get("/pitch"), values.get("/mix"), 1e-6);
    desk.expect("0.8 * mix", "-0.4 * mix");
    desk.press('s', 0);
    assertEquals(
        second.result().orElseThrow().trajectoryHash(),
        DiagramDesk.replay(each -> each.showing().note().isEmpty())
            .result()
            .orElseThrow()
            .trajectoryHash());
  }

  @Test
  void theEditorFollowsItsFile() throws Exception {
    var file = desk.create("flapper.creature", FLAPPER);
    desk.open(file, Tab.BRAIN);
    var moved = file.getProject().getFile("moved.creature");
    file.move(moved.getFullPath(), true, null);
    Events.await(() -> desk.editor().getPartName().equals("moved.creature"));
    desk.settle();
    desk.click("/wave>/mix:0", 0);
    desk.press(SWT.DEL, 0);
    desk.expect("0.50*wave", "0");
    desk.editor().doSave(new NullProgressMonitor());
    int open = desk.window().getEditorReferences().length;
    moved.delete(true, null);
    Events.await(() -> desk.window().getEditorReferences().length == open - 1);
  }

  @Test
  void theDiagramIsExported(@TempDir Path folder) throws Exception {
    desk.open("flapper.creature", FLAPPER, Tab.BRAIN);
    for (String name : List.of("brain.svg", "brain.png")) {
      desk.page().commands().export(folder.resolve(name), Scheme.LIGHT);
      Events.await(() -> desk.canvas().note().endsWith(name));
    }
    assertTrue(Files.readString(folder.resolve("brain.svg")).contains(">hinge.servo</text>"));
    assertTrue(
        new ImageData(folder.resolve("brain.png").toString()).width
            > 3 * desk.sheet().bounds().width());
  }

  @Test
  void aWalkerIsBuiltFromAnEmptyFileWithNoScriptTyped() throws Exception {
    desk.open("walker.creature", "", Tab.BODY);
    desk.drop("box", Xy.ZERO);
    desk.drop("capsule", desk.on("body"));
    desk.set("attach", "front legs");
    desk.wire("body", "limb", 0);
    desk.set("attach", "back legs");
    desk.show(Tab.BRAIN);
    desk.drop("sinusoidal", new Xy(-260, 20));

    desk.set("frequency", "2");
    desk.drop("sinusoidal", new Xy(-260, 120));

    desk.set("frequency", "2");
    desk.set("phase", "-90");
    for (String side : List.of("left", "right")) {
      desk.wire("/sinusoidal1", "/frontLegs." + side + ".servo", 0);
      desk.wire("/sinusoidal2", "/backLegs." + side + ".servo", 0);
    }
    assertEquals(
        """
        creature Walker {
            segment body: box(0.8, 0.4, 0.15) {
                joint frontLegs: revolute(limits: -45deg .. 45deg) -> limb { at (0.8, 1, -1) facing down mirrored servo() }
                joint backLegs: revolute(limits: -45deg .. 45deg) -> limb { at (-0.8, 1, -1) facing down mirrored servo() }
            }

            segment limb: capsule(radius: 0.05, length: 0.25)

            brain {
                sinusoidal1 = sinusoidal(frequency: 2Hz) %s
                sinusoidal2 = sinusoidal(frequency: 2Hz, phase: -90deg) %s
                frontLegs.left.servo = sinusoidal1
                backLegs.left.servo = sinusoidal2
                frontLegs.right.servo = sinusoidal1
                backLegs.right.servo = sinusoidal2
            }
        }
        """
            .formatted(desk.place("/sinusoidal1"), desk.place("/sinusoidal2")),
        desk.document().get());
    var built =
        new Draft(Scripts.onDisk(), Path.of("walker.creature"), desk.document().get())
            .genotype()
            .orElseThrow();
    var trial = DiagramDesk.replay(each -> each.showing().genotype().equals(built));
    assertTrue(
        trial.result().orElseThrow().objectives().get(0) > 3 * 0.8,
        "it should walk three body lengths: " + trial.caption() + trial.warnings());
  }
}
