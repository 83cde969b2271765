package org.tagmata.race.records;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.tagmata.model.value.Numbers;
import org.tagmata.race.rules.RaceAttempt;
import org.tagmata.race.rules.Spectrogram;
import org.tagmata.runs.files.AtomicFiles;
import org.tagmata.runs.files.CsvRows;

/** Writes the results of a track as CSV files, in metres and seconds. */
public final class RaceCsvExport {
  private RaceCsvExport() {}

  /**
   * Writes the tables into a new folder inside a parent folder, and returns the new folder.
   *
   * @param spectrograms the spectrograms to write, each by the name for its file
   */
  public static Path export(
      Path parent, TrackStatistics statistics, Map<String, Spectrogram> spectrograms)
      throws IOException {
    var folder = AtomicFiles.createNumberedFolder(parent, "race-results");
    write(folder, "attempts", attemptsTable(statistics, statistics.attempts()));
    write(folder, "best-times", attemptsTable(statistics, statistics.bestPerPlayer()));
    write(
        folder,
        "speed-by-attempt",
        table(
            "attempt,players,mean,deviation,best",
            statistics.rounds().stream()
                .map(
                    each ->
                        List.of(
                            each.attemptNumber(),
                            each.players(),
                            each.mean(),
                            each.deviation(),
                            each.best()))));
    write(
        folder,
        "t-test",
        table(
            "players,first_mean,last_mean,gain,t,degrees_of_freedom,p",
            statistics.firstVersusLast().stream()
                .map(
                    test ->
                        List.of(
                            test.pairs(),
                            test.firstMean(),
                            test.lastMean(),
                            test.gain(),
                            test.t(),
                            test.degreesOfFreedom(),
                            test.p()))));
    for (var each : spectrograms.entrySet()) {
      write(folder, "spectrogram-" + each.getKey(), spectrogramTable(each.getValue()));
    }
    return folder;
  }

  private static String attemptsTable(TrackStatistics statistics, List<RaceAttempt> attempts) {
    return table(
        "track,player,attempt,date,outcome,time,distance,speed",
        attempts.stream()
            .map(
                each ->
                    List.of(
                        each.track().label(),
                        each.player(),
                        statistics.attemptNumber(each),
                        each.date(),
                        each.finish().outcome().label(),
                        each.finish().time(),
                        each.finish().distance(),
                        each.finish().speed())));
  }

  private static String spectrogramTable(Spectrogram spectrogram) {
    var text = new StringBuilder("time,").append(CsvRows.line(spectrogram.actuators()));
    for (int step = 0; step < spectrogram.steps(); step++) {
      var cells = new ArrayList<>(List.of(Numbers.format(step * spectrogram.step(), 9)));
      for (var row : spectrogram.levels()) {
        cells.add(Numbers.format(row[step], 4));
      }
      text.append(CsvRows.line(cells));
    }
    return text.toString();
  }

  private static String table(String header, Stream<List<?>> rows) {
    return header + "\n" + rows.map(CsvRows::line).collect(Collectors.joining());
  }

  private static void write(Path folder, String name, String text) throws IOException {
    Files.writeString(folder.resolve(name + ".csv"), text);
  }
}
