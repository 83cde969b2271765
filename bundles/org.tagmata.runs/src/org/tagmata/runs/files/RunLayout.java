package org.tagmata.runs.files;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Set;

/**
 * The names of the files in the folder of a run, or of a grid of runs. {@code docs/runs.md} says
 * what each holds.
 */
public final class RunLayout {
  /** The SQLite database that holds the whole run. */
  public static final String DATABASE = "run.db";

  /**
   * SQLite's write-ahead log, which holds the latest generations while the run is being written.
   */
  public static final String DATABASE_LOG = DATABASE + "-wal";

  /** The script of the champion so far. */
  public static final String CHAMPION = "champion.creature";

  /** The table with a row for each generation. */
  public static final String GENERATIONS = "generations.csv";

  /** The folder with copies of the input scripts. */
  public static final String SCRIPTS = "scripts";

  /** The file that the writing process locks. */
  public static final String LOCK = "run.lock";

  /** The file whose existence asks the writing process to pause. */
  public static final String STOP = "stop";

  /** The description of a grid, whose runs are in subfolders. */
  public static final String GRID = "grid.json";

  private static final Set<String> RESERVED =
      Set.of(
          DATABASE,
          DATABASE_LOG,
          DATABASE + "-shm",
          DATABASE + "-journal",
          CHAMPION,
          GENERATIONS,
          SCRIPTS,
          LOCK,
          STOP,
          GRID);

  private RunLayout() {}

  /** Returns whether a folder has a run's database, valid or not. */
  public static boolean hasDatabase(Path folder) {
    return Files.exists(folder.resolve(DATABASE));
  }

  /** Returns whether a folder has the description of a grid, valid or not. */
  public static boolean hasGrid(Path folder) {
    return Files.isRegularFile(folder.resolve(GRID));
  }

  /**
   * Returns whether a path is, or lies within, one of the files that a run or a grid reserves.
   * Their temporary files count too, and case is ignored, as some file systems do.
   */
  static boolean isReserved(Path file) {
    for (var entry = file; entry.getParent() != null; entry = entry.getParent()) {
      var name = String.valueOf(entry.getFileName()).toLowerCase(Locale.ROOT);
      var folder = entry.resolveSibling("");
      if (RESERVED.contains(AtomicFiles.finalName(name))
          && (hasDatabase(folder) || hasGrid(folder))) {
        return true;
      }
    }
    return false;
  }
}
