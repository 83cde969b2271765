package org.tagmata.ui.runs.internal.list;

import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.jface.layout.PixelConverter;
import org.eclipse.jface.layout.TreeColumnLayout;
import org.eclipse.jface.viewers.ColumnLabelProvider;
import org.eclipse.jface.viewers.ColumnPixelData;
import org.eclipse.jface.viewers.ColumnWeightData;
import org.eclipse.jface.viewers.TreeViewer;
import org.eclipse.jface.viewers.TreeViewerColumn;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.widgets.Tree;
import org.eclipse.ui.ISharedImages;
import org.eclipse.ui.PlatformUI;
import org.jspecify.annotations.Nullable;
import org.tagmata.model.value.Numbers;
import org.tagmata.runs.internal.store.Status;
import org.tagmata.runs.internal.store.Trouble;
import org.tagmata.ui.runs.internal.follow.Entry;
import org.tagmata.ui.runs.internal.follow.Replays;
import org.tagmata.ui.runs.internal.follow.Ui;

/**
 * A column of the Runs view, with the text that it shows for each entry.
 */
enum Column {
  RUN("Run", "The run's folder", SWT.LEFT, 18, Entry::name),
  STATE("State", "A paused run can be resumed", SWT.LEFT, 11, Column::state),
  PROGRESS("Progress", "An estimate", SWT.LEFT, 11, entry -> ""),
  BEST(
      "Best",
      "The champion's score on unseen variants or, in brackets, its training score",
      SWT.RIGHT,
      10,
      Column::best),
  HALVED(
      "Half step", "The champion's score at half the physics step", SWT.RIGHT, 11, Column::halved),
  REFERENCE(
      "Reference",
      "If the engine is a stand-in, the champion's score on the one that it stands in for",
      SWT.RIGHT,
      12,
      Column::reference),
  RATE("Trials/s", "Over the last few generations", SWT.RIGHT, 9, Column::rate),
  TRIALS("Trials", "Creatures tried so far", SWT.RIGHT, 10, Column::trials);

  private final String title;
  private final String about;
  private final int style;
  private final int characters;

  @SuppressWarnings("ImmutableEnumChecker")
  private final Function<Entry, String> text;

  Column(String title, String about, int style, int characters, Function<Entry, String> text) {
    this.title = title;
    this.about = about;
    this.style = style;
    this.characters = characters;
    this.text = text;
  }

  /**
   * Adds this column to a viewer whose rows are {@link RunEntry} objects.
   */
  void addTo(TreeViewer viewer, TreeColumnLayout layout) {
    var column = new TreeViewerColumn(viewer, style);
    column.getColumn().setText(title);
    column.getColumn().setToolTipText(about);
    show(viewer.getTree(), layout, true);
    column.setLabelProvider(
        new ColumnLabelProvider() {
          @Override
          public String getText(Object row) {
            return text.apply((Entry) row);
          }

          @Override
          public @Nullable Image getImage(Object row) {
            return (Column.this == HALVED && isFragile((Entry) row))
                    || (Column.this == STATE && goingWrong((Entry) row).isPresent())
                    || (Column.this == REFERENCE && doubt((Entry) row).isPresent())
                ? PlatformUI.getWorkbench()
                    .getSharedImages()
                    .getImage(ISharedImages.IMG_OBJS_WARN_TSK)
                : null;
          }

          @Override
          public String getToolTipText(Object row) {
            var entry = (Entry) row;
            return Stream.of(
                    entry.folder().toString(),
                    summary(entry),
                    basis(entry),
                    trouble(entry).orElse(""))
                .filter(line -> !line.isEmpty())
                .collect(Collectors.joining("\n"));
          }
        });
  }

  /**
   * Shows or hides this column at the next layout, by setting its width.
   */
  void show(Tree tree, TreeColumnLayout layout, boolean shown) {
    int width = new PixelConverter(tree).convertWidthInCharsToPixels(characters);
    layout.setColumnData(
        tree.getColumn(ordinal()),
        shown ? new ColumnWeightData(this == RUN ? 1 : 0, width) : new ColumnPixelData(0));
  }

  /**
   * Returns whether any of an entry's runs has a score on a reference engine.
   */
  static boolean hasReference(Entry entry) {
    return entry.runs().stream().anyMatch(each -> each.status().reference() != null);
  }

  /**
   * Returns the most important thing that the user should know before trusting an entry, if there is any.
   */
  static Optional<String> trouble(Entry entry) {
    if (entry instanceof Entry.Unreadable unreadable) {
      return Optional.of(unreadable.reason());
    }
    return entry.runs().stream()
        .flatMap(each -> Stream.ofNullable(each.status().failure()))
        .findFirst()
        .map(failure -> entry.name() + " failed: " + failure)
        .or(() -> goingWrong(entry).map(message -> entry.name() + ": " + message + "."))
        .or(() -> doubt(entry).map(doubt -> entry.name() + ": " + doubt + "."))
        .or(
            () ->
                isFragile(entry)
                    ? Optional.of(
                        "At half the step the champion of "
                            + entry.name()
                            + " keeps less than 70% of its gain, so it may owe that to the solver."
                            + " Try a smaller step.")
                    : Optional.empty());
  }

  private static String summary(Entry entry) {
    if (entry instanceof Entry.Single single) {
      var run = single.run();
      return "%s%s, seed %s: %s generations in %s s"
          .formatted(
              run.experiment(),
              run.setting().isEmpty() ? "" : " with " + run.setting(),
              run.seed(),
              Ui.count(single.status().generations()),
              Ui.count(Math.round(single.status().seconds())));
    }
    return entry instanceof Entry.Several several
        ? several.begun().size() + " of " + several.planned() + " runs have begun"
        : "";
  }

  private static String basis(Entry entry) {
    return entry
        .leader()
        .map(
            leader ->
                "The champion scores "
                    + Ui.brief(leader.status().best())
                    + " "
                    + leader.status().basis())
        .orElse("");
  }

  private static Optional<String> goingWrong(Entry entry) {
    return entry.runs().stream()
        .flatMap(each -> Stream.ofNullable(each.status().trouble()))
        .map(Trouble::message)
        .findFirst();
  }

  private static boolean isFragile(Entry entry) {
    return entry.leader().filter(Replays.get()::isFragile).isPresent();
  }

  private static Optional<String> doubt(Entry entry) {
    return entry.leader().flatMap(leader -> leader.status().doubt());
  }

  private static String reference(Entry entry) {
    return entry
        .leader()
        .map(leader -> leader.status().reference())
        .map(there -> there.failure() == null ? Ui.brief(there.score()) : "fails")
        .orElse("");
  }

  private static String state(Entry entry) {
    return entry
        .state()
        .map(Status.State::label)
        .orElse(entry instanceof Entry.Starting ? "starting" : "unreadable");
  }

  private static String best(Entry entry) {
    return entry
        .leader()
        .map(Entry.Single::status)
        .map(
            status ->
                status.trueScore() == null
                    ? "(" + Ui.brief(status.best()) + ")"
                    : Ui.brief(status.best()))
        .orElse("");
  }

  private static String halved(Entry entry) {
    var score = entry.leader().map(Replays.get()::halfStepScore).orElse(OptionalDouble.empty());
    return score.isEmpty()
        ? ""
        : Double.isNaN(score.getAsDouble()) ? "fails" : Ui.brief(score.getAsDouble());
  }

  private static String rate(Entry entry) {
    var runs = entry.runs();
    double rate = runs.isEmpty() ? 0 : runs.get(runs.size() - 1).status().trialsPerSecond();
    return rate <= 0 ? "" : rate < 100 ? Numbers.format(rate, 2) : Ui.count(Math.round(rate));
  }

  private static String trials(Entry entry) {
    return entry.runs().isEmpty()
        ? ""
        : Ui.count(entry.runs().stream().mapToLong(each -> each.status().trials()).sum());
  }
}
