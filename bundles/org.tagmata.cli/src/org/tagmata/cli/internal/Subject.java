package org.tagmata.cli.internal;

import java.nio.file.Path;
import java.util.HexFormat;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.tagmata.core.internal.check.Malformed;
import org.tagmata.core.internal.trial.Conditions;
import org.tagmata.core.internal.trial.Phenotype;
import org.tagmata.core.search.Genotype;
import org.tagmata.core.search.Result;
import org.tagmata.runs.internal.store.RecordedTrial;

/**
 * The creature that {@code inspect}, {@code simulate} or {@code export} works on, with the conditions of its trial.
 * @param script the text of a script that holds only this creature
 * @param id the creature's id in its run, or null if it comes from a script
 * @param recorded the trial that its run recorded under the same conditions, or null if there is none
 * @param inputs the files that the creature was read from, which no output may replace
 */
record Subject(
    Genotype genotype,
    Conditions conditions,
    String script,
    @Nullable Long id,
    @Nullable RecordedTrial recorded,
    List<Path> inputs) {

  Phenotype grow() {
    try {
      return Phenotype.of(genotype);
    } catch (Malformed e) {
      throw Failure.badFiles("its genes grow no body: " + e.getMessage());
    }
  }

  /**
   * Warns if a new trial failed, and reports it if the trial's trajectory differs from the recorded one.
   */
  void judge(Call call, Result result) {
    if (result.failure() != null) {
      call.warn("the creature has no score: " + result.failure());
    }
    if (recorded == null || recorded.hash() == result.trajectoryHash()) {
      return;
    }
    if (!recorded.exact()) {
      call.warn(RecordedTrial.APPROXIMATE);
    } else {
      call.report(
          new Remark(
              true,
              null,
              0,
              0,
              "this is not the motion that the run recorded, whose hash is "
                  + hash(recorded.hash())
                  + "; has an engine or a plug-in changed since?"));
    }
  }

  static String hash(long hash) {
    return HexFormat.of().toHexDigits(hash);
  }
}
