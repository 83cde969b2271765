package org.tagmata.tests.race;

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
import org.tagmata.core.internal.compile.Overrides;
import org.tagmata.core.internal.trial.Trials;
import org.tagmata.core.math.Vec3;
import org.tagmata.dsl.internal.read.Scripts;
import org.tagmata.race.internal.records.Lesson;
import org.tagmata.race.internal.records.RaceFile;
import org.tagmata.race.internal.records.Records;
import org.tagmata.race.internal.records.Standings;
import org.tagmata.race.internal.records.Tables;
import org.tagmata.race.internal.rules.Attempt;
import org.tagmata.race.internal.rules.Finish;
import org.tagmata.race.internal.rules.KeyMap;
import org.tagmata.race.internal.rules.Physics;
import org.tagmata.race.internal.rules.Press;
import org.tagmata.race.internal.rules.Track;
import org.tagmata.race.internal.rules.Venue;

/**
 * Checks how attempts are saved, merged, analysed and exported.
 */
class RecordsTest {
  private static final Venue EASY = Racing.shipped("easy", 3, KeyMap.SIZE, true);
  private static final Attempt ANN = Racing.attempt(EASY, "Ann", 2, Racing.copying(EASY));
  private static final Attempt BO = Racing.attempt(EASY, "=Bö, \"B\"", 1, step -> step / 9 % 4);

  private final Path folder;

  RecordsTest(@TempDir Path folder) {
    this.folder = folder;
  }

  @Test
  void aSavedAttemptReplaysExactlyFromItsFileAlone() throws IOException {
    new Records(folder).add(List.of(ANN, BO));
    var read = new Records(folder).attempts();
    assertThat(read).containsExactly(BO, ANN);
    var levels = Venue.of(read.get(0).track()).replay(read.get(0)).orElseThrow().levels();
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
        new Physics(
            "ode4j", Map.of("step", 0.02), new Vec3(0, 0, -9), true, 0.5, 3, 1, Map.of(), 7);
    assertThat(RaceFile.read(file))
        .containsExactly(
            new Attempt(
                "P",
                "2026-01-01T00:00:00Z",
                new Track("T", "", physics, 5, true, 1, 2, List.of(0, 1), 9),
                List.of(new Press(1, 2, 3)),
                new Finish(Finish.Outcome.TIME_UP, 450, 4, 9, "ab")));
  }

  @Test
  void mergingAddsEachSoundAttemptOnceAndNamesTheRest() throws IOException {
    var records = new Records(folder.resolve("here"));
    records.add(List.of(ANN));
    var renamed =
        new Attempt(BO.player(), BO.date(), BO.track().named("theirs"), BO.presses(), BO.finish());
    var forged = new Attempt("Cy", BO.date(), BO.track(), BO.presses(), ANN.finish());
    var shared = folder.resolve("shared.races");
    RaceFile.write(shared, List.of(ANN, renamed, forged));
    var newer = Files.writeString(folder.resolve("newer.races"), "{\"format\": 2}");
    var cut =
        Files.writeString(folder.resolve("cut.races"), Files.readString(shared).substring(0, 500));
    var merged = records.merge(List.of(newer, cut, shared));
    assertThat(List.of(merged.added(), merged.known())).containsExactly(1, 1);
    assertThat(merged.refusals())
        .satisfiesExactly(
            first -> assertThat(first).contains("newer.races", "newer Tagmata"),
            second -> assertThat(second).contains("cut.races", "damaged"),
            third -> assertThat(third).contains("Cy", "does not replay"));
    assertThat(records.merge(List.of(shared)).added()).isZero();
    Files.copy(cut, folder.resolve("here/cut.races"));
    var again = new Records(folder.resolve("here"));
    assertThat(again.on(EASY.track())).containsExactly(renamed, ANN);
    assertThat(again.tracks()).hasSize(1);
    assertThat(again.faults()).hasSize(1);
  }

  /**
   * The data are the hours of extra sleep in Student, "The probable error of a mean" (1908), for which t = 4.0621 and p = 0.002833.
   */
  @Test
  void theTestOfFirstAgainstLastAttemptsGivesStudentsOwnResult() {
    double[] first = {0.7, -1.6, -0.2, -1.2, -0.1, 3.4, 3.7, 0.8, 0.0, 2.0};
    double[] last = {1.9, 0.8, 1.1, 0.1, -0.1, 4.4, 5.5, 1.6, 4.6, 3.4};
    var attempts = new ArrayList<>(List.of(at("Once", 9)));
    for (int i = 0; i < first.length; i++) {
      attempts.addAll(List.of(at("P" + i, first[i]), at("P" + i, 7), at("P" + i, last[i])));
    }
    var test = new Standings(attempts).learning().orElseThrow();
    assertThat(test.freedom()).isEqualTo(9);
    assertThat(test.gain()).isCloseTo(1.58, within(1e-12));
    assertThat(test.t()).isCloseTo(4.0621, within(5e-5));
    assertThat(test.p()).isCloseTo(0.002833, within(5e-7));
    assertThat(new Standings(attempts.subList(0, 4)).learning()).isEmpty();
  }

  @Test
  void speedByAttemptAndTheBestTimesGoToCsv() throws IOException {
    var standings = new Standings(List.of(at("A", 1), at("B", 2), at(BO.player(), 3), at("A", 4)));
    assertThat(standings.best()).containsExactly(at("A", 4), at(BO.player(), 3), at("B", 2));
    var tables = Tables.export(folder, standings, Map.of("brain", EASY.brainSpectrogram()));
    assertThat(Files.readAllLines(tables.resolve("speed-by-attempt.csv")))
        .containsExactly("attempt,players,mean,deviation,best", "1,3,2,1,3", "2,1,4,,4");
    assertThat(Files.readString(tables.resolve("attempts.csv")))
        .contains(",A,2,", ",\"'=Bö, \"\"B\"\"\",1,");
    assertThat(Files.readAllLines(tables.resolve("best-times.csv"))).hasSize(4);
    assertThat(Files.readAllLines(tables.resolve("spectrogram-brain.csv")))
        .hasSize(1 + EASY.brainFinish().steps());
  }

  @Test
  void aLessonScoresTheBrainThatWasCopiedAsPerfectAndAnotherPlayLower() throws IOException {
    assertThat(likeness(ANN)).isEqualTo(1);
    assertThat(likeness(BO)).isBetween(0.2, 0.8);
  }

  private double likeness(Attempt attempt) throws IOException {
    var loaded = Scripts.onDisk().experiment(Lesson.write(folder, attempt), Overrides.NONE);
    assertThat(loaded.diagnostics()).isEmpty();
    var plan = loaded.orThrow();
    return Trials.run(plan.founders().get(0), plan.stages().get(0).conditions()).fitness();
  }

  private static Attempt at(String player, double speed) {
    return new Attempt(
        player,
        ANN.date(),
        EASY.track(),
        List.of(),
        new Finish(Finish.Outcome.TIME_UP, 50, speed, 1, ""));
  }
}
