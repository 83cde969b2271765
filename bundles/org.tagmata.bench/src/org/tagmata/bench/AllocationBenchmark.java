package org.tagmata.bench;

import com.sun.management.ThreadMXBean;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.List;
import org.tagmata.compiler.Phenotype;
import org.tagmata.core.catalog.Arguments;
import org.tagmata.core.catalog.Word;
import org.tagmata.core.engine.CreatureState;
import org.tagmata.core.engine.Engine;
import org.tagmata.core.engine.Simulation;
import org.tagmata.runs.store.RunOverrides;
import org.tagmata.trial.SteppedTrial;

/**
 * Measures the bytes that one step of a trial allocates, separately for the physics engine and for
 * everything else: the brain, the measures and the guards.
 */
final class AllocationBenchmark {
  private static final ThreadMXBean THREADS =
      ManagementFactory.getPlatformMXBean(ThreadMXBean.class);
  private static final List<String> EXAMPLES =
      List.of("chains/genetic", "quadruped/walk", "animation/table");
  private static final int TRIALS = 20;

  private long engineBytes;

  private AllocationBenchmark() {}

  static List<BenchmarkMetric> measure(BenchmarkSession bench) throws IOException {
    var figures = new ArrayList<BenchmarkMetric>();
    for (var example : EXAMPLES) {
      var experiment = bench.loadSingleTrial(bench.example(example), RunOverrides.NONE);
      var rounds =
          bench.measureInRounds(
              () -> new AllocationBenchmark().bytesPerStep(experiment, false),
              () -> new AllocationBenchmark().bytesPerStep(experiment, true));
      figures.add(
          BenchmarkMetric.of(
              example, example + ": all but the engine", "bytes/step", rounds.of(0)));
      figures.add(
          BenchmarkMetric.of(example + "/engine", "  the engine", "bytes/step", rounds.of(1)));
    }
    return figures;
  }

  /**
   * Returns the mean bytes allocated in a scored step of the founder's trial. The first and the
   * last step are left out.
   */
  private double bytesPerStep(BenchmarkExperiment experiment, boolean engineOnly) {
    var usual = experiment.conditions();
    var conditions = usual.withEngine(withMetering(usual.engine()));
    var creature = Phenotype.of(experiment.plan().founders().get(0));
    long steps = 0;
    long bytes = 0;
    for (int i = 0; i < TRIALS; i++) {
      try (var trial = new SteppedTrial(creature, conditions)) {
        while (!trial.isOver()) {
          boolean scored = trial.view().time() > 0;
          engineBytes = 0;
          long before = THREADS.getCurrentThreadAllocatedBytes();
          trial.step();
          long all = THREADS.getCurrentThreadAllocatedBytes() - before;
          if (scored && !trial.isOver()) {
            steps++;
            bytes += engineOnly ? engineBytes : all - engineBytes;
          }
        }
      }
    }
    return (double) bytes / (double) steps;
  }

  /** Returns the same engine, wrapped so that it counts the bytes which its steps allocate. */
  private Arguments withMetering(Arguments engine) {
    var word = engine.word();
    Engine meter =
        (worlds, step) -> new MeteredSimulation(engine.create(Engine.class).open(worlds, step));
    var meteredWord =
        new Word(
            word.kind(),
            word.name(),
            "",
            "",
            word.parameters(),
            List.of(),
            word.plugin(),
            "",
            arguments -> meter);
    return Arguments.of(meteredWord).with("step", engine.number("step"));
  }

  private final class MeteredSimulation implements Simulation {
    private final Simulation simulation;

    MeteredSimulation(Simulation simulation) {
      this.simulation = simulation;
    }

    @Override
    public CreatureState state(int world, int creature) {
      return simulation.state(world, creature);
    }

    @Override
    public void step() {
      long before = THREADS.getCurrentThreadAllocatedBytes();
      simulation.step();
      engineBytes += THREADS.getCurrentThreadAllocatedBytes() - before;
    }

    @Override
    public void retire(int world) {
      simulation.retire(world);
    }

    @Override
    public void close() {
      simulation.close();
    }
  }
}
