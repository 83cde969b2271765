package org.tagmata.tests.exchange;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import org.tagmata.core.body.Anatomy;
import org.tagmata.core.catalog.Catalog;
import org.tagmata.core.math.Vec3;
import org.tagmata.dsl.internal.read.Diagnostic;
import org.tagmata.exchange.internal.Imported;
import org.tagmata.exchange.internal.Importer;
import org.tagmata.tests.commands.Shell;

/**
 * Imports robot models for the tests, from the folder of test models or from text.
 */
final class Models {
  static final Path FOLDER = Shell.PROJECT.resolve("bundles/org.tagmata.tests/models");

  private Models() {}

  static Importer.Outcome file(String name) {
    return Importer.read(FOLDER.resolve(name), Catalog.installed());
  }

  static Importer.Outcome text(String model) {
    return bytes(model.getBytes(StandardCharsets.UTF_8));
  }

  static Importer.Outcome bytes(byte[] model) {
    return Importer.read(FOLDER.resolve("model.xml"), model, Catalog.installed());
  }

  /**
   * Imports an MJCF model of one free body with the given contents, after some other top-level sections.
   */
  static Importer.Outcome body(String sections, String contents) {
    return text(
        "<mujoco>%s<worldbody><body name='a'><freejoint/>%s</body></worldbody></mujoco>"
            .formatted(sections, contents));
  }

  static Imported imported(Importer.Outcome outcome) {
    assertThat(outcome.value()).as(outcome.diagnostics().toString()).isNotNull();
    return Objects.requireNonNull(outcome.value());
  }

  static Anatomy anatomy(Importer.Outcome outcome) {
    return imported(outcome).anatomy();
  }

  static String experiment(Importer.Outcome outcome) {
    return Objects.requireNonNull(imported(outcome).experiment()).apply("x.creature");
  }

  /**
   * Returns the diagnostics of an import, each as "LINE: message".
   */
  static List<String> remarks(Importer.Outcome outcome) {
    return outcome.diagnostics().stream().map(each -> each.line() + ": " + each.message()).toList();
  }

  static String error(Importer.Outcome outcome) {
    assertThat(outcome.value()).isNull();
    assertThat(outcome.diagnostics()).hasSize(1).allMatch(Diagnostic::error);
    return remarks(outcome).get(0);
  }

  static void assertNear(Vec3 actual, double x, double y, double z) {
    assertThat(actual.minus(new Vec3(x, y, z)).length()).as(actual.toString()).isLessThan(1e-4);
  }
}
