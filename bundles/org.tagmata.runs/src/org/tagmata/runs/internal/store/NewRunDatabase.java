package org.tagmata.runs.internal.store;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import org.tagmata.core.search.Aspect;
import org.tagmata.experiment.ExperimentPlan;
import org.tagmata.runs.files.AtomicFiles;
import org.tagmata.runs.files.RunLayout;
import org.tagmata.runs.store.RunException;
import org.tagmata.runs.store.RunPlugins;
import org.tagmata.runs.store.RunRecipe;

/**
 * Creates the database of a run that has no generations yet: its scripts, overrides, defaults,
 * plug-ins and stages.
 */
final class NewRunDatabase {
  private NewRunDatabase() {}

  /**
   * Builds the database under a temporary name and renames it, so that a folder has either no
   * {@code run.db} or one that can be resumed.
   */
  static void create(Path folder, RunRecipe recipe, ExperimentPlan plan) throws IOException {
    var file = folder.resolve(RunLayout.DATABASE);
    var temporary = AtomicFiles.temporaryFile(file);
    Files.deleteIfExists(temporary);
    try {
      try (var sql = new SqlConnection(temporary, "mode=rwc")) {
        sql.execute("PRAGMA journal_mode = MEMORY");
        sql.transaction(() -> fill(sql, recipe, plan));
      }
      Files.move(temporary, file, StandardCopyOption.ATOMIC_MOVE);
    } finally {
      Files.deleteIfExists(temporary);
    }
  }

  private static void fill(SqlConnection sql, RunRecipe recipe, ExperimentPlan plan)
      throws RunException {
    RunDatabase.createSchema(sql);
    // With --engine, the plan does not show which engine the script's defaults would have chosen,
    // so they are recorded as they are.
    var defaults =
        recipe.overrides().engine() == null
            ? recipe.defaults().withEngineChoiceOf(plan)
            : recipe.defaults();
    sql.update(
        "INSERT INTO run VALUES (?, ?, ?, ?, ?, 'open', NULL, 0, 0, 0, ?, 0)",
        plan.name(),
        recipe.script(),
        plan.seed(),
        JsonColumns.toJson(JsonColumns.encode(recipe.overrides())),
        Instant.now().truncatedTo(ChronoUnit.SECONDS).toString(),
        JsonColumns.toJson(defaults.values()));
    for (var input : recipe.files().entrySet()) {
      sql.update("INSERT INTO input VALUES (?, ?)", input.getKey(), input.getValue());
    }
    for (var plugin : RunPlugins.versions(plan).entrySet()) {
      sql.update("INSERT INTO plugin VALUES (?, ?)", plugin.getKey(), plugin.getValue());
    }
    for (int number = 0; number < plan.stages().size(); number++) {
      var stage = plan.stages().get(number);
      sql.update(
          "INSERT INTO stage VALUES (?, ?, ?, ?, ?)",
          number,
          stage.name(),
          JsonColumns.toJson(stage.aspects().stream().sorted().map(Aspect::label).toList()),
          stage.search().word().name(),
          JsonColumns.toJson(JsonColumns.encode(stage.search())));
      sql.update(
          "INSERT INTO conditions VALUES (?, ?)",
          number,
          JsonColumns.toJson(JsonColumns.encode(stage.conditions())));
    }
  }
}
