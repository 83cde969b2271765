package org.tagmata.compiler.value;

import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.tagmata.compiler.check.CheckFindings;
import org.tagmata.core.failure.ModelLocation;
import org.tagmata.model.Expression;
import org.tagmata.model.NamedMeasure;
import org.tagmata.model.Param;
import org.tagmata.model.Reference;

/**
 * The symbol table of the {@code param} declarations in one script. It resolves references to them,
 * and notes which ones are used.
 */
public final class ParamTable {
  private final Map<String, Param> declared;
  private final Map<String, Expression> overrides;
  private final Set<Param> used = new HashSet<>();
  private final CheckFindings findings;

  /**
   * Indexes the declarations, and reports duplicate names.
   *
   * @param overrides expressions that replace the declared values, by the param's name
   */
  public ParamTable(List<Param> params, Map<String, Expression> overrides, CheckFindings findings) {
    this.declared = findings.indexByName(params, "param");
    this.overrides = overrides;
    this.findings = findings;
  }

  /**
   * Returns the name that an expression consists of, or null if the expression is not a single
   * name.
   */
  public static @Nullable String bareName(Expression expression) {
    if (expression instanceof Reference reference && reference.getPath().getSteps().size() == 1) {
      var step = reference.getPath().getSteps().get(0);
      return step.getIndex() == null ? step.getName() : null;
    }
    return null;
  }

  /** Returns the names of the declared params, in the order of the script. */
  public Set<String> names() {
    return declared.keySet();
  }

  /**
   * Returns the param that an expression names, or null. A param that is found is marked as used,
   * and linked for the editor.
   */
  public @Nullable Param find(Expression expression) {
    var name = bareName(expression);
    var param = name == null ? null : declared.get(name);
    if (param != null && expression instanceof Reference reference) {
      used.add(param);
      findings.link(ModelLocation.nameOf(reference.getPath().getSteps().get(0)), param);
    }
    return param;
  }

  /** Returns a param's overriding expression if it has one, and otherwise its declared one. */
  public Expression valueOf(Param param) {
    return overrides.getOrDefault(param.getName(), param.getValue());
  }

  /**
   * Follows a chain of params to the expression that it stands for.
   *
   * @param choices names that mean a parameter's choice here, even if a param has the same name
   * @throws CheckFindings.AlreadyReported if the chain is circular
   */
  Expression follow(Expression expression, List<String> choices) {
    var current = expression;
    for (int hops = 0; ; hops++) {
      var name = bareName(current);
      var param = name != null && choices.contains(name) ? null : find(current);
      if (param == null) {
        return current;
      }
      if (hops > declared.size()) {
        throw reportCircular(param);
      }
      current = valueOf(param);
    }
  }

  /** Reports a param that depends on itself, and returns the exception to throw. */
  public CheckFindings.AlreadyReported reportCircular(Param param) {
    return findings.abort(
        ModelLocation.nameOf(param),
        "the param '" + param.getName() + "' depends on itself; give it a value of its own");
  }

  /**
   * Warns of each param that was never used. It stays silent after an error, which may have hidden
   * the use.
   */
  public void reportUnused() {
    for (var param : declared.values()) {
      if (!findings.hasErrors() && !used.contains(param)) {
        findings.warning(
            ModelLocation.nameOf(param),
            param instanceof NamedMeasure
                ? "the measure '%s' is never used; add 'record %1$s', or remove it"
                    .formatted(param.getName())
                : "the param '" + param.getName() + "' is never used; remove it");
      }
    }
  }
}
