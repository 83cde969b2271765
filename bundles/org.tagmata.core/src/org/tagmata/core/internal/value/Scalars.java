package org.tagmata.core.internal.value;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.DoubleBinaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tagmata.core.catalog.Catalog;
import org.tagmata.core.catalog.Word;
import org.tagmata.core.catalog.WordKind;
import org.tagmata.core.internal.check.Findings;
import org.tagmata.core.internal.check.Limits;
import org.tagmata.core.internal.check.Link;
import org.tagmata.core.internal.check.Site;
import org.tagmata.model.Binary;
import org.tagmata.model.Call;
import org.tagmata.model.Conditional;
import org.tagmata.model.Expression;
import org.tagmata.model.Literal;
import org.tagmata.model.Negation;
import org.tagmata.model.Param;
import org.tagmata.model.Reference;
import org.tagmata.model.value.Dimension;
import org.tagmata.model.value.Numbers;

/**
 * Compiles the arithmetic of a script into {@link ScalarExpression}s, and checks its units by dimensional analysis. A faulty expression is reported and abandoned.
 */
public final class Scalars {
  private final Catalog catalog;
  private final Params params;
  private final Variables variables;
  private final Findings findings;
  private final Map<Param, Scalar> compiled = new HashMap<>();
  private final Set<Param> open = new HashSet<>();
  private int depth;

  /**
   * Says which genes or measures an expression may hold, and numbers them. By default it may hold neither.
   */
  public interface Variables {
    /**
     * Returns a gene's index among the variables, or -1 if genes are not allowed here.
     */
    default int gene(Literal literal) {
      return -1;
    }

    /**
     * Returns whether measures may be called here.
     */
    default boolean hasMeasures() {
      return false;
    }

    /**
     * Returns the index among the variables of the measure that is called.
     */
    default int measure(Call call, Word word) {
      return -1;
    }

    /**
     * Returns the name under which trials record a measure, or null if measures cannot be arguments here.
     */
    default @Nullable String nameOf(Call call) {
      return null;
    }
  }

  /**
   * Creates a compiler for expressions that may use the given params and variables.
   */
  public Scalars(Catalog catalog, Params params, Variables variables, Findings findings) {
    this.catalog = catalog;
    this.params = params;
    this.variables = variables;
    this.findings = findings;
  }

  /**
   * Compiles an expression that stands for a single number.
   * @throws CheckFindings.AlreadyReported if the expression is faulty
   */
  public Scalar compile(Expression expression) {
    try {
      var scalar = ++depth > Limits.DEPTH ? null : dispatch(expression);
      if (scalar == null || scalar.terms() > Limits.TERMS) {
        throw findings.refuse(
            Site.of(expression),
            "this value has more than %s terms or %s levels once its params are written out; simplify it"
                .formatted(Limits.text(Limits.TERMS), Limits.text(Limits.DEPTH)));
      }
      return scalar;
    } finally {
      depth--;
    }
  }

  /**
   * Returns the recorded name of the measure that an expression calls, or null if it is not such a call.
   */
  @Nullable String measureName(Expression expression) {
    return expression instanceof Call call ? variables.nameOf(call) : null;
  }

  private Scalar dispatch(Expression expression) {
    if (expression instanceof Literal literal) {
      return literal(literal);
    } else if (expression instanceof Reference reference) {
      return reference(reference);
    } else if (expression instanceof Binary binary) {
      return binary(binary);
    } else if (expression instanceof Call call) {
      return call(call);
    } else if (expression instanceof Negation negation) {
      var operand = compile(negation.getOperand());
      return operand.combine(plain(-1), operand.dimension(), (a, b) -> a * b);
    } else if (expression instanceof Conditional conditional) {
      var value = compile(conditional.getValue());
      var condition = compile(conditional.getCondition());
      return value.combine(condition, value.dimension(), (a, holds) -> holds != 0 ? a : 0);
    }
    throw findings.refuse(Site.of(expression), "a single number is needed here, such as 0.5");
  }

  private Scalar literal(Literal literal) {
    if (!Literals.isReadable(literal)) {
      throw new Findings.Reported();
    }
    var unit = literal.getValue().unit();
    if (!Literals.isGene(literal)) {
      return Scalar.constant(literal.getValue().si(), unit.dimension());
    }
    int gene = variables.gene(literal);
    if (gene < 0) {
      throw findings.refuse(
          Site.of(literal), "only a creature's numbers can evolve; remove 'in' and its range");
    }
    return new Scalar(genes -> unit.toSi(genes[gene]), unit.dimension(), 1);
  }

  private Scalar reference(Reference reference) {
    var param = params.find(reference);
    if (param == null) {
      throw unknown(reference);
    }
    var scalar = compiled.get(param);
    if (scalar == null) {
      if (!open.add(param)) {
        throw params.circular(param);
      }
      try {
        scalar = compile(params.valueOf(param));
      } finally {
        open.remove(param);
      }
      compiled.put(param, scalar);
    }
    return scalar;
  }

  private Findings.Reported unknown(Reference reference) {
    var name = Params.bareName(reference);
    if (name == null) {
      return findings.refuse(Site.of(reference), "a number or a param is needed here, not a path");
    }
    var site = Site.name(reference.getPath().getSteps().get(0));
    if (variables.hasMeasures() && catalog.find(WordKind.MEASURE, name).isPresent()) {
      return findings.refuse(site, "a measure takes parentheses; write " + name + "()");
    }
    findings.unknown(site, "param", name, params.names());
    return new Findings.Reported();
  }

  private Scalar binary(Binary binary) {
    var left = compile(binary.getLeft());
    var right = compile(binary.getRight());
    return switch (binary.getOperator()) {
      case "*" -> left.combine(right, left.dimension().times(right.dimension()), (a, b) -> a * b);
      case "/" ->
          left.combine(
              right,
              left.dimension().over(right.dimension()),
              (a, b) -> a / b,
              (a, b) -> undefined("/", a, b));
      case "+" -> left.combine(right, common(binary, left, right), (a, b) -> a + b);
      case "-" -> left.combine(right, common(binary, left, right), (a, b) -> a - b);
      case "<" -> left.combine(right, Dimension.PLAIN, (a, b) -> a < b ? 1 : 0);
      case "<=" -> left.combine(right, Dimension.PLAIN, (a, b) -> a <= b ? 1 : 0);
      case ">" -> left.combine(right, Dimension.PLAIN, (a, b) -> a > b ? 1 : 0);
      case ">=" -> left.combine(right, Dimension.PLAIN, (a, b) -> a >= b ? 1 : 0);
      default -> throw findings.refuse(Site.of(binary), "no operator " + binary.getOperator());
    };
  }

  /**
   * Returns the dimension that the operands of a sum, a minimum or a maximum share. A number without a unit is taken as SI, except beside an angle or a time, where that would be a guess.
   */
  private Dimension common(Expression sum, Scalar left, Scalar right) {
    if (left.dimension().equals(right.dimension()) || variables.hasMeasures()) {
      return left.dimension();
    }
    for (var plain : List.of(left, right)) {
      var other = (plain.equals(left) ? right : left).dimension();
      boolean zero = plain.isConstant() && plain.value() == 0;
      if (plain.dimension().equals(Dimension.PLAIN) && (zero || !other.needsUnit())) {
        return other;
      }
    }
    throw findings.refuse(
        Site.of(sum), "the two sides have different units; give both a unit of the same kind");
  }

  private Scalar call(Call call) {
    var function = catalog.find(WordKind.FUNCTION, call.getName());
    var measure = catalog.find(WordKind.MEASURE, call.getName());
    if (function.isPresent()) {
      findings.add(new Link.ToWord(Site.name(call), function.get()));
      return function(call, function.get());
    }
    if (measure.isPresent()) {
      findings.add(new Link.ToWord(Site.name(call), measure.get()));
      if (!variables.hasMeasures()) {
        throw findings.refuse(
            Site.name(call), "a measure can only be used in an experiment's fitness or record");
      }
      return Scalar.variable(variables.measure(call, measure.get()));
    }
    var kinds =
        variables.hasMeasures()
            ? Stream.of(WordKind.MEASURE, WordKind.FUNCTION)
            : Stream.of(WordKind.FUNCTION);
    var known = kinds.flatMap(kind -> catalog.words(kind).stream()).map(Word::name).toList();
    if (variables.hasMeasures()) {
      findings.uninstalled(Site.name(call), "measure", call.getName(), known);
    } else {
      findings.unknown(Site.name(call), "function", call.getName(), known);
    }
    throw new Findings.Reported();
  }

  private Scalar function(Call call, Word word) {
    var given = Matching.of(word, call.getArguments(), findings);
    if (!Matching.isComplete(word, given.keySet(), Site.name(call), findings)) {
      throw new Findings.Reported();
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
          default -> throw findings.refuse(Site.name(call), "plug-ins cannot add functions");
        };
    boolean keepsUnit = Set.of("min", "max", "abs").contains(word.name());
    return first.combine(
        operands.size() == 1 ? plain(0) : last,
        keepsUnit ? common(call, first, last) : Dimension.PLAIN,
        operator,
        (a, b) -> undefined(word.name(), a, b));
  }

  /**
   * Says why an operation has no finite value for these operands, and what to try instead.
   */
  private static String undefined(String operation, double a, double b) {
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

  private static Scalar plain(double value) {
    return Scalar.constant(value, Dimension.PLAIN);
  }
}
