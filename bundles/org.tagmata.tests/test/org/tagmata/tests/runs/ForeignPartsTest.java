package org.tagmata.tests.runs;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.tagmata.core.catalog.Arguments;
import org.tagmata.core.catalog.Word;
import org.tagmata.core.engine.Engine;
import org.tagmata.core.engine.Simulation;
import org.tagmata.core.engine.World;
import org.tagmata.core.internal.compile.Overrides;
import org.tagmata.core.internal.compile.Plan;
import org.tagmata.core.internal.compile.StagePlan;
import org.tagmata.core.search.Candidate;
import org.tagmata.core.search.Individual;
import org.tagmata.core.search.Member;
import org.tagmata.core.search.Search;
import org.tagmata.core.search.Stage;
import org.tagmata.dsl.internal.read.Scripts;
import org.tagmata.runs.internal.drive.Driver;
import org.tagmata.runs.internal.drive.Observer;
import org.tagmata.runs.internal.drive.Stop;
import org.tagmata.runs.internal.drive.ThreadedEvaluator;
import org.tagmata.runs.internal.store.Recipe;
import org.tagmata.runs.internal.store.Run;
import org.tagmata.runs.internal.store.Status.State;
import org.tagmata.runs.internal.store.Variant;

/**
 * Tests runs with a search and an engine that use parts of the plug-in API which the built-in ones do not.
 */
class ForeignPartsTest {
  @TempDir Path directory;

  private final List<Integer> batches = new CopyOnWriteArrayList<>();

  @Test
  void anEngineGetsBatchesOfTheSizeThatItWants() throws IOException {
    evolve(1);
    assertThat(batches)
        .as("ten creatures, the recheck and the idle trial")
        .containsExactlyInAnyOrder(4, 4, 2, 1, 1);
  }

  @Test
  void anArchiveKeepsItsNotesAndItsOldMembers() throws IOException {
    var members = evolve(2).members(1);
    assertThat(members).map(each -> each.creature().id()).containsExactly(1L, 11L);
    assertThat(members).map(each -> each.notes().get("cell")).containsExactly("0", "1");
  }

  @Test
  void aSearchThatThrowsFailsTheRunByNameAndLosesNothing() throws IOException {
    var run = evolve(3);
    assertThat(run.status().state()).isEqualTo(State.FAILED);
    assertThat(run.status().failure()).contains("plug-in com.example", "out of ideas");
    assertThat(run.status().generations()).isEqualTo(2);
    assertThat(run.championFile()).exists();
  }

  private Run evolve(int generations) throws IOException {
    new Lab(directory).with("evolve parameters with sample() for " + generations + " generations");
    var loaded = Scripts.onDisk().experiment(directory.resolve("x.experiment"), Overrides.NONE);
    var plan = loaded.orThrow();
    var stage = plan.lastStage();
    var real = stage.conditions().engine();
    var changed =
        new StagePlan(
            stage.name(),
            stage
                .conditions()
                .withEngine(foreign(real, () -> new Batching(real.create(Engine.class), batches))),
            stage.aspects(),
            stage.repertoire(),
            foreign(stage.search(), Archive::new),
            stage.ending(),
            stage.keep(),
            false);
    try (var evaluator = new ThreadedEvaluator(2)) {
      return new Driver(evaluator, new Stop(), new Observer() {})
          .evolve(
              directory.resolve("run"),
              Recipe.of(loaded, Variant.NONE),
              new Plan(plan.name(), plan.seed(), plan.founders(), List.of(changed)));
    }
  }

  static Arguments foreign(Arguments like, Supplier<Object> maker) {
    var word = like.word();
    return Arguments.of(
        new Word(
            word.kind(),
            "other",
            "",
            "",
            word.parameters(),
            List.of(),
            "com.example",
            "1.0.0",
            arguments -> maker.get()));
  }

  private record Batching(Engine engine, List<Integer> sizes) implements Engine {
    @Override
    public int batchSize() {
      return 4;
    }

    @Override
    public Simulation open(List<World> worlds, double step) {
      sizes.add(worlds.size());
      return engine.open(worlds, step);
    }
  }

  /**
   * A search that keeps the first creature of each generation, and throws in the third.
   */
  private static final class Archive implements Search {
    private final List<Member> members = new ArrayList<>();
    private Stage stage;

    @Override
    public void start(Stage served) {
      stage = served;
    }

    @Override
    public List<Candidate> ask(int generation) {
      if (generation == 2) {
        throw new IllegalStateException("out of ideas");
      }
      return Collections.nCopies(10, stage.founders().get(0));
    }

    @Override
    public List<Member> tell(int generation, List<Individual> scored) {
      members.add(new Member(scored.get(0), Map.of("cell", String.valueOf(generation))));
      return members;
    }

    @Override
    public void save(DataOutput out) {}

    @Override
    public void load(DataInput in) {}
  }
}
