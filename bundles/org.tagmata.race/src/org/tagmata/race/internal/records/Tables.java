package org.tagmata.race.internal.records;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.tagmata.model.value.Numbers;
import org.tagmata.race.internal.rules.Attempt;
import org.tagmata.race.internal.rules.Spectrogram;
import org.tagmata.runs.internal.report.Csv;
import org.tagmata.runs.internal.store.Folders;

/**
 * Writes the results of a track as CSV files, in metres and seconds.
 */
public final class Tables {
  private Tables() {}

  /**
   * Writes the tables into a new folder inside a parent folder, and returns the new folder.
   * @param spectrograms the spectrograms to write, each by the name for its file
   */
  public static Path export(Path parent, Standings standings, Map<String, Spectrogram> spectrograms)
      throws IOException {
    var folder = Folders.numbered(parent, "race-results");
    write(folder, "attempts", attempts(standings, standings.attempts()));
    write(folder, "best-times", attempts(standings, standings.best()));
    write(
        folder,
        "speed-by-attempt",
        table(
            "attempt,players,mean,deviation,best",
            standings.rounds().stream()
                .map(
                    each ->
                        List.of(
                            each.number(),
                            each.players(),
                            each.mean(),
                            each.deviation(),
                            each.best()))));
    write(
        folder,
        "t-test",
        table(
            "players,first_mean,last_mean,gain,t,degrees_of_freedom,p",
            standings.learning().stream()
                .map(
                    test ->
                        List.of(
                            test.pairs(),
                            test.firstMean(),
                            test.lastMean(),
                            test.gain(),
                            test.t(),
                            test.freedom(),
                            test.p()))));
    for (var each : spectrograms.entrySet()) {
      write(folder, "spectrogram-" + each.getKey(), spectrogram(each.getValue()));
    }
    return folder;
  }

  private static String attempts(Standings standings, List<Attempt> attempts) {
    return table(
        "track,player,attempt,date,outcome,time,distance,speed",
        attempts.stream()
            .map(
                each ->
                    List.of(
                        each.track().label(),
                        each.player(),
                        standings.number(each),
                        each.date(),
                        each.finish().outcome().label(),
                        each.finish().time(),
                        each.finish().distance(),
                        each.finish().speed())));
  }

  private static String spectrogram(Spectrogram spectrogram) {
    var text = new StringBuilder("time,").append(Csv.line(spectrogram.actuators()));
    for (int step = 0; step < spectrogram.steps(); step++) {
      var cells = new ArrayList<>(List.of(Numbers.format(step * spectrogram.step(), 9)));
      for (var row : spectrogram.levels()) {
        cells.add(Numbers.format(row[step], 4));
      }
      text.append(Csv.line(cells));
    }
    return text.toString();
  }

  private static String table(String header, Stream<List<?>> rows) {
    return header + "\n" + rows.map(Csv::line).collect(Collectors.joining());
  }

  private static void write(Path folder, String name, String text) throws IOException {
    Files.writeString(folder.resolve(name + ".csv"), text);
  }
}
