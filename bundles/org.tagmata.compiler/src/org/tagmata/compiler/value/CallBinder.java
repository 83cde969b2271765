package org.tagmata.compiler.value;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.tagmata.compiler.check.CheckFindings;
import org.tagmata.compiler.check.NameLink;
import org.tagmata.core.catalog.Arguments;
import org.tagmata.core.catalog.Catalog;
import org.tagmata.core.catalog.Parameter;
import org.tagmata.core.catalog.Word;
import org.tagmata.core.catalog.WordKind;
import org.tagmata.core.extension.WordExtensionPoint;
import org.tagmata.core.failure.MalformedGenotypeException;
import org.tagmata.core.failure.ModelLocation;
import org.tagmata.core.math.Interval;
import org.tagmata.model.Call;
import org.tagmata.model.Expression;
import org.tagmata.model.Property;
import org.tagmata.model.Sequence;

/**
 * Binds the calls in a script to the words of the catalog, and compiles their arguments. After an
 * error it goes on with default values, so that one check finds as many problems as it can. What it
 * returns after an error must not be used for anything else.
 */
public final class CallBinder {
  private final Catalog catalog;
  private final ParamTable params;
  private final ScalarCompiler scalarCompiler;
  private final CheckFindings findings;

  /**
   * Creates a binder for one script.
   *
   * @param params the script's params, which expressions may name
   * @param variables says whether expressions may hold genes or measures
   */
  public CallBinder(
      Catalog catalog,
      ParamTable params,
      ScalarCompiler.Variables variables,
      CheckFindings findings) {
    this.catalog = catalog;
    this.params = params;
    this.scalarCompiler = new ScalarCompiler(catalog, params, variables, findings);
    this.findings = findings;
  }

  /** Returns the catalog in which words are looked up. */
  public Catalog catalog() {
    return catalog;
  }

  /** Returns the findings to which problems are reported. */
  public CheckFindings findings() {
    return findings;
  }

  /** Returns the word with the given name, or null after reporting that there is none. */
  public @Nullable Word resolveWord(WordKind kind, String name, ModelLocation location) {
    var word = catalog.find(kind, name).orElse(null);
    if (word != null) {
      findings.add(new NameLink.ToWord(location, word));
      return word;
    }
    var known = catalog.words(kind).stream().map(Word::name).toList();
    if (WordExtensionPoint.isOpenTo(kind)) {
      findings.unknownOrUninstalled(location, kind.label(), name, known);
    } else {
      findings.unknown(location, kind.label(), name, known);
    }
    return null;
  }

  /**
   * Binds a call to its word and compiles its arguments, or returns null after reporting an unknown
   * word.
   */
  public @Nullable BoundCall bindCall(WordKind kind, Call call) {
    var word = resolveWord(kind, call.getName(), ModelLocation.nameOf(call));
    return word == null
        ? null
        : bind(
            word,
            ArgumentMatcher.matchArguments(word, call.getArguments(), findings),
            ModelLocation.nameOf(call));
  }

  /**
   * Binds the properties of a block, such as a segment or a joint, to the parameters of the block's
   * word.
   */
  public BoundCall bindBlock(String name, List<Property> properties) {
    var word = catalog.get(WordKind.BLOCK, name);
    return rebind(
        BoundCall.withDefaults(word), ArgumentMatcher.matchProperties(word, properties, findings));
  }

  /**
   * Binds expressions to a word's parameters, and reports the required parameters that are missing.
   *
   * @param given the expression for each parameter, by the parameter's name
   */
  public BoundCall bind(Word word, Map<String, Expression> given, ModelLocation location) {
    ArgumentMatcher.checkRequired(word, given.keySet(), location, findings);
    return rebind(BoundCall.withDefaults(word), given);
  }

  /**
   * Returns a copy of a bound call in which the given expressions replace some of the arguments.
   */
  public BoundCall rebind(BoundCall bound, Map<String, Expression> given) {
    var fixed = bound.fixed();
    var varying = new LinkedHashMap<>(bound.varying());
    for (var parameter : fixed.word().parameters()) {
      var expression = given.get(parameter.name());
      var value = expression == null ? null : compileArgument(parameter, expression);
      if (value != null && value.constant()) {
        fixed = fixed.with(parameter.name(), value.evaluate(new double[0]));
        varying.remove(parameter.name());
      } else if (value != null) {
        varying.put(parameter.name(), value);
      }
    }
    return new BoundCall(fixed, varying);
  }

  /** Evaluates a constant whole number within bounds. After an error it returns the lower bound. */
  public int constantInteger(String name, Expression expression, int min, int max) {
    return (int)
        evaluateConstant(name, Parameter.Type.INTEGER, "", new Interval(min, max), expression);
  }

  /**
   * Evaluates a constant number within a range, in SI units. After an error it returns the range's
   * lower end.
   */
  public double constantNumber(String name, String unit, Interval range, Expression expression) {
    return evaluateConstant(name, Parameter.Type.NUMBER, unit, range, expression);
  }

  /** Compiles an arithmetic expression of any unit, or returns null after reporting an error. */
  public @Nullable ScalarExpression compileScalar(Expression expression) {
    try {
      return scalarCompiler.compile(expression);
    } catch (CheckFindings.AlreadyReported e) {
      return null;
    }
  }

  /**
   * Returns the value of an expression over numbers and params alone. For any other expression it
   * returns null, and reports nothing.
   */
  public @Nullable ScalarExpression constantOrNull(Expression expression) {
    return new CallBinder(catalog, params, new ScalarCompiler.Variables() {}, new CheckFindings())
        .compileScalar(expression);
  }

  /**
   * Returns the expression that a chain of params stands for. Any other expression, and a circular
   * chain, is returned unchanged.
   */
  public Expression followParams(Expression expression) {
    try {
      return params.follow(expression, List.of());
    } catch (CheckFindings.AlreadyReported e) {
      return expression;
    }
  }

  /**
   * Follows params, and returns the elements of the list that results. Any other value is a list of
   * one.
   */
  public List<Expression> elementsOf(Expression expression) {
    var value = followParams(expression);
    return value instanceof Sequence list ? list.getElements() : List.of(value);
  }

  /**
   * Instantiates a word, so that its constructor can validate the arguments. Returns null after
   * reporting the constructor's refusal, and also if the script has errors already.
   */
  public <T> @Nullable T tryCreate(Arguments arguments, Class<T> type, ModelLocation location) {
    if (findings.hasErrors()) {
      return null;
    }
    try {
      return arguments.create(type);
    } catch (RuntimeException e) {
      var reason = e.getMessage() == null ? e.toString() : e.getMessage();
      findings.error(location, arguments.word().name() + ": " + reason);
      return null;
    }
  }

  private double evaluateConstant(
      String name, Parameter.Type type, String unit, Interval range, Expression expression) {
    var parameter = new Parameter(name, "", type, unit, null, true, range, false, List.of(), false);
    var value = compileArgument(parameter, expression);
    return value == null ? range.low() : (Double) value.evaluate(new double[0]);
  }

  private @Nullable CompiledArgument compileArgument(Parameter parameter, Expression expression) {
    try {
      var value =
          new ArgumentCoercion(parameter, params, scalarCompiler, findings).coerce(expression);
      return value.constant() ? CompiledArgument.of(value.evaluate(new double[0])) : value;
    } catch (MalformedGenotypeException e) {
      findings.error(e.location(), String.valueOf(e.getMessage()));
      return null;
    } catch (CheckFindings.AlreadyReported e) {
      return null;
    }
  }
}
