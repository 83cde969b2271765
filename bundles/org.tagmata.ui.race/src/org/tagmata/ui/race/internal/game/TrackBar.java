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
import org.tagmata.race.rules.PreparedTrack;
import org.tagmata.race.rules.RaceKeyMap;
import org.tagmata.ui.race.internal.widgets.ControlRows;

/**
 * The controls that choose a track: the creature, the distance, the number of keys and fair mode.
 */
final class TrackBar {
  private static final int DEFAULT_DISTANCE = 10;

  private final List<RaceCreature> creatures = new ArrayList<>(RaceCreature.shipped());
  private final Runnable onChanged;
  private final Combo creatureList;
  private final Spinner distance;
  private final Spinner keys;
  private final Button fair;
  private boolean creatureChanged = true;

  /** Prepares a track. It is called off the UI thread. */
  interface TrackLoader {
    PreparedTrack load() throws IOException;
  }

  /**
   * Creates the controls.
   *
   * @param onChanged called when the user changes a choice
   * @param onEvolved called with each creature that New Creature has evolved
   */
  TrackBar(Composite row, Runnable onChanged, Consumer<RaceCreature> onEvolved) {
    this.onChanged = onChanged;
    ControlRows.addLabel(row, "&Creature");
    creatureList = ControlRows.addCombo(row, 170);
    refillList(0);
    creatureList.addListener(
        SWT.Selection, event -> choose(creatures.get(creatureList.getSelectionIndex())));
    new NewCreatureButton(row, onEvolved);
    distance = spinner(row, "&Metres", DEFAULT_DISTANCE, 100, "The distance to the finish line");
    keys =
        spinner(
            row,
            "&Keys",
            RaceKeyMap.KEYS_PER_PLAYER,
            RaceKeyMap.KEYS_PER_PLAYER,
            "With fewer keys than muscles, those that the brain moves alike share one");
    fair = new Button(row, SWT.CHECK);
    fair.setText("F&air mode  ");
    fair.setToolTipText("The brain can only switch its muscles on or off, as you do");
    fair.addListener(SWT.Selection, event -> onChanged.run());
  }

  /**
   * Adds a creature to the list. It replaces another of the same name, unless that is a shipped
   * one.
   */
  void addToList(RaceCreature creature) {
    var chosen = creatures.get(creatureList.getSelectionIndex());
    if (!creatures.contains(creature)) {
      int shipped = RaceCreature.shipped().size();
      creatures
          .subList(shipped, creatures.size())
          .removeIf(each -> each.name().equals(creature.name()));
      creatures.add(creature);
      refillList(creatures.contains(chosen) ? creatures.indexOf(chosen) : creatures.size() - 1);
    }
  }

  void choose(RaceCreature creature) {
    addToList(creature);
    refillList(creatures.indexOf(creature));
    creatureChanged = true;
    onChanged.run();
  }

  /**
   * Returns a loader for the track that the user has chosen. A newly chosen creature gets as many
   * keys as it can use.
   */
  TrackLoader loader() {
    var creature = creatures.get(creatureList.getSelectionIndex());
    int metres = distance.getSelection();
    int maxKeys = creatureChanged ? RaceKeyMap.KEYS_PER_PLAYER : keys.getSelection();
    boolean newCreature = creatureChanged;
    boolean fairChecked = fair.getSelection();
    return () -> {
      var loaded = creature.loader().load();
      boolean onOff = fairChecked || (newCreature && loaded.conditions().rules().onOff());
      return PreparedTrack.design(
          creature.name(), loaded.genotype(), loaded.conditions(), metres, maxKeys, onOff);
    };
  }

  /**
   * Sets the controls to a track's choices, without reporting a change.
   *
   * @param fromAttempt whether the track comes from a saved attempt, so that its creature and
   *     distance must be shown too
   */
  void show(PreparedTrack prepared, boolean fromAttempt) {
    var track = prepared.track();
    if (fromAttempt) {
      var creature =
          creatures.stream()
              .limit(RaceCreature.shipped().size())
              .filter(each -> each.name().equals(track.name()))
              .findFirst()
              .orElse(RaceCreature.of(prepared));
      addToList(creature);
      refillList(creatures.indexOf(creature));
      distance.setSelection((int) track.distance());
    }
    creatureChanged = false;
    keys.setValues(
        track.keyCount(), 1, Math.min(RaceKeyMap.KEYS_PER_PLAYER, track.keys().size()), 0, 1, 1);
    fair.setSelection(track.fair());
  }

  private void refillList(int chosen) {
    creatureList.setItems(creatures.stream().map(RaceCreature::name).toArray(String[]::new));
    creatureList.select(chosen);
  }

  private Spinner spinner(Composite row, String label, int initial, int maximum, String tip) {
    ControlRows.addLabel(row, label);
    var spinner = new Spinner(row, SWT.BORDER);
    spinner.setValues(initial, 1, maximum, 0, 1, 5);
    spinner.setToolTipText(tip);
    spinner.addListener(SWT.Selection, event -> onChanged.run());
    return spinner;
  }
}
