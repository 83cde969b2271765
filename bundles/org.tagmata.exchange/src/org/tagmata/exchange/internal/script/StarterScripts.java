package org.tagmata.exchange.internal.script;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.tagmata.core.body.GrownActuator;
import org.tagmata.core.engine.Landscape;
import org.tagmata.exchange.internal.robot.RobotModel;
import org.tagmata.model.value.Numbers;

/**
 * Writes what an imported body needs to start evolving: a brain of sine waves whose weights a
 * search can tune into a gait, and the experiment that tunes them.
 */
public final class StarterScripts {
  private final List<String> lines = new ArrayList<>();
  private final String balanceTerms;

  StarterScripts(RobotModel robot) {
    boolean planar = robot.rootMobility == RobotModel.RootMobility.PLANAR;
    balanceTerms = robot.isTall() ? " + 0 * pitch + 0 * spin.y" : planar ? " + 0 * pitch" : "";
  }

  /**
   * Adds the line of the brain that drives one actuator.
   *
   * @param actuator the actuator's path
   * @param signalPath gives the path of a signal of the actuator's axis from the signal's name,
   *     such as "angle"
   */
  void addOutput(
      String actuator,
      GrownActuator.Kind kind,
      Function<String, String> signalPath,
      boolean sliding) {
    var line =
        actuator + " = " + nextWave() + (kind == GrownActuator.Kind.MUSCLE ? " + 0.3" : " + 0");
    if (kind == GrownActuator.Kind.TORQUE) {
      // Feedback from position and speed makes the wave a target position, as it is for a servo.
      line +=
          " - 0.3 * %s - 0.2 * %s"
              .formatted(signalPath.apply(sliding ? "travel" : "angle"), signalPath.apply("speed"));
    }
    lines.add(line + balanceTerms);
  }

  void writeBrain(MappedScript out) {
    if (!lines.isEmpty()) {
      out.add("");
      out.add(
          "// A start for evolution. The weights of sine and cosine set each actuator's swing and phase.");
      out.add("brain(weights: -1 .. 1) {");
      out.add("sine = sinusoidal(frequency: pace)");
      out.add("cosine = sinusoidal(frequency: pace, phase: 90deg)");
      lines.forEach(out::add);
      out.add("}");
    }
  }

  /**
   * Returns the wave for the next actuator. Each starts a quarter of a cycle after the previous
   * one, so that the body moves from the first generation.
   */
  private String nextWave() {
    return List.of(
            "0.1 * sine + 0 * cosine",
            "0 * sine + 0.1 * cosine",
            "-0.1 * sine + 0 * cosine",
            "0 * sine - 0.1 * cosine")
        .get(lines.size() % 4);
  }

  /**
   * Returns a function that makes a robot's experiment script from the quoted name of the
   * creature's file.
   */
  public static Function<String, String> experiment(RobotModel robot) {
    var landscape = robot.landscape;
    boolean walks = landscape.ground();
    double size = Math.ceil(robot.size());
    var name = walks ? "Walk" : "Swim";
    var body =
        """

        world auto() on %s

        trial %srun 5s%s

        %s
        record distance(), gait()

        evolve parameters, weights with cmaes(population: 24, spread: 10%%, start: script)
        for 100 generations
        }
        """
            .formatted(
                terrain(landscape),
                // The brain is off during settling, so a body that must balance would fall before
                // it is scored.
                robot.isTall() ? "" : "settle 0.5s, ",
                size > 10 ? ", size " + Numbers.format(size) : "",
                fitness(robot));
    return file ->
        "// Tunes the brain of an imported creature until it %s.\ntagmata 1\n\nexperiment %s {\ncreature %s%s"
            .formatted(walks ? "walks" : "swims", name, file, body);
  }

  private static String fitness(RobotModel robot) {
    if (!robot.landscape.ground()) {
      return "fitness displacement() / bodyLength()";
    }
    return (robot.isTall()
            ? "// Body lengths gained, which a fall forfeits. Leaning past 0.3 rad costs too.\n"
                + "fitness (1 - fell()) * "
            : "// Body lengths gained. Leaning past 0.3 rad costs, so that a gait beats a tumble.\n"
                + "fitness ")
        + "forward() / bodyLength() - 5 * max(0, tilt() - 0.3)";
  }

  private static String terrain(Landscape landscape) {
    if (!landscape.ground()) {
      return landscape.drag() > 0
          ? "water(drag: " + Numbers.format(landscape.drag(), 3) + ")"
          : "space()";
    }
    var settings = new ArrayList<String>();
    var gravity = ScriptLiterals.number(landscape.gravity().length());
    if (!gravity.equals("9.81")) {
      settings.add("gravity: " + gravity);
    }
    if (landscape.friction() != 1) {
      settings.add("friction: " + ScriptLiterals.number(landscape.friction()));
    }
    return "flat(" + String.join(", ", settings) + ")";
  }
}
