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
import org.tagmata.diagram.graph.CreatureDraft;
import org.tagmata.diagram.graph.DiagramPoint;
import org.tagmata.diagram.paint.DiagramColours;
import org.tagmata.dsl.load.ScriptLoader;
import org.tagmata.ui.diagram.internal.editor.CreatureEditor.Tab;
import org.tagmata.ui.diagram.internal.editor.DiagramFileExport;
import org.tagmata.ui.replay.BodyHighlight;
import org.tagmata.ui.replay.ReplayPlayer;
import org.tagmata.ui.replay.ReplayViewIds;

/**
 * Tests that the Script, Brain and Body pages act as one editor, and that the editor works with the
 * replay.
 */
class DiagramEditorTest {
  private final DiagramEditorDriver driver = new DiagramEditorDriver();
  private final ReplayPlayer player = ReplayPlayer.get();

  @BeforeEach
  void showTheCreature() throws CoreException {
    driver.window().showView(ReplayViewIds.CREATURE);
    player.setPlaying(false);
  }

  @AfterEach
  void close() throws CoreException {
    driver.close();
  }

  @Test
  void aSyntaxErrorMakesTheDiagramsReadOnlyAndOtherProblemsShowOnTheirNodes() throws Exception {
    driver.open("flapper.creature", FLAPPER, Tab.BRAIN);
    driver.document().set(FLAPPER.replace("pitch)", "pitch"));
    driver.awaitDiagram();
    assertTrue(
        driver
            .page()
            .readOnlyReason()
            .startsWith("Read-only until the script's error is fixed. <a>Line 1"),
        driver.page().readOnlyReason());
    driver.click("/wave", 0);
    driver.press(SWT.DEL, 0);
    driver.assertTextChanged("pitch)", "pitch");

    driver.document().set(FLAPPER.replace("sum(", "smu("));
    driver.awaitDiagram();
    assertEquals("", driver.page().readOnlyReason());
    assertTrue(driver.geometry().diagram().problems("/mix").get(0).message().contains("'smu'"));
    assertEquals(List.of(), driver.geometry().diagram().problems("/wave"));
  }

  @Test
  void placesSurviveSavingAndTextEditsAndLeaveTheTrialAlone() throws Exception {
    var file = driver.create("flapper.creature", FLAPPER);
    driver.open(file, Tab.BRAIN);
    var before = DiagramEditorDriver.awaitReplay(each -> each.request().title().equals("Flapper"));
    driver.run(ActionFactory.SELECT_ALL);
    var corner = driver.geometry().box("/mix").corner();
    driver.drag(driver.pointOn("/mix"), driver.pointOn("/mix").plus(40, 100), 0);
    var moved = driver.geometry().box("/mix").corner();
    assertTrue(moved.distance(corner.plus(40, 100)) < 4);
    driver.assertTextChanged(
        "1Hz)",
        "1Hz) " + driver.writtenPosition("/wave"),
        "pitch)",
        "pitch) " + moved.toScript(),
        "0.8 * mix\n",
        "0.8 * mix "
            + driver.writtenPosition("/hinge.servo")
            + "\n        pitch "
            + driver.writtenPosition("/pitch")
            + "\n");
    assertTrue(driver.editor().isDirty());
    var after = DiagramEditorDriver.awaitReplay(each -> each.request() != before.request());
    assertEquals(
        before.result().orElseThrow().trajectoryHash(),
        after.result().orElseThrow().trajectoryHash());

    driver.show(Tab.SCRIPT);
    driver
        .document()
        .set(
            driver
                .document()
                .get()
                .replace("brain {", "brain {\n        extra = tanh(mix + roll)"));
    driver.editor().doSave(new NullProgressMonitor());
    assertFalse(driver.editor().isDirty());
    driver.window().closeAllEditors(false);
    driver.open(file, Tab.BRAIN);
    assertEquals(moved, driver.geometry().box("/mix").corner());
  }

  @Test
  void theSelectionIsSharedWithTheTextAndTheCreature() throws Exception {
    driver.open("flapper.creature", FLAPPER, Tab.BRAIN);
    DiagramEditorDriver.awaitReplay(each -> each.request().title().equals("Flapper"));
    var text = driver.editor().getAdapter(ITextEditor.class);
    driver.click("/hinge.servo", 0);
    assertEquals(
        "hinge.servo = 0.8 * mix",
        ((ITextSelection) text.getSelectionProvider().getSelection()).getText());
    assertEquals(new BodyHighlight(Set.of(), Set.of(1), Set.of()), player.highlight());
    var outline =
        ((ContentOutline)
                driver.window().showView(IPageLayout.ID_OUTLINE, null, IWorkbenchPage.VIEW_VISIBLE))
            .getCurrentPage();
    var tree = (Tree) outline.getControl();
    UiEvents.await(
        () ->
            tree.getSelectionCount() == 1
                && tree.getSelection()[0].getText().startsWith("hinge.servo"));

    var event = new Event();
    event.item = tree.getSelection()[0].getParentItem().getItem(0);
    tree.setSelection((TreeItem) event.item);
    tree.notifyListeners(SWT.Selection, event);
    assertEquals(Set.of("/wave"), driver.page().selection());
    player.pick(new BodyHighlight(Set.of(1), Set.of(), Set.of()));
    assertEquals(Set.of("/hinge.servo"), driver.page().selection());
  }

  @Test
  void valuesAreLiveAndAWeightOrASilenceChangesTheReplay() throws Exception {
    driver.open("flapper.creature", FLAPPER, Tab.BRAIN);
    var first = DiagramEditorDriver.awaitReplay(each -> each.request().title().equals("Flapper"));
    player.seek(first.clip().orElseThrow().scoredTimes().low() + 0.25);
    var values = driver.canvas().highlights().values();
    assertEquals(1, values.get("/wave"), 0.02);
    assertEquals(0.8 * values.get("/mix"), values.get("/hinge.servo"), 1e-5);
    driver.click("/wave", 0);
    assertEquals(
        -1, Arrays.stream(driver.page().replayLink().plottedValues()).min().orElseThrow(), 0.02);

    driver.click("/mix>/hinge.servo:0", 0);
    driver.window().showView(ReplayViewIds.CREATURE);
    driver.setProperty("weight", "-0.4");
    var second = DiagramEditorDriver.awaitReplay(each -> each.request() != first.request());
    assertNotEquals(
        first.result().orElseThrow().trajectoryHash(),
        second.result().orElseThrow().trajectoryHash());
    values = driver.canvas().highlights().values();
    assertEquals(-0.4 * values.get("/mix"), values.get("/hinge.servo"), 1e-5);

    driver.click("/wave", 0);
    driver.press('s', 0);
    DiagramEditorDriver.awaitReplay(each -> each.request().note().equals("Silenced: wave"));
    values = driver.canvas().highlights().values();
    assertEquals(values.get("/pitch"), values.get("/mix"), 1e-6);
    driver.assertTextChanged("0.8 * mix", "-0.4 * mix");
    driver.press('s', 0);
    assertEquals(
        second.result().orElseThrow().trajectoryHash(),
        DiagramEditorDriver.awaitReplay(each -> each.request().note().isEmpty())
            .result()
            .orElseThrow()
            .trajectoryHash());
  }

  @Test
  void theEditorFollowsItsFile() throws Exception {
    var file = driver.create("flapper.creature", FLAPPER);
    driver.open(file, Tab.BRAIN);
    var moved = file.getProject().getFile("moved.creature");
    file.move(moved.getFullPath(), true, null);
    UiEvents.await(() -> driver.editor().getPartName().equals("moved.creature"));
    driver.awaitDiagram();
    driver.click("/wave>/mix:0", 0);
    driver.press(SWT.DEL, 0);
    driver.assertTextChanged("0.50*wave", "0");
    driver.editor().doSave(new NullProgressMonitor());
    int open = driver.window().getEditorReferences().length;
    moved.delete(true, null);
    UiEvents.await(() -> driver.window().getEditorReferences().length == open - 1);
  }

  @Test
  void theDiagramIsExported(@TempDir Path folder) throws Exception {
    driver.open("flapper.creature", FLAPPER, Tab.BRAIN);
    for (String name : List.of("brain.svg", "brain.png")) {
      new DiagramFileExport(driver.page()).write(folder.resolve(name), DiagramColours.LIGHT);
      UiEvents.await(() -> driver.canvas().message().endsWith(name));
    }
    assertTrue(Files.readString(folder.resolve("brain.svg")).contains(">hinge.servo</text>"));
    assertTrue(
        new ImageData(folder.resolve("brain.png").toString()).width
            > 3 * driver.geometry().bounds().width());
  }

  @Test
  void aWalkerIsBuiltFromAnEmptyFileWithNoScriptTyped() throws Exception {
    driver.open("walker.creature", "", Tab.BODY);
    driver.dropFromPalette("box", DiagramPoint.ZERO);
    driver.dropFromPalette("capsule", driver.pointOn("body"));
    driver.setProperty("attach", "front legs");
    driver.wire("body", "limb", 0);
    driver.setProperty("attach", "back legs");
    driver.show(Tab.BRAIN);
    driver.dropFromPalette("sinusoidal", new DiagramPoint(-260, 20));

    driver.setProperty("frequency", "2");
    driver.dropFromPalette("sinusoidal", new DiagramPoint(-260, 120));

    driver.setProperty("frequency", "2");
    driver.setProperty("phase", "-90");
    for (String side : List.of("left", "right")) {
      driver.wire("/sinusoidal1", "/frontLegs." + side + ".servo", 0);
      driver.wire("/sinusoidal2", "/backLegs." + side + ".servo", 0);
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
            .formatted(
                driver.writtenPosition("/sinusoidal1"), driver.writtenPosition("/sinusoidal2")),
        driver.document().get());
    var built =
        new CreatureDraft(
                ScriptLoader.onDisk(), Path.of("walker.creature"), driver.document().get())
            .genotype()
            .orElseThrow();
    var trial = DiagramEditorDriver.awaitReplay(each -> each.request().genotype().equals(built));
    assertTrue(
        trial.result().orElseThrow().objectives().get(0) > 3 * 0.8,
        "it should walk three body lengths: " + trial.caption() + trial.warnings());
  }
}
