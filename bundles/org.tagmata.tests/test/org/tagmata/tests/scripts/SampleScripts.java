package org.tagmata.tests.scripts;

import java.nio.charset.StandardCharsets;
import java.util.LinkedHashMap;
import org.tagmata.core.catalog.Catalog;
import org.tagmata.dsl.load.ScriptFileSystem;
import org.tagmata.dsl.load.ScriptLoader;

/** Small, correct scripts for tests to edit. */
final class SampleScripts {
  static final String WORM =
      """
      creature Worm {
          // How long a leg is.
          param size = 0.5 in 0.2 .. 0.9
          segment body: box(1, 0.4, 0.2) {
              joint hip: revolute(axis: y, limits: -45deg .. 45deg) -> leg {
                  at (1, 1, 0) mirrored
                  servo(torque: 30)
              }
          }
          segment leg: capsule(radius: 0.1, length: size)
          brain {
              beat = sinusoidal(frequency: 1.5)
              lift = tanh(0.8 * beat - hip.left.angle)
              hip.servo = lift
          }
      }
      """;
  static final String WALK =
      """
      experiment Walk {
          creature Worm(size: 0.4)
          world ode4j(step: 0.01s) on flat()
          trial settle 1s, run 2s
          fitness distance() - 0.01 * energy()
          evolve weights with genetic(population: 10)
          for 5 generations
      }
      """;

  private SampleScripts() {}

  /**
   * Returns a loader over files in memory. The arguments alternate between a file's name and its
   * text.
   */
  static ScriptLoader loaderOf(String... namesAndTexts) {
    var files = new LinkedHashMap<String, byte[]>();
    for (int index = 0; index < namesAndTexts.length; index += 2) {
      files.put(namesAndTexts[index], namesAndTexts[index + 1].getBytes(StandardCharsets.UTF_8));
    }
    return new ScriptLoader(Catalog.installed(), ScriptFileSystem.inMemory(files));
  }
}
