package org.tagmata.runs.internal.store;

import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.HashSet;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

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

  /** Tells the open lock file from any other. It is null on Windows, where that cannot be moved. */
  private final @Nullable Object identity;

  private FolderLock(Path folder, RandomAccessFile file) throws IOException {
    this.folder = folder;
    this.file = file;
    identity = identity(folder);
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
        if (!tryLock(file, folder)) {
          throw taken(folder);
        }
        Files.deleteIfExists(real.resolve(STOP));
        file.getChannel().lock(ALIVE, 1, false);
        var lock = new FolderLock(real, file);
        HELD.add(real);
        return lock;
      } catch (IOException e) {
        file.close();
        throw e;
      }
    }
  }

  /** Whether a living process is writing the folder. */
  public static boolean isHeld(Path folder) {
    return probe(folder) == Probe.HELD;
  }

  /** Whether the folder's file system refuses locks, as some network file systems do. */
  static boolean isUnlockable(Path folder) {
    return probe(folder) == Probe.UNLOCKABLE;
  }

  private enum Probe {
    FREE,
    HELD,
    UNLOCKABLE
  }

  private static Probe probe(Path folder) {
    synchronized (HELD) {
      try {
        if (HELD.contains(folder.toRealPath())) {
          return Probe.HELD;
        }
        try (var probe = new RandomAccessFile(folder.resolve(NAME).toFile(), "r")) {
          return probe.getChannel().tryLock(ALIVE, 1, true) == null ? Probe.HELD : Probe.FREE;
        }
      } catch (FileNotFoundException | FileSystemException noLockFile) {
        return Probe.FREE;
      } catch (IOException refused) {
        return Probe.UNLOCKABLE;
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

  /** Whether somebody has asked for a pause since the lock was taken, or has moved the folder. */
  public boolean stopRequested() {
    return !isInPlace() || Files.exists(folder.resolve(STOP));
  }

  /** Refuses to go on if the folder's path no longer leads to the folder that was locked. */
  public void requireInPlace() throws MovedException {
    if (!isInPlace()) {
      throw new MovedException(folder);
    }
  }

  boolean isInPlace() {
    try {
      return Objects.equals(identity, identity(folder));
    } catch (IOException gone) {
      return false;
    }
  }

  @Override
  public void close() throws IOException {
    synchronized (HELD) {
      try (file) {
        if (isInPlace()) {
          Files.deleteIfExists(folder.resolve(STOP));
        }
      } finally {
        HELD.remove(folder);
      }
    }
  }

  private static @Nullable Object identity(Path folder) throws IOException {
    return Files.readAttributes(folder.resolve(NAME), BasicFileAttributes.class).fileKey();
  }

  private static boolean tryLock(RandomAccessFile file, Path folder) throws RunException {
    try {
      return file.getChannel().tryLock(WRITER, 1, false) != null;
    } catch (IOException e) {
      throw new RunException(
          folder
              + " is on a file system without working file locks, which a run needs to keep a second writer out;"
              + " use a folder on another disk, or mount this one with locks",
          e);
    }
  }

  private static RunException taken(Path folder) {
    return new RunException(
        folder + " is being written by another process; wait for it to end, or stop it");
  }
}
