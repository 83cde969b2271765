package org.tagmata.runs.internal.store;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import org.tagmata.core.internal.compile.Plan;
import org.tagmata.core.search.Aspect;

/**
 * Creates the database of a run that has no generations yet: its scripts, overrides, defaults, plug-ins and stages.
 */
final class NewRun {
  private NewRun() {}

  /**
   * Builds the database under a temporary name and renames it, so that a folder has either no {@code run.db} or one that can be resumed.
   */
  static void create(Path folder, Recipe recipe, Plan plan) throws IOException {
    var file = folder.resolve(Database.NAME);
    var aside = Folders.aside(file);
    Files.deleteIfExists(aside);
    try {
      try (var sql = new Sql(aside, "mode=rwc")) {
        sql.execute("PRAGMA journal_mode = MEMORY");
        sql.transaction(() -> fill(sql, recipe, plan));
      }
      Files.move(aside, file, StandardCopyOption.ATOMIC_MOVE);
    } finally {
      Files.deleteIfExists(aside);
    }
  }

  private static void fill(Sql sql, Recipe recipe, Plan plan) throws RunException {
    Database.define(sql);
    // With --engine, the plan does not show which engine the script's defaults would have chosen,
    // so they are recorded as they are.
    var defaults =
        recipe.variant().engine() == null ? recipe.defaults().asChosenIn(plan) : recipe.defaults();
    sql.update(
        "INSERT INTO run VALUES (?, ?, ?, ?, ?, 'open', NULL, 0, 0, 0, ?, 0)",
        plan.name(),
        recipe.script(),
        plan.seed(),
        Columns.json(Columns.of(recipe.variant())),
        Instant.now().truncatedTo(ChronoUnit.SECONDS).toString(),
        Columns.json(defaults.values()));
    for (var input : recipe.files().entrySet()) {
      sql.update("INSERT INTO input VALUES (?, ?)", input.getKey(), input.getValue());
    }
    for (var plugin : Plugins.of(plan).entrySet()) {
      sql.update("INSERT INTO plugin VALUES (?, ?)", plugin.getKey(), plugin.getValue());
    }
    for (int number = 0; number < plan.stages().size(); number++) {
      var stage = plan.stages().get(number);
      sql.update(
          "INSERT INTO stage VALUES (?, ?, ?, ?, ?)",
          number,
          stage.name(),
          Columns.json(stage.aspects().stream().sorted().map(Aspect::label).toList()),
          stage.search().word().name(),
          Columns.json(Columns.of(stage.search())));
      sql.update(
          "INSERT INTO conditions VALUES (?, ?)",
          number,
          Columns.json(Columns.of(stage.conditions())));
    }
  }
}
