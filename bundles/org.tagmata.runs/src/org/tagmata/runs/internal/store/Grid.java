package org.tagmata.runs.internal.store;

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

/**
 * A folder of runs of one experiment that differ in seed or setting. Its {@code grid.json} is written once and holds the input scripts and the defaults, so later edits do not affect the runs that have yet to begin.
 * @param cells the runs, in the order in which they are made
 */
public record Grid(Path folder, List<Cell> cells) {
  static final String NAME = "grid.json";

  private static final int VERSION = 2;

  /**
   * One run of a grid. Its folder exists once the run has begun.
   */
  public record Cell(Path folder, Recipe recipe) {}

  /**
   * Returns whether a folder has a {@code grid.json}.
   */
  public static boolean isGrid(Path folder) {
    return Files.isRegularFile(folder.resolve(NAME));
  }

  /**
   * Creates a grid in a new or empty folder, with one run for each set of overrides. Each set must have a seed.
   */
  public static Grid create(Path folder, Recipe recipe, List<Variant> variants) throws IOException {
    var inputs = new TreeMap<String, String>();
    recipe
        .files()
        .forEach((path, bytes) -> inputs.put(path, Base64.getEncoder().encodeToString(bytes)));
    var taken = new HashSet<String>();
    var runs = new ArrayList<Object>();
    for (var variant : variants) {
      var setting = variant.setting().isEmpty() ? "" : Folders.portable(variant.setting()) + "_";
      var name = setting + "seed=" + variant.seed();
      // Some file systems ignore case, so the names must differ by more than that.
      for (int twin = 2; !taken.add(name.toLowerCase(Locale.ROOT)); twin++) {
        name = setting + twin + "_seed=" + variant.seed();
      }
      runs.add(new TreeMap<>(Map.of("folder", name, "overrides", Columns.of(variant))));
    }
    var json = new LinkedHashMap<String, Object>();
    json.put("format", VERSION);
    json.put("script", recipe.script());
    json.put("runs", runs);
    json.put("inputs", inputs);
    json.put("defaults", recipe.defaults().values());
    var lock = Folders.claim(folder);
    try (lock) {
      Folders.replace(
          folder.resolve(NAME),
          out -> out.write((Columns.json(json) + "\n").getBytes(StandardCharsets.UTF_8)));
    }
    return open(folder);
  }

  /**
   * Reads the grid in a folder.
   */
  public static Grid open(Path folder) throws IOException {
    var file = folder.resolve(NAME);
    var text = new String(Files.readAllBytes(file), StandardCharsets.UTF_8);
    try {
      var json = JsonParser.parseString(text).getAsJsonObject();
      int version = json.get("format").getAsInt();
      if (version > VERSION) {
        throw Database.tooNew(file, version, VERSION);
      }
      var files =
          new TreeMap<>(
              Columns.map(
                  json.get("inputs"), each -> Base64.getDecoder().decode(each.getAsString())));
      var defaults =
          Columns.defaults(
              version == 1
                  ? JsonParser.parseString(Migration.FORMAT_1_DEFAULTS)
                  : json.get("defaults"));
      var recipe = new Recipe(json.get("script").getAsString(), files, Variant.NONE, defaults);
      return new Grid(
          folder,
          json.getAsJsonArray("runs").asList().stream()
              .map(JsonElement::getAsJsonObject)
              .map(run -> cell(folder, run, recipe))
              .toList());
    } catch (RuntimeException e) {
      throw Sql.damaged(file, "it does not describe a grid of runs", e);
    }
  }

  /**
   * Asks the process that is running the grid to pause, and returns whether there is one.
   */
  public boolean requestStop() throws IOException {
    return FolderLock.requestStop(folder);
  }

  private static Cell cell(Path grid, JsonObject run, Recipe recipe) {
    var name = run.get("folder").getAsString();
    if (!name.matches("[^./\\\\:][^/\\\\:]*")) {
      throw new IllegalArgumentException(name + " is not the name of a folder within the grid");
    }
    return new Cell(
        grid.resolve(name), recipe.with(Columns.variant(run.getAsJsonObject("overrides"))));
  }
}
