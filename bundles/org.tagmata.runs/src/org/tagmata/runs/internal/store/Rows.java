package org.tagmata.runs.internal.store;

import com.google.gson.JsonElement;
import com.google.gson.JsonParser;
import java.nio.ByteBuffer;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.tagmata.core.search.Result;
import org.tagmata.runs.internal.store.CreatureRecord.Fate;
import org.tagmata.runs.internal.store.Status.Recheck;
import org.tagmata.runs.internal.store.Status.State;

/** Reads records from the tables, for readers and for the writer alike. */
record Rows(Sql sql) {
  static final String CREATURE =
      "id, generation, score, objectives, measures, parents, fate, failure, trajectory";

  private static final String GENERATION =
      "SELECT number, stage, born, trials, seconds, population, failed, worst, q1, median, q3,"
          + " best, champion, champion_score FROM generation ";

  /** How many of the last generations give the rate of trials. */
  private static final int RECENT = 10;

  List<GenerationRecord> generations(int from) throws RunException {
    return sql.list(GENERATION + "WHERE number >= ? ORDER BY number", Rows::generation, from);
  }

  Optional<GenerationRecord> generation(int number) throws RunException {
    return sql.first(GENERATION + "WHERE number = ?", Rows::generation, number);
  }

  Optional<CreatureRecord> creature(long id) throws RunException {
    return sql.first("SELECT " + CREATURE + " FROM creature WHERE id = ?", Rows::creature, id);
  }

  List<Long> memberIds(int generation) throws RunException {
    return sql.first(
            "SELECT members FROM generation WHERE number = ?",
            row -> Columns.list(row.getString(1), JsonElement::getAsLong),
            generation)
        .orElse(List.of());
  }

  List<MemberRecord> members(int generation) throws RunException {
    var ids = memberIds(generation);
    var notes =
        sql.first(
                "SELECT notes FROM generation WHERE number = ? AND notes IS NOT NULL",
                row ->
                    Columns.list(
                        row.getString(1), each -> Columns.map(each, JsonElement::getAsString)),
                generation)
            .orElse(List.of());
    var members = new ArrayList<MemberRecord>();
    for (int i = 0; i < ids.size(); i++) {
      var creature =
          creature(ids.get(i))
              .orElseThrow(() -> Sql.damaged(sql.file(), "a creature is missing", null));
      members.add(new MemberRecord(creature, i < notes.size() ? notes.get(i) : Map.of()));
    }
    return members;
  }

  double[] scores(long known) throws RunException {
    // Trials grow with the number, so walking back from the end reads only what is new.
    var blobs =
        sql.list(
            """
            SELECT scores, trials FROM generation WHERE number > coalesce(
              (SELECT number FROM generation WHERE trials <= ?1 AND ?1 > 0 ORDER BY number DESC LIMIT 1), -1)
            ORDER BY number""",
            row -> Map.entry(row.getLong(2), ByteBuffer.wrap(bytes(row, 1)).asDoubleBuffer()),
            known);
    long total = blobs.isEmpty() ? known : blobs.get(blobs.size() - 1).getKey();
    double[] scores = new double[Math.toIntExact(Math.max(0, total - known))];
    int filled = 0;
    for (var blob : blobs) {
      int fresh = (int) Math.max(0, blob.getKey() - known) - filled;
      var values = blob.getValue();
      values.get(values.limit() - fresh, scores, filled, fresh);
      filled += fresh;
    }
    return scores;
  }

  Status status(boolean alive) throws RunException {
    var recent =
        sql.list(GENERATION + "ORDER BY number DESC LIMIT ?", Rows::generation, RECENT + 1);
    var last = recent.isEmpty() ? null : recent.get(0);
    var before = recent.size() > RECENT ? recent.get(RECENT) : null;
    long trials = last == null ? 0 : last.trials();
    double seconds = last == null ? 0 : last.seconds();
    double span = seconds - (before == null ? 0 : before.seconds());
    var recheck = last == null ? null : recheck(last.champion()).orElse(null);
    var reference = last == null ? null : reference(last.champion()).orElse(null);
    return sql.one(
        "SELECT state, progress, failure FROM run",
        row ->
            new Status(
                switch (row.getString(1)) {
                  case "finished" -> State.FINISHED;
                  case "failed" -> State.FAILED;
                  default -> alive ? State.RUNNING : State.PAUSED;
                },
                row.getDouble(2),
                last == null ? 0 : last.number() + 1,
                trials,
                seconds,
                span > 0 ? (trials - (before == null ? 0 : before.trials())) / span : 0,
                last == null ? 0 : last.champion(),
                last == null ? Double.NaN : last.championScore(),
                recheck,
                reference,
                row.getString(3)));
  }

  Optional<Recheck> recheck(long creature) throws RunException {
    return sql.first(
        "SELECT step, score, failure FROM recheck WHERE creature = ?",
        row -> new Recheck(row.getDouble(1), real(row, 2), row.getString(3)),
        creature);
  }

  Optional<ReferenceScore> reference(long creature) throws RunException {
    return !hasReferences()
        ? Optional.empty()
        : sql.first(
            "SELECT engine, score, failure FROM reference WHERE creature = ?",
            row -> new ReferenceScore(row.getString(1), real(row, 2), row.getString(3)),
            creature);
  }

  boolean hasReferences() throws RunException {
    return sql.first("SELECT 1 FROM sqlite_master WHERE name = 'reference'", row -> true)
        .isPresent();
  }

  /** Reads the columns of {@link #CREATURE}. */
  static CreatureRecord creature(ResultSet row) throws SQLException {
    double score = real(row, 3);
    var several = row.getString(4);
    List<Double> objectives = Double.isNaN(score) ? List.of() : List.of(score);
    return new CreatureRecord(
        row.getLong(1),
        row.getInt(2),
        Columns.list(row.getString(6), JsonElement::getAsLong),
        Fate.valueOf(row.getString(7).toUpperCase(Locale.ROOT)),
        new Result(
            several == null ? objectives : Columns.list(several, JsonElement::getAsDouble),
            Columns.map(JsonParser.parseString(row.getString(5)), JsonElement::getAsDouble),
            row.getLong(9),
            row.getString(8)));
  }

  /** The driver gives null for an empty blob. */
  static byte[] bytes(ResultSet row, int column) throws SQLException {
    byte[] bytes = row.getBytes(column);
    return bytes == null ? new byte[0] : bytes;
  }

  private static GenerationRecord generation(ResultSet row) throws SQLException {
    return new GenerationRecord(
        row.getInt(1),
        row.getInt(2),
        row.getInt(3),
        row.getLong(4),
        row.getDouble(5),
        row.getInt(6),
        row.getInt(7),
        new Spread(real(row, 8), real(row, 9), real(row, 10), real(row, 11), real(row, 12)),
        row.getLong(13),
        row.getDouble(14));
  }

  /** SQLite stores NaN as null. */
  static double real(ResultSet row, int column) throws SQLException {
    double value = row.getDouble(column);
    return value == 0 && row.wasNull() ? Double.NaN : value;
  }
}
