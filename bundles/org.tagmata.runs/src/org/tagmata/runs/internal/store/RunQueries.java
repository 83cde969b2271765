package org.tagmata.runs.internal.store;

import com.google.gson.JsonElement;
import com.google.gson.JsonParser;
import java.nio.ByteBuffer;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.tagmata.core.search.Result;
import org.tagmata.runs.store.BudgetExtension;
import org.tagmata.runs.store.CreatureRecord;
import org.tagmata.runs.store.CreatureRecord.Fate;
import org.tagmata.runs.store.FiveNumberSummary;
import org.tagmata.runs.store.GenerationRecord;
import org.tagmata.runs.store.HeldOutScore;
import org.tagmata.runs.store.MemberRecord;
import org.tagmata.runs.store.ReferenceScore;
import org.tagmata.runs.store.RunException;
import org.tagmata.runs.store.RunStatus;
import org.tagmata.runs.store.RunStatus.HalfStepRecheck;
import org.tagmata.runs.store.RunStatus.State;

/**
 * The SQL queries for a run's results: its generations, creatures and final evaluation. Both {@link
 * org.tagmata.runs.store.Run} and {@link RunWriter} read through them.
 */
public record RunQueries(SqlConnection sql) {
  private static final String RESULT_COLUMNS = "score, objectives, measures, trajectory, failure";
  static final String CREATURE_COLUMNS =
      "id, generation, parents, fate, variants, " + RESULT_COLUMNS;

  private static final String SELECT_GENERATION =
      "SELECT number, stage, born, trials, seconds, population, failed, worst, q1, median, q3,"
          + " best, champion, champion_score FROM generation ";

  /** The number of recent generations over which the rate of trials is measured. */
  private static final int RATE_WINDOW = 10;

  public List<GenerationRecord> generations(int from) throws RunException {
    return sql.list(
        SELECT_GENERATION + "WHERE number >= ? ORDER BY number", RunQueries::generation, from);
  }

  public Optional<GenerationRecord> generation(int number) throws RunException {
    return sql.first(SELECT_GENERATION + "WHERE number = ?", RunQueries::generation, number);
  }

  public Optional<CreatureRecord> creature(long id) throws RunException {
    return sql.first(
        "SELECT " + CREATURE_COLUMNS + " FROM creature WHERE id = ?", RunQueries::creature, id);
  }

  List<Long> memberIds(int generation) throws RunException {
    return sql.first(
            "SELECT members FROM generation WHERE number = ?",
            row -> JsonColumns.parseList(row.getString(1), JsonElement::getAsLong),
            generation)
        .orElse(List.of());
  }

  public List<MemberRecord> members(int generation) throws RunException {
    var ids = memberIds(generation);
    var notes =
        sql.first(
                "SELECT notes FROM generation WHERE number = ? AND notes IS NOT NULL",
                row ->
                    JsonColumns.parseList(
                        row.getString(1),
                        each -> JsonColumns.parseMap(each, JsonElement::getAsString)),
                generation)
            .orElse(List.of());
    var members = new ArrayList<MemberRecord>();
    for (int i = 0; i < ids.size(); i++) {
      var creature =
          creature(ids.get(i))
              .orElseThrow(() -> SqlConnection.damaged(sql.file(), "a creature is missing", null));
      members.add(new MemberRecord(creature, i < notes.size() ? notes.get(i) : Map.of()));
    }
    return members;
  }

  /** Returns the creatures that were born in a generation and did not join its population. */
  public List<CreatureRecord> rejected(int generation) throws RunException {
    // The query selects a range of ids, since the table has no index on the generation.
    return sql.list(
        "WITH span AS (SELECT trials, born, members FROM generation WHERE number = ?) SELECT "
            + CREATURE_COLUMNS
            + " FROM creature"
            + " WHERE id BETWEEN (SELECT trials - born + 1 FROM span) AND (SELECT trials FROM span)"
            + " AND id NOT IN (SELECT value FROM span, json_each(members)) ORDER BY id",
        RunQueries::creature,
        generation);
  }

  /** Returns the stage of a generation, which must have been recorded. */
  public int stageOf(int generation) throws RunException {
    return sql.one(
        "SELECT stage FROM generation WHERE number = ?", row -> row.getInt(1), generation);
  }

  /** Returns the scores of the creatures after the first {@code known}, in order of birth. */
  public double[] scores(long known) throws RunException {
    // The count of trials grows with the generation's number, so searching back from the end reads
    // only the new generations.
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
      int newCount = (int) Math.max(0, blob.getKey() - known) - filled;
      var values = blob.getValue();
      values.get(values.limit() - newCount, scores, filled, newCount);
      filled += newCount;
    }
    return scores;
  }

  /**
   * Returns the run's status. An unfinished run is running if it has a writer, and otherwise
   * paused.
   */
  public RunStatus status(boolean hasWriter) throws RunException {
    var recent =
        sql.list(
            SELECT_GENERATION + "ORDER BY number DESC LIMIT ?",
            RunQueries::generation,
            RATE_WINDOW + 1);
    var last = recent.isEmpty() ? null : recent.get(0);
    var before = recent.size() > RATE_WINDOW ? recent.get(RATE_WINDOW) : null;
    long trials = last == null ? 0 : last.trials();
    double seconds = last == null ? 0 : last.seconds();
    double windowSeconds = seconds - (before == null ? 0 : before.seconds());
    var heldOutScore = heldOutScore().orElse(null);
    long champion =
        heldOutScore != null ? heldOutScore.creature() : last == null ? 0 : last.champion();
    double training = creature(champion).map(each -> each.result().fitness()).orElse(Double.NaN);
    var recheck = recheck(champion).orElse(null);
    var reference = reference(champion).orElse(null);
    var steps = steps(champion);
    var trouble = last == null ? null : new TroubleDetector(this).detect(last).orElse(null);
    return sql.one(
        "SELECT state, progress, failure FROM run",
        row ->
            new RunStatus(
                switch (row.getString(1)) {
                  case "finished" -> State.FINISHED;
                  case "failed" -> State.FAILED;
                  default -> hasWriter ? State.RUNNING : State.PAUSED;
                },
                row.getDouble(2),
                last == null ? 0 : last.number() + 1,
                trials,
                seconds,
                windowSeconds > 0
                    ? (trials - (before == null ? 0 : before.trials())) / windowSeconds
                    : 0,
                steps,
                champion,
                training,
                heldOutScore,
                recheck,
                reference,
                row.getString(3),
                trouble));
  }

  public BudgetExtension budgetExtension() throws RunException {
    return sql.one(
        "SELECT extended, forced FROM run",
        row -> new BudgetExtension(row.getInt(1), row.getInt(2)));
  }

  Optional<HalfStepRecheck> recheck(long creature) throws RunException {
    return sql.first(
        "SELECT step, score, failure, idle FROM recheck WHERE creature = ?",
        row ->
            new HalfStepRecheck(
                row.getDouble(1), doubleOrNaN(row, 2), row.getString(3), doubleOrNaN(row, 4)),
        creature);
  }

  public Optional<ReferenceScore> reference(long creature) throws RunException {
    return sql.first(
        "SELECT engine, score, failure FROM reference WHERE creature = ?",
        row -> new ReferenceScore(row.getString(1), doubleOrNaN(row, 2), row.getString(3)),
        creature);
  }

  public Optional<HeldOutScore> heldOutScore() throws RunException {
    return sql.first(
        "SELECT creature, finalists, variants, failed, deviation, typical, typical_trajectory, "
            + RESULT_COLUMNS
            + " FROM finals",
        row -> {
          var finalists = new LinkedHashMap<Long, Double>();
          JsonColumns.parseMap(JsonParser.parseString(row.getString(2)), JsonElement::getAsDouble)
              .forEach((id, score) -> finalists.put(Long.valueOf(id), score));
          return new HeldOutScore(
              row.getLong(1),
              finalists,
              row.getInt(3),
              row.getInt(4),
              result(row, 8),
              doubleOrNaN(row, 5),
              row.getInt(6),
              row.getLong(7));
        });
  }

  /**
   * Returns the physics steps of all generations and of the champion's final trials, or null if
   * some were not counted.
   */
  private @Nullable Long steps(long champion) throws RunException {
    long steps =
        sql.first(
                "SELECT coalesce(steps + coalesce((SELECT steps FROM recheck WHERE creature = ?), 0), -1)"
                    + " FROM generation ORDER BY number DESC LIMIT 1",
                row -> row.getLong(1),
                champion)
            .orElse(0L);
    return steps < 0 ? null : steps;
  }

  /** Reads a creature from a row that starts with {@link #CREATURE_COLUMNS}. */
  static CreatureRecord creature(ResultSet row) throws SQLException {
    return new CreatureRecord(
        row.getLong(1),
        row.getInt(2),
        JsonColumns.parseList(row.getString(3), JsonElement::getAsLong),
        Fate.valueOf(row.getString(4).toUpperCase(Locale.ROOT)),
        result(row, 6),
        row.getInt(5));
  }

  /** Reads a result from a row that has {@link #RESULT_COLUMNS} from the given column on. */
  private static Result result(ResultSet row, int first) throws SQLException {
    double score = doubleOrNaN(row, first);
    var objectivesJson = row.getString(first + 1);
    List<Double> objectives = Double.isNaN(score) ? List.of() : List.of(score);
    return new Result(
        objectivesJson == null
            ? objectives
            : JsonColumns.parseList(objectivesJson, JsonElement::getAsDouble),
        JsonColumns.parseMap(
            JsonParser.parseString(row.getString(first + 2)), JsonElement::getAsDouble),
        row.getLong(first + 3),
        row.getString(first + 4));
  }

  /** Reads a blob. The JDBC driver returns null for an empty one. */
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
        new FiveNumberSummary(
            doubleOrNaN(row, 8),
            doubleOrNaN(row, 9),
            doubleOrNaN(row, 10),
            doubleOrNaN(row, 11),
            doubleOrNaN(row, 12)),
        row.getLong(13),
        row.getDouble(14));
  }

  /** Reads a real number, with NaN for SQL's null, which is how SQLite stores NaN. */
  static double doubleOrNaN(ResultSet row, int column) throws SQLException {
    double value = row.getDouble(column);
    return value == 0 && row.wasNull() ? Double.NaN : value;
  }
}
