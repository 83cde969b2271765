package org.tagmata.trial.internal;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;
import org.tagmata.compiler.brain.PathEndpoint.SensorEndpoint;
import org.tagmata.compiler.measure.StateTerm;
import org.tagmata.compiler.measure.StateTerm.Operator;
import org.tagmata.kernel.Formula;
import org.tagmata.kernel.FormulaTrace;
import org.tagmata.kernel.LaneContext;
import org.tagmata.kernel.LaneTable;
import org.tagmata.kernel.Num;
import org.tagmata.trial.internal.brain.BrainOwner;
import org.tagmata.trial.internal.brain.BrainPorts;
import org.tagmata.trial.internal.brain.SensorKernels;
import org.tagmata.trial.internal.neurons.NeuronFields;

/**
 * Evaluates one expression in some lanes, as a list of kernel calls with one call for each number
 * of each operation. All expressions share the same few kernels, so a new one costs no compilation.
 */
final class ExpressionKernels {
  /** The greatest whole exponent that is multiplied out. Other powers are computed lane by lane. */
  private static final int MAX_MULTIPLIED_POWER = 4;

  private static final Map<Operator, Formula> FORMULAS = new ConcurrentHashMap<>();

  private final LaneContext lanes;
  private final SensorKernels sensors;
  private final Map<SensorEndpoint, LaneTable> readings = new HashMap<>();
  private final List<Runnable> calls = new ArrayList<>();
  private final Runnable[] evaluation;
  private final LaneTable[] results;
  private long evaluatedAt = -1;

  /**
   * Builds the calls for a term that has been resolved for the owners' structure.
   *
   * @throws IllegalArgumentException if two operands have different counts of numbers in this body
   */
  ExpressionKernels(StateTerm term, BrainPorts ports, List<? extends BrainOwner> owners) {
    lanes = ports.lanes();
    sensors = new SensorKernels(ports, owners, lanes.table(NeuronFields.CLOCK));
    results = add(term).toArray(LaneTable[]::new);
    evaluation = calls.toArray(Runnable[]::new);
  }

  int count() {
    return results.length;
  }

  /**
   * Returns one of the expression's numbers in one lane. The calls are run unless they have been at
   * this moment.
   */
  double valueAt(long moment, int index, int lane) {
    if (moment != evaluatedAt) {
      evaluatedAt = moment;
      for (var call : evaluation) {
        call.run();
      }
    }
    return results[index].get(NeuronFields.VALUE, lane);
  }

  private List<LaneTable> add(StateTerm term) {
    if (term instanceof StateTerm.Constant constant) {
      return List.of(constant(constant.value()));
    } else if (term instanceof StateTerm.Reading reading) {
      return reading.sensors().stream()
          .map(sensor -> readings.computeIfAbsent(sensor, key -> sensors.addQuantity(key, calls)))
          .toList();
    }
    var operation = (StateTerm.Operation) term;
    var operator = operation.operator();
    var left = add(operation.operands().get(0));
    if (operator.isReduction()) {
      return List.of(reduce(operator, left));
    } else if (operation.operands().size() == 1) {
      return left.stream().map(each -> apply(operator, each, each)).toList();
    } else if (operator == Operator.POW
        && operation.operands().get(1) instanceof StateTerm.Constant exponent
        && exponent.value() == Math.rint(exponent.value())
        && exponent.value() >= 1
        && exponent.value() <= MAX_MULTIPLIED_POWER) {
      return left.stream()
          .map(
              base ->
                  reduceWith(Operator.MULTIPLY, Collections.nCopies((int) exponent.value(), base)))
          .toList();
    }
    return addInPairs(operator, left, add(operation.operands().get(1)));
  }

  private List<LaneTable> addInPairs(
      Operator operator, List<LaneTable> left, List<LaneTable> right) {
    if (left.size() != right.size() && left.size() > 1 && right.size() > 1) {
      if (operator != Operator.OR) {
        throw new IllegalArgumentException(
            "one side of an operation names %s things and the other %s"
                .formatted(left.size(), right.size()));
      }
      return List.of(apply(operator, reduce(Operator.ANY, left), reduce(Operator.ANY, right)));
    }
    return IntStream.range(0, Math.max(left.size(), right.size()))
        .mapToObj(i -> apply(operator, left.get(i % left.size()), right.get(i % right.size())))
        .toList();
  }

  private LaneTable reduce(Operator reduction, List<LaneTable> numbers) {
    // A lone condition is joined with itself, which turns any number that holds into 1.
    var operands =
        reduction != Operator.SUM && numbers.size() == 1
            ? Collections.nCopies(2, numbers.get(0))
            : numbers;
    return reduceWith(
        reduction == Operator.SUM
            ? Operator.ADD
            : reduction == Operator.ANY ? Operator.OR : Operator.AND,
        operands);
  }

  private LaneTable reduceWith(Operator operator, List<LaneTable> numbers) {
    return numbers.stream().reduce((a, b) -> apply(operator, a, b)).orElseThrow();
  }

  private LaneTable constant(double value) {
    var table = lanes.table(NeuronFields.SLOT);
    table.fill(NeuronFields.VALUE, value);
    return table;
  }

  private LaneTable apply(Operator operator, LaneTable left, LaneTable right) {
    var result = lanes.table(NeuronFields.SLOT);
    if (operator == Operator.POW) {
      calls.add(
          () -> {
            for (int lane = 0; lane < lanes.width(); lane++) {
              result.set(
                  NeuronFields.VALUE,
                  lane,
                  StrictMath.pow(
                      left.get(NeuronFields.VALUE, lane), right.get(NeuronFields.VALUE, lane)));
            }
          });
    } else {
      var formula =
          FORMULAS.computeIfAbsent(
              operator, key -> new Formula("Operator" + key, trace -> trace(trace, key)));
      calls.add(lanes.call(formula, result, left, right)::run);
    }
    return result;
  }

  private static void trace(FormulaTrace trace, Operator operator) {
    var result = trace.next();
    var a = trace.next().get(NeuronFields.VALUE);
    var b = trace.next().get(NeuronFields.VALUE);
    var value =
        switch (operator) {
          case ADD -> a.plus(b);
          case SUBTRACT -> a.minus(b);
          case MULTIPLY -> a.times(b);
          case DIVIDE -> a.over(b);
          case MIN -> a.min(b);
          case MAX -> a.max(b);
          case LESS -> a.below(b).toNumber();
          case AT_MOST -> a.below(b).or(a.equalTo(b)).toNumber();
          case AND -> a.equalTo(0).or(b.equalTo(0)).not().toNumber();
          case OR -> a.equalTo(0).and(b.equalTo(0)).not().toNumber();
          case IF -> b.equalTo(0).select(Num.ZERO, a);
          case NOT -> a.equalTo(0).toNumber();
          case ABS -> a.abs();
          case SQRT -> a.sqrt();
          case EXP -> a.exp();
          // The logarithm of floats is not defined for the rest, and a trial must fail there on
          // every engine.
          case LOG -> a.above(0).select(a.log(), Num.of(Double.NaN));
          case SIN -> a.sin();
          case COS -> a.cos();
          case POW, SUM, ANY, ALL ->
              throw new IllegalArgumentException(operator + " has no formula");
        };
    result.set(NeuronFields.VALUE, value);
  }
}
