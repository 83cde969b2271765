package org.tagmata.ui.race.internal.game;

import java.util.List;
import java.util.stream.Stream;
import org.eclipse.swt.SWT;
import org.eclipse.swt.layout.RowData;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Text;
import org.jspecify.annotations.Nullable;
import org.tagmata.race.records.TrackStatistics;
import org.tagmata.race.rules.HeldKeys;
import org.tagmata.race.rules.PreparedTrack;
import org.tagmata.race.rules.Race;
import org.tagmata.race.rules.RaceAttempt;
import org.tagmata.ui.race.internal.widgets.ControlRows;
import org.tagmata.ui.race.internal.widgets.RaceText;

/**
 * The controls that choose who races: the player's name, and the brain, a second person or a ghost
 * as the opponent.
 */
final class PlayerBar {
  private static final List<String> LIVE_OPPONENTS = List.of("The brain", "A second person");

  private final Text firstName;
  private final Combo opponent;
  private final Text secondName;
  private List<RaceAttempt> ghosts = List.of();

  PlayerBar(Composite parent, Runnable onChanged) {
    var row = ControlRows.addGroup(parent);
    ControlRows.addLabel(row, "&Player");
    firstName = name(row, RacePreference.PLAYER, onChanged);
    ControlRows.addLabel(row, "a&gainst");
    opponent = ControlRows.addCombo(row, 240);
    LIVE_OPPONENTS.forEach(opponent::add);
    opponent.select(0);
    secondName = name(row, RacePreference.SECOND_PLAYER, onChanged);
    opponent.addListener(
        SWT.Selection,
        event -> {
          updateSecondName();
          onChanged.run();
        });
    updateSecondName();
  }

  /**
   * Lists the ghost of each player's best attempt, and that of the chosen attempt if it is on this
   * track.
   *
   * @param wanted the attempt to choose as the opponent, or null to keep the current choice
   */
  void offerGhosts(TrackStatistics statistics, @Nullable RaceAttempt wanted) {
    int index = opponent.getSelectionIndex();
    var chosen =
        wanted != null || index < LIVE_OPPONENTS.size()
            ? wanted
            : ghosts.get(index - LIVE_OPPONENTS.size());
    ghosts =
        Stream.concat(
                statistics.bestPerPlayer().stream(),
                statistics.attempts().stream().filter(each -> each.equals(chosen)))
            .distinct()
            .toList();
    opponent.setItems(
        Stream.concat(
                LIVE_OPPONENTS.stream(),
                ghosts.stream()
                    .map(
                        each ->
                            "Ghost of %s, %s m/s"
                                .formatted(each.player(), RaceText.decimal(each.finish().speed()))))
            .toArray(String[]::new));
    opponent.select(
        chosen == null
            ? index
            : ghosts.contains(chosen) ? LIVE_OPPONENTS.size() + ghosts.indexOf(chosen) : 0);
    updateSecondName();
  }

  /** Creates a race between the chosen players. */
  Race createRace(PreparedTrack prepared) {
    var person = new Race.Person(name(firstName, "Anonymous"), new HeldKeys());
    int index = opponent.getSelectionIndex();
    if (index == 1) {
      var other = name(secondName, "Guest");
      return new Race(
          prepared,
          person,
          new Race.Person(other.equals(person.name()) ? other + " 2" : other, new HeldKeys()));
    }
    return new Race(
        prepared,
        person,
        index == 0 ? new Race.Brain() : new Race.Ghost(ghosts.get(index - LIVE_OPPONENTS.size())));
  }

  private void updateSecondName() {
    boolean two = opponent.getSelectionIndex() == 1;
    secondName.setVisible(two);
    ((RowData) secondName.getLayoutData()).exclude = !two;
    secondName.requestLayout();
  }

  private static String name(Text field, String fallback) {
    return field.getText().isBlank() ? fallback : field.getText().strip();
  }

  private static Text name(Composite row, RacePreference preference, Runnable onChanged) {
    var field = new Text(row, SWT.BORDER);
    field.setLayoutData(new RowData(90, SWT.DEFAULT));
    field.setMessage("Name");
    field.setTextLimit(30);
    field.setText(preference.get());
    field.addListener(SWT.Modify, event -> onChanged.run());
    field.addListener(SWT.FocusOut, event -> preference.set(field.getText()));
    return field;
  }
}
