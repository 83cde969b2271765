package org.tagmata.core.internal.value;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.tagmata.core.catalog.Parameter;
import org.tagmata.core.catalog.Parameter.Type;
import org.tagmata.core.internal.catalog.Spot;
import org.tagmata.core.internal.check.Findings;
import org.tagmata.core.internal.check.Malformed;
import org.tagmata.core.internal.check.Site;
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
 * Compiles an expression as an argument for one parameter, and checks it against that parameter's type, unit and range.
 */
record Coercion(Parameter parameter, Params params, Scalars scalars, Findings findings) {
  /**
   * Compiles the expression. The result throws {@link MalformedGenotypeException} when it is evaluated for genes that take it out of range.
   * @throws CheckFindings.AlreadyReported if the expression does not suit the parameter
   */
  Value read(Expression written) {
    var expression = follow(written);
    if (parameter.list() && expression instanceof Sequence list) {
      return many(list.getElements());
    }
    if (parameter.list() && parameter.type() == Type.NUMBER && expression instanceof Tuple tuple) {
      return many(tuple.getElements());
    }
    return single(expression);
  }

  private Expression follow(Expression expression) {
    return params.follow(expression, choices());
  }

  private List<String> choices() {
    return parameter.type() == Type.BOOLEAN ? List.of("true", "false") : parameter.choices();
  }

  private Value many(List<Expression> elements) {
    return Value.of(elements.stream().map(each -> single(follow(each))).toList(), list -> list);
  }

  private Value single(Expression expression) {
    var name = Params.bareName(expression);
    if (name != null && !choices().isEmpty()) {
      return choice((Reference) expression, name);
    }
    return switch (parameter.type()) {
      case NUMBER, INTEGER -> number(expression, parameter.dimension());
      case RANGE -> range(expression);
      case VECTOR -> vector(expression, vector -> vector);
      case DIRECTION -> vector(expression, vector -> direction(expression, vector));
      case SPOT -> spot(expression);
      case TEXT -> Value.of(text(expression, "(?s).*", "text in quotes"));
      case COLOUR -> Value.of(text(expression, "#[0-9a-fA-F]{6}", "a name, or \"#rrggbb\""));
      case BOOLEAN, CHOICE -> throw needs(expression, "one of " + String.join(", ", choices()));
      case PATHS -> throw needs(expression, "a list of paths");
      case MEASURE -> measure(expression);
    };
  }

  private Value measure(Expression expression) {
    var name = scalars.measureName(expression);
    if (name == null) {
      throw findings.refuse(
          Site.of(expression), parameter.name() + " needs a measure alone, such as height()");
    }
    return Value.of(name);
  }

  private Value choice(Reference reference, String name) {
    if (!choices().contains(name)) {
      var site = Site.name(reference.getPath().getSteps().get(0));
      var known = new ArrayList<>(choices());
      known.addAll(params.names());
      findings.unknown(site, parameter.name(), name, known);
      throw new Findings.Reported();
    }
    return Value.of(parameter.type() == Type.BOOLEAN ? (Object) name.equals("true") : name);
  }

  private String text(Expression expression, String pattern, String wanted) {
    if (expression instanceof Text text && text.getValue().matches(pattern)) {
      return text.getValue();
    }
    throw needs(expression, wanted);
  }

  private Value range(Expression expression) {
    if (!(expression instanceof Range range)) {
      throw needs(expression, "a range, such as " + parameter.text(0) + " .. " + example());
    }
    var dimension = parameter.dimension();
    return Value.of(
        List.of(number(range.getLow(), dimension), number(range.getHigh(), dimension)),
        ends -> {
          var interval = new Interval((Double) ends.get(0), (Double) ends.get(1));
          if (interval.low() >= interval.high()) {
            throw new Malformed(
                Site.of(range),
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
    throw needs(expression, names + "three numbers in parentheses, such as (1, 0, 0)");
  }

  private Value vector(Expression expression, Function<Vec3, Object> maker) {
    return Value.of(
        coordinates(expression).stream().map(each -> number(each, parameter.dimension())).toList(),
        numbers -> maker.apply(toVector(numbers)));
  }

  private Vec3 direction(Expression expression, Vec3 vector) {
    if (vector.length() < 1e-9 || Double.isInfinite(vector.length())) {
      throw new Malformed(
          Site.of(expression), parameter.name() + " points nowhere; give it a length near 1");
    }
    return vector;
  }

  private Value spot(Expression expression) {
    var coordinates = coordinates(expression);
    int bits = 0;
    for (int i = 0; i < 3; i++) {
      bits |= scalars.compile(coordinates.get(i)).dimension().equals(Dimension.LENGTH) ? 1 << i : 0;
    }
    int metric = bits;
    return Value.of(
        coordinates.stream().map(each -> number(each, Dimension.LENGTH)).toList(),
        numbers -> new Spot(toVector(numbers), metric));
  }

  private static Vec3 toVector(List<Object> numbers) {
    return new Vec3((Double) numbers.get(0), (Double) numbers.get(1), (Double) numbers.get(2));
  }

  private Value number(Expression written, Dimension dimension) {
    var expression = params.follow(written, List.of());
    var scalar = scalars.compile(expression);
    checkUnit(expression, scalar, dimension);
    if (parameter.type() == Type.INTEGER && !scalar.isConstant()) {
      throw findings.refuse(
          Site.of(expression),
          parameter.name() + " is a count, which cannot be a gene; remove 'in'");
    }
    if (expression instanceof Literal literal && Literals.isGene(literal)) {
      var range = Literals.range(literal);
      for (double end : new double[] {range.low(), range.high()}) {
        /**
         * Returns why a number is not valid for the parameter, or null if it is valid.
         */
        var fault = fault(literal.getValue().unit().toSi(end));
        if (fault != null) {
          throw findings.refuse(Site.of(literal), fault + "; narrow the range");
        }
      }
    }
    return new Value(
        genes -> {
          double value = scalar.at(genes) + 0.0;
          var fault =
              Double.isFinite(value)
                  ? fault(value)
                  : parameter.name() + " is not a finite number: " + scalar.fault().apply(genes);
          if (fault != null) {
            throw new Malformed(Site.of(expression), fault);
          }
          return value;
        },
        scalar.isConstant());
  }

  private void checkUnit(Expression expression, Scalar scalar, Dimension wanted) {
    if (scalar.dimension().equals(wanted)) {
      return;
    }
    if (!scalar.dimension().equals(Dimension.PLAIN)) {
      throw needs(
          expression,
          wanted.equals(Dimension.PLAIN)
              ? "a number without a unit"
              : "a number in " + (parameter.unit().isEmpty() ? "m" : parameter.unit()));
    }
    if (wanted.needsUnit() && !(scalar.isConstant() && scalar.value() == 0)) {
      var mend =
          expression instanceof Literal literal
              ? "; write " + Numbers.format(literal.getValue().value()) + parameter.unit()
              : ", such as " + example();
      throw findings.refuse(Site.of(expression), parameter.name() + " needs its unit" + mend);
    }
  }

  private @Nullable String fault(double value) {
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

  /**
   * Reports that an expression is not of the wanted type, and returns the exception to throw.
   */
  private Findings.Reported needs(Expression expression, String wanted) {
    var name = Params.bareName(expression);
    if (name != null && params.find(expression) == null) {
      // An unknown name is the better explanation, and compiling the expression reports it.
      scalars.compile(expression);
    }
    return findings.refuse(Site.of(expression), parameter.name() + " needs " + wanted);
  }
}
