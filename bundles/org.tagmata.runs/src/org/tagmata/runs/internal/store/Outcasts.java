package org.tagmata.runs.internal.store;

import java.util.List;

/**
 * Reads the creatures that were born in a generation and did not join its population.
 */
public final class Outcasts {
  private Outcasts() {}

  /**
   * Returns the dropped and the failed creatures of a generation, in order of birth.
   */
  public static List<CreatureRecord> of(Run run, int generation) throws RunException {
    try (var sql = Database.read(run.folder())) {
      // The query selects a range of ids, since the table has no index on the generation.
      return sql.list(
          "WITH span AS (SELECT trials, born, members FROM generation WHERE number = ?) SELECT "
              + Rows.CREATURE
              + " FROM creature"
              + " WHERE id BETWEEN (SELECT trials - born + 1 FROM span) AND (SELECT trials FROM span)"
              + " AND id NOT IN (SELECT value FROM span, json_each(members)) ORDER BY id",
          Rows::creature,
          generation);
    }
  }
}
