package org.tagmata.tests.variation;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.tagmata.core.catalog.Catalog;
import org.tagmata.core.internal.check.Checked;
import org.tagmata.core.internal.compile.Overrides;
import org.tagmata.core.internal.compile.Plan;
import org.tagmata.core.internal.compile.Planner;
import org.tagmata.core.math.RandomStream;
import org.tagmata.core.search.Genotype;
import org.tagmata.core.search.Repertoire;
import org.tagmata.dsl.internal.print.Printer;
import org.tagmata.dsl.internal.read.ScriptFile;
import org.tagmata.evolution.internal.Variation;

/**
 * The variation operators and the founder of a stage, compiled from the text of a creature and an {@code evolve} clause.
 */
record Nursery(Genotype founder, Repertoire repertoire, Variation variation) {
  /**
   * Compiles the fixture. If the creature's text is empty, the experiment names no creature and evolves one from scratch.
   */
  static Nursery of(String creature, String evolve) {
    var plan = plan(creature, evolve).orThrow();
    var stage = plan.lastStage();
    return new Nursery(
        plan.founders().get(0),
        stage.repertoire(),
        Variation.of(stage.aspects(), stage.repertoire()));
  }

  static Checked<Plan> plan(String creature, String evolve) {
    var text =
        "experiment E { " + (creature.isEmpty() ? "" : "creature C") + " evolve " + evolve + " }";
    return Planner.plan(
        ScriptFile.parse(Path.of("e"), text).script().getExperiment(),
        Catalog.installed(),
        Overrides.NONE,
        (clause, findings) ->
            List.of(ScriptFile.parse(Path.of("c"), creature).script().getCreature()));
  }

  static String text(Genotype genotype) {
    return Printer.file(genotype.toCreature(), "");
  }

  static <T> List<T> all(Genotype genotype, Class<T> type) {
    var found = new ArrayList<T>();
    genotype
        .toCreature()
        .eAllContents()
        .forEachRemaining(
            each -> {
              if (type.isInstance(each)) {
                found.add(type.cast(each));
              }
            });
    return found;
  }

  Genotype random(int seed) {
    return variation.random(founder, RandomStream.of(seed));
  }
}
