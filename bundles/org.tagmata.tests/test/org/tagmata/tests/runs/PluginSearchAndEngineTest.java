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
import org.tagmata.core.search.Candidate;
import org.tagmata.core.search.Individual;
import org.tagmata.core.search.Member;
import org.tagmata.core.search.Search;
import org.tagmata.core.search.Stage;
import org.tagmata.runs.store.Run;
import org.tagmata.runs.store.RunStatus.State;

/**
 * Tests runs with a search and an engine that use parts of the plug-in API which the built-in ones
 * do not.
 */
class PluginSearchAndEngineTest {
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
    return new ExperimentFolder(directory)
        .with("evolve parameters with sample() for " + generations + " generations")
        .evolveReplacing(
            engine ->
                asPluginWord(
                    engine, () -> new BatchRecordingEngine(engine.create(Engine.class), batches)),
            search -> asPluginWord(search, ArchiveSearch::new));
  }

  static Arguments asPluginWord(Arguments like, Supplier<Object> maker) {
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

  private record BatchRecordingEngine(Engine engine, List<Integer> sizes) implements Engine {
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

  /** A search that keeps the first creature of each generation, and throws in the third. */
  private static final class ArchiveSearch implements Search {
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
