package org.tagmata.ui.internal.wizards;

import java.util.List;
import java.util.stream.Collectors;
import org.tagmata.core.search.Aspect;
import org.tagmata.core.search.Gene;
import org.tagmata.dsl.syntax.StringLiterals;

/** The tasks that the New Experiment wizard offers, each with its clauses. */
enum ExperimentTemplate {
  TRAVEL("Travel as far as it can", "fitness distance()"),
  UPRIGHT("Go forward without falling over", "fitness forward() * (1 - fell())"),
  GOAL("Reach a goal", "place goal at (8, 0, 0)\n    fitness nearness()"),
  JUMP("Jump as high as it can", "fitness height(of: lowest)");

  private final String label;
  private final String clauses;

  ExperimentTemplate(String label, String clauses) {
    this.label = label;
    this.clauses = clauses;
  }

  /**
   * Returns the text of an experiment that evolves all of a creature's genes. It must be saved in
   * the same folder as the creature's file.
   */
  String script(String name, String creatureFile, List<Gene> genes) {
    var aspects =
        genes.stream()
            .map(Gene::aspect)
            .distinct()
            .sorted()
            .map(Aspect::label)
            .collect(Collectors.joining(", "));
    return """
        // To start it, press Run, or call 'tagmata evolve' on this file.
        experiment %s {
            creature %s
            trial settle 1s, run 5s
            %s
            evolve %s with genetic(population: 40, mutation: 15%%) for 30 generations
        }
        """
        .formatted(name, StringLiterals.quote(creatureFile), clauses, aspects);
  }

  @Override
  public String toString() {
    return label;
  }
}
