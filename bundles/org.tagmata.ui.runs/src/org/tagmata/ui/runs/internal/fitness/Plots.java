package org.tagmata.ui.runs.internal.fitness;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.tagmata.runs.internal.store.CreatureRecord;
import org.tagmata.runs.internal.store.GenerationRecord;
import org.tagmata.runs.internal.store.MemberRecord;
import org.tagmata.runs.internal.store.Run;
import org.tagmata.runs.internal.store.RunException;
import org.tagmata.runs.internal.store.Spread;
import org.tagmata.ui.runs.internal.chart.Figure;
import org.tagmata.ui.runs.internal.chart.Pick;
import org.tagmata.ui.runs.internal.chart.Span;
import org.tagmata.ui.runs.internal.follow.Ui;

/**
 * The three charts of a single run in the Fitness view.
 */
final class Plots {
  /**
   * The most points that a line has. A chart is about as many pixels wide, so more would not show.
   */
  static final int MOST_POINTS = 800;

  /**
   * The size of the grid that thins out a large scatter plot. At most one creature is drawn in each cell.
   */
  private static final int COLUMNS = 320;

  private static final int ROWS = 140;

  private Plots() {}

  /**
   * Plots the best score, the median and the quartiles of each generation.
   * @param includeLowest false to cut off early scores that are so low that they would flatten the rest
   */
  static void generations(History history, boolean whole, Figure figure, Span span)
      throws RunException {
    var all = history.generations();
    var seen =
        IntStream.of(span.sample(all.size(), i -> i, MOST_POINTS)).mapToObj(all::get).toList();
    double[] xs = seen.stream().mapToDouble(GenerationRecord::number).toArray();
    figure.axes("Generation", true, "Training score");
    figure.band(xs, column(seen, Spread::q1), column(seen, Spread::q3), Figure.hue(0), 0.22);
    figure.line(xs, column(seen, Spread::median), Figure.hue(0), 1, 1.5f);
    figure.line(xs, column(seen, Spread::best), Figure.hue(1), 1, 2);
    if (!whole && !seen.isEmpty()) {
      var bests = Arrays.stream(column(seen, Spread::best)).summaryStatistics();
      double[] later = column(seen.subList(seen.size() / 2, seen.size()), Spread::q1);
      figure.floor(
          Math.min(
              Arrays.stream(later).min().orElseThrow(),
              bests.getMin() - (bests.getMax() - bests.getMin()) / 2));
    }
    figure.explain("Best", Figure.hue(1), 1);
    figure.explain("Median", Figure.hue(0), 1);
    figure.explain("Quartiles", Figure.hue(0), 0.25);
    for (var generation : seen) {
      var spread = generation.scores();
      member(history.run(), figure, generation.number(), "best", spread.best());
      member(history.run(), figure, generation.number(), "median", spread.median());
      member(history.run(), figure, generation.number(), "upper quartile", spread.q3());
      member(history.run(), figure, generation.number(), "lower quartile", spread.q1());
    }
    history.beginnings().forEach(first -> figure.boundary(first.number(), history.stageOf(first)));
  }

  /**
   * Plots every creature's score in order of birth. Where several creatures would share a dot, the dot stands for the best of them.
   */
  static void births(History history, Figure figure, Span span) throws RunException {
    double[] scores = history.scores();
    int from = (int) Math.max(0, Math.ceil(span.low()) - 1);
    int to = (int) Math.max(from, Math.min(scores.length, Math.floor(span.high())));
    var range = Arrays.stream(scores, from, to).filter(Double::isFinite).summaryStatistics();
    double height = Math.max(range.getMax() - range.getMin(), Double.MIN_NORMAL);
    int[] boxes = new int[COLUMNS * (ROWS + 1)];
    Arrays.fill(boxes, -1);
    for (int i = from; i < to; i++) {
      if (Double.isFinite(scores[i])) {
        int column = (int) ((long) (i - from) * COLUMNS / (to - from));
        int box = column * (ROWS + 1) + (int) ((scores[i] - range.getMin()) / height * ROWS);
        if (boxes[box] < 0 || scores[i] > scores[boxes[box]]) {
          boxes[box] = i;
        }
      }
    }
    int[] drawn =
        to - from <= COLUMNS * ROWS / 4
            ? IntStream.range(from, to).filter(i -> Double.isFinite(scores[i])).toArray()
            : IntStream.of(boxes).filter(i -> i >= 0).toArray();
    figure.axes(
        "Creature, in order of birth" + failures(to - from - range.getCount()),
        true,
        "Training score");
    figure.dots(
        IntStream.of(drawn).mapToDouble(i -> i + 1).toArray(),
        IntStream.of(drawn).mapToDouble(i -> scores[i]).toArray(),
        Figure.hue(0));
    for (int i : drawn) {
      figure.mark(
          i + 1,
          scores[i],
          new Pick(
              history.run(),
              () -> "Creature " + (i + 1) + ": " + Ui.brief(scores[i]),
              () -> i + 1));
    }
    history.beginnings().forEach(first -> figure.boundary(first.firstId(), history.stageOf(first)));
  }

  /**
   * Plots every creature's score, sorted from worst to best.
   */
  static void sorted(History history, Figure figure, Span span) throws RunException {
    double[] scores = history.scores();
    double[] rising = history.rising();
    int[] drawn = span.sample(rising.length, i -> i + 1, MOST_POINTS);
    figure.axes(
        "Creatures, from the worst to the best" + failures(scores.length - rising.length),
        true,
        "Training score");
    figure.line(
        IntStream.of(drawn).mapToDouble(i -> i + 1).toArray(),
        IntStream.of(drawn).mapToDouble(i -> rising[i]).toArray(),
        Figure.hue(0),
        1,
        2);
    for (int i : drawn) {
      figure.mark(
          i + 1,
          rising[i],
          new Pick(
              history.run(),
              () ->
                  "Rank %s of %s: %s"
                      .formatted(
                          Ui.count(rising.length - i),
                          Ui.count(rising.length),
                          Ui.brief(rising[i])),
              () -> idAt(scores, rising, i)));
    }
  }

  /**
   * Returns the id of the creature at an index of the sorted scores. Among equal scores the oldest creature ranks highest, as it does when the champion is chosen.
   */
  private static long idAt(double[] scores, double[] rising, int index) {
    long equalsAbove =
        IntStream.range(index + 1, rising.length)
            .takeWhile(i -> rising[i] == rising[index])
            .count();
    return 1L
        + IntStream.range(0, scores.length)
            .filter(i -> scores[i] == rising[index])
            .skip(equalsAbove)
            .findFirst()
            .orElseThrow();
  }

  private static String failures(long count) {
    return count == 0 ? "" : " (" + Ui.count(count) + " more failed)";
  }

  /**
   * Makes a statistic of a generation clickable. A quartile may lie between two members, so it stands for the member with the nearest score.
   */
  private static void member(Run run, Figure figure, int generation, String what, double score) {
    figure.mark(
        generation,
        score,
        new Pick(
            run,
            () -> "Generation " + generation + ", " + what + ": " + Ui.brief(score),
            () ->
                run.members(generation).stream()
                    .map(MemberRecord::creature)
                    .min(
                        Comparator.comparingDouble(
                                (CreatureRecord each) -> Math.abs(each.result().fitness() - score))
                            .thenComparingLong(CreatureRecord::id))
                    .map(CreatureRecord::id)
                    .orElse(0L)));
  }

  private static double[] column(List<GenerationRecord> rows, ToDoubleFunction<Spread> value) {
    return rows.stream().map(GenerationRecord::scores).mapToDouble(value).toArray();
  }
}
