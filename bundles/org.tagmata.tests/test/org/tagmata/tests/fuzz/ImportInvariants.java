package org.tagmata.tests.fuzz;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import org.tagmata.core.catalog.Catalog;
import org.tagmata.core.engine.Landscape;
import org.tagmata.core.math.Vec3;
import org.tagmata.exchange.RobotFormat;
import org.tagmata.exchange.RobotImporter;

/**
 * Checks what must hold for the import of any file: it gives either a creature that can be exported
 * or an error, and no message shows Java's internals.
 */
final class ImportInvariants {
  private static final Path MODELS =
      Path.of(
          System.getProperty("tagmata.project", "../.."), "bundles/org.tagmata.exchange/models");

  private ImportInvariants() {}

  /**
   * Loads the parser and the checker. Under Jazzer that takes so long that it would count as a
   * hang.
   */
  static void warmUp() {
    RobotImporter.read(MODELS.resolve("crab.xml"), Catalog.installed());
  }

  static void check(String name, byte[] bytes) {
    var outcome = RobotImporter.read(MODELS.resolve(name), bytes, Catalog.installed());
    var imported = outcome.scripts();
    if ((imported == null) != outcome.diagnostics().stream().anyMatch(each -> each.error())) {
      throw new AssertionError("Broken: there is either a creature or an error");
    }
    var text = new String(bytes, StandardCharsets.ISO_8859_1);
    for (var diagnostic : outcome.diagnostics()) {
      for (var leak : List.of("Exception", "java.", "NaN", "Infinity")) {
        if (diagnostic.message().contains(leak) && !text.contains(leak)) {
          throw new AssertionError("Broken: a message shows no Java: " + diagnostic);
        }
      }
    }
    if (imported != null) {
      for (var format : RobotFormat.values()) {
        format.write(imported.anatomy(), new Landscape(Vec3.ZERO, true, 1, List.of()));
      }
    }
  }
}
