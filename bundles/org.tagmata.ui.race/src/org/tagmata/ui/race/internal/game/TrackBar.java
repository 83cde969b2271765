package org.tagmata.ui.race.internal.game;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Spinner;
import org.tagmata.race.internal.rules.KeyMap;
import org.tagmata.race.internal.rules.Venue;
import org.tagmata.ui.race.internal.stage.Rows;

/**
 * The controls that choose a track: the creature, the distance, the number of keys and fair mode.
 */
final class TrackBar {
  private static final int USUAL_DISTANCE = 10;

  private final List<Racer> racers = new ArrayList<>(Racer.shipped());
  private final Runnable changed;
  private final Combo creature;
  private final Spinner distance;
  private final Spinner keys;
  private final Button fair;
  private boolean fresh = true;

  /**
   * Prepares a track. It is called off the UI thread.
   */
  interface Layer {
    Venue lay() throws IOException;
  }

  /**
   * Creates the controls.
   * @param onChanged called when the user changes a choice
   * @param onEvolved called with each creature that New Creature has evolved
   */
  TrackBar(Composite row, Runnable changed, Consumer<Racer> born) {
    this.changed = changed;
    Rows.label(row, "&Creature");
    creature = Rows.combo(row, 170);
    list(0);
    creature.addListener(SWT.Selection, event -> choose(racers.get(creature.getSelectionIndex())));
    new Breeder(row, born);
    distance = spinner(row, "&Metres", USUAL_DISTANCE, 100, "The distance to the finish line");
    keys =
        spinner(
            row,
            "&Keys",
            KeyMap.SIZE,
            KeyMap.SIZE,
            "With fewer keys than muscles, those that the brain moves alike share one");
    fair = new Button(row, SWT.CHECK);
    fair.setText("F&air mode  ");
    fair.setToolTipText("The brain can only switch its muscles on or off, as you do");
    fair.addListener(SWT.Selection, event -> changed.run());
  }

  /**
   * Adds a creature to the list. It replaces another of the same name, unless that is a shipped one.
   */
  void offer(Racer racer) {
    var chosen = racers.get(creature.getSelectionIndex());
    if (!racers.contains(racer)) {
      int shipped = Racer.shipped().size();
      racers.subList(shipped, racers.size()).removeIf(each -> each.name().equals(racer.name()));
      racers.add(racer);
      list(racers.contains(chosen) ? racers.indexOf(chosen) : racers.size() - 1);
    }
  }

  void choose(Racer racer) {
    offer(racer);
    list(racers.indexOf(racer));
    fresh = true;
    changed.run();
  }

  /**
   * Returns a loader for the track that the user has chosen. A newly chosen creature gets as many keys as it can use.
   */
  Layer layer() {
    var racer = racers.get(creature.getSelectionIndex());
    int metres = distance.getSelection();
    int most = fresh ? KeyMap.SIZE : keys.getSelection();
    boolean first = fresh;
    boolean ticked = fair.getSelection();
    return () -> {
      var origin = racer.loader().load();
      boolean onOff = ticked || (first && origin.conditions().rules().onOff());
      return Venue.lay(racer.name(), origin.genotype(), origin.conditions(), metres, most, onOff);
    };
  }

  /**
   * Sets the controls to a track's choices, without reporting a change.
   * @param fromAttempt whether the track comes from a saved attempt, so that its creature and distance must be shown too
   */
  void show(Venue venue, boolean foreign) {
    var track = venue.track();
    if (foreign) {
      var racer =
          racers.stream()
              .limit(Racer.shipped().size())
              .filter(each -> each.name().equals(track.name()))
              .findFirst()
              .orElse(Racer.of(venue));
      offer(racer);
      list(racers.indexOf(racer));
      distance.setSelection((int) track.distance());
    }
    fresh = false;
    keys.setValues(track.keyCount(), 1, Math.min(KeyMap.SIZE, track.keys().size()), 0, 1, 1);
    fair.setSelection(track.fair());
  }

  private void list(int chosen) {
    creature.setItems(racers.stream().map(Racer::name).toArray(String[]::new));
    creature.select(chosen);
  }

  private Spinner spinner(Composite row, String label, int usual, int most, String tip) {
    Rows.label(row, label);
    var spinner = new Spinner(row, SWT.BORDER);
    spinner.setValues(usual, 1, most, 0, 1, 5);
    spinner.setToolTipText(tip);
    spinner.addListener(SWT.Selection, event -> changed.run());
    return spinner;
  }
}
