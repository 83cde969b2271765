package org.tagmata.cli.commands;

import java.io.IOException;
import java.nio.file.Files;
import java.util.regex.Pattern;

/**
 * A champion among the examples, with the conditions in which its script says that it evolved.
 *
 * @param study the example's folder
 * @param task the name of the experiment in that folder
 */
record ExampleChampion(String study, String task) {
  private static final Pattern EVOLVED_IN =
      Pattern.compile("on ode4j, in (?:a single trial|(\\d+) repeats).* at a step of (\\d+) ms");

  private static final String UNVARIED =
      ", finalists 0, stepSpread 0, strengthSpread 0, frictionSpread 0, massSpread 0,"
          + " poseSpread 0, actuatorNoise 0, repeats ";

  String script() throws IOException {
    return read("champions/" + task + ".creature");
  }

  /**
   * Writes the champion and its experiment into a shell's folder, and returns the arguments that
   * name them.
   */
  String copyTo(CommandShell shell) throws IOException {
    var experiment = read(task + ".experiment");
    var evolvedIn = EVOLVED_IN.matcher(script());
    if (evolvedIn.find()) {
      var repeats = evolvedIn.group(1) == null ? "1" : evolvedIn.group(1);
      var world = "world ode4j(step: " + evolvedIn.group(2) + "ms)";
      experiment =
          experiment
              .replaceAll(", (repeats|finalists) \\d+", "")
              .replaceAll("\n *trial .*", "$0" + UNVARIED + repeats);
      experiment =
          experiment.contains("world auto()")
              ? experiment.replace("world auto()", world)
              : experiment.replaceFirst("\nexperiment .*", "$0 " + world);
    }
    shell.write("champion/it.creature", script());
    shell.write("champion/it.experiment", experiment);
    return "champion/it.creature --in champion/it.experiment";
  }

  private String read(String file) throws IOException {
    return Files.readString(CommandShell.PROJECT.resolve("examples").resolve(study).resolve(file));
  }
}
