package org.tagmata.ui.runs.internal.follow;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.tagmata.runs.internal.store.FolderLock;
import org.tagmata.runs.internal.store.Grid;
import org.tagmata.runs.internal.store.Run;

/**
 * Reads run folders repeatedly, and opens only those that have changed since the last time. It is not thread-safe.
 */
final class Survey {
  private Map<Path, Seen> before = Map.of();
  private Map<Path, Seen> now = new HashMap<>();

  /**
   * What was read from a folder.
   * @param identity changes when the folder is deleted and another run takes its name
   * @param stamp changes when anything is written to the run
   * @param cells the folders of the planned runs, if this is a folder of runs
   */
  private record Seen(Object identity, Object stamp, Entry entry, List<Path> cells) {}

  /**
   * Returns whether a folder looks like a run or a folder of runs.
   */
  static boolean holdsRuns(Path folder) {
    return Run.isRun(folder) || Grid.isGrid(folder);
  }

  /**
   * Returns an entry for each of the folders that holds runs, newest first.
   */
  List<Entry> read(Collection<Path> folders) {
    now = new HashMap<>();
    var entries =
        folders.stream()
            .filter(Survey::holdsRuns)
            .filter(folder -> folders.stream().noneMatch(other -> isCell(folder, other)))
            .map(this::read)
            .sorted(Comparator.comparing(Survey::created).reversed().thenComparing(Entry::folder))
            .toList();
    before = now;
    return entries;
  }

  private static boolean isCell(Path folder, Path grid) {
    return grid.equals(folder.getParent()) && Grid.isGrid(grid);
  }

  private static Instant created(Entry entry) {
    return entry.runs().isEmpty() ? Instant.MAX : entry.runs().get(0).run().created();
  }

  private Entry read(Path folder) {
    Seen seen;
    try {
      seen = Grid.isGrid(folder) ? several(folder) : single(folder);
    } catch (IOException e) {
      return new Entry.Unreadable(folder, String.valueOf(e.getMessage()));
    }
    now.put(folder, seen);
    return seen.entry();
  }

  private Seen single(Path folder) throws IOException {
    var stamp =
        List.of(
            FolderLock.isHeld(folder),
            stamp(folder.resolve("run.db")),
            stamp(folder.resolve("run.db-wal")));
    var last = before.get(folder);
    if (last != null && last.stamp().equals(stamp) && !last.entry().isBusy()) {
      return last;
    }
    var run = Run.open(folder);
    var identity = List.of(run.created(), run.experiment(), run.variant());
    if (last != null
        && last.identity().equals(identity)
        && last.entry() instanceof Entry.Single known) {
      // The old object is kept, because it has already parsed its scripts and the views compare it
      // by identity.
      run = known.run();
    }
    return new Seen(identity, stamp, new Entry.Single(run, run.status()), List.of());
  }

  private Seen several(Path folder) throws IOException {
    var stamp = stamp(folder.resolve("grid.json"));
    var last = before.get(folder);
    var cells =
        last != null && last.stamp().equals(stamp)
            ? last.cells()
            : Grid.open(folder).cells().stream().map(Grid.Cell::folder).toList();
    boolean alive = FolderLock.isHeld(folder);
    var begun = cells.stream().filter(Run::isRun).map(this::read).toList();
    return new Seen(stamp, stamp, new Entry.Several(folder, cells.size(), alive, begun), cells);
  }

  private static List<Long> stamp(Path file) {
    return List.of(file.toFile().lastModified(), file.toFile().length());
  }
}
