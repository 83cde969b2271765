package org.tagmata.ui.race.internal.game;

import java.util.List;
import java.util.stream.Stream;
import org.eclipse.swt.SWT;
import org.eclipse.swt.layout.RowData;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Text;
import org.jspecify.annotations.Nullable;
import org.tagmata.race.internal.records.Standings;
import org.tagmata.race.internal.rules.Attempt;
import org.tagmata.race.internal.rules.Hand;
import org.tagmata.race.internal.rules.Race;
import org.tagmata.race.internal.rules.Venue;
import org.tagmata.ui.race.internal.stage.Palette;
import org.tagmata.ui.race.internal.stage.Rows;

/**
 * The controls that choose who races: the player's name, and the brain, a second person or a ghost as the opponent.
 */
final class PlayerBar {
  private static final List<String> LIVE = List.of("The brain", "A second person");

  private final Text first;
  private final Combo against;
  private final Text second;
  private List<Attempt> ghosts = List.of();

  PlayerBar(Composite row, Runnable changed) {
    Rows.label(row, "&Player");
    first = name(row, Remembered.PLAYER, changed);
    Rows.label(row, "a&gainst");
    against = Rows.combo(row, 240);
    LIVE.forEach(against::add);
    against.select(0);
    second = name(row, Remembered.SECOND_PLAYER, changed);
    against.addListener(
        SWT.Selection,
        event -> {
          reveal();
          changed.run();
        });
    reveal();
  }

  /**
   * Lists the ghost of each player's best attempt, and that of the chosen attempt if it is on this track.
   * @param wanted the attempt to choose as the opponent, or null to keep the current choice
   */
  void offer(Standings standings, @Nullable Attempt wanted) {
    int index = against.getSelectionIndex();
    var chosen = wanted != null || index < LIVE.size() ? wanted : ghosts.get(index - LIVE.size());
    ghosts =
        Stream.concat(
                standings.best().stream(),
                standings.attempts().stream().filter(each -> each.equals(chosen)))
            .distinct()
            .toList();
    against.setItems(
        Stream.concat(
                LIVE.stream(),
                ghosts.stream()
                    .map(
                        each ->
                            "Ghost of %s, %s m/s"
                                .formatted(each.player(), Palette.decimal(each.finish().speed()))))
            .toArray(String[]::new));
    against.select(
        chosen == null
            ? index
            : ghosts.contains(chosen) ? LIVE.size() + ghosts.indexOf(chosen) : 0);
    reveal();
  }

  /**
   * Creates a race between the chosen players.
   */
  Race race(Venue venue) {
    var person = new Race.Person(name(first, "Anonymous"), new Hand());
    int index = against.getSelectionIndex();
    if (index == 1) {
      var other = name(second, "Guest");
      return new Race(
          venue,
          person,
          new Race.Person(other.equals(person.name()) ? other + " 2" : other, new Hand()));
    }
    return new Race(
        venue,
        person,
        index == 0 ? new Race.Brain() : new Race.Ghost(ghosts.get(index - LIVE.size())));
  }

  private void reveal() {
    boolean two = against.getSelectionIndex() == 1;
    second.setVisible(two);
    ((RowData) second.getLayoutData()).exclude = !two;
    second.requestLayout();
  }

  private static String name(Text field, String usual) {
    return field.getText().isBlank() ? usual : field.getText().strip();
  }

  private static Text name(Composite row, Remembered remembered, Runnable changed) {
    var field = new Text(row, SWT.BORDER);
    field.setLayoutData(new RowData(90, SWT.DEFAULT));
    field.setMessage("Name");
    field.setTextLimit(30);
    field.setText(remembered.get());
    field.addListener(SWT.Modify, event -> changed.run());
    field.addListener(SWT.FocusOut, event -> remembered.set(field.getText()));
    return field;
  }
}
