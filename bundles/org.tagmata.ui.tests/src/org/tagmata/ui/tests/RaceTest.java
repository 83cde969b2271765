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
import org.tagmata.race.internal.rules.Finish;
import org.tagmata.race.internal.rules.Press;
import org.tagmata.race.internal.rules.Race;
import org.tagmata.race.internal.rules.Venue;
import org.tagmata.ui.race.internal.game.RaceEditor;

/**
 * Tests the race by playing it with key events that come through the window system.
 */
class RaceTest {
  private final IWorkbenchPage page =
      PlatformUI.getWorkbench().getWorkbenchWindows()[0].getActivePage();
  private final Display display = Display.getCurrent();

  @AfterEach
  void tidy() {
    page.closeAllEditors(false);
    Events.drain();
  }

  @Test
  void aRaceIsPlayedSavedAndReplayedAndNoKeySticksOrIsStolen() throws Exception {
    var editor = RaceEditor.open(page);
    var stage = editor.stage();
    int before = editor.records().attempts().size();
    Events.await(() -> stage.race().isPresent());
    var race = stage.race().orElseThrow();
    var hand = ((Race.Person) race.lanes().get(0).entrant()).hand();
    stage.getShell().forceActive();
    Events.await(() -> stage.setFocus() && display.getActiveShell() == stage.getShell());

    tap(' ');
    Events.await(() -> race.phase() == Race.Phase.COUNTDOWN);
    // If the workbench's key bindings were active, Ctrl+W would close the game.
    key(SWT.KeyDown, SWT.CTRL);
    tap('w');
    key(SWT.KeyDown, 'a');
    key(SWT.KeyUp, SWT.CTRL);
    key(SWT.KeyDown, 'a');
    key(SWT.KeyDown, 'k');
    Events.await(() -> hand.held() == 0b11);
    assertFalse(stage.isDisposed());
    key(SWT.KeyUp, 'k');
    Events.await(() -> hand.held() == 0b01 && race.time() > 0.2);

    var thief = new Text(stage.getParent(), SWT.NONE);
    thief.forceFocus();
    Events.await(() -> race.phase() == Race.Phase.PAUSED);
    assertEquals(0, hand.held());
    assertTrue(PlatformUI.getWorkbench().getService(IBindingService.class).isKeyFilterEnabled());
    key(SWT.KeyUp, 'a');
    Events.drain();
    stage.setFocus();
    thief.dispose();
    int paused = race.lanes().get(0).runner().steps();

    tap(' ');
    Events.await(() -> editor.records().attempts().size() > before);
    var attempt = editor.records().attempts().get(before);
    assertEquals(Finish.Outcome.TIME_UP, attempt.finish().outcome());
    assertEquals(new Press(0, 0, paused), attempt.presses().get(0));
    assertTrue(attempt.presses().stream().allMatch(press -> press.until() <= paused));
    assertTrue(Venue.of(attempt.track()).replay(attempt).isPresent());

    page.closeAllEditors(false);
    assertEquals(attempt, RaceEditor.open(page).records().attempts().get(before));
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
