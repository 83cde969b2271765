package org.tagmata.race.records;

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
import org.tagmata.core.failure.TrialFailure;
import org.tagmata.race.rules.PreparedTrack;
import org.tagmata.race.rules.RaceAttempt;
import org.tagmata.race.rules.RaceTrack;

/**
 * The saved attempts, kept as {@code .races} files in one folder. Each addition is written to a new
 * file, so that a failed write cannot harm earlier attempts. The store is thread-safe.
 */
public final class AttemptStore {
  private static final Comparator<RaceAttempt> BY_DATE =
      Comparator.comparing(RaceAttempt::instant).thenComparing(RaceAttempt::player);

  private final Path folder;
  private final List<String> readErrors = new ArrayList<>();
  private volatile List<RaceAttempt> attempts = List.of();

  /**
   * The outcome of merging other computers' files.
   *
   * @param added how many attempts were added
   * @param known how many attempts the store had already
   * @param rejections a message for each file or attempt that was left out
   */
  public record MergeResult(int added, int known, List<String> rejections) {}

  /** Reads all attempts in a folder, which need not exist. */
  public AttemptStore(Path folder) {
    this.folder = folder;
    var read = new ArrayList<RaceAttempt>();
    for (var file : files()) {
      try {
        read.addAll(RaceFile.read(file));
      } catch (IOException e) {
        readErrors.add(String.valueOf(e.getMessage()));
      }
    }
    addToMemory(withoutKnown(read));
  }

  /** Returns a message for each file that could not be read. */
  public List<String> readErrors() {
    return List.copyOf(readErrors);
  }

  /** Returns all attempts, the oldest first. */
  public List<RaceAttempt> attempts() {
    return attempts;
  }

  /** Returns the attempts on one track, the oldest first. */
  public List<RaceAttempt> attemptsOn(RaceTrack track) {
    return attempts.stream().filter(each -> each.track().matches(track)).toList();
  }

  /** Returns each track that has an attempt. Tracks that differ only in name count as one. */
  public List<RaceTrack> tracks() {
    var tracks = new LinkedHashMap<RaceTrack, RaceTrack>();
    attempts.forEach(each -> tracks.putIfAbsent(each.track().withName(""), each.track()));
    return List.copyOf(tracks.values());
  }

  /**
   * Saves those attempts that the store does not have yet. If writing fails, they are still kept in
   * memory.
   */
  public synchronized void add(List<RaceAttempt> offered) throws IOException {
    var newAttempts = withoutKnown(offered);
    if (!newAttempts.isEmpty()) {
      addToMemory(newAttempts);
      var day = newAttempts.get(0).date().replaceFirst("T.*", "");
      RaceFile.write(
          Files.createDirectories(folder)
              .resolve(day + "-" + UUID.randomUUID() + RaceFile.EXTENSION),
          newAttempts);
    }
  }

  /**
   * Adds the attempts in other computers' files, if they replay here exactly as they were recorded.
   */
  public MergeResult merge(List<Path> files) throws IOException {
    var rejections = new ArrayList<String>();
    var offered = new ArrayList<RaceAttempt>();
    for (var file : files) {
      try {
        offered.addAll(RaceFile.read(file));
      } catch (IOException e) {
        rejections.add(String.valueOf(e.getMessage()));
      }
    }
    var newAttempts = withoutKnown(offered);
    var preparedTracks = new HashMap<RaceTrack, PreparedTrack>();
    var verified = new ArrayList<RaceAttempt>();
    for (var attempt : newAttempts) {
      var subject = "The attempt of %s at %s ".formatted(attempt.player(), attempt.date());
      try {
        if (preparedTracks
            .computeIfAbsent(attempt.track(), PreparedTrack::of)
            .replay(attempt)
            .isPresent()) {
          verified.add(attempt);
        } else {
          rejections.add(subject + "does not replay as it was recorded.");
        }
      } catch (RuntimeException e) {
        rejections.add(subject + "cannot be replayed: " + TrialFailure.reasonFor(e));
      }
    }
    add(verified);
    return new MergeResult(
        verified.size(), offered.size() - newAttempts.size(), List.copyOf(rejections));
  }

  private List<RaceAttempt> withoutKnown(List<RaceAttempt> offered) {
    var seen =
        attempts.stream()
            .map(AttemptStore::identity)
            .collect(Collectors.toCollection(HashSet::new));
    return offered.stream().filter(each -> seen.add(identity(each))).toList();
  }

  private static List<Object> identity(RaceAttempt attempt) {
    return List.of(attempt.player(), attempt.date(), attempt.finish());
  }

  private void addToMemory(List<RaceAttempt> newAttempts) {
    attempts = Stream.concat(attempts.stream(), newAttempts.stream()).sorted(BY_DATE).toList();
  }

  private List<Path> files() {
    if (!Files.exists(folder)) {
      return List.of();
    }
    try (var files = Files.list(folder)) {
      return files.filter(file -> file.toString().endsWith(RaceFile.EXTENSION)).sorted().toList();
    } catch (IOException e) {
      readErrors.add(folder + " cannot be read.");
      return List.of();
    }
  }
}
