package org.tagmata.diagram.edit;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.tagmata.core.catalog.WordKind;
import org.tagmata.diagram.graph.CreatureDraft;
import org.tagmata.diagram.internal.graph.NeuronStatements;
import org.tagmata.diagram.internal.graph.ScriptPaths;
import org.tagmata.model.Named;
import org.tagmata.model.Neuron;

/** Chooses names for new or pasted elements, so that they clash with nothing in the script. */
final class FreshNames {
  private FreshNames() {}

  /** Returns the preferred name, with a number appended if the script uses it already. */
  static String unusedIn(CreatureDraft draft, String preferred) {
    return claim(preferred, takenIn(draft));
  }

  /**
   * Returns the preferred name, with a number appended if it is taken, and adds the result to the
   * taken names.
   */
  static String claim(String preferred, Set<String> taken) {
    String stem = preferred.replaceFirst("(?<=.)[0-9]+$", "");
    String name = preferred;
    for (int count = 2; !taken.add(name); count++) {
      name = stem + count;
    }
    return name;
  }

  /**
   * Returns every name that a script declares, and the names that have a fixed meaning in a path.
   */
  static Set<String> takenIn(CreatureDraft draft) {
    var names = new HashSet<>(List.of("self", "parent", "root", "left", "right"));
    draft.all(Named.class).forEach(named -> names.add(named.getName()));
    draft.all(Neuron.class).stream()
        .filter(NeuronStatements::declaresName)
        .forEach(neuron -> names.add(ScriptPaths.lastStep(neuron.getTarget()).getName()));
    draft.catalog().words(WordKind.SIGNAL).forEach(word -> names.add(word.name()));
    return names;
  }
}
