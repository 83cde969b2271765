package org.tagmata.evolution.internal;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.tagmata.core.search.Individual;
import org.tagmata.core.search.Member;
import org.tagmata.core.search.Search;
import org.tagmata.core.search.Stage;

/** A search that remembers nothing but its population. */
abstract class PopulationSearch implements Search {
  private static final int VERSION = 1;

  private @Nullable Stage stage;
  private List<Individual> population = List.of();

  /** The next population, from the candidates that were asked for. */
  abstract List<Individual> survivors(int generation, List<Individual> scored);

  final Stage stage() {
    return Objects.requireNonNull(stage, "the search has not been started");
  }

  final Loci loci() {
    return new Loci(stage().aspects());
  }

  final List<Individual> population() {
    return population;
  }

  @Override
  public final void start(Stage served) {
    stage = served;
  }

  @Override
  public final List<Member> tell(int generation, List<Individual> scored) {
    population = List.copyOf(survivors(generation, scored));
    return Member.all(population);
  }

  @Override
  public final void save(DataOutput out) throws IOException {
    out.writeByte(VERSION);
    out.writeInt(population.size());
    for (var individual : population) {
      out.writeLong(individual.id());
    }
  }

  @Override
  public final void load(DataInput in) throws IOException {
    int version = in.readByte();
    if (version != VERSION) {
      throw new IOException("its state has version " + version + ", which needs a newer Tagmata");
    }
    var loaded = new ArrayList<Individual>();
    for (int left = in.readInt(); left > 0; left--) {
      loaded.add(stage().individual(in.readLong()));
    }
    population = List.copyOf(loaded);
  }
}
