package org.tagmata.core.internal.value;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.eclipse.emf.ecore.EObject;
import org.jspecify.annotations.Nullable;
import org.tagmata.core.catalog.Parameter;
import org.tagmata.core.catalog.Word;
import org.tagmata.core.catalog.WordKind;
import org.tagmata.core.internal.check.Findings;
import org.tagmata.core.internal.check.Link;
import org.tagmata.core.internal.check.Site;
import org.tagmata.core.internal.check.Spelling;
import org.tagmata.model.Argument;
import org.tagmata.model.Expression;
import org.tagmata.model.Property;

/**
 * Matches the positional and named arguments of a call, or the properties of a block, to the parameters of a word.
 */
public final class Matching {
  private final Word word;
  private final Findings findings;
  private final Map<String, Expression> given = new LinkedHashMap<>();

  private Matching(Word word, Findings findings) {
    this.word = word;
    this.findings = findings;
  }

  /**
   * Returns the expression that a call gives for each parameter, by the parameter's name. Unknown, repeated and surplus arguments are reported.
   */
  public static Map<String, Expression> of(Word word, List<Argument> arguments, Findings findings) {
    var matching = new Matching(word, findings);
    var names = matching.names();
    boolean named = false;
    for (int i = 0; i < arguments.size(); i++) {
      var argument = arguments.get(i);
      named |= argument.getName() != null;
      if (argument.getName() != null) {
        matching.put(argument, argument.getName(), argument.getValue());
      } else if (named) {
        findings.error(Site.of(argument), "after a named argument this one needs its name too");
      } else if (i < names.size()) {
        matching.put(argument, names.get(i), argument.getValue());
      } else if (i == names.size()) {
        var takes = names.isEmpty() ? "no arguments" : "only " + String.join(", ", names);
        findings.error(Site.of(argument), "too many arguments: " + word.name() + " takes " + takes);
      }
    }
    return matching.given;
  }

  /**
   * Returns the expression that a block's properties give for each parameter, by the parameter's name.
   */
  public static Map<String, Expression> ofProperties(
      Word word, List<Property> properties, Findings findings) {
    var matching = new Matching(word, findings);
    properties.forEach(each -> matching.put(each, each.getName(), each.getValue()));
    return matching.given;
  }

  /**
   * Reports the required parameters that are not given, and returns whether there are none.
   */
  static boolean isComplete(Word word, Set<String> given, Site site, Findings findings) {
    var missing =
        word.parameters().stream()
            .filter(parameter -> parameter.required() && !given.contains(parameter.name()))
            .map(Parameter::name)
            .toList();
    if (!missing.isEmpty()) {
      findings.error(
          site,
          "%s needs %s; add '%s: ...'"
              .formatted(word.name(), String.join(" and ", missing), missing.get(0)));
    }
    return missing.isEmpty();
  }

  private List<String> names() {
    return word.parameters().stream().map(Parameter::name).toList();
  }

  private void put(EObject element, String name, Expression value) {
    var site = Site.name(element);
    var parameter = word.parameter(name);
    if (parameter.isEmpty()) {
      var what = word.kind() == WordKind.BLOCK ? " property" : " parameter";
      findings.unknown(site, word.name() + what, name, names());
      // Assume the most similar parameter was meant, so that it is not also reported as missing.
      putIfNamed(Spelling.nearest(name, names()), value);
    } else if (given.putIfAbsent(name, value) != null) {
      findings.error(site, "'" + name + "' is given twice; remove one");
    } else {
      findings.add(new Link.ToParameter(site, word, parameter.get()));
    }
  }

  private void putIfNamed(@Nullable String name, Expression value) {
    if (name != null) {
      given.putIfAbsent(name, value);
    }
  }
}
