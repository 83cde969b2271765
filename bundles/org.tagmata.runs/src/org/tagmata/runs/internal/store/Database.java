package org.tagmata.runs.internal.store;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import java.util.regex.Pattern;

/** The format of {@code run.db}, which {@code docs/runs.md} explains, and the way into it. */
final class Database {
  static final String NAME = "run.db";

  /** "Tgma" in ASCII. */
  static final int APPLICATION_ID = 0x54676d61;

  static final int VERSION = 2;

  static final String REFERENCE =
      """
      reference (creature INTEGER PRIMARY KEY REFERENCES creature, engine TEXT NOT NULL,
        score REAL, failure TEXT)""";

  static final String FINALS =
      """
      finals (creature INTEGER PRIMARY KEY REFERENCES creature, finalists TEXT NOT NULL,
        variants INTEGER NOT NULL, failed INTEGER NOT NULL, score REAL, objectives TEXT,
        measures TEXT NOT NULL, failure TEXT, trajectory INTEGER NOT NULL, deviation REAL,
        typical INTEGER NOT NULL, typical_trajectory INTEGER NOT NULL)""";

  private static final List<String> TABLES =
      List.of(
          """
          run (experiment TEXT NOT NULL, script TEXT NOT NULL, seed INTEGER NOT NULL,
            overrides TEXT NOT NULL, created TEXT NOT NULL, state TEXT NOT NULL, failure TEXT,
            progress REAL NOT NULL, extended INTEGER NOT NULL, forced INTEGER NOT NULL,
            defaults TEXT NOT NULL, approximate INTEGER NOT NULL)""",
          "input (path TEXT PRIMARY KEY, content BLOB NOT NULL)",
          "plugin (name TEXT PRIMARY KEY, version TEXT NOT NULL)",
          "conditions (id INTEGER PRIMARY KEY, description TEXT NOT NULL)",
          """
          stage (number INTEGER PRIMARY KEY, name TEXT NOT NULL, aspects TEXT NOT NULL,
            search TEXT NOT NULL, arguments TEXT NOT NULL)""",
          """
          structure (id INTEGER PRIMARY KEY, digest BLOB NOT NULL UNIQUE, data BLOB NOT NULL)""",
          """
          generation (number INTEGER PRIMARY KEY, stage INTEGER NOT NULL REFERENCES stage,
            conditions INTEGER NOT NULL REFERENCES conditions, born INTEGER NOT NULL,
            trials INTEGER NOT NULL, seconds REAL NOT NULL, population INTEGER NOT NULL,
            failed INTEGER NOT NULL, best REAL, q3 REAL, median REAL, q1 REAL, worst REAL,
            champion INTEGER NOT NULL REFERENCES creature, champion_score REAL NOT NULL,
            scores BLOB NOT NULL, members TEXT NOT NULL, notes TEXT, steps INTEGER)""",
          """
          creature (id INTEGER PRIMARY KEY, generation INTEGER NOT NULL REFERENCES generation,
            score REAL, objectives TEXT, measures TEXT NOT NULL, parents TEXT NOT NULL,
            fate TEXT NOT NULL, failure TEXT, trajectory INTEGER NOT NULL,
            structure INTEGER NOT NULL REFERENCES structure, genes BLOB NOT NULL,
            variants INTEGER, cap REAL)""",
          """
          recheck (creature INTEGER PRIMARY KEY REFERENCES creature, step REAL NOT NULL,
            score REAL, failure TEXT, idle REAL, steps INTEGER NOT NULL)""",
          REFERENCE,
          FINALS,
          "checkpoint (id INTEGER PRIMARY KEY, state BLOB NOT NULL)");

  /** The types of file system that other machines may read, without sharing this one's memory. */
  private static final Pattern NETWORK =
      Pattern.compile("nfs\\d?|cifs|smb.*|afs|9p|lustre|gpfs|beegfs|ceph|fuse\\.(sshfs|glusterfs)");

  private Database() {}

  /** Lays out a new file. */
  static void define(Sql sql) throws RunException {
    sql.execute("PRAGMA application_id = " + APPLICATION_ID);
    sql.execute("PRAGMA user_version = " + VERSION);
    for (var table : TABLES) {
      sql.execute("CREATE TABLE " + table);
    }
  }

  /** Opens a run's database without the right to change it, if this release can read it. */
  static Sql read(Path folder) throws RunException {
    var file = folder.resolve(NAME);
    if (!Files.isRegularFile(file)) {
      throw new RunException(
          folder + (Files.exists(folder) ? " is not a run: it has no " + NAME : ": no such run"));
    } else if (FolderLock.isUnlockable(folder)) {
      return readUnlocked(file);
    }
    try {
      return checked(new Sql(file, "mode=ro"));
    } catch (RunException e) {
      if (Sql.needsRollback(e) && Files.isWritable(folder)) {
        checked(new Sql(file, "mode=rw")).close();
        return checked(new Sql(file, "mode=ro"));
      } else if (Sql.lacksSharedMemory(e) && !FolderLock.isHeld(folder)) {
        return readUnlocked(file);
      }
      // A file that was left in WAL mode without its log cannot be read unless SQLite may make one.
      // With no log there is no writer either, so it can be read as it stands.
      if (Files.isWritable(folder) || Files.exists(folder.resolve(NAME + "-wal"))) {
        throw e;
      }
      return checked(new Sql(file, "mode=ro&immutable=1"));
    }
  }

  /** Reads a file and its log with neither locks nor shared memory, where no writer is at work. */
  private static Sql readUnlocked(Path file) throws RunException {
    return checked(unshared(file, "mode=ro&vfs=unix-none"));
  }

  /** Reads every page, so that a damaged file is never written to. */
  static void verify(Path folder) throws RunException {
    try (var sql = read(folder)) {
      if (!sql.one("PRAGMA quick_check(1)", row -> row.getString(1)).equals("ok")) {
        throw Sql.damaged(sql.file(), "some of its pages were overwritten", null);
      }
      requireLastPage(sql.file(), pragma(sql, "page_size"));
    }
  }

  /** A full disk may leave part of a page in the file, but the log then has the whole of it. */
  private static void requireLastPage(Path file, int pageSize) throws RunException {
    long size = file.toFile().length();
    if (size % pageSize == 0) {
      return;
    }
    try (var log = new RandomAccessFile(file + "-wal", "r")) {
      // After a header of 32 bytes, each page has one of 24 that starts with its number.
      for (long frame = 32; frame + 24 + pageSize <= log.length(); frame += 24 + pageSize) {
        log.seek(frame);
        if (log.readInt() == size / pageSize + 1) {
          return;
        }
      }
    } catch (IOException e) {
      throw Sql.damaged(file, "it was cut short", e);
    }
    throw Sql.damaged(file, "it was cut short", null);
  }

  /**
   * Opens it for the one writer. With a write-ahead log readers never hold the writer up, and a
   * commit need not wait for the disk: a power cut may lose the last generations, but not the run.
   * The log needs memory that all readers share, so on a network file system a rollback journal
   * takes its place.
   */
  static Sql write(Path folder) throws IOException {
    var file = folder.resolve(NAME);
    try {
      return write(file, !isOnNetwork(folder));
    } catch (RunException e) {
      if (!Sql.lacksSharedMemory(e)) {
        throw e;
      }
      try (var sql = unshared(file, "mode=rw")) {
        sql.execute("PRAGMA journal_mode = MEMORY");
      }
      // The attempt has left a file that SQLite will not use again.
      Files.deleteIfExists(Path.of(file + "-shm"));
      return write(file, false);
    }
  }

  private static boolean isOnNetwork(Path folder) {
    try {
      return NETWORK.matcher(Files.getFileStore(folder).type()).matches();
    } catch (IOException unlisted) {
      return false;
    }
  }

  /** Opens a connection that keeps the index of a log in its own memory. */
  private static Sql unshared(Path file, String mode) throws RunException {
    var sql = new Sql(file, mode);
    sql.execute("PRAGMA locking_mode = EXCLUSIVE");
    return sql;
  }

  private static Sql write(Path file, boolean logged) throws RunException {
    var sql = new Sql(file, "mode=rw");
    try {
      if (!logged) {
        sql.execute("PRAGMA journal_mode = DELETE");
      } else if (!sql.one("PRAGMA journal_mode", row -> row.getString(1)).equals("wal")) {
        // The switch rewrites two bytes. A journal file for that, if left by a kill, would keep
        // out every connection that may only read.
        sql.execute("PRAGMA journal_mode = MEMORY");
        if (!sql.one("PRAGMA journal_mode = WAL", row -> row.getString(1)).equals("wal")) {
          sql.execute("PRAGMA journal_mode = DELETE");
        }
      }
      sql.execute("PRAGMA synchronous = " + (logged ? "NORMAL" : "FULL"));
      if (pragma(sql, "user_version") == 1) {
        Migration.onDisk(sql);
      }
      return sql;
    } catch (RunException e) {
      sql.close();
      throw e;
    }
  }

  /** Folds the log into the file, which then stands alone, unless a reader stays in the way. */
  static void settle(Sql sql) {
    for (int attempt = 0; attempt < 20; attempt++) {
      try {
        sql.execute("PRAGMA journal_mode = MEMORY");
        return;
      } catch (RunException inTheWay) {
        LockSupport.parkNanos(10_000_000);
      }
    }
  }

  static RunException tooNew(Path file, int version, int known) {
    return new RunException(
        "%s has format %s, and this Tagmata reads up to %s; open it with a newer release"
            .formatted(file, version, known));
  }

  private static Sql checked(Sql sql) throws RunException {
    try {
      check(sql);
      if (pragma(sql, "user_version") == 1) {
        Migration.inMemory(sql);
      }
      return sql;
    } catch (RunException e) {
      sql.close();
      throw e;
    }
  }

  // Asks SQLite rather than reading the header: on POSIX, closing a file drops all the locks that
  // the process has on it, those of other connections too.
  private static void check(Sql sql) throws RunException {
    var file = sql.file();
    long size;
    try {
      size = Files.size(file);
    } catch (IOException e) {
      throw new RunException(file + " cannot be read", e);
    }
    // SQLite takes one byte for none, and then deletes the log beside it.
    if (size <= 1) {
      throw Sql.damaged(file, "it is empty", null);
    }
    if (pragma(sql, "application_id") != APPLICATION_ID) {
      throw Sql.foreign(file);
    }
    int version = pragma(sql, "user_version");
    if (version > VERSION) {
      throw tooNew(file, version, VERSION);
    }
    // SQLite itself misses a cut within the last page. With a log, the file may be growing.
    if (size % pragma(sql, "page_size") != 0 && !Files.exists(Path.of(file + "-wal"))) {
      throw Sql.damaged(file, "it was cut short", null);
    }
  }

  private static int pragma(Sql sql, String name) throws RunException {
    return sql.one("PRAGMA " + name, row -> row.getInt(1));
  }
}
