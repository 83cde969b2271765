package org.tagmata.compiler.value;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.tagmata.compiler.check.CheckFindings;
import org.tagmata.core.catalog.Parameter;
import org.tagmata.core.catalog.Parameter.Type;
import org.tagmata.core.failure.MalformedGenotypeException;
import org.tagmata.core.failure.ModelLocation;
import org.tagmata.core.geometry.SegmentPoint;
import org.tagmata.core.math.Interval;
import org.tagmata.core.math.Vec3;
import org.tagmata.model.Expression;
import org.tagmata.model.Literal;
import org.tagmata.model.Range;
import org.tagmata.model.Reference;
import org.tagmata.model.Sequence;
import org.tagmata.model.Text;
import org.tagmata.model.Tuple;
import org.tagmata.model.value.Dimension;
import org.tagmata.model.value.Numbers;

/**
 * Compiles an expression as an argument for one parameter, and checks it against that parameter's
 * type, unit and range.
 */
record ArgumentCoercion(
    Parameter parameter, ParamTable params, ScalarCompiler scalarCompiler, CheckFindings findings) {
  /**
   * Compiles the expression. The result throws {@link MalformedGenotypeException} when it is
   * evaluated for genes that take it out of range.
   *
   * @throws CheckFindings.AlreadyReported if the expression does not suit the parameter
   */
  CompiledArgument coerce(Expression written) {
    if (parameter.type() == Type.EXPRESSION) {
      return stateExpression(written);
    }
    var expression = follow(written);
    if (parameter.list() && expression instanceof Sequence list) {
      return coerceList(list.getElements());
    }
    if (parameter.list() && parameter.type() == Type.NUMBER && expression instanceof Tuple tuple) {
      return coerceList(tuple.getElements());
    }
    return coerceElement(expression);
  }

  private Expression follow(Expression expression) {
    return params.follow(expression, choices());
  }

  private List<String> choices() {
    return parameter.type() == Type.BOOLEAN ? List.of("true", "false") : parameter.choices();
  }

  private CompiledArgument coerceList(List<Expression> elements) {
    return CompiledArgument.of(
        elements.stream().map(each -> coerceElement(follow(each))).toList(), list -> list);
  }

  private CompiledArgument coerceElement(Expression expression) {
    var name = ParamTable.bareName(expression);
    if (name != null && !choices().isEmpty()) {
      return choice((Reference) expression, name);
    }
    return switch (parameter.type()) {
      case NUMBER, INTEGER -> number(expression, parameter.dimension());
      case RANGE -> range(expression);
      case VECTOR -> vector(expression, vector -> vector);
      case DIRECTION -> vector(expression, vector -> direction(expression, vector));
      case SPOT -> segmentPoint(expression);
      case TEXT -> CompiledArgument.of(text(expression, "(?s).*", "text in quotes"));
      case COLOUR ->
          CompiledArgument.of(text(expression, "#[0-9a-fA-F]{6}", "a name, or \"#rrggbb\""));
      case BOOLEAN, CHOICE -> throw wrongType(expression, "one of " + String.join(", ", choices()));
      case PATHS -> throw wrongType(expression, "a list of paths");
      case MEASURE -> measure(expression);
      case EXPRESSION -> stateExpression(expression);
    };
  }

  private CompiledArgument stateExpression(Expression expression) {
    var compiled = scalarCompiler.stateExpression(expression);
    if (compiled == null) {
      throw findings.abort(
          ModelLocation.of(expression),
          parameter.name() + " reads a trial, so it belongs in an experiment");
    }
    return CompiledArgument.of(compiled);
  }

  private CompiledArgument measure(Expression expression) {
    var name = scalarCompiler.measureName(expression);
    if (name == null) {
      throw findings.abort(
          ModelLocation.of(expression),
          parameter.name() + " needs a measure alone, such as height(), or the name of one");
    }
    return CompiledArgument.of(name);
  }

  private CompiledArgument choice(Reference reference, String name) {
    if (!choices().contains(name)) {
      var location = ModelLocation.nameOf(reference.getPath().getSteps().get(0));
      var known = new ArrayList<>(choices());
      known.addAll(params.names());
      // A parameter's name, such as "axis", is the noun of the message unless it is a preposition.
      String noun = Set.of("to", "of").contains(parameter.name()) ? "choice" : parameter.name();
      findings.unknown(location, noun, name, known);
      throw new CheckFindings.AlreadyReported();
    }
    return CompiledArgument.of(
        parameter.type() == Type.BOOLEAN ? (Object) name.equals("true") : name);
  }

  private String text(Expression expression, String pattern, String wanted) {
    if (expression instanceof Text text && text.getValue().matches(pattern)) {
      return text.getValue();
    }
    throw wrongType(expression, wanted);
  }

  private CompiledArgument range(Expression expression) {
    if (!(expression instanceof Range range)) {
      throw wrongType(expression, "a range, such as " + parameter.text(0) + " .. " + example());
    }
    var dimension = parameter.dimension();
    return CompiledArgument.of(
        List.of(number(range.getLow(), dimension), number(range.getHigh(), dimension)),
        ends -> {
          var interval = new Interval((Double) ends.get(0), (Double) ends.get(1));
          if (interval.low() >= interval.high()) {
            throw new MalformedGenotypeException(
                ModelLocation.of(range),
                "the range %s .. %s is empty; write the lower end first"
                    .formatted(parameter.text(interval.low()), parameter.text(interval.high())));
          }
          return interval;
        });
  }

  private List<Expression> coordinates(Expression expression) {
    if (expression instanceof Tuple tuple && tuple.getElements().size() == 3) {
      return tuple.getElements();
    }
    var names = choices().isEmpty() ? "" : "one of " + String.join(", ", choices()) + ", or ";
    throw wrongType(expression, names + "three numbers in parentheses, such as (1, 0, 0)");
  }

  private CompiledArgument vector(Expression expression, Function<Vec3, Object> convert) {
    return CompiledArgument.of(
        coordinates(expression).stream().map(each -> number(each, parameter.dimension())).toList(),
        numbers -> convert.apply(toVector(numbers)));
  }

  private Vec3 direction(Expression expression, Vec3 vector) {
    if (vector.length() < 1e-9 || Double.isInfinite(vector.length())) {
      throw new MalformedGenotypeException(
          ModelLocation.of(expression),
          parameter.name() + " has no direction; give a vector with a length near 1");
    }
    return vector;
  }

  private CompiledArgument segmentPoint(Expression expression) {
    var coordinates = coordinates(expression);
    int bits = 0;
    for (int i = 0; i < 3; i++) {
      bits |=
          scalarCompiler.compile(coordinates.get(i)).dimension().equals(Dimension.LENGTH)
              ? 1 << i
              : 0;
    }
    int metricMask = bits;
    return CompiledArgument.of(
        coordinates.stream().map(each -> number(each, Dimension.LENGTH)).toList(),
        numbers -> new SegmentPoint(toVector(numbers), metricMask));
  }

  private static Vec3 toVector(List<Object> numbers) {
    return new Vec3((Double) numbers.get(0), (Double) numbers.get(1), (Double) numbers.get(2));
  }

  private CompiledArgument number(Expression written, Dimension dimension) {
    var expression = params.follow(written, List.of());
    var scalar = scalarCompiler.compile(expression);
    checkUnit(expression, scalar, dimension);
    if (parameter.type() == Type.INTEGER && !scalar.isConstant()) {
      throw findings.abort(
          ModelLocation.of(expression),
          parameter.name() + " is a count, which cannot be a gene; remove 'in'");
    }
    if (expression instanceof Literal literal && NumberLiterals.isGene(literal)) {
      var range = NumberLiterals.geneRange(literal);
      for (double end : new double[] {range.low(), range.high()}) {
        var error = rangeError(literal.getValue().unit().toSi(end));
        if (error != null) {
          throw findings.abort(ModelLocation.of(literal), error + "; narrow the range");
        }
      }
    }
    return new CompiledArgument(
        genes -> {
          double value = scalar.evaluate(genes) + 0.0;
          var error =
              Double.isFinite(value)
                  ? rangeError(value)
                  : parameter.name()
                      + " is not a finite number: "
                      + scalar.explainNonFinite().apply(genes);
          if (error != null) {
            throw new MalformedGenotypeException(ModelLocation.of(expression), error);
          }
          return value;
        },
        scalar.isConstant());
  }

  private void checkUnit(Expression expression, ScalarExpression scalar, Dimension wanted) {
    if (scalar.dimension().equals(wanted)) {
      return;
    }
    if (!scalar.dimension().equals(Dimension.PLAIN)) {
      throw wrongType(
          expression,
          wanted.equals(Dimension.PLAIN)
              ? "a number without a unit"
              : "a number in " + (parameter.unit().isEmpty() ? "m" : parameter.unit()));
    }
    if (wanted.needsUnit() && !(scalar.isConstant() && scalar.value() == 0)) {
      var hint =
          expression instanceof Literal literal
              ? "; write " + Numbers.format(literal.getValue().value()) + parameter.unit()
              : ", such as " + example();
      throw findings.abort(
          ModelLocation.of(expression), parameter.name() + " needs its unit" + hint);
    }
  }

  /** Returns why a number is not valid for the parameter, or null if it is valid. */
  private @Nullable String rangeError(double value) {
    var name = parameter.name();
    if (!Double.isFinite(value)) {
      return name + " is not a finite number";
    }
    if (!parameter.range().contains(value) || (parameter.positive() && value <= 0)) {
      return name + " must be " + parameter.rangeText() + ", not " + parameter.text(value);
    }
    if (parameter.type() == Type.INTEGER && value != (int) value) {
      return name + " must be a whole number below 2 billion, not " + Numbers.format(value);
    }
    return null;
  }

  private String example() {
    return parameter.text(parameter.dimension().angle() == 1 ? Math.PI / 4 : 1);
  }

  /** Reports that an expression is not of the wanted type, and returns the exception to throw. */
  private CheckFindings.AlreadyReported wrongType(Expression expression, String wanted) {
    var name = ParamTable.bareName(expression);
    if (name != null && params.find(expression) == null) {
      // An unknown name is the better explanation, and compiling the expression reports it.
      scalarCompiler.compile(expression);
    }
    return findings.abort(ModelLocation.of(expression), parameter.name() + " needs " + wanted);
  }
}
