package org.tagmata.runs.internal.store;

import java.nio.file.Path;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.sqlite.NativeLibraryNotFoundException;
import org.sqlite.SQLiteConfig;
import org.sqlite.SQLiteErrorCode;
import org.sqlite.SQLiteException;
import org.tagmata.runs.store.RunException;

/**
 * A JDBC connection to a run's SQLite database, for use by one thread. It caches prepared
 * statements, and translates SQLite's errors into {@link RunException}s with messages for the user.
 */
public final class SqlConnection implements AutoCloseable {
  private static final int BUSY_TIMEOUT_MILLIS = 10_000;

  private final Path file;
  private final Connection connection;
  private final Map<String, PreparedStatement> statements = new HashMap<>();

  /**
   * Opens a connection.
   *
   * @param mode the query part of an SQLite URI, such as {@code mode=ro}
   */
  SqlConnection(Path file, String mode) throws RunException {
    this.file = file;
    var config = new SQLiteConfig();
    config.setBusyTimeout(BUSY_TIMEOUT_MILLIS);
    config.setGetGeneratedKeys(false);
    try {
      // The path is given as a URI, because the driver takes a question mark in a plain path for
      // the start of options.
      connection = config.createConnection("jdbc:sqlite:" + file.toUri() + "?" + mode);
    } catch (SQLException e) {
      if (e.getCause() instanceof NativeLibraryNotFoundException) {
        throw new RunException(
            ("SQLite cannot be unpacked into %s, or run from there; make room, or choose another"
                    + " folder with TAGMATA_OPTS=-Djava.io.tmpdir=FOLDER")
                .formatted(System.getProperty("java.io.tmpdir")),
            e);
      }
      throw translate(file, e);
    }
  }

  Path file() {
    return file;
  }

  /** Executes a statement without caching it, and ignores any rows that it returns. */
  public void execute(String sql) throws RunException {
    try (var statement = connection.createStatement()) {
      statement.execute(sql);
    } catch (SQLException e) {
      throw translate(file, e);
    }
  }

  void update(String sql, @Nullable Object... values) throws RunException {
    try {
      prepare(sql, values).executeUpdate();
    } catch (SQLException e) {
      throw discardStatement(sql, e);
    }
  }

  <T> List<T> list(String sql, RowMapper<T> mapper, @Nullable Object... values)
      throws RunException {
    try (var rows = prepare(sql, values).executeQuery()) {
      var list = new ArrayList<T>();
      while (rows.next()) {
        list.add(mapper.read(rows));
      }
      return list;
    } catch (SQLException e) {
      throw discardStatement(sql, e);
    } catch (RuntimeException e) {
      throw damaged(file, "a row cannot be read", e);
    }
  }

  <T> Optional<T> first(String sql, RowMapper<T> mapper, @Nullable Object... values)
      throws RunException {
    return list(sql, mapper, values).stream().findFirst();
  }

  /**
   * Returns the first row of a query that must have one.
   *
   * @throws RunException if it has none, which means that the database is damaged
   */
  <T> T one(String sql, RowMapper<T> mapper, @Nullable Object... values) throws RunException {
    return first(sql, mapper, values).orElseThrow(() -> damaged(file, "a row is missing", null));
  }

  /** Runs some statements in a transaction, which is rolled back if they throw. */
  void transaction(TransactionBody body) throws RunException {
    execute("BEGIN IMMEDIATE");
    try {
      body.run();
      execute("COMMIT");
    } catch (RunException | RuntimeException e) {
      try {
        execute("ROLLBACK");
      } catch (RunException rolledBackAlready) {
        e.addSuppressed(rolledBackAlready);
      }
      throw e;
    }
  }

  @Override
  public void close() throws RunException {
    try {
      connection.close();
    } catch (SQLException e) {
      throw translate(file, e);
    }
  }

  public static RunException damaged(Path file, String reason, @Nullable Throwable cause) {
    return new RunException(file + " is damaged: " + reason + "; restore it from a copy", cause);
  }

  /**
   * Returns whether a failure was caused by SQLite's shared memory, which network file systems may
   * lack.
   */
  static boolean lacksSharedMemory(RunException failure) {
    return code(failure).name().startsWith("SQLITE_IOERR_SHM");
  }

  /**
   * Returns whether a read-only connection failed because it found the rollback journal of a killed
   * writer, which it may not play back.
   */
  static boolean needsRollback(RunException failure) {
    return code(failure) == SQLiteErrorCode.SQLITE_READONLY_ROLLBACK;
  }

  private static SQLiteErrorCode code(RunException failure) {
    return failure.getCause() instanceof SQLiteException cause
        ? cause.getResultCode()
        : SQLiteErrorCode.UNKNOWN_ERROR;
  }

  static RunException notARun(Path file) {
    return new RunException(file + " is not the database of a Tagmata run");
  }

  private PreparedStatement prepare(String sql, @Nullable Object[] values) throws SQLException {
    var statement = statements.get(sql);
    if (statement == null) {
      statement = connection.prepareStatement(sql);
      statements.put(sql, statement);
    }
    for (int i = 0; i < values.length; i++) {
      statement.setObject(i + 1, values[i]);
    }
    return statement;
  }

  /**
   * Removes a failed statement from the cache, since the driver has closed it, and returns the
   * translated error.
   */
  private RunException discardStatement(String sql, SQLException e) {
    statements.remove(sql);
    return translate(file, e);
  }

  private static RunException translate(Path file, SQLException e) {
    return switch (SQLiteErrorCode.getErrorCode(e.getErrorCode() & 0xff)) {
      case SQLITE_NOTADB -> notARun(file);
      case SQLITE_CORRUPT -> damaged(file, "it was cut short or overwritten", e);
      case SQLITE_FULL -> new RunException(file + " cannot be written: the disk is full", e);
      case SQLITE_IOERR ->
          e instanceof SQLiteException failure
                  && failure.getResultCode() == SQLiteErrorCode.SQLITE_IOERR_SHORT_READ
              ? damaged(file, "it was cut short", e)
              : new RunException(
                  file + " cannot be used: the disk is full, over quota or failing", e);
      case SQLITE_READONLY, SQLITE_CANTOPEN, SQLITE_PERM ->
          new RunException(file + " cannot be opened: check its permissions and its folder's", e);
      case SQLITE_BUSY, SQLITE_LOCKED ->
          new RunException(file + " is locked by another program; close that and try again", e);
      default -> new RunException(file + ": " + e.getMessage(), e);
    };
  }

  /** Turns the current row of a result set into a value. */
  interface RowMapper<T> {
    T read(ResultSet row) throws SQLException;
  }

  /** The statements of a transaction. */
  interface TransactionBody {
    void run() throws RunException;
  }
}
