package org.tagmata.bench.internal;

import com.sun.management.ThreadMXBean;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.List;
import org.tagmata.core.catalog.Arguments;
import org.tagmata.core.catalog.Word;
import org.tagmata.core.engine.CreatureState;
import org.tagmata.core.engine.Engine;
import org.tagmata.core.engine.Simulation;
import org.tagmata.core.internal.trial.Phenotype;
import org.tagmata.core.internal.trial.Trial;
import org.tagmata.runs.internal.store.Variant;

/**
 * Measures the bytes that one step of a trial allocates, separately for the physics engine and for everything else: the brain, the measures and the guards.
 */
final class Allocation {
  private static final ThreadMXBean THREADS =
      ManagementFactory.getPlatformMXBean(ThreadMXBean.class);
  private static final List<String> EXAMPLES =
      List.of("chains/genetic", "quadruped/walk", "animation/table");
  private static final int TRIALS = 20;

  private long inEngine;

  private Allocation() {}

  static List<Figure> measure(Bench bench) throws IOException {
    var figures = new ArrayList<Figure>();
    for (var example : EXAMPLES) {
      var experiment = bench.load(bench.example(example), Variant.NONE);
      var rounds =
          bench.rounds(
              () -> new Allocation().bytes(experiment, false),
              () -> new Allocation().bytes(experiment, true));
      figures.add(Figure.of(example, example + ": all but the engine", "bytes/step", rounds.of(0)));
      figures.add(Figure.of(example + "/engine", "  the engine", "bytes/step", rounds.of(1)));
    }
    return figures;
  }

  /**
   * Returns the mean bytes allocated in a scored step of the founder's trial. The first and the last step are left out.
   */
  private double bytes(Experiment experiment, boolean ofEngine) {
    var usual = experiment.conditions();
    var conditions = usual.withEngine(metered(usual.engine()));
    var creature = Phenotype.of(experiment.plan().founders().get(0));
    long steps = 0;
    long bytes = 0;
    for (int i = 0; i < TRIALS; i++) {
      try (var trial = new Trial(creature, conditions)) {
        while (!trial.isOver()) {
          boolean scored = trial.view().time() > 0;
          inEngine = 0;
          long before = THREADS.getCurrentThreadAllocatedBytes();
          trial.step();
          long all = THREADS.getCurrentThreadAllocatedBytes() - before;
          if (scored && !trial.isOver()) {
            steps++;
            bytes += ofEngine ? inEngine : all - inEngine;
          }
        }
      }
    }
    return (double) bytes / (double) steps;
  }

  /**
   * Returns the same engine, wrapped so that it counts the bytes which its steps allocate.
   */
  private Arguments metered(Arguments engine) {
    var word = engine.word();
    Engine meter = (worlds, step) -> new Metered(engine.create(Engine.class).open(worlds, step));
    var twin =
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
    return Arguments.of(twin).with("step", engine.number("step"));
  }

  private final class Metered implements Simulation {
    private final Simulation simulation;

    Metered(Simulation simulation) {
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
      inEngine += THREADS.getCurrentThreadAllocatedBytes() - before;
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
