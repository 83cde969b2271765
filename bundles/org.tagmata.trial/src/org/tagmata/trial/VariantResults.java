package org.tagmata.trial;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.stream.IntStream;
import org.tagmata.core.search.Result;
import org.tagmata.trial.conditions.InputSamples;
import org.tagmata.trial.conditions.TrialConditions;
import org.tagmata.trial.internal.TrialState;

/**
 * The results of one creature in consecutive variants of a trial.
 *
 * @param results one result for each variant, in their order; there is at least one
 * @param steps the number of physics steps in all of the variants, including settling
 * @param inputSamples what the inputs of normalised networks read in each variant that used any
 */
public record VariantResults(List<Result> results, long steps, List<InputSamples> inputSamples) {
  /** Copies the lists. */
  public VariantResults {
    results = List.copyOf(results);
    inputSamples = List.copyOf(inputSamples);
  }

  /** Creates results without samples of inputs. */
  public VariantResults(List<Result> results, long steps) {
    this(results, steps, List.of());
  }

  /** Returns these results followed by those of the next variants. */
  public VariantResults plus(VariantResults next) {
    var all = new ArrayList<>(results);
    all.addAll(next.results);
    var samples = new ArrayList<>(inputSamples);
    samples.addAll(next.inputSamples);
    return new VariantResults(all, steps + next.steps, samples);
  }

  /** Returns the number of variants that failed. */
  public int failures() {
    return results.size() - succeeded().size();
  }

  /**
   * Returns the index of the variant with the median score, or of the lower of the two in the
   * middle. Variants that failed are left out unless they are the majority.
   */
  public int medianIndex() {
    boolean mostFailed = 2 * failures() > results.size();
    var ranked =
        IntStream.range(0, results.size())
            .filter(i -> (results.get(i).failure() != null) == mostFailed)
            .boxed()
            .sorted(Comparator.comparingDouble(i -> results.get(i).fitness()))
            .toList();
    return ranked.get(mostFailed ? 0 : (ranked.size() - 1) / 2);
  }

  /**
   * Joins the variants into one result. The creature fails if more of its variants failed than the
   * rules tolerate. Variants beyond the trial's {@code repeats} only measure, so they give a score
   * unless most of them failed.
   *
   * @param conditions the conditions that the variants were run under
   */
  public Result join(TrialConditions conditions) {
    if (results.size() == 1) {
      return results.get(0);
    }
    var rules = conditions.rules();
    int tolerated =
        conditions.isUnseen() ? results.size() / 2 : rules.toleratedFailures(results.size());
    long hash = 0;
    int failed = 0;
    for (int i = 0; i < results.size(); i++) {
      hash = TrialState.mixHash(hash, results.get(i).trajectoryHash());
      var failure = results.get(i).failure();
      if (failure != null && ++failed > tolerated) {
        int number = conditions.selection().first() + i;
        // Stored runs hold the failure of a first variant without a prefix.
        return i == 0
            ? results.get(0)
            : Result.failed("in repeat " + number + ", " + failure, hash);
      }
    }
    var successes = succeeded();
    var worst = Collections.min(successes, Comparator.comparingDouble(Result::fitness));
    var objectives = new ArrayList<Double>();
    for (int i = 0; i < worst.objectives().size(); i++) {
      double least = Double.POSITIVE_INFINITY;
      double mean = 0;
      for (double score : scores(i)) {
        least = Math.min(least, score);
        mean += score / results.size();
      }
      objectives.add(rules.scoresWorst() ? least : mean);
    }
    var measures = new LinkedHashMap<String, Double>();
    for (var result : successes) {
      result
          .measures()
          .forEach((name, value) -> measures.merge(name, value / successes.size(), Double::sum));
    }
    return new Result(objectives, rules.scoresWorst() ? worst.measures() : measures, hash, null);
  }

  /**
   * Returns each variant's value of one objective, or no values if all variants failed. So that
   * failing never pays, a failed variant scores as far below the worst of the others as their best
   * lies above it.
   */
  public double[] scores(int objective) {
    var range =
        succeeded().stream()
            .mapToDouble(each -> each.objectives().get(objective))
            .summaryStatistics();
    double penalty = range.getMin() - (range.getMax() - range.getMin());
    return range.getCount() == 0
        ? new double[0]
        : results.stream()
            .mapToDouble(
                each -> each.failure() == null ? each.objectives().get(objective) : penalty)
            .toArray();
  }

  /**
   * Returns the sample standard deviation of the variants' scores, or NaN if there are fewer than
   * two.
   */
  public double deviation() {
    double[] scores = scores(0);
    double mean = Arrays.stream(scores).sum() / scores.length;
    double squares = Arrays.stream(scores).map(each -> (each - mean) * (each - mean)).sum();
    return scores.length < 2 ? Double.NaN : Math.sqrt(squares / (scores.length - 1));
  }

  private List<Result> succeeded() {
    return results.stream().filter(each -> each.failure() == null).toList();
  }
}
