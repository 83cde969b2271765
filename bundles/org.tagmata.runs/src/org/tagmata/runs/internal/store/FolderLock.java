package org.tagmata.runs.internal.store;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Set;

/**
 * The right to write a run or a grid, which the system takes back when the process dies. The file
 * is never deleted, since two processes could then lock two files of one name.
 */
public final class FolderLock implements AutoCloseable {
  static final String NAME = "run.lock";

  private static final String STOP = "stop";

  /** Writers compete for one byte and readers probe another, so a probe never refuses a writer. */
  private static final int WRITER = 0;

  private static final int ALIVE = 1;

  /** On POSIX, closing a probe would drop this process's own lock, so those are not probed. */
  private static final Set<Path> HELD = new HashSet<>();

  private final Path folder;
  private final RandomAccessFile file;

  private FolderLock(Path folder, RandomAccessFile file) {
    this.folder = folder;
    this.file = file;
  }

  /** Takes the lock, or refuses at once. */
  public static FolderLock take(Path folder) throws IOException {
    var real = folder.toRealPath();
    if (!Files.isWritable(real)) {
      throw new RunException(folder + " is read-only; work on a copy of it");
    }
    synchronized (HELD) {
      if (HELD.contains(real)) {
        throw taken(folder);
      }
      var file = new RandomAccessFile(real.resolve(NAME).toFile(), "rw");
      try {
        if (file.getChannel().tryLock(WRITER, 1, false) == null) {
          throw taken(folder);
        }
        Files.deleteIfExists(real.resolve(STOP));
        file.getChannel().lock(ALIVE, 1, false);
      } catch (IOException e) {
        file.close();
        throw e;
      }
      HELD.add(real);
      return new FolderLock(real, file);
    }
  }

  /** Whether a living process is writing the folder. */
  public static boolean isHeld(Path folder) {
    synchronized (HELD) {
      try {
        if (HELD.contains(folder.toRealPath())) {
          return true;
        }
        try (var probe = new RandomAccessFile(folder.resolve(NAME).toFile(), "r")) {
          return probe.getChannel().tryLock(ALIVE, 1, true) == null;
        }
      } catch (IOException noLockFile) {
        return false;
      }
    }
  }

  /** Asks the folder's writer to pause, and says whether there is one. */
  public static boolean requestStop(Path folder) throws IOException {
    boolean held = isHeld(folder);
    if (held) {
      Files.write(folder.resolve(STOP), new byte[0]);
    }
    return held;
  }

  /** Whether somebody has asked for a pause since the lock was taken. */
  public boolean stopRequested() {
    return Files.exists(folder.resolve(STOP));
  }

  @Override
  public void close() throws IOException {
    synchronized (HELD) {
      try (file) {
        Files.deleteIfExists(folder.resolve(STOP));
      } finally {
        HELD.remove(folder);
      }
    }
  }

  private static RunException taken(Path folder) {
    return new RunException(
        folder + " is being written by another process; wait for it to end, or stop it");
  }
}
