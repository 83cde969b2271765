package org.tagmata.core.internal.compile;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.tagmata.core.internal.trial.Conditions;
import org.tagmata.core.search.Genotype;

/**
 * A checked experiment, with its overrides applied.
 *
 * @param founders the creatures that it starts from; at least one
 * @param stages at least one
 */
public record Plan(String name, long seed, List<Genotype> founders, List<StagePlan> stages) {
  /** The last stage, whose conditions judge the champion. */
  public StagePlan lastStage() {
    return stages.get(stages.size() - 1);
  }

  /**
   * The conditions of one generation.
   *
   * @param generation its number in the whole run
   * @param champion that of the generation before, whom a contest is against; in the first it is
   *     against the first founder
   */
  public Conditions conditions(int stage, int generation, @Nullable Genotype champion) {
    var conditions = stages.get(stage).conditions().inGeneration(generation);
    return conditions.rules().contest()
        ? conditions.against(champion == null ? founders.get(0) : champion)
        : conditions;
  }
}
