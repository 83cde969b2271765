package org.tagmata.core.internal.compile;

import java.util.List;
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
}
