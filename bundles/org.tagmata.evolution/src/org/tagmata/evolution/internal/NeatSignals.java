package org.tagmata.evolution.internal;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import org.tagmata.core.catalog.Catalog;
import org.tagmata.core.internal.brain.Signal;
import org.tagmata.core.internal.compile.Genotypes;
import org.tagmata.core.internal.trial.Phenotype;
import org.tagmata.core.search.Genotype;

/**
 * Expands the signals that an experiment allows into the paths from which NEAT may add wires.
 * @param signals the names of the signals, such as {@code angle}
 */
record NeatSignals(List<String> signals, Catalog catalog) {
  /** Returns a path for each signal of each part, as the central brain names it. */
  List<String> ofAllParts(Genotype genotype) {
    var anatomy = Phenotype.of(genotype).anatomy();
    var owners = new ArrayList<String>();
    anatomy.parts().forEach(part -> owners.add(part.name()));
    anatomy.actuators().forEach(actuator -> owners.add(actuator.name()));
    var paths = new LinkedHashSet<String>();
    for (var signal : withComponents()) {
      owners.forEach(owner -> paths.addAll(spell(genotype, owner + "." + signal)));
    }
    return List.copyOf(paths);
  }

  /** Returns a path for each signal of a segment's own part, as its brain names it. */
  List<String> ofOwnPart() {
    return withComponents().stream().map(signal -> "self." + signal).toList();
  }

  /**
   * Returns the signals, with each that cannot be read as one number replaced by its components.
   */
  private List<String> withComponents() {
    var names = new ArrayList<String>();
    for (var name : signals) {
      var signal = Signal.named(name);
      if (signal == null || signal.isWhole()) {
        names.add(name);
      } else {
        signal.components().forEach(component -> names.add(name + "." + component));
      }
    }
    return names;
  }

  private List<String> spell(Genotype genotype, String path) {
    return Genotypes.spell(genotype.structure(), Networks.path(path), catalog);
  }
}
