package org.tagmata.runs.store;

import java.util.List;
import org.tagmata.runs.internal.store.RunDatabase;
import org.tagmata.runs.internal.store.RunQueries;

/** Reads the creatures that were born in a generation and did not join its population. */
public final class RejectedCreatures {
  private RejectedCreatures() {}

  /** Returns the dropped and the failed creatures of a generation, in order of birth. */
  public static List<CreatureRecord> of(Run run, int generation) throws RunException {
    try (var sql = RunDatabase.openForReading(run.folder())) {
      // The query selects a range of ids, since the table has no index on the generation.
      return sql.list(
          "WITH span AS (SELECT trials, born, members FROM generation WHERE number = ?) SELECT "
              + RunQueries.CREATURE_COLUMNS
              + " FROM creature"
              + " WHERE id BETWEEN (SELECT trials - born + 1 FROM span) AND (SELECT trials FROM span)"
              + " AND id NOT IN (SELECT value FROM span, json_each(members)) ORDER BY id",
          RunQueries::creature,
          generation);
    }
  }
}
