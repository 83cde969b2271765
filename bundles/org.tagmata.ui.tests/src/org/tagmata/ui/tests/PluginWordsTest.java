package org.tagmata.ui.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.tagmata.runs.store.Run;

/**
 * Tests runs that use an engine, a terrain, a neuron, a search and a measure from a plug-in, whose
 * project is in the folder {@code outside}.
 */
class PluginWordsTest {
  private static final Path PROJECT =
      Path.of(System.getProperty("tagmata.examples"))
          .resolveSibling("bundles/org.tagmata.ui.tests/outside");

  private CommandLineUser user;

  @BeforeEach
  void install(@TempDir Path folder) throws IOException {
    user = new CommandLineUser(folder);
    try (var files = Files.walk(PROJECT)) {
      for (var file : files.filter(Files::isRegularFile).toList()) {
        user.write("outside/" + PROJECT.relativize(file), Files.readString(file));
      }
    }
    buildAndInstall();
    user.write(
        "arm.creature",
        """
        creature Arm {
            segment body: box(0.4, 0.2, 0.2) { joint hinge: revolute() -> hand { torque() } }
            segment hand: sphere(0.1)
            brain { hinge.torque = twice(0.1) }
        }
        """);
  }

  @AfterEach
  void leave() {
    user.close();
  }

  @Test
  void eachKindOfWordTakesPartInARun() throws IOException {
    experiment("probe(of: drive) record probe(of: drop)", 5);
    user.run("evolve x.experiment --out run", 0);
    var run = Run.open(user.file("run"));
    var result = run.champion().orElseThrow().result();
    assertEquals(2 * 0.4, result.fitness(), 1e-12, "twice the ladder's fifth rung");
    assertTrue(
        result.measures().values().stream().anyMatch(drop -> Math.abs(drop - 1.62 / 2) < 1e-9),
        "a second's fall on the moon: " + result.measures());
    assertEquals("1.0.0", run.plugins().get("com.example.outside"));
  }

  @Test
  void aMeasureThatThrowsOrGivesNaNFailsItsCreatureByName() throws IOException {
    experiment("probe(of: drive) + probe(of: moods)", 5);
    user.run("evolve x.experiment --out run", 0);
    var run = Run.open(user.file("run"));
    var reasons =
        Map.of(
            2, "threw java.lang.ArithmeticException: in a mood",
            3, "gave NaN",
            4, "threw java.lang.StackOverflowError");
    for (var each : reasons.entrySet()) {
      assertEquals(
          "the measure probe of com.example.outside " + each.getValue(),
          run.creature(each.getKey()).result().failure());
    }
    assertEquals(5, run.champion().orElseThrow().id());

    experiment("probe(of: nothing)", 5);
    user.run("evolve x.experiment", 1, "every creature", "com.example.outside", "nothing to read");
  }

  @Test
  void aRunGoesOnWithOtherPluginsOnlyWhenTold() throws IOException {
    experiment("probe(of: drive)", 2);
    user.run("evolve x.experiment --out run", 0);
    user.edit("outside/META-INF/MANIFEST.MF", "Bundle-Version: 1.0.0", "Bundle-Version: 1.1.0");
    buildAndInstall();
    user.run("resume run --generations 2", 1, "outside was 1.0.0 and is 1.1.0", "--force");
    assertEquals(1, Run.open(user.file("run")).status().generations());

    user.run("resume run --generations 2 --force", 0, "warning");
    double best = Run.open(user.file("run")).champion().orElseThrow().result().fitness();
    assertEquals(2 * 0.3, best, 1e-12, "the ladder went on from the rung that it saved");

    user.run("plugin remove com.example.outside", 0);
    user.run("resume run --force", 1, "'twice'", "not installed: com.example.outside 1.1.0");
    user.run("check arm.creature", 1, "no neuron 'twice'", "install the plug-in");
  }

  @Test
  void aFaultOutsideATrialNamesThePlugin() throws IOException {
    user.edit(
        "outside/src/com/example/outside/Ballistic.java",
        "implements Engine {",
        "implements Engine { public int batchSize() { throw new AssertionError(\"no size\"); }");
    buildAndInstall();
    experiment("probe(of: drive)", 2);
    user.run("evolve x.experiment", 1, "the engine ballistic of com.example.outside", "no size");
  }

  private void buildAndInstall() {
    user.run("plugin build outside", 0);
    user.run("plugin install outside/build/com.example.outside.jar", 0);
  }

  private void experiment(String fitness, int population) throws IOException {
    user.write(
        "x.experiment",
        """
        experiment X {
            creature Arm
            world ballistic() on moon()
            trial settle 0s, run 1s, repeats 1
            fitness %s
            evolve weights with ladder(population: %d) for 1 generations
        }
        """
            .formatted(fitness, population));
  }
}
