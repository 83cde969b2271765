package org.tagmata.ui.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Text;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.keys.IBindingService;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.tagmata.race.rules.KeyPress;
import org.tagmata.race.rules.LaneResult;
import org.tagmata.race.rules.PreparedTrack;
import org.tagmata.race.rules.Race;
import org.tagmata.ui.race.internal.display.RaceDisplay;
import org.tagmata.ui.race.internal.game.RaceEditor;

/** Tests the race by playing it with key events that come through the window system. */
class RaceEditorTest {
  private final IWorkbenchPage page =
      PlatformUI.getWorkbench().getWorkbenchWindows()[0].getActivePage();
  private final Display display = Display.getCurrent();

  @AfterEach
  void cleanUp() {
    page.closeAllEditors(false);
    UiEvents.drain();
  }

  @Test
  void aRaceIsPlayedSavedAndReplayedAndNoKeySticksOrIsStolen() throws Exception {
    var editor = RaceEditor.open(page);
    RaceDisplay raceDisplay = editor.raceDisplay();
    int before = editor.store().attempts().size();
    UiEvents.await(() -> raceDisplay.race().isPresent());
    var race = raceDisplay.race().orElseThrow();
    var hand = ((Race.Person) race.lanes().get(0).entrant()).keys();
    raceDisplay.getShell().forceActive();
    UiEvents.await(
        () -> raceDisplay.setFocus() && display.getActiveShell() == raceDisplay.getShell());

    tap(' ');
    UiEvents.await(() -> race.phase() == Race.Phase.COUNTDOWN);
    // If the workbench's key bindings were active, Ctrl+W would close the game.
    key(SWT.KeyDown, SWT.CTRL);
    tap('w');
    key(SWT.KeyDown, 'a');
    key(SWT.KeyUp, SWT.CTRL);
    key(SWT.KeyDown, 'a');
    key(SWT.KeyDown, 'k');
    UiEvents.await(() -> hand.held() == 0b11);
    assertFalse(raceDisplay.isDisposed());
    key(SWT.KeyUp, 'k');
    UiEvents.await(() -> hand.held() == 0b01 && race.time() > 0.2);

    var thief = new Text(raceDisplay.getParent(), SWT.NONE);
    thief.forceFocus();
    UiEvents.await(() -> race.phase() == Race.Phase.PAUSED);
    assertEquals(0, hand.held());
    assertTrue(PlatformUI.getWorkbench().getService(IBindingService.class).isKeyFilterEnabled());
    key(SWT.KeyUp, 'a');
    UiEvents.drain();
    raceDisplay.setFocus();
    thief.dispose();
    int paused = race.lanes().get(0).simulation().steps();

    tap(' ');
    UiEvents.await(() -> editor.store().attempts().size() > before);
    var attempt = editor.store().attempts().get(before);
    assertEquals(LaneResult.Outcome.TIME_UP, attempt.finish().outcome());
    assertEquals(new KeyPress(0, 0, paused), attempt.presses().get(0));
    assertTrue(attempt.presses().stream().allMatch(press -> press.until() <= paused));
    assertTrue(PreparedTrack.of(attempt.track()).replay(attempt).isPresent());

    page.closeAllEditors(false);
    assertEquals(attempt, RaceEditor.open(page).store().attempts().get(before));
  }

  private void tap(int code) {
    key(SWT.KeyDown, code);
    key(SWT.KeyUp, code);
  }

  private void key(int type, int code) {
    var event = new Event();
    event.type = type;
    event.keyCode = code;
    event.character = code < 128 ? (char) code : 0;
    assertTrue(display.post(event));
  }
}
