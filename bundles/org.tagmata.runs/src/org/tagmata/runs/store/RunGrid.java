package org.tagmata.runs.store;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Base64;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import org.tagmata.runs.files.AtomicFiles;
import org.tagmata.runs.files.RunLayout;
import org.tagmata.runs.internal.store.FolderLock;
import org.tagmata.runs.internal.store.Format1Migration;
import org.tagmata.runs.internal.store.JsonColumns;
import org.tagmata.runs.internal.store.RunDatabase;
import org.tagmata.runs.internal.store.SqlConnection;

/**
 * A folder of runs of one experiment that differ in seed or setting. Its {@code grid.json} is
 * written once and holds the input scripts and the defaults, so later edits do not affect the runs
 * that have yet to begin.
 *
 * @param cells the runs, in the order in which they are made
 */
public record RunGrid(Path folder, List<Cell> cells) {
  private static final int VERSION = 2;

  /** One run of a grid. Its folder exists once the run has begun. */
  public record Cell(Path folder, RunRecipe recipe) {}

  /** Returns whether a folder has a {@code grid.json}. */
  public static boolean isGrid(Path folder) {
    return RunLayout.hasGrid(folder);
  }

  /**
   * Creates a grid in a new or empty folder, with one run for each set of overrides. Each set must
   * have a seed.
   */
  public static RunGrid create(Path folder, RunRecipe recipe, List<RunOverrides> runOverrides)
      throws IOException {
    var inputs = new TreeMap<String, String>();
    recipe
        .files()
        .forEach((path, bytes) -> inputs.put(path, Base64.getEncoder().encodeToString(bytes)));
    var taken = new HashSet<String>();
    var runs = new ArrayList<Object>();
    for (var overrides : runOverrides) {
      var setting =
          overrides.setting().isEmpty() ? "" : AtomicFiles.portableName(overrides.setting()) + "_";
      var name = setting + "seed=" + overrides.seed();
      // Some file systems ignore case, so the names must differ by more than that.
      for (int suffix = 2; !taken.add(name.toLowerCase(Locale.ROOT)); suffix++) {
        name = setting + suffix + "_seed=" + overrides.seed();
      }
      runs.add(new TreeMap<>(Map.of("folder", name, "overrides", JsonColumns.encode(overrides))));
    }
    var json = new LinkedHashMap<String, Object>();
    json.put("format", VERSION);
    json.put("script", recipe.script());
    json.put("runs", runs);
    json.put("inputs", inputs);
    json.put("defaults", recipe.defaults().values());
    var lock = FolderLock.acquireEmpty(folder);
    try (lock) {
      AtomicFiles.replace(
          folder.resolve(RunLayout.GRID),
          out -> out.write((JsonColumns.toJson(json) + "\n").getBytes(StandardCharsets.UTF_8)));
    }
    return open(folder);
  }

  /** Reads the grid in a folder. */
  public static RunGrid open(Path folder) throws IOException {
    var file = folder.resolve(RunLayout.GRID);
    var text = new String(Files.readAllBytes(file), StandardCharsets.UTF_8);
    try {
      var json = JsonParser.parseString(text).getAsJsonObject();
      int version = json.get("format").getAsInt();
      if (version > VERSION) {
        throw RunDatabase.tooNew(file, version, VERSION);
      }
      var files =
          new TreeMap<>(
              JsonColumns.parseMap(
                  json.get("inputs"), each -> Base64.getDecoder().decode(each.getAsString())));
      var defaults =
          JsonColumns.parseDefaults(
              version == 1
                  ? JsonParser.parseString(Format1Migration.FORMAT_1_DEFAULTS)
                  : json.get("defaults"));
      var recipe =
          new RunRecipe(json.get("script").getAsString(), files, RunOverrides.NONE, defaults);
      return new RunGrid(
          folder,
          json.getAsJsonArray("runs").asList().stream()
              .map(JsonElement::getAsJsonObject)
              .map(run -> parseCell(folder, run, recipe))
              .toList());
    } catch (RuntimeException e) {
      throw SqlConnection.damaged(file, "it does not describe a grid of runs", e);
    }
  }

  private static Cell parseCell(Path grid, JsonObject run, RunRecipe recipe) {
    var name = run.get("folder").getAsString();
    if (!name.matches("[^./\\\\:][^/\\\\:]*")) {
      throw new IllegalArgumentException(name + " is not the name of a folder within the grid");
    }
    return new Cell(
        grid.resolve(name),
        recipe.withOverrides(JsonColumns.parseOverrides(run.getAsJsonObject("overrides"))));
  }
}
