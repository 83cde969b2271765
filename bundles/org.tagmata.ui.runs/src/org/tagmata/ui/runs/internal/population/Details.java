package org.tagmata.ui.runs.internal.population;

import java.util.ArrayList;
import java.util.List;
import java.util.function.LongConsumer;
import java.util.stream.Collectors;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.StyleRange;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Event;
import org.tagmata.runs.internal.store.CreatureRecord;
import org.tagmata.runs.internal.store.MemberRecord;
import org.tagmata.runs.internal.store.Run;
import org.tagmata.ui.internal.viewport.Pictures;
import org.tagmata.ui.runs.internal.chart.Figure;
import org.tagmata.ui.runs.internal.follow.Ui;

/**
 * A text pane with everything that is recorded about one creature. It has links to the creature's parents, and to open it as a script or a new experiment.
 */
final class Details {
  private final StyledText text;
  private final LongConsumer onParent;
  private final StringBuilder words = new StringBuilder();
  private final List<StyleRange> styles = new ArrayList<>();

  Details(Composite parent, LongConsumer onParent) {
    this.onParent = onParent;
    text = new StyledText(parent, SWT.READ_ONLY | SWT.WRAP | SWT.V_SCROLL);
    text.setMargins(8, 6, 8, 6);
    text.setCaret(null);
    text.setAlwaysShowScrollBars(false);
    text.addListener(SWT.MouseUp, this::click);
    clear();
  }

  String text() {
    return text.getText();
  }

  void clear() {
    text.setText("Click a creature to replay it, and to see its measures and its parents.");
  }

  void show(Run run, MemberRecord member) {
    var creature = member.creature();
    var result = creature.result();
    words.setLength(0);
    styles.clear();
    styled("Creature " + creature.id()).fontStyle = SWT.BOLD;
    words.append('\n');
    link("Open as a script", () -> Offspring.openScript(run, creature.id()));
    words.append('\n');
    link("New experiment from it", () -> Offspring.openExperiment(run, creature.id()));
    if (result.failure() != null) {
      row("Failed", result.failure());
    } else {
      row(
          "Training score",
          result.objectives().stream().map(Ui::brief).collect(Collectors.joining(", ")));
    }
    row("Parents", creature.parents().isEmpty() ? "none" : "");
    for (long parent : creature.parents().stream().distinct().toList()) {
      link("#" + parent, () -> onParent.accept(parent));
      words.append("  ");
    }
    row(
        "Born in generation",
        creature.generation()
            + (creature.fate() == CreatureRecord.Fate.DROPPED ? ", and dropped" : ""));
    result.measures().forEach((name, value) -> row(run.label(name), Ui.brief(value)));
    member.notes().forEach(this::row);
    text.setText(words.toString());
    text.setStyleRanges(styles.toArray(StyleRange[]::new));
  }

  private void row(String name, String value) {
    words.append('\n').append(name).append(": ").append(value);
  }

  private void link(String label, Runnable action) {
    var style = styled(label);
    style.underline = true;
    style.underlineStyle = SWT.UNDERLINE_LINK;
    // This blue is legible on both light and dark backgrounds.
    style.foreground = Pictures.colour(Figure.hue(0));
    style.data = action;
  }

  private StyleRange styled(String piece) {
    var style = new StyleRange(words.length(), piece.length(), null, null);
    words.append(piece);
    styles.add(style);
    return style;
  }

  private void click(Event event) {
    int offset = text.getOffsetAtPoint(new Point(event.x, event.y));
    var style =
        offset < 0 || offset >= text.getCharCount() ? null : text.getStyleRangeAtOffset(offset);
    if (event.button == 1 && style != null && style.data instanceof Runnable action) {
      action.run();
    }
  }
}
