package org.tagmata.tests.fuzz;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.tagmata.core.catalog.Catalog;
import org.tagmata.dsl.load.ScriptFile;
import org.tagmata.dsl.load.ScriptFileSystem;
import org.tagmata.dsl.load.ScriptLoader;
import org.tagmata.dsl.print.ScriptFormatter;
import org.tagmata.dsl.print.ScriptPrinter;
import org.tagmata.dsl.syntax.ParsedScript;

/**
 * A fuzz target that loads any bytes as a script, beside the examples' creatures. They must give a
 * value or an error in plain words, and a script that parses must survive formatting and printing.
 */
public final class ScriptFuzzer {
  static final Path PROJECT = Path.of(System.getProperty("tagmata.project", "../.."));

  private static final Path NAME = Path.of("script");
  private static final Map<String, byte[]> CREATURES = new HashMap<>();

  static {
    examples(".creature").forEach(file -> CREATURES.put(file.getFileName().toString(), read(file)));
  }

  private ScriptFuzzer() {}

  /** Loads the parser and the catalog before Jazzer starts to time the inputs. */
  public static void fuzzerInitialize() {
    fuzzerTestOneInput(read(PROJECT.resolve("examples/quadruped/walk.experiment")));
  }

  public static void fuzzerTestOneInput(byte[] bytes) {
    var file = ScriptFile.read(NAME, ScriptFileSystem.inMemory(Map.of(NAME.toString(), bytes)));
    var loaded =
        new ScriptLoader(Catalog.installed(), ScriptFileSystem.inMemory(CREATURES)).check(file);
    require(
        (loaded.value() == null) == loaded.diagnostics().stream().anyMatch(each -> each.error()),
        "there is either a value or an error");
    for (var diagnostic : loaded.diagnostics()) {
      require(
          !diagnostic.message().matches("(?s).*(java\\.lang\\.|org\\.eclipse\\.|@\\p{XDigit}{6}).*")
              || file.text().matches("(?s).*(java|eclipse|@).*"),
          "a message shows no Java: " + diagnostic);
    }
    if (file.error().isEmpty()) {
      var printed = ScriptPrinter.print(file.script());
      var formatted = ParsedScript.parse(ScriptFormatter.format(file.syntax()));
      require(formatted.error() == null, "formatted text parses");
      require(
          ScriptPrinter.print(formatted.script()).equals(printed), "formatting keeps the meaning");
      require(ParsedScript.parse(printed).error() == null, "printed text parses");
    }
  }

  /** Returns the example files with an extension, sorted by path. Champions are left out. */
  static List<Path> examples(String extension) {
    try (var files = Files.walk(PROJECT.resolve("examples"), 2)) {
      return files.filter(file -> file.toString().endsWith(extension)).sorted().toList();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  static byte[] read(Path file) {
    try {
      return Files.readAllBytes(file);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static void require(boolean holds, String rule) {
    if (!holds) {
      throw new AssertionError("Broken: " + rule);
    }
  }
}
