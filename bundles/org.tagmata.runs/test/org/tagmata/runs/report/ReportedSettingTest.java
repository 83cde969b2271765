package org.tagmata.runs.report;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.tagmata.core.search.Result;
import org.tagmata.runs.store.HeldOutScore;
import org.tagmata.runs.store.RunStatus;

/** Tests which run of a setting the HTML report presents as its best. */
class ReportedSettingTest {
  private static final long CHAMPION = 1;

  @Test
  void aHeldOutScoreRanksAboveAHigherTrainingScore() {
    assertThat(bestOf(paused("lucky", 9), finished("tested", 2))).isEqualTo("tested");
  }

  @Test
  void amongScoresOfOneKindTheHighestIsBest() {
    assertThat(bestOf(finished("low", 2), finished("high", 3))).isEqualTo("high");
    assertThat(bestOf(paused("high", 9), paused("low", 8))).isEqualTo("high");
  }

  private static String bestOf(ReportedRun... runs) {
    return new ReportedSetting("setting", 0, List.of(runs)).best().orElseThrow().label();
  }

  private static ReportedRun paused(String label, double trainingScore) {
    return run(label, RunStatus.State.PAUSED, trainingScore, null);
  }

  private static ReportedRun finished(String label, double heldOutScore) {
    var result = new Result(List.of(heldOutScore), Map.of(), 0, null);
    var heldOut = new HeldOutScore(CHAMPION, Map.of(), 1, 0, result, 0, 0, 0);
    return run(label, RunStatus.State.FINISHED, 0, heldOut);
  }

  private static ReportedRun run(
      String label, RunStatus.State state, double trainingScore, HeldOutScore heldOut) {
    var status =
        new RunStatus(
            state, 1, 1, 1, 1, 1, null, CHAMPION, trainingScore, heldOut, null, null, null, null);
    return new ReportedRun(null, label, label, status, List.of());
  }
}
