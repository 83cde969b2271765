package org.tagmata.tests.variation;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.tagmata.compiler.check.CheckResult;
import org.tagmata.core.catalog.Catalog;
import org.tagmata.core.math.RandomStream;
import org.tagmata.core.search.Genotype;
import org.tagmata.core.search.Repertoire;
import org.tagmata.dsl.load.ScriptFile;
import org.tagmata.dsl.print.ScriptPrinter;
import org.tagmata.evolution.internal.variation.VariationOperators;
import org.tagmata.experiment.ExperimentCompiler;
import org.tagmata.experiment.ExperimentOverrides;
import org.tagmata.experiment.ExperimentPlan;

/**
 * The variation operators and the founder of a stage, compiled from the text of a creature and an
 * {@code evolve} clause.
 */
record VariationFixture(Genotype founder, Repertoire repertoire, VariationOperators variation) {
  /**
   * Compiles the fixture. If the creature's text is empty, the experiment names no creature and
   * evolves one from scratch.
   */
  static VariationFixture of(String creature, String evolve) {
    var plan = plan(creature, evolve).orThrow();
    var stage = plan.lastStage();
    return new VariationFixture(
        plan.founders().get(0),
        stage.repertoire(),
        VariationOperators.of(stage.aspects(), stage.repertoire()));
  }

  static CheckResult<ExperimentPlan> plan(String creature, String evolve) {
    var text =
        "experiment E { " + (creature.isEmpty() ? "" : "creature C") + " evolve " + evolve + " }";
    return ExperimentCompiler.compile(
        ScriptFile.parse(Path.of("e"), text).script().getExperiment(),
        Catalog.installed(),
        ExperimentOverrides.NONE,
        (clause, findings) ->
            List.of(ScriptFile.parse(Path.of("c"), creature).script().getCreature()));
  }

  static String text(Genotype genotype) {
    return ScriptPrinter.printFile(genotype.toCreature(), "");
  }

  static <T> List<T> elementsOf(Genotype genotype, Class<T> type) {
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

  Genotype randomCreature(int seed) {
    return variation.randomise(founder, RandomStream.of(seed));
  }

  /**
   * Returns a child by an operator drawn as in Sims (1994): 40% mutation of the first parent, 30%
   * crossover and 30% grafting.
   */
  Genotype breed(Genotype first, Genotype second, RandomStream random) {
    double operatorDraw = random.nextDouble();
    return operatorDraw < 0.4
        ? variation.mutate(first, random)
        : operatorDraw < 0.7
            ? variation.cross(first, second, random)
            : variation.graft(first, second, random);
  }
}
