package org.tagmata.core.internal.value;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.tagmata.core.catalog.Arguments;
import org.tagmata.core.catalog.Catalog;
import org.tagmata.core.catalog.Parameter;
import org.tagmata.core.catalog.Word;
import org.tagmata.core.catalog.WordKind;
import org.tagmata.core.internal.catalog.Point;
import org.tagmata.core.internal.check.Findings;
import org.tagmata.core.internal.check.Link;
import org.tagmata.core.internal.check.Malformed;
import org.tagmata.core.internal.check.Site;
import org.tagmata.core.math.Interval;
import org.tagmata.model.Call;
import org.tagmata.model.Expression;
import org.tagmata.model.Property;

/**
 * Binds the calls in a script to the words of the catalog, and compiles their arguments. After an error it goes on with default values, so that one check finds as many problems as it can. What it returns after an error must not be used for anything else.
 */
public final class Binder {
  private final Catalog catalog;
  private final Params params;
  private final Scalars scalars;
  private final Findings findings;

  /**
   * Creates a binder for one script.
   * @param params the script's params, which expressions may name
   * @param variables says whether expressions may hold genes or measures
   */
  public Binder(Catalog catalog, Params params, Scalars.Variables variables, Findings findings) {
    this.catalog = catalog;
    this.params = params;
    this.scalars = new Scalars(catalog, params, variables, findings);
    this.findings = findings;
  }

  public Catalog catalog() {
    return catalog;
  }

  public Findings findings() {
    return findings;
  }

  /**
   * Returns the word with the given name, or null after reporting that there is none.
   */
  public @Nullable Word word(WordKind kind, String name, Site site) {
    var word = catalog.find(kind, name).orElse(null);
    if (word != null) {
      findings.add(new Link.ToWord(site, word));
      return word;
    }
    var known = catalog.words(kind).stream().map(Word::name).toList();
    if (Point.isOpenTo(kind)) {
      findings.uninstalled(site, kind.label(), name, known);
    } else {
      findings.unknown(site, kind.label(), name, known);
    }
    return null;
  }

  /**
   * Binds a call to its word and compiles its arguments, or returns null after reporting an unknown word.
   */
  public @Nullable Bound call(WordKind kind, Call call) {
    var word = word(kind, call.getName(), Site.name(call));
    return word == null
        ? null
        : bind(word, Matching.of(word, call.getArguments(), findings), Site.name(call));
  }

  /**
   * Binds the properties of a block, such as a segment or a joint, to the parameters of the block's word.
   */
  public Bound block(String name, List<Property> properties) {
    var word = catalog.get(WordKind.BLOCK, name);
    return replace(Bound.of(word), Matching.ofProperties(word, properties, findings));
  }

  /**
   * Binds expressions to a word's parameters, and reports the required parameters that are missing.
   * @param given the expression for each parameter, by the parameter's name
   */
  public Bound bind(Word word, Map<String, Expression> given, Site site) {
    Matching.isComplete(word, given.keySet(), site, findings);
    return replace(Bound.of(word), given);
  }

  /**
   * Returns a copy of a bound call in which the given expressions replace some of the arguments.
   */
  public Bound replace(Bound bound, Map<String, Expression> given) {
    var fixed = bound.fixed();
    var varying = new LinkedHashMap<>(bound.varying());
    for (var parameter : fixed.word().parameters()) {
      var expression = given.get(parameter.name());
      var value = expression == null ? null : read(parameter, expression);
      if (value != null && value.constant()) {
        fixed = fixed.with(parameter.name(), value.at(new double[0]));
        varying.remove(parameter.name());
      } else if (value != null) {
        varying.put(parameter.name(), value);
      }
    }
    return new Bound(fixed, varying);
  }

  /**
   * Evaluates a constant whole number within bounds. After an error it returns the lower bound.
   */
  public int count(String name, Expression expression, int least, int most) {
    return (int) constant(name, Parameter.Type.INTEGER, "", new Interval(least, most), expression);
  }

  /**
   * Evaluates a constant number within a range, in SI units. After an error it returns the range's lower end.
   */
  public double number(String name, String unit, Interval range, Expression expression) {
    return constant(name, Parameter.Type.NUMBER, unit, range, expression);
  }

  /**
   * Compiles an arithmetic expression of any unit, or returns null after reporting an error.
   */
  public @Nullable Scalar scalar(Expression expression) {
    try {
      return scalars.compile(expression);
    } catch (Findings.Reported e) {
      return null;
    }
  }

  /**
   * Returns the value of an expression over numbers and params alone. For any other expression it returns null, and reports nothing.
   */
  public @Nullable Scalar constantOrNull(Expression expression) {
    return new Binder(catalog, params, new Scalars.Variables() {}, new Findings())
        .scalar(expression);
  }

  /**
   * Returns the expression that a chain of params stands for. Any other expression, and a circular chain, is returned unchanged.
   */
  public Expression follow(Expression expression) {
    try {
      return params.follow(expression, List.of());
    } catch (Findings.Reported e) {
      return expression;
    }
  }

  /**
   * Instantiates a word, so that its constructor can validate the arguments. Returns null after reporting the constructor's refusal, and also if the script has errors already.
   */
  public <T> @Nullable T tryOut(Arguments arguments, Class<T> type, Site site) {
    if (findings.failed()) {
      return null;
    }
    try {
      return arguments.create(type);
    } catch (RuntimeException e) {
      var why = e.getMessage() == null ? e.toString() : e.getMessage();
      findings.error(site, arguments.word().name() + ": " + why);
      return null;
    }
  }

  private double constant(
      String name, Parameter.Type type, String unit, Interval range, Expression expression) {
    var parameter = new Parameter(name, "", type, unit, null, true, range, false, List.of(), false);
    var value = read(parameter, expression);
    return value == null ? range.low() : (Double) value.at(new double[0]);
  }

  private @Nullable Value read(Parameter parameter, Expression expression) {
    try {
      var value = new Coercion(parameter, params, scalars, findings).read(expression);
      return value.constant() ? Value.of(value.at(new double[0])) : value;
    } catch (Malformed e) {
      findings.error(e.site(), String.valueOf(e.getMessage()));
      return null;
    } catch (Findings.Reported e) {
      return null;
    }
  }
}
