package org.tagmata.compiler.value;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.DoubleBinaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tagmata.compiler.check.CheckFindings;
import org.tagmata.compiler.check.NameLink;
import org.tagmata.compiler.check.ScriptLimits;
import org.tagmata.core.catalog.Catalog;
import org.tagmata.core.catalog.Word;
import org.tagmata.core.catalog.WordKind;
import org.tagmata.core.failure.ModelLocation;
import org.tagmata.model.Binary;
import org.tagmata.model.Call;
import org.tagmata.model.Conditional;
import org.tagmata.model.Expression;
import org.tagmata.model.Literal;
import org.tagmata.model.NamedMeasure;
import org.tagmata.model.Negation;
import org.tagmata.model.Param;
import org.tagmata.model.Reference;
import org.tagmata.model.value.Dimension;
import org.tagmata.model.value.Numbers;

/**
 * Compiles the arithmetic of a script into {@link ScalarExpression}s, and checks its units by
 * dimensional analysis. A faulty expression is reported and abandoned.
 */
public final class ScalarCompiler {
  private final Catalog catalog;
  private final ParamTable params;
  private final Variables variables;
  private final CheckFindings findings;
  private final Map<Param, ScalarExpression> compiled = new HashMap<>();
  private final Set<Param> paramsInProgress = new HashSet<>();
  private int depth;

  /**
   * Says which genes or measures an expression may hold, and numbers them. By default it may hold
   * neither.
   */
  public interface Variables {
    /** Returns a gene's index among the variables, or -1 if genes are not allowed here. */
    default int geneIndex(Literal literal) {
      return -1;
    }

    /** Returns whether measures may be called here. */
    default boolean allowsMeasures() {
      return false;
    }

    /** Returns the index among the variables of the measure that is called. */
    default int measureIndex(Call call, Word word) {
      return -1;
    }

    /**
     * Returns the name under which trials record a measure, or null if the expression is no measure
     * or measures cannot be arguments here.
     */
    default @Nullable String recordedNameOf(Expression measure) {
      return null;
    }

    /** Takes note that the value of a {@code measure} declaration has been compiled. */
    default void useNamedMeasure(NamedMeasure declaration, ScalarExpression value) {}

    /**
     * Compiles an expression over the quantities of a moment of a trial, or returns null if there
     * is no trial here.
     *
     * @throws CheckFindings.AlreadyReported if the expression is faulty
     */
    default @Nullable Object compileStateExpression(Expression expression) {
      return null;
    }
  }

  /** Creates a compiler for expressions that may use the given params and variables. */
  ScalarCompiler(Catalog catalog, ParamTable params, Variables variables, CheckFindings findings) {
    this.catalog = catalog;
    this.params = params;
    this.variables = variables;
    this.findings = findings;
  }

  /**
   * Compiles an expression that stands for a single number.
   *
   * @throws CheckFindings.AlreadyReported if the expression is faulty
   */
  ScalarExpression compile(Expression expression) {
    try {
      var scalar = ++depth > ScriptLimits.MAX_DEPTH ? null : dispatch(expression);
      if (scalar == null || scalar.terms() > ScriptLimits.MAX_TERMS) {
        throw findings.abort(
            ModelLocation.of(expression),
            "this value has more than %s terms or %s levels once its params are written out; simplify it"
                .formatted(
                    ScriptLimits.format(ScriptLimits.MAX_TERMS),
                    ScriptLimits.format(ScriptLimits.MAX_DEPTH)));
      }
      if (expression.eContainer() instanceof NamedMeasure declaration) {
        variables.useNamedMeasure(declaration, scalar);
      }
      return scalar;
    } finally {
      depth--;
    }
  }

  /**
   * Returns the recorded name of the measure that an expression calls, or null if it is not such a
   * call.
   */
  @Nullable String measureName(Expression expression) {
    return variables.recordedNameOf(expression);
  }

  @Nullable Object stateExpression(Expression expression) {
    return variables.compileStateExpression(expression);
  }

  private ScalarExpression dispatch(Expression expression) {
    if (expression instanceof Literal literal) {
      return compileLiteral(literal);
    } else if (expression instanceof Reference reference) {
      return compileReference(reference);
    } else if (expression instanceof Binary binary) {
      return compileBinary(binary);
    } else if (expression instanceof Call call) {
      return compileCall(call);
    } else if (expression instanceof Negation negation) {
      var operand = compile(negation.getOperand());
      return operand.combine(dimensionless(-1), operand.dimension(), (a, b) -> a * b);
    } else if (expression instanceof Conditional conditional) {
      var value = compile(conditional.getValue());
      var condition = compile(conditional.getCondition());
      return value.combine(condition, value.dimension(), (a, holds) -> holds != 0 ? a : 0);
    }
    throw findings.abort(
        ModelLocation.of(expression), "a single number is needed here, such as 0.5");
  }

  private ScalarExpression compileLiteral(Literal literal) {
    if (!NumberLiterals.hasKnownUnits(literal)) {
      throw new CheckFindings.AlreadyReported();
    }
    var unit = literal.getValue().unit();
    if (!NumberLiterals.isGene(literal)) {
      return ScalarExpression.constant(literal.getValue().si(), unit.dimension());
    }
    int gene = variables.geneIndex(literal);
    if (gene < 0) {
      throw findings.abort(
          ModelLocation.of(literal),
          "only a creature's numbers can evolve; remove 'in' and its range");
    }
    return new ScalarExpression(genes -> unit.toSi(genes[gene]), unit.dimension(), 1);
  }

  private ScalarExpression compileReference(Reference reference) {
    var param = params.find(reference);
    if (param == null) {
      throw reportUnknown(reference);
    }
    var scalar = compiled.get(param);
    if (scalar == null) {
      if (!paramsInProgress.add(param)) {
        throw params.reportCircular(param);
      }
      try {
        scalar = compile(params.valueOf(param));
      } finally {
        paramsInProgress.remove(param);
      }
      compiled.put(param, scalar);
    }
    return scalar;
  }

  private CheckFindings.AlreadyReported reportUnknown(Reference reference) {
    var name = ParamTable.bareName(reference);
    boolean quantity =
        name == null
            || (catalog.find(WordKind.QUANTITY, name).isPresent()
                && catalog.find(WordKind.MEASURE, name).isEmpty());
    if (variables.allowsMeasures() && quantity) {
      return reportOfAMoment(ModelLocation.of(reference), "this");
    }
    if (name == null) {
      return findings.abort(
          ModelLocation.of(reference), "a number or a param is needed here, not a path");
    }
    var location = ModelLocation.nameOf(reference.getPath().getSteps().get(0));
    if (variables.allowsMeasures() && catalog.find(WordKind.MEASURE, name).isPresent()) {
      return findings.abort(location, "a measure takes parentheses; write " + name + "()");
    }
    findings.unknown(location, "param", name, params.names());
    return new CheckFindings.AlreadyReported();
  }

  private CheckFindings.AlreadyReported reportOfAMoment(ModelLocation location, String what) {
    return findings.abort(
        location,
        what
            + " changes during a trial; put it inside mean(), least(), greatest(), last(), integral() or timeWhile()");
  }

  private ScalarExpression compileBinary(Binary binary) {
    var left = compile(binary.getLeft());
    var right = compile(binary.getRight());
    return switch (binary.getOperator()) {
      case "*" -> left.combine(right, left.dimension().times(right.dimension()), (a, b) -> a * b);
      case "/" ->
          left.combine(
              right,
              left.dimension().over(right.dimension()),
              (a, b) -> a / b,
              (a, b) -> explainUndefined("/", a, b));
      case "+" -> left.combine(right, commonDimension(binary, left, right), (a, b) -> a + b);
      case "-" -> left.combine(right, commonDimension(binary, left, right), (a, b) -> a - b);
      case "<" -> left.combine(right, Dimension.PLAIN, (a, b) -> a < b ? 1 : 0);
      case "<=" -> left.combine(right, Dimension.PLAIN, (a, b) -> a <= b ? 1 : 0);
      case ">" -> left.combine(right, Dimension.PLAIN, (a, b) -> a > b ? 1 : 0);
      case ">=" -> left.combine(right, Dimension.PLAIN, (a, b) -> a >= b ? 1 : 0);
      case "and" -> left.combine(right, Dimension.PLAIN, (a, b) -> a != 0 && b != 0 ? 1 : 0);
      case "or" -> left.combine(right, Dimension.PLAIN, (a, b) -> a != 0 || b != 0 ? 1 : 0);
      default ->
          throw findings.abort(ModelLocation.of(binary), "no operator " + binary.getOperator());
    };
  }

  /**
   * Returns the dimension that the operands of a sum, a minimum or a maximum share. A number
   * without a unit is taken as SI, except beside an angle or a time, where that would be a guess.
   */
  private Dimension commonDimension(Expression sum, ScalarExpression left, ScalarExpression right) {
    if (left.dimension().equals(right.dimension()) || variables.allowsMeasures()) {
      return left.dimension();
    }
    for (var plain : List.of(left, right)) {
      var other = (plain.equals(left) ? right : left).dimension();
      boolean zero = plain.isConstant() && plain.value() == 0;
      if (plain.dimension().equals(Dimension.PLAIN) && (zero || !other.needsUnit())) {
        return other;
      }
    }
    throw findings.abort(
        ModelLocation.of(sum),
        "the two sides have different units; give both a unit of the same kind");
  }

  private ScalarExpression compileCall(Call call) {
    var function = catalog.find(WordKind.FUNCTION, call.getName());
    var measure = catalog.find(WordKind.MEASURE, call.getName());
    if (function.isPresent()) {
      findings.add(new NameLink.ToWord(ModelLocation.nameOf(call), function.get()));
      return compileFunction(call, function.get());
    }
    if (measure.isPresent()) {
      findings.add(new NameLink.ToWord(ModelLocation.nameOf(call), measure.get()));
      if (!variables.allowsMeasures()) {
        throw findings.abort(
            ModelLocation.nameOf(call),
            "a measure can only be used in an experiment's fitness or record");
      }
      return ScalarExpression.variable(variables.measureIndex(call, measure.get()));
    }
    var kinds =
        variables.allowsMeasures()
            ? Stream.of(WordKind.MEASURE, WordKind.FUNCTION)
            : Stream.of(WordKind.FUNCTION);
    var known = kinds.flatMap(kind -> catalog.words(kind).stream()).map(Word::name).toList();
    if (variables.allowsMeasures()) {
      findings.unknownOrUninstalled(ModelLocation.nameOf(call), "measure", call.getName(), known);
    } else {
      findings.unknown(ModelLocation.nameOf(call), "function", call.getName(), known);
    }
    throw new CheckFindings.AlreadyReported();
  }

  private ScalarExpression compileFunction(Call call, Word word) {
    if (Set.of("sum", "any", "all", "touching").contains(word.name())) {
      throw reportOfAMoment(ModelLocation.nameOf(call), word.name() + "() reads what");
    }
    var given = ArgumentMatcher.matchArguments(word, call.getArguments(), findings);
    if (!ArgumentMatcher.checkRequired(
        word, given.keySet(), ModelLocation.nameOf(call), findings)) {
      throw new CheckFindings.AlreadyReported();
    }
    var operands =
        word.parameters().stream().map(each -> given.get(each.name())).map(this::compile).toList();
    var first = operands.get(0);
    var last = operands.get(operands.size() - 1);
    DoubleBinaryOperator operator =
        switch (word.name()) {
          case "min" -> Math::min;
          case "max" -> Math::max;
          case "abs" -> (a, b) -> Math.abs(a);
          case "sqrt" -> (a, b) -> Math.sqrt(a);
          case "pow" -> StrictMath::pow;
          case "exp" -> (a, b) -> StrictMath.exp(a);
          case "log" -> (a, b) -> StrictMath.log(a);
          case "sin" -> (a, b) -> StrictMath.sin(a);
          case "cos" -> (a, b) -> StrictMath.cos(a);
          case "not" -> (a, b) -> a == 0 ? 1 : 0;
          default ->
              throw findings.abort(ModelLocation.nameOf(call), "plug-ins cannot add functions");
        };
    boolean keepsUnit = Set.of("min", "max", "abs").contains(word.name());
    return first.combine(
        operands.size() == 1 ? dimensionless(0) : last,
        keepsUnit ? commonDimension(call, first, last) : Dimension.PLAIN,
        operator,
        (a, b) -> explainUndefined(word.name(), a, b));
  }

  /** Says why an operation has no finite value for these operands, and what to try instead. */
  private static String explainUndefined(String operation, double a, double b) {
    var operand = Numbers.format(a, 4);
    return switch (operation) {
      case "/" ->
          b == 0
              ? "something is divided by 0; add a little to the divisor"
              : "a quotient is too large";
      case "sqrt" -> "sqrt() cannot take the square root of " + operand + "; try sqrt(max(0, ...))";
      case "log" -> "log() cannot take the logarithm of " + operand + "; try log(max(0.001, ...))";
      case "pow" -> "pow() cannot raise " + operand + " to the power of " + Numbers.format(b, 4);
      default -> operation + "() of " + operand + " is too large";
    };
  }

  private static ScalarExpression dimensionless(double value) {
    return ScalarExpression.constant(value, Dimension.PLAIN);
  }
}
