package org.tagmata.tests.scripts;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.HashSet;
import java.util.Random;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.junit.jupiter.api.Test;
import org.tagmata.compiler.BodyValidator;
import org.tagmata.compiler.Phenotype;
import org.tagmata.core.catalog.Catalog;
import org.tagmata.core.search.Genotype;
import org.tagmata.dsl.load.ScriptLoader;
import org.tagmata.dsl.print.ScriptPrinter;
import org.tagmata.experiment.ExperimentCompiler;
import org.tagmata.experiment.ExperimentOverrides;
import org.tagmata.trial.TrialRunner;

/** Tests that a genotype loses nothing when it is printed as a script and loaded again. */
class PrintedCreaturesTest {
  private static final Path FILE = Path.of("random.creature");
  private static final int SEEDS = Integer.getInteger("seeds", 24);

  @Test
  void aPrintedGenotypeReadsBackEqualAndMovesTheSameToTheLastBit() {
    var scripts = ScriptLoader.onDisk();
    var hashes = new HashSet<Object>();
    for (int seed = 0; seed < SEEDS; seed++) {
      var varied = randomGenotype(scripts, new Random(seed * 7919L));
      String text = ScriptPrinter.printFile(varied.toCreature(), "");
      var again = scripts.loadCreature(FILE, text).orThrow();

      assertThat(EcoreUtil.equals(again.toCreature(), varied.toCreature())).as(text).isTrue();
      assertThat(again.genes()).as(text).isEqualTo(varied.genes());
      var conditions =
          ExperimentCompiler.defaultConditions(
                  varied, Catalog.installed(), ExperimentOverrides.NONE)
              .orThrow();
      Object hash = TrialRunner.run(varied, conditions).trajectoryHash();
      assertThat((Object) TrialRunner.run(again, conditions).trajectoryHash())
          .as(text)
          .isEqualTo(hash);
      hashes.add(hash);
    }
    assertThat(hashes).hasSize(SEEDS);
  }

  /**
   * Returns a random genotype that can start a trial. A body that overlaps itself would never move.
   */
  private static Genotype randomGenotype(ScriptLoader scripts, Random random) {
    while (true) {
      var varied =
          withRandomGenes(
              scripts.loadCreature(FILE, new RandomCreatureScripts(random).next()).orThrow(),
              random);
      if (BodyValidator.selfIntersection(Phenotype.of(varied).anatomy()) == null) {
        return varied;
      }
    }
  }

  /**
   * Returns the genotype with a random value for every gene, which needs all 17 digits to print.
   */
  private static Genotype withRandomGenes(Genotype genotype, Random random) {
    double[] values = genotype.genes();
    for (int index = 0; index < values.length; index++) {
      var range = genotype.structure().genes().get(index).range();
      values[index] = range.low() + random.nextDouble() * (range.high() - range.low());
    }
    return genotype.with(values);
  }
}
