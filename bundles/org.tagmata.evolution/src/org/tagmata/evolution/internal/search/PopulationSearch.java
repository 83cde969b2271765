package org.tagmata.evolution.internal.search;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.tagmata.core.search.Individual;
import org.tagmata.core.search.Member;
import org.tagmata.core.search.Search;
import org.tagmata.core.search.Stage;
import org.tagmata.evolution.internal.variation.EvolvableGenes;

/**
 * The base of searches that keep a population from one generation to the next. It saves and loads
 * the population; subclasses propose candidates and choose the survivors.
 */
abstract class PopulationSearch implements Search {
  private static final int STATE_VERSION = 1;

  private @Nullable Stage stage;
  private List<Individual> population = List.of();

  /**
   * Returns the next population.
   *
   * @param scored the evaluated candidates, in the order in which {@code ask} returned them
   */
  abstract List<Individual> survivors(int generation, List<Individual> scored);

  /**
   * Returns the notes that views and reports show for a member. It is called just after {@link
   * #survivors} has chosen the member.
   */
  Map<String, String> notes(Individual member) {
    return Map.of();
  }

  final Stage stage() {
    return Objects.requireNonNull(stage, "the search has not been started");
  }

  final EvolvableGenes evolvableGenes() {
    return new EvolvableGenes(stage().aspects());
  }

  final List<Individual> population() {
    return population;
  }

  @Override
  public final void start(Stage startedStage) {
    stage = startedStage;
  }

  @Override
  public final List<Member> tell(int generation, List<Individual> scored) {
    population = List.copyOf(survivors(generation, scored));
    return population.stream().map(each -> new Member(each, notes(each))).toList();
  }

  @Override
  public boolean ignoresFurtherObjectives() {
    return true;
  }

  @Override
  public void save(DataOutput out) throws IOException {
    out.writeByte(STATE_VERSION);
    SearchStateCodec.write(out, population);
  }

  @Override
  public void load(DataInput in) throws IOException {
    SearchStateCodec.requireVersion(in, STATE_VERSION);
    population = SearchStateCodec.readIndividuals(in, stage());
  }
}
