package org.tagmata.ui.tests;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import org.tagmata.core.search.Individual;
import org.tagmata.core.search.Member;
import org.tagmata.core.search.Result;
import org.tagmata.runs.internal.store.EvaluatedGeneration;
import org.tagmata.runs.internal.store.FinalResults;
import org.tagmata.runs.internal.store.RunWriter;
import org.tagmata.runs.store.Run;
import org.tagmata.runs.store.RunOverrides;
import org.tagmata.runs.store.RunRecipe;
import org.tagmata.runs.store.RunStatus;

/**
 * Writes runs with made-up scores for testing the views. Nothing is simulated, and each run's
 * experiment says so.
 */
final class SyntheticRun {
  private static final String CREATURE =
      """
      creature Rower {
          segment hull: box(1.0 in 0.5 .. 1.5, 0.4, 0.2) {
              joint hip: revolute(axis: y, limits: -45deg .. 45deg) -> oar { servo(torque: 60) }
          }
          segment oar: capsule(radius: 0.08, length: 0.6)
          brain {
              clock = sinusoidal(frequency: 1 in 0.5 .. 3)
              hip.servo = clock
          }
      }
      """;

  private static final String EXPERIMENT =
      """
      // The scores of this run are made up, to try the views.
      experiment Synthetic {
          creature Rower
          trial settle 0.1s, run 0.5s, repeats 1
          stage early { evolve parameters with genetic() }
          stage late { evolve parameters with genetic() }
      }
      """;

  private SyntheticRun() {}

  /**
   * Writes a finished run. Its second stage has the later half of the generations. Every fiftieth
   * creature fails, and a creature's parent is the one in the same position a generation earlier.
   *
   * @param kept the share of its score that the champion keeps at half the step
   */
  static Run write(Path folder, int generations, int population, double kept) throws IOException {
    var files = new TreeMap<String, byte[]>();
    files.put("rower.creature", CREATURE.getBytes(StandardCharsets.UTF_8));
    files.put("synthetic.experiment", EXPERIMENT.getBytes(StandardCharsets.UTF_8));
    var recipe = new RunRecipe("synthetic.experiment", files, RunOverrides.NONE);
    var plan = recipe.plan(folder);
    var founder = plan.founders().get(0);
    var random = new Random(1);
    try (var writer = RunWriter.create(folder, recipe, plan)) {
      var champion = new Individual(0, founder, Result.failed("", 0));
      for (int number = 0; number < generations; number++) {
        var born = new ArrayList<EvaluatedGeneration.NewIndividual>();
        for (long id = (long) number * population + 1; born.size() < population; id++) {
          double score = 1 + StrictMath.log1p(number) * (1 + 0.2 * random.nextGaussian());
          double[] genes = founder.genes();
          genes[0] = (50 + random.nextInt(100)) / 100.0;
          var result =
              id % 50 == 0
                  ? Result.failed("made-up failure", 0)
                  : new Result(List.of(score), Map.of("distance", score), 0, null);
          var child = new Individual(id, founder.with(genes), result);
          champion = child.fitness() > champion.fitness() ? child : champion;
          born.add(
              new EvaluatedGeneration.NewIndividual(
                  child, number == 0 ? List.of() : List.of(id - population)));
        }
        var members =
            born.stream()
                .map(EvaluatedGeneration.NewIndividual::individual)
                .filter(each -> !each.failed());
        writer.append(
            new EvaluatedGeneration(
                number,
                2 * number / generations,
                plan.lastStage().conditions(),
                born,
                Member.all(members.toList()),
                champion,
                0,
                number + 1,
                (number + 1.0) / generations),
            new byte[0]);
      }
      double step = plan.lastStage().conditions().step() / 2;
      var recheck = new RunStatus.HalfStepRecheck(step, kept * champion.fitness(), null, 0);
      writer.recordFinalResults(new FinalResults(champion.id(), null, recheck, null, 0));
      writer.finish();
      return writer.run();
    }
  }

  /** Writes only the creature's script, for tests whose experiments really run. */
  static void writeCreature(Path folder) throws IOException {
    Files.writeString(folder.resolve("rower.creature"), CREATURE);
  }
}
