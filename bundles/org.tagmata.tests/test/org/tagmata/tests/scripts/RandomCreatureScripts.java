package org.tagmata.tests.scripts;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/**
 * Generates the text of random creatures that pass every check, with genes in every kind of place
 * that allows one.
 */
final class RandomCreatureScripts {
  private final Random random;
  private final boolean planar;
  private final List<String> sources = new ArrayList<>(List.of("pitch", "height", "beat"));
  private final List<String> targets = new ArrayList<>();

  RandomCreatureScripts(Random random) {
    this.random = random;
    this.planar = random.nextInt(3) == 0;
  }

  String next() {
    var text = new StringBuilder(planar ? "planar " : "");
    text.append("creature `Random one` { param size = 30cm in 20cm .. 50cm ")
        .append(maybe("density 300 in 100 .. 900 "))
        .append(pick("", "collide none ", "collide all "));
    int segments = 2 + random.nextInt(2);
    for (int index = 0; index < segments; index++) {
      text.append(segment(index, index + 1 < segments));
    }
    text.append(pick("brain", "brain(propagation: stepwise)", "brain(range: -2 .. 2, rate: 25Hz)"))
        .append(" { beat = sinusoidal(frequency: 1 in 0.5 .. 3) @(10, -20.5) ");
    for (int index = random.nextInt(4); index > 0; index--) {
      sources.add("n" + index);
      String call = pick("%s", "tanh(%s)", "product(%s, beat)", "delay(%s, time: 60ms)");
      text.append("n" + index + " = " + call.formatted(sum()) + " ");
    }
    targets.forEach(target -> text.append(target + " = " + sum() + " "));
    String network = "gait = network(inputs: [pitch, beat, 1], hidden: 2, outputs: [%s]) ";
    return text + maybe(network.formatted(targets.get(0))) + "} }";
  }

  private String segment(int index, boolean hasChild) {
    boolean recurs = !hasChild && random.nextBoolean();
    return ("segment s" + index + ": ")
        + pick("box(size * 1.5, 0.2 in 0.1 .. 0.3, 0.1)", "capsule(0.06, size)", "sphere(size / 3)")
        + (recurs ? " repeat 2 { " : " { ")
        + maybe("friction 1 in 0.2 .. 2 ")
        + maybe("colour \"#20c0a0\" ")
        + maybe("shape sphere(0.05) at (0, 0, 0.1 in 0 .. 0.2) ")
        + (hasChild ? joint("j" + index, "s" + (index + 1)) : "")
        + (recurs ? "joint `in`: fixed -> s" + index + " { scale 90% in 70% .. 100% } " : "")
        + (recurs ? "brain { echo = tanh(0.5 * parent.pitch + beat) } " : "")
        + "} ";
  }

  private String joint(String name, String child) {
    String hinge =
        "revolute(axis: y, limits: -40deg .. (40deg in 10deg .. 60deg), spring: 2 in 0 .. 5)";
    String kind =
        planar ? hinge : pick(hinge, "universal", "spherical", "prismatic", "cylindrical");
    String actuator = pick("servo", "motor", "torque");
    boolean muscle = random.nextBoolean();
    sources.add(name + ".speed");
    targets.add(name + "." + actuator);
    if (muscle) {
      targets.add(name + ".pull");
    }
    return "joint %s: %s -> %s { ".formatted(name, kind, child)
        + (planar ? "" : maybe("mirrored "))
        + "at (1 in 0.5 .. 1, %s, -0.5) ".formatted(planar ? 0 : 1)
        + maybe("facing down ")
        + maybe("turned (0deg, 10deg in -30deg .. 30deg, 0deg) ")
        + (actuator + "() ")
        + (muscle
            ? "muscle pull: spring(strength: 50 in 10 .. 90) from (0, 0, 1) to (0, 0, 1) "
            : "")
        + "} ";
  }

  private String sum() {
    var text = new StringBuilder("0.1");
    for (var source : sources) {
      text.append(maybe(pick(" + ", " - 0.5 * ") + source + pick("", "", " off")));
    }
    return text.toString();
  }

  private String maybe(String text) {
    return pick("", text);
  }

  private String pick(String... choices) {
    return choices[random.nextInt(choices.length)];
  }
}
