package org.tagmata.ui.runs.internal.population;

import java.util.ArrayList;
import java.util.List;
import java.util.function.LongConsumer;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.StyleRange;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Event;
import org.tagmata.runs.chart.ChartPalette;
import org.tagmata.runs.chart.DisplayFormat;
import org.tagmata.runs.store.CreatureRecord;
import org.tagmata.runs.store.MemberRecord;
import org.tagmata.runs.store.Run;
import org.tagmata.ui.widgets.SwtGraphics;

/**
 * A text pane with everything that is recorded about one creature. It has links to the creature's
 * parents, and to open it as a script or a new experiment.
 */
final class CreatureDetails {
  private final StyledText text;
  private final LongConsumer onParentClicked;
  private final StringBuilder buffer = new StringBuilder();
  private final List<StyleRange> styles = new ArrayList<>();

  CreatureDetails(Composite parent, LongConsumer onParentClicked) {
    this.onParentClicked = onParentClicked;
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
    buffer.setLength(0);
    styles.clear();
    appendStyled("Creature " + creature.id()).fontStyle = SWT.BOLD;
    buffer.append('\n');
    appendLink("Open as a script", () -> CreatureExport.openScript(run, creature.id()));
    buffer.append('\n');
    appendLink("New experiment from it", () -> CreatureExport.openExperiment(run, creature.id()));
    if (result.failure() != null) {
      appendRow("Failed", result.failure());
    } else {
      appendRow("Training score", DisplayFormat.scores(result.objectives()));
    }
    appendRow("Parents", creature.parents().isEmpty() ? "none" : "");
    for (long parent : creature.parents().stream().distinct().toList()) {
      appendLink("#" + parent, () -> onParentClicked.accept(parent));
      buffer.append("  ");
    }
    appendRow(
        "Born in generation",
        creature.generation()
            + (creature.fate() == CreatureRecord.Fate.DROPPED ? ", and dropped" : ""));
    result
        .measures()
        .forEach((name, value) -> appendRow(run.measureLabel(name), DisplayFormat.score(value)));
    member.notes().forEach(this::appendRow);
    text.setText(buffer.toString());
    text.setStyleRanges(styles.toArray(StyleRange[]::new));
  }

  private void appendRow(String name, String value) {
    buffer.append('\n').append(name).append(": ").append(value);
  }

  private void appendLink(String label, Runnable action) {
    var style = appendStyled(label);
    style.underline = true;
    style.underlineStyle = SWT.UNDERLINE_LINK;
    // This blue is legible on both light and dark backgrounds.
    style.foreground = SwtGraphics.colour(ChartPalette.BLUE);
    style.data = action;
  }

  private StyleRange appendStyled(String piece) {
    var style = new StyleRange(buffer.length(), piece.length(), null, null);
    buffer.append(piece);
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
