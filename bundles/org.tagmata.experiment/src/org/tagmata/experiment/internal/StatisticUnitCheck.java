package org.tagmata.experiment.internal;

import java.util.Optional;
import org.tagmata.compiler.measure.TermUnit;
import org.tagmata.compiler.value.CallBinder;
import org.tagmata.core.failure.ModelLocation;
import org.tagmata.model.Binary;
import org.tagmata.model.Experiment;
import org.tagmata.model.Expression;
import org.tagmata.model.value.Dimension;
import org.tagmata.trial.measure.TimeStatistic;

/**
 * Reports a statistic, such as {@code mean(torso.height)}, that a stage adds to or compares with
 * something in another unit.
 */
public record StatisticUnitCheck(CallBinder binder, StageWithClauses stage) {
  public void report(Experiment experiment) {
    experiment
        .eAllContents()
        .forEachRemaining(
            element -> {
              if (element instanceof Binary binary
                  && binary.getOperator().matches("[-+]|[<>]=?")
                  && (isStatistic(binary.getLeft()) || isStatistic(binary.getRight()))) {
                unitOf(binary.getLeft())
                    .flatMap(
                        left ->
                            unitOf(binary.getRight())
                                .flatMap(
                                    right ->
                                        left.mismatch(
                                            right, !binary.getOperator().matches("[-+]"))))
                    .ifPresent(
                        message -> binder.findings().error(ModelLocation.of(binary), message));
              }
            });
  }

  private boolean isStatistic(Expression expression) {
    return dimensionOfStatistic(expression).isPresent();
  }

  private Optional<Dimension> dimensionOfStatistic(Expression expression) {
    return Optional.ofNullable(stage.measures().get(binder.followParams(expression)))
        .flatMap(TimeStatistic::dimensionOf);
  }

  /**
   * Returns the unit of a statistic or a constant. Anything else may hold weights, and is not
   * checked.
   */
  private Optional<TermUnit> unitOf(Expression expression) {
    return dimensionOfStatistic(expression)
        .map(
            dimension ->
                dimension.equals(Dimension.PLAIN)
                    ? new TermUnit(dimension, TermUnit.Kind.WEIGHTED)
                    : new TermUnit(dimension, TermUnit.Kind.EXACT))
        .or(() -> Optional.ofNullable(binder.constantOrNull(expression)).map(TermUnit::of));
  }
}
