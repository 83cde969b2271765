package org.tagmata.race.internal.records;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.tagmata.core.internal.check.Failure;
import org.tagmata.race.internal.rules.Attempt;
import org.tagmata.race.internal.rules.Track;
import org.tagmata.race.internal.rules.Venue;

/**
 * The saved attempts, kept as {@code .races} files in one folder. Each addition is written to a new file, so that a failed write cannot harm earlier attempts. The store is thread-safe.
 */
public final class Records {
  private static final Comparator<Attempt> BY_DATE =
      Comparator.comparing(Attempt::instant).thenComparing(Attempt::player);

  private final Path folder;
  private final List<String> faults = new ArrayList<>();
  private volatile List<Attempt> attempts = List.of();

  /**
   * The outcome of merging other computers' files.
   * @param added how many attempts were added
   * @param known how many attempts the store had already
   * @param rejections a message for each file or attempt that was left out
   */
  public record Merged(int added, int known, List<String> refusals) {}

  /**
   * Reads all attempts in a folder, which need not exist.
   */
  public Records(Path folder) {
    this.folder = folder;
    var read = new ArrayList<Attempt>();
    for (var file : files()) {
      try {
        read.addAll(RaceFile.read(file));
      } catch (IOException e) {
        faults.add(String.valueOf(e.getMessage()));
      }
    }
    remember(unknown(read));
  }

  /**
   * Returns a message for each file that could not be read.
   */
  public List<String> faults() {
    return List.copyOf(faults);
  }

  /**
   * Returns all attempts, the oldest first.
   */
  public List<Attempt> attempts() {
    return attempts;
  }

  /**
   * Returns the attempts on one track, the oldest first.
   */
  public List<Attempt> on(Track track) {
    return attempts.stream().filter(each -> each.track().matches(track)).toList();
  }

  /**
   * Returns each track that has an attempt. Tracks that differ only in name count as one.
   */
  public List<Track> tracks() {
    var tracks = new LinkedHashMap<Track, Track>();
    attempts.forEach(each -> tracks.putIfAbsent(each.track().named(""), each.track()));
    return List.copyOf(tracks.values());
  }

  /**
   * Saves those attempts that the store does not have yet. If writing fails, they are still kept in memory.
   */
  public synchronized void add(List<Attempt> more) throws IOException {
    var fresh = unknown(more);
    if (!fresh.isEmpty()) {
      remember(fresh);
      var day = fresh.get(0).date().replaceFirst("T.*", "");
      RaceFile.write(
          Files.createDirectories(folder)
              .resolve(day + "-" + UUID.randomUUID() + RaceFile.EXTENSION),
          fresh);
    }
  }

  /**
   * Adds the attempts in other computers' files, if they replay here exactly as they were recorded.
   */
  public Merged merge(List<Path> files) throws IOException {
    var refusals = new ArrayList<String>();
    var offered = new ArrayList<Attempt>();
    for (var file : files) {
      try {
        offered.addAll(RaceFile.read(file));
      } catch (IOException e) {
        refusals.add(String.valueOf(e.getMessage()));
      }
    }
    var fresh = unknown(offered);
    var venues = new HashMap<Track, Venue>();
    var sound = new ArrayList<Attempt>();
    for (var attempt : fresh) {
      var which = "The attempt of %s at %s ".formatted(attempt.player(), attempt.date());
      try {
        if (venues.computeIfAbsent(attempt.track(), Venue::of).replay(attempt).isPresent()) {
          sound.add(attempt);
        } else {
          refusals.add(which + "does not replay as it was recorded.");
        }
      } catch (RuntimeException e) {
        refusals.add(which + "cannot be replayed: " + Failure.reason(e));
      }
    }
    add(sound);
    return new Merged(sound.size(), offered.size() - fresh.size(), List.copyOf(refusals));
  }

  private List<Attempt> unknown(List<Attempt> offered) {
    var seen =
        attempts.stream().map(Records::identity).collect(Collectors.toCollection(HashSet::new));
    return offered.stream().filter(each -> seen.add(identity(each))).toList();
  }

  private static List<Object> identity(Attempt attempt) {
    return List.of(attempt.player(), attempt.date(), attempt.finish());
  }

  private void remember(List<Attempt> fresh) {
    attempts = Stream.concat(attempts.stream(), fresh.stream()).sorted(BY_DATE).toList();
  }

  private List<Path> files() {
    if (!Files.exists(folder)) {
      return List.of();
    }
    try (var files = Files.list(folder)) {
      return files.filter(file -> file.toString().endsWith(RaceFile.EXTENSION)).sorted().toList();
    } catch (IOException e) {
      faults.add(folder + " cannot be read.");
      return List.of();
    }
  }
}
