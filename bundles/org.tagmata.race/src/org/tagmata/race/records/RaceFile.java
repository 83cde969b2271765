package org.tagmata.race.records;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.tagmata.race.rules.KeyPress;
import org.tagmata.race.rules.LaneResult;
import org.tagmata.race.rules.RaceAttempt;
import org.tagmata.race.rules.RaceTrack;
import org.tagmata.runs.files.AtomicFiles;

/**
 * Reads and writes {@code .races} files, which hold attempts as JSON with each track written once.
 * The JSON keys are the names of record components, here and in {@link RaceTrack}, {@link
 * LaneResult}, {@link KeyPress} and {@code TrackPhysics}, so renaming one of those changes the
 * format.
 */
public final class RaceFile {

  /** The ending of a race file's name. */
  public static final String EXTENSION = ".races";

  private static final int FORMAT = 1;
  private static final long MAX_BYTES = 64 << 20;
  private static final Gson JSON = new GsonBuilder().disableHtmlEscaping().create();

  private RaceFile() {}

  private record Contents(int format, List<RaceTrack> tracks, List<StoredAttempt> attempts) {}

  /**
   * An attempt as the file holds it.
   *
   * @param track an index into the file's tracks
   */
  private record StoredAttempt(
      String player, String date, int track, LaneResult finish, List<KeyPress> presses) {}

  /** Writes attempts to a file. If writing fails, the file is left as it was. */
  public static void write(Path file, List<RaceAttempt> attempts) throws IOException {
    var tracks = attempts.stream().map(RaceAttempt::track).distinct().toList();
    var rows =
        attempts.stream()
            .map(
                each ->
                    new StoredAttempt(
                        each.player(),
                        each.date(),
                        tracks.indexOf(each.track()),
                        each.finish(),
                        each.presses()))
            .toList();
    var text = JSON.toJson(new Contents(FORMAT, tracks, rows)) + "\n";
    AtomicFiles.replace(file, out -> out.write(text.getBytes(StandardCharsets.UTF_8)));
  }

  /**
   * Reads the attempts in a file.
   *
   * @throws IOException with a message for the user, if the file is missing, damaged or of a newer
   *     format
   */
  public static List<RaceAttempt> read(Path file) throws IOException {
    if (!Files.isRegularFile(file) || Files.size(file) > MAX_BYTES) {
      throw new IOException(file + " is missing, or too large to hold races.");
    }
    try {
      var json =
          JsonParser.parseString(new String(Files.readAllBytes(file), StandardCharsets.UTF_8));
      int format = json.getAsJsonObject().get("format").getAsInt();
      if (format > FORMAT) {
        throw new IOException(
            "%s has format %s, and needs a newer Tagmata.".formatted(file, format));
      }
      var contents = JSON.fromJson(json, Contents.class);
      return contents.attempts().stream()
          .map(
              row ->
                  new RaceAttempt(
                      row.player(),
                      row.date(),
                      contents.tracks().get(row.track()),
                      row.presses(),
                      row.finish()))
          .toList();
    } catch (RuntimeException e) {
      throw new IOException(file + " is damaged, or holds no races.", e);
    }
  }
}
