package org.tagmata.race;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.tagmata.core.math.Vec3;
import org.tagmata.dsl.load.ScriptLoader;
import org.tagmata.experiment.ExperimentOverrides;
import org.tagmata.race.records.AttemptStore;
import org.tagmata.race.records.ImitationExperiment;
import org.tagmata.race.records.RaceCsvExport;
import org.tagmata.race.records.RaceFile;
import org.tagmata.race.records.TrackStatistics;
import org.tagmata.race.rules.KeyPress;
import org.tagmata.race.rules.LaneResult;
import org.tagmata.race.rules.PreparedTrack;
import org.tagmata.race.rules.RaceAttempt;
import org.tagmata.race.rules.RaceKeyMap;
import org.tagmata.race.rules.RaceTrack;
import org.tagmata.race.rules.TrackPhysics;
import org.tagmata.trial.TrialRunner;

/** Checks how attempts are saved, merged, analysed and exported. */
class AttemptStoreTest {
  private static final PreparedTrack EASY =
      RaceFixtures.shippedTrack("easy", 3, RaceKeyMap.KEYS_PER_PLAYER, true);
  private static final RaceAttempt ANN =
      RaceFixtures.attempt(EASY, "Ann", 2, RaceFixtures.keysCopyingBrain(EASY));
  private static final RaceAttempt BO =
      RaceFixtures.attempt(EASY, "=Bö, \"B\"", 1, step -> step / 9 % 4);

  private final Path folder;

  AttemptStoreTest(@TempDir Path folder) {
    this.folder = folder;
  }

  @Test
  void aSavedAttemptReplaysExactlyFromItsFileAlone() throws IOException {
    new AttemptStore(folder).add(List.of(ANN, BO));
    var read = new AttemptStore(folder).attempts();
    assertThat(read).containsExactly(BO, ANN);
    var levels = PreparedTrack.of(read.get(0).track()).replay(read.get(0)).orElseThrow().levels();
    assertThat(
            new float[] {levels.get(0)[8], levels.get(0)[9], levels.get(1)[17], levels.get(1)[18]})
        .containsExactly(0, 1, 0, 1);
  }

  @Test
  void theFirstFormatStaysReadable() throws IOException {
    var file =
        Files.writeString(
            folder.resolve("old.races"),
            """
        {"format": 1,
         "tracks": [{"name": "T", "creature": "", "distance": 5, "fair": true, "heading": 1, "width": 2, "keys": [0, 1], "limit": 9,
           "physics": {"engine": "ode4j", "settings": {"step": 0.02}, "gravity": {"x": 0, "y": 0, "z": -9}, "ground": true,
             "friction": 0.5, "drag": 3, "settle": 1, "places": {}, "seed": 7}}],
         "attempts": [{"player": "P", "date": "2026-01-01T00:00:00Z", "track": 0, "presses": [{"key": 1, "from": 2, "until": 3}],
           "finish": {"outcome": "TIME_UP", "steps": 450, "distance": 4, "time": 9, "hash": "ab"}}]}
        """);
    var physics =
        new TrackPhysics(
            "ode4j", Map.of("step", 0.02), new Vec3(0, 0, -9), true, 0.5, 3, 1, Map.of(), 7);
    assertThat(RaceFile.read(file))
        .containsExactly(
            new RaceAttempt(
                "P",
                "2026-01-01T00:00:00Z",
                new RaceTrack("T", "", physics, 5, true, 1, 2, List.of(0, 1), 9),
                List.of(new KeyPress(1, 2, 3)),
                new LaneResult(LaneResult.Outcome.TIME_UP, 450, 4, 9, "ab")));
  }

  @Test
  void mergingAddsEachValidAttemptOnceAndNamesTheRest() throws IOException {
    var store = new AttemptStore(folder.resolve("here"));
    store.add(List.of(ANN));
    var renamed =
        new RaceAttempt(
            BO.player(), BO.date(), BO.track().withName("theirs"), BO.presses(), BO.finish());
    var forged = new RaceAttempt("Cy", BO.date(), BO.track(), BO.presses(), ANN.finish());
    var shared = folder.resolve("shared.races");
    RaceFile.write(shared, List.of(ANN, renamed, forged));
    var newer = Files.writeString(folder.resolve("newer.races"), "{\"format\": 2}");
    var cut =
        Files.writeString(folder.resolve("cut.races"), Files.readString(shared).substring(0, 500));
    var merged = store.merge(List.of(newer, cut, shared));
    assertThat(List.of(merged.added(), merged.known())).containsExactly(1, 1);
    assertThat(merged.rejections())
        .satisfiesExactly(
            first -> assertThat(first).contains("newer.races", "newer Tagmata"),
            second -> assertThat(second).contains("cut.races", "damaged"),
            third -> assertThat(third).contains("Cy", "does not replay"));
    assertThat(store.merge(List.of(shared)).added()).isZero();
    Files.copy(cut, folder.resolve("here/cut.races"));
    var again = new AttemptStore(folder.resolve("here"));
    assertThat(again.attemptsOn(EASY.track())).containsExactly(renamed, ANN);
    assertThat(again.tracks()).hasSize(1);
    assertThat(again.readErrors()).hasSize(1);
  }

  /**
   * The data are the hours of extra sleep in Student, "The probable error of a mean" (1908), for
   * which t = 4.0621 and p = 0.002833.
   */
  @Test
  void theTestOfFirstAgainstLastAttemptsGivesStudentsOwnResult() {
    double[] first = {0.7, -1.6, -0.2, -1.2, -0.1, 3.4, 3.7, 0.8, 0.0, 2.0};
    double[] last = {1.9, 0.8, 1.1, 0.1, -0.1, 4.4, 5.5, 1.6, 4.6, 3.4};
    var attempts = new ArrayList<>(List.of(attemptWithSpeed("Once", 9)));
    for (int i = 0; i < first.length; i++) {
      attempts.addAll(
          List.of(
              attemptWithSpeed("P" + i, first[i]),
              attemptWithSpeed("P" + i, 7),
              attemptWithSpeed("P" + i, last[i])));
    }
    var test = new TrackStatistics(attempts).firstVersusLast().orElseThrow();
    assertThat(test.degreesOfFreedom()).isEqualTo(9);
    assertThat(test.gain()).isCloseTo(1.58, within(1e-12));
    assertThat(test.t()).isCloseTo(4.0621, within(5e-5));
    assertThat(test.p()).isCloseTo(0.002833, within(5e-7));
    assertThat(new TrackStatistics(attempts.subList(0, 4)).firstVersusLast()).isEmpty();
  }

  @Test
  void speedByAttemptAndTheBestTimesGoToCsv() throws IOException {
    var statistics =
        new TrackStatistics(
            List.of(
                attemptWithSpeed("A", 1),
                attemptWithSpeed("B", 2),
                attemptWithSpeed(BO.player(), 3),
                attemptWithSpeed("A", 4)));
    assertThat(statistics.bestPerPlayer())
        .containsExactly(
            attemptWithSpeed("A", 4), attemptWithSpeed(BO.player(), 3), attemptWithSpeed("B", 2));
    var tables = RaceCsvExport.export(folder, statistics, Map.of("brain", EASY.brainSpectrogram()));
    assertThat(Files.readAllLines(tables.resolve("speed-by-attempt.csv")))
        .containsExactly("attempt,players,mean,deviation,best", "1,3,2,1,3", "2,1,4,,4");
    assertThat(Files.readString(tables.resolve("attempts.csv")))
        .contains(",A,2,", ",\"'=Bö, \"\"B\"\"\",1,");
    assertThat(Files.readAllLines(tables.resolve("best-times.csv"))).hasSize(4);
    assertThat(Files.readAllLines(tables.resolve("spectrogram-brain.csv")))
        .hasSize(1 + EASY.brainResult().steps());
  }

  @Test
  void aLessonScoresTheBrainThatWasCopiedAsPerfectAndAnotherPlayLower() throws IOException {
    assertThat(likeness(ANN)).isEqualTo(1);
    assertThat(likeness(BO)).isBetween(0.2, 0.8);
  }

  private double likeness(RaceAttempt attempt) throws IOException {
    var loaded =
        ScriptLoader.onDisk()
            .loadExperiment(ImitationExperiment.write(folder, attempt), ExperimentOverrides.NONE);
    assertThat(loaded.diagnostics()).isEmpty();
    var plan = loaded.orThrow();
    return TrialRunner.run(plan.founders().get(0), plan.stages().get(0).conditions()).fitness();
  }

  private static RaceAttempt attemptWithSpeed(String player, double speed) {
    return new RaceAttempt(
        player,
        ANN.date(),
        EASY.track(),
        List.of(),
        new LaneResult(LaneResult.Outcome.TIME_UP, 50, speed, 1, ""));
  }
}
