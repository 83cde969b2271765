package org.tagmata.experiment.internal;

import java.util.List;
import java.util.Set;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.tagmata.compiler.Phenotype;
import org.tagmata.compiler.value.CallBinder;
import org.tagmata.core.body.Anatomy;
import org.tagmata.core.catalog.Word;
import org.tagmata.core.engine.Landscape;
import org.tagmata.core.failure.ModelLocation;
import org.tagmata.core.failure.TrialFailure;
import org.tagmata.core.math.Interval;
import org.tagmata.core.measure.Measure;
import org.tagmata.core.measure.Preview;
import org.tagmata.core.search.Aspect;
import org.tagmata.model.Argument;
import org.tagmata.model.Binary;
import org.tagmata.model.Call;
import org.tagmata.model.Expression;
import org.tagmata.model.Sequence;
import org.tagmata.model.value.Dimension;
import org.tagmata.model.value.Numbers;
import org.tagmata.model.value.Unit;
import org.tagmata.trial.conditions.TrialConditions;

/**
 * Reports the measures of a stage that can never have a value or never tell two creatures apart,
 * and those that are compared with a number outside their range.
 */
public record MeasureUsageCheck(CallBinder binder, StageWithClauses stage) {
  private static final Set<String> COMPARISONS = Set.of("<", "<=", ">", ">=");

  public void report() {
    stage
        .measures()
        .forEach(
            (call, arguments) -> {
              try {
                var measure = arguments.create(Measure.class);
                measure.check(new StagePreview(call));
                checkComparisons(call, arguments.word(), measure.range());
                checkMapAxis(call, measure.range());
              } catch (RuntimeException e) {
                binder
                    .findings()
                    .error(
                        ModelLocation.nameOf(call),
                        call.getName() + "() " + TrialFailure.describeThrown(e));
              }
            });
  }

  /** Checks each constant that a measure's call is compared with, directly or through a param. */
  private void checkComparisons(Call call, Word word, Interval range) {
    EcoreUtil.getRootContainer(call)
        .eAllContents()
        .forEachRemaining(
            element -> {
              var sides = comparedSides(element);
              for (int i = 0; i < sides.size(); i++) {
                if (binder.followParams(sides.get(i)).equals(call)) {
                  checkBound(word, range, sides.get(1 - i));
                }
              }
            });
  }

  private static List<Expression> comparedSides(EObject element) {
    if (element instanceof Binary binary && COMPARISONS.contains(binary.getOperator())) {
      return List.of(binary.getLeft(), binary.getRight());
    }
    return element instanceof Call call
            && Set.of("min", "max").contains(call.getName())
            && call.getArguments().size() == 2
        ? call.getArguments().stream().map(Argument::getValue).toList()
        : List.of();
  }

  private void checkBound(Word word, Interval range, Expression expression) {
    var bound = binder.constantOrNull(expression);
    if (bound == null) {
      return;
    }
    var location = ModelLocation.of(expression);
    var number = Numbers.format(bound.value(), 6);
    boolean unitless = bound.dimension().equals(Dimension.PLAIN);
    var unit = Unit.of(word.unit()).orElse(null);
    if (!unitless
        && unit != null
        && !word.unit().isEmpty()
        && !unit.dimension().equals(bound.dimension())) {
      binder
          .findings()
          .warning(
              location,
              "%s() is in %s, and this has another kind of unit"
                  .formatted(word.name(), word.unit()));
    } else if (unitless && word.unit().equals("rad") && !range.contains(bound.value())) {
      binder
          .findings()
          .error(
              location,
              "a bare angle is in radians, and %s() %s; write %sdeg"
                  .formatted(word.name(), describeRange(range), number));
    } else if (!range.contains(bound.value())) {
      binder
          .findings()
          .warning(
              location,
              "%s() %s, so it never passes %s"
                  .formatted(word.name(), describeRange(range), number));
    }
  }

  /**
   * Warns if an axis of a MAP-Elites grid is over twice as wide as its measure's range. Such an
   * axis was probably meant in another unit.
   */
  private void checkMapAxis(Call call, Interval range) {
    var search = stage.plan().search().asMap();
    for (var argument : stage.evolve().getSearch().getArguments()) {
      if (binder.followParams(argument.getValue()) instanceof Sequence list
          && search.get("ranges") != null) {
        int axis = list.getElements().stream().map(binder::followParams).toList().indexOf(call);
        var ranges = stage.plan().search().list("ranges", Object.class);
        if (axis >= 0
            && ranges.get(axis % ranges.size()) instanceof Interval axisRange
            && axisRange.width() > 2 * range.width()) {
          binder
              .findings()
              .warning(
                  ModelLocation.nameOf(call),
                  "%s() %s, so most cells of its range stay empty; give the range in SI units"
                      .formatted(call.getName(), describeRange(range)));
        }
      }
    }
  }

  private static String describeRange(Interval range) {
    return "is always from "
        + Numbers.format(range.low(), 3)
        + " to "
        + Numbers.format(range.high(), 3);
  }

  /** The view of the stage that one call of a measure gets in {@link Measure#check}. */
  private final class StagePreview implements Preview {
    private final Call call;
    private final TrialConditions conditions = stage.plan().conditions();

    StagePreview(Call call) {
      this.call = call;
    }

    @Override
    public List<Anatomy> anatomies() {
      return stage.mayHaveChanged(Aspect.BODY)
          ? List.of()
          : stage.founders().stream().map(each -> Phenotype.of(each).anatomy()).toList();
    }

    @Override
    public Landscape landscape() {
      return conditions.plainLandscape();
    }

    @Override
    public void requirePlace(String name) {
      var placed = PlacementCompiler.placedNames(stage.clauses());
      if (name.equals("opponent")) {
        if (!conditions.rules().contest()) {
          throw new IllegalArgumentException(
              "there is no opponent; add ', opponent champion' to the trial");
        }
      } else if (!conditions.placements().containsKey(name)) {
        throw new IllegalArgumentException(
            "there is no %s; write 'place %1$s at (2, 0, 0)'".formatted(name));
      } else if (!placed.isEmpty() && !placed.contains(name) && !name.equals("reference")) {
        warn(
            "it aims at the %s, but the script places only the %s"
                .formatted(name, String.join(" and the ", placed)));
      }
    }

    @Override
    public void warn(String message) {
      binder.findings().warning(ModelLocation.nameOf(call), call.getName() + "(): " + message);
    }
  }
}
