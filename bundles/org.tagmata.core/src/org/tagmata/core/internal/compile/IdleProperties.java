package org.tagmata.core.internal.compile;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import org.eclipse.emf.ecore.EObject;
import org.jspecify.annotations.Nullable;
import org.tagmata.core.catalog.Word;
import org.tagmata.core.catalog.WordKind;
import org.tagmata.core.internal.check.Findings;
import org.tagmata.core.internal.check.Link;

/**
 * Warns of arguments and properties in a creature's script that have no effect because of what stands beside them, such as a joint's {@code rest} without a {@code spring}.
 */
final class IdleProperties {
  private IdleProperties() {}

  /**
   * Checks the arguments and properties that the findings have linked to their parameters.
   */
  static void report(Findings findings) {
    var byOwner = new LinkedHashMap<EObject, List<Link.ToParameter>>();
    for (var link : findings.links()) {
      if (link instanceof Link.ToParameter given) {
        byOwner
            .computeIfAbsent(given.use().element().eContainer(), unused -> new ArrayList<>())
            .add(given);
      }
    }
    for (var siblings : byOwner.values()) {
      var names = siblings.stream().map(each -> each.parameter().name()).toList();
      for (var given : siblings) {
        var reason = reason(given.word(), given.parameter().name(), names);
        if (reason != null) {
          findings.warning(
              given.use(), "'%s' has no effect %s".formatted(given.parameter().name(), reason));
        }
      }
    }
  }

  private static @Nullable String reason(Word word, String name, List<String> siblings) {
    if (word.kind() == WordKind.JOINT) {
      return name.equals("rest") && !siblings.contains("spring") ? "without a 'spring'" : null;
    }
    return switch (word.kind().label() + "." + word.name() + "." + name) {
      case "muscle.soft.strength" -> siblings.contains("radius") ? "beside a 'radius'" : null;
      case "block.joint.shift", "block.joint.fan" ->
          siblings.contains("repeat") ? null : "without a 'repeat'";
      default -> null;
    };
  }
}
