package org.tagmata.runs.internal.store;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import java.util.regex.Pattern;
import org.tagmata.runs.files.RunLayout;
import org.tagmata.runs.store.RunException;

/**
 * Defines the schema of a run's SQLite database, {@code run.db}, and opens it for reading or
 * writing. {@code docs/runs.md} explains the tables.
 */
public final class RunDatabase {

  /** The SQLite application id that marks a file as a run, which is "Tgma" in ASCII. */
  static final int APPLICATION_ID = 0x54676d61;

  static final int VERSION = 2;

  static final String REFERENCE_TABLE =
      """
      reference (creature INTEGER PRIMARY KEY REFERENCES creature, engine TEXT NOT NULL,
        score REAL, failure TEXT)""";

  static final String FINALS_TABLE =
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
          REFERENCE_TABLE,
          FINALS_TABLE,
          "checkpoint (id INTEGER PRIMARY KEY, state BLOB NOT NULL)");

  /**
   * Matches the types of network file system. Their readers may be on other machines, which cannot
   * share the memory that SQLite's write-ahead log needs.
   */
  private static final Pattern NETWORK_FILE_SYSTEM =
      Pattern.compile("nfs\\d?|cifs|smb.*|afs|9p|lustre|gpfs|beegfs|ceph|fuse\\.(sshfs|glusterfs)");

  private RunDatabase() {}

  /** Creates the tables in a new database. */
  static void createSchema(SqlConnection sql) throws RunException {
    sql.execute("PRAGMA application_id = " + APPLICATION_ID);
    sql.execute("PRAGMA user_version = " + VERSION);
    for (var table : TABLES) {
      sql.execute("CREATE TABLE " + table);
    }
  }

  /**
   * Opens a run's database read-only.
   *
   * @throws RunException if it is missing, damaged, or of a newer format than this release reads
   */
  public static SqlConnection openForReading(Path folder) throws RunException {
    var file = folder.resolve(RunLayout.DATABASE);
    if (!Files.isRegularFile(file)) {
      throw new RunException(
          folder
              + (Files.exists(folder)
                  ? " is not a run: it has no " + RunLayout.DATABASE
                  : ": no such run"));
    } else if (FolderLock.isUnlockable(folder)) {
      return openWithoutLocks(file);
    }
    try {
      return prepareForReading(new SqlConnection(file, "mode=ro"));
    } catch (RunException e) {
      if (SqlConnection.needsRollback(e) && Files.isWritable(folder)) {
        prepareForReading(new SqlConnection(file, "mode=rw")).close();
        return prepareForReading(new SqlConnection(file, "mode=ro"));
      } else if (SqlConnection.lacksSharedMemory(e) && !FolderLock.isHeld(folder)) {
        return openWithoutLocks(file);
      }
      // A file that was left in WAL mode without its log cannot be read unless SQLite may create
      // one. With no log there is no writer either, so the file can be read as immutable.
      if (Files.isWritable(folder) || Files.exists(folder.resolve(RunLayout.DATABASE_LOG))) {
        throw e;
      }
      return prepareForReading(new SqlConnection(file, "mode=ro&immutable=1"));
    }
  }

  /**
   * Opens a database and its log with neither locks nor shared memory. This is safe only while
   * nothing writes to it.
   */
  private static SqlConnection openWithoutLocks(Path file) throws RunException {
    return prepareForReading(openExclusive(file, "mode=ro&vfs=unix-none"));
  }

  /** Checks every page of the database, so that a damaged file is never written to. */
  static void verify(Path folder) throws RunException {
    try (var sql = openForReading(folder)) {
      if (!sql.one("PRAGMA quick_check(1)", row -> row.getString(1)).equals("ok")) {
        throw SqlConnection.damaged(sql.file(), "some of its pages were overwritten", null);
      }
      requireLastPage(sql.file(), pragma(sql, "page_size"));
    }
  }

  /**
   * Refuses a file that ends within a page, unless the write-ahead log holds that page. A full disk
   * may leave such a partial page, and SQLite then recovers it from the log.
   */
  private static void requireLastPage(Path file, int pageSize) throws RunException {
    long size = file.toFile().length();
    if (size % pageSize == 0) {
      return;
    }
    try (var log = new RandomAccessFile(file + "-wal", "r")) {
      // The log has a header of 32 bytes. Each page in it follows a frame header of 24 bytes, which
      // starts with the page's number.
      for (long frame = 32; frame + 24 + pageSize <= log.length(); frame += 24 + pageSize) {
        log.seek(frame);
        if (log.readInt() == size / pageSize + 1) {
          return;
        }
      }
    } catch (IOException e) {
      throw SqlConnection.damaged(file, "it was cut short", e);
    }
    throw SqlConnection.damaged(file, "it was cut short", null);
  }

  /**
   * Opens a run's database for its only writer, and migrates an older format.
   *
   * <p>With a write-ahead log, readers never block the writer, and a commit need not wait for the
   * disk: a power cut may lose the last generations, but not the run. The log needs memory that all
   * readers share, so on a network file system a rollback journal takes its place.
   */
  static SqlConnection openForWriting(Path folder) throws IOException {
    var file = folder.resolve(RunLayout.DATABASE);
    try {
      return openForWriting(file, !isOnNetwork(folder));
    } catch (RunException e) {
      if (!SqlConnection.lacksSharedMemory(e)) {
        throw e;
      }
      try (var sql = openExclusive(file, "mode=rw")) {
        sql.execute("PRAGMA journal_mode = MEMORY");
      }
      // The failed attempt has left a shared-memory file that SQLite will not use again.
      Files.deleteIfExists(Path.of(file + "-shm"));
      return openForWriting(file, false);
    }
  }

  private static boolean isOnNetwork(Path folder) {
    try {
      return NETWORK_FILE_SYSTEM.matcher(Files.getFileStore(folder).type()).matches();
    } catch (IOException unlisted) {
      return false;
    }
  }

  /**
   * Opens a connection in exclusive locking mode, in which SQLite keeps the log's index in private
   * instead of shared memory.
   */
  private static SqlConnection openExclusive(Path file, String mode) throws RunException {
    var sql = new SqlConnection(file, mode);
    sql.execute("PRAGMA locking_mode = EXCLUSIVE");
    return sql;
  }

  private static SqlConnection openForWriting(Path file, boolean useWal) throws RunException {
    var sql = new SqlConnection(file, "mode=rw");
    try {
      if (!useWal) {
        sql.execute("PRAGMA journal_mode = DELETE");
      } else if (!sql.one("PRAGMA journal_mode", row -> row.getString(1)).equals("wal")) {
        // Switching to WAL rewrites two bytes of the header. The journal for that is kept in
        // memory, since a journal file left by a kill would lock out every read-only connection.
        sql.execute("PRAGMA journal_mode = MEMORY");
        if (!sql.one("PRAGMA journal_mode = WAL", row -> row.getString(1)).equals("wal")) {
          sql.execute("PRAGMA journal_mode = DELETE");
        }
      }
      sql.execute("PRAGMA synchronous = " + (useWal ? "NORMAL" : "FULL"));
      if (pragma(sql, "user_version") == 1) {
        Format1Migration.rewrite(sql);
      }
      return sql;
    } catch (RunException e) {
      sql.close();
      throw e;
    }
  }

  /**
   * Checkpoints the write-ahead log and deletes it, so that {@code run.db} stands alone. If a
   * reader blocks this for 200 ms, the log is left as it is.
   */
  static void leaveWalMode(SqlConnection sql) {
    for (int attempt = 0; attempt < 20; attempt++) {
      try {
        sql.execute("PRAGMA journal_mode = MEMORY");
        return;
      } catch (RunException busy) {
        LockSupport.parkNanos(10_000_000);
      }
    }
  }

  public static RunException tooNew(Path file, int version, int supported) {
    return new RunException(
        "%s has format %s, and this Tagmata reads up to %s; open it with a newer release"
            .formatted(file, version, supported));
  }

  private static SqlConnection prepareForReading(SqlConnection sql) throws RunException {
    try {
      checkHeader(sql);
      if (pragma(sql, "user_version") == 1) {
        Format1Migration.createViews(sql);
      }
      return sql;
    } catch (RunException e) {
      sql.close();
      throw e;
    }
  }

  // This asks SQLite instead of reading the header itself: on POSIX, closing a file drops all the
  // locks that the process has on it, including those of other connections.
  private static void checkHeader(SqlConnection sql) throws RunException {
    var file = sql.file();
    long size;
    try {
      size = Files.size(file);
    } catch (IOException e) {
      throw new RunException(file + " cannot be read", e);
    }
    // SQLite treats a file of one byte as empty, and would then delete the log beside it.
    if (size <= 1) {
      throw SqlConnection.damaged(file, "it is empty", null);
    }
    if (pragma(sql, "application_id") != APPLICATION_ID) {
      throw SqlConnection.notARun(file);
    }
    int version = pragma(sql, "user_version");
    if (version > VERSION) {
      throw tooNew(file, version, VERSION);
    }
    // SQLite itself does not notice a file that was cut within its last page. If there is a log,
    // the file may just be growing.
    if (size % pragma(sql, "page_size") != 0 && !Files.exists(Path.of(file + "-wal"))) {
      throw SqlConnection.damaged(file, "it was cut short", null);
    }
  }

  private static int pragma(SqlConnection sql, String name) throws RunException {
    return sql.one("PRAGMA " + name, row -> row.getInt(1));
  }
}
