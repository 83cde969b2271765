package org.tagmata.ui.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.OptionalDouble;
import java.util.OptionalLong;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.core.runtime.Adapters;
import org.eclipse.jface.text.ITextSelection;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.MenuItem;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.ide.IDE;
import org.eclipse.ui.texteditor.ITextEditor;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.tagmata.render.scene.SceneItem;
import org.tagmata.ui.internal.creature.CreatureView;
import org.tagmata.ui.internal.signals.SignalsView;
import org.tagmata.ui.replay.ReplayPlayer;
import org.tagmata.ui.replay.ReplayRequest;
import org.tagmata.ui.replay.ReplayViewIds;
import org.tagmata.ui.workspace.WorkspaceProjects;

/** Tests the Creature and Signals views as they follow a script that is being edited. */
@ExtendWith(FailOnLoggedError.class)
class CreatureViewTest {
  private static final String ROWER =
      """
      creature Rower {
          segment hull: box(1.0, 0.4, 0.2) {
              joint hip: revolute(axis: y, limits: -45deg .. 45deg) -> oar { servo(torque: 60) }
          }
          segment oar: capsule(radius: 0.08, length: 0.6)
          brain {
              clock = sinusoidal(frequency: 1)
              hip.servo = clock
          }
      }
      """;

  private final IWorkbenchPage page =
      PlatformUI.getWorkbench().getActiveWorkbenchWindow().getActivePage();
  private final ReplayPlayer player = ReplayPlayer.get();
  private final IProject project = ResourcesPlugin.getWorkspace().getRoot().getProject("viewed");
  private CreatureView view;
  private ITextEditor editor;

  @BeforeEach
  void openRower() throws Exception {
    project.create(null);
    project.open(null);
    view = (CreatureView) page.showView(ReplayViewIds.CREATURE);
    player.setPlaying(false);
    editor = open("rower.creature", ROWER);
    awaitTrialOf("Rower");
  }

  @AfterEach
  void close() throws Exception {
    page.closeAllEditors(false);
    player.clear();
    player.setSpeed(1);
    project.delete(true, null);
  }

  @Test
  void theBodyFollowsTheUnsavedText() throws Exception {
    double before = length();
    edit("box(1.0", "box(2.0");
    UiEvents.await(() -> length() > before);
    assertEquals(before + 1, length(), 1e-9);
  }

  @Test
  void theLastGoodBodyStaysWhileTheScriptHasErrors() throws Exception {
    var good = player.clip().orElseThrow();
    edit("-> oar", "-> paddle");
    UiEvents.await(() -> view.text().contains("last good body"));
    assertTrue(view.text().contains("Line 3") && view.text().contains("paddle"), view.text());
    assertSame(good, player.clip().orElseThrow());
    edit("-> paddle", "-> oar");
    UiEvents.await(() -> !view.text().contains("last good body"));
  }

  @Test
  void aScriptThatWasNeverRightShowsItsErrorAndNoOtherCreature() throws Exception {
    open("broken.creature", "creature Broken { segment a: box(1, 1, 1 }");
    UiEvents.await(() -> player.clip().isEmpty());
    assertTrue(view.text().contains("Line 1"), view.text());
  }

  @Test
  void theCaptionNamesTheCueOfTheVariantThatIsShown() throws Exception {
    open(
        "row.experiment",
        """
        experiment Row {
            creature Rower
            trial run 0.5s, repeats 1, cues [-1]
            evolve weights with sample()
        }
        """);
    awaitTrialOf("Rower in Row");
    UiEvents.await(() -> view.text().contains("cue -1"));
  }

  @Test
  void anExperimentShowsItsCreatureInItsWorld() throws Exception {
    open(
        "row.experiment",
        """
        experiment Row {
            creature Rower
            world ode4j() on room(size: 8)
            place goal at (3, 0, 0)
            trial settle 0.5s, run 1s, repeats 1
            evolve weights with sample()
        }
        """);
    awaitTrialOf("Rower in Row");
    var clip = player.clip().orElseThrow();
    var roles = clip.sceneAt(0).items().stream().map(SceneItem::role).toList();
    assertEquals(4, Collections.frequency(roles, SceneItem.Role.OBSTACLE));
    assertTrue(roles.contains(SceneItem.Role.MARKER));
    assertEquals(1.5, clip.times().high(), 0.02);
  }

  @Test
  void aChampionPlaysInItsWorldAndTheOthersAreOnOffer() throws Exception {
    project
        .getFile("row.experiment")
        .create(
            """
    experiment Row { creature Rower trial run 0.5s, repeats 1 fitness -tilt() evolve weights with sample() }
    """
                .getBytes(StandardCharsets.UTF_8),
            IResource.FORCE,
            null);
    var swimmer = WorkspaceProjects.shippedExamples().resolve("sims/champions/swim.creature");
    String script = Files.readString(swimmer);
    var stated = Pattern.compile("training score was (\\d+\\.\\d+)").matcher(script);
    assertTrue(stated.find());
    var caption =
        String.format(
            Locale.ROOT,
            "Training score %.3f = displacement() in m",
            Double.parseDouble(stated.group(1)));
    open("swim.creature", script);
    UiEvents.await(() -> view.text().contains(caption));

    var items = view.worldChooser().menu().getItems();
    assertEquals(
        List.of("Swimmer (where it evolved)", "Default world", "row.experiment"),
        Stream.of(items).limit(3).map(MenuItem::getText).toList());
    items[2].setSelection(true);
    items[2].notifyListeners(SWT.Selection, new Event());
    UiEvents.await(() -> view.text().contains("= -tilt()"));
  }

  @Test
  void clickingAPartSelectsItsSegment() {
    var oar = player.clip().orElseThrow().sceneAt(player.time()).items().get(1);
    var at = view.viewport().locate(oar.pose().position());
    UiEvents.drag(view.viewport().getChildren()[0], at, at, 0);
    var selection = (ITextSelection) editor.getSelectionProvider().getSelection();
    assertEquals("segment oar: capsule(radius: 0.08, length: 0.6)", selection.getText());
  }

  @Test
  void theKeysPlayPauseStepAndChangeTheSpeed() throws Exception {
    var surface = view.viewport().getChildren()[0];
    UiEvents.type(surface, '.');
    assertEquals(player.clip().orElseThrow().frames().get(1).time(), player.time());
    UiEvents.type(surface, ']');
    assertEquals(2, player.speed());
    UiEvents.type(surface, ' ');
    UiEvents.await(() -> player.time() > 0.3);
    UiEvents.type(surface, ' ');
    assertFalse(player.isPlaying());
  }

  @Test
  void aReplayWarnsOnlyIfItDiffersFromTheRecord() throws Exception {
    var playback = player.playback().orElseThrow();
    long hash = playback.result().orElseThrow().trajectoryHash();
    for (long recorded : new long[] {hash, hash + 1}) {
      var title = "Record " + recorded;
      var request = playback.request();
      player.show(
          page,
          new ReplayRequest(
              title,
              "generation 7",
              request.genotype(),
              request.conditions(),
              OptionalDouble.of(1.25),
              false,
              OptionalLong.of(recorded)));
      awaitTrialOf(title);
      assertTrue(
          view.text().contains("1.250 at half the step") && view.text().contains("generation 7"),
          view.text());
      assertEquals(recorded != hash, view.text().contains("differs from the recorded"));
    }
    UiEvents.await(() -> player.time() > 0.1);
  }

  @Test
  void signalsListsTheBrainAndAClickInItScrubs() throws Exception {
    var signals = (SignalsView) page.showView(ReplayViewIds.SIGNALS);
    UiEvents.drain();
    assertEquals(List.of("hip.servo", "clock", "hip.servo"), signals.rows());
    var size = signals.spectrogram().getSize();
    var end = new Point(size.x - 1, size.y / 2);
    UiEvents.drag(signals.spectrogram(), end, end, 0);
    assertEquals(player.clip().orElseThrow().times().high(), player.time());
  }

  @Test
  void closingTheScriptLeavesAHint() {
    page.closeAllEditors(false);
    assertTrue(view.text().startsWith("Open a .creature"), view.text());
  }

  private ITextEditor open(String name, String text) throws Exception {
    var file = project.getFile(name);
    file.create(text.getBytes(StandardCharsets.UTF_8), IResource.FORCE, null);
    return Adapters.adapt(IDE.openEditor(page, file), ITextEditor.class);
  }

  private void edit(String from, String to) throws Exception {
    var document = editor.getDocumentProvider().getDocument(editor.getEditorInput());
    document.replace(document.get().indexOf(from), from.length(), to);
  }

  private void awaitTrialOf(String title) throws Exception {
    UiEvents.await(
        () ->
            player
                .playback()
                .filter(now -> now.request().title().equals(title) && now.result().isPresent())
                .isPresent());
  }

  private double length() {
    return player.clip().orElseThrow().anatomy().length();
  }
}
