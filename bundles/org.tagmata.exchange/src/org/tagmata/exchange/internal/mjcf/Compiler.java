package org.tagmata.exchange.internal.mjcf;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import org.tagmata.core.math.Pose;
import org.tagmata.core.math.Quat;
import org.tagmata.core.math.Vec3;
import org.tagmata.exchange.internal.robot.Turns;
import org.tagmata.exchange.internal.xml.Element;

/**
 * The attributes of an MJCF model's {@code <compiler>} element, which say how to read angles, orientations and masses in the rest of the model.
 */
final class Compiler {
  private static final List<String> NOTATIONS = List.of("axisangle", "xyaxes", "zaxis", "euler");
  private static final List<Vec3> AXES = List.of(Vec3.X, Vec3.Y, Vec3.Z);

  private final Settings settings;
  private final double radians;
  private final String sequence;

  Compiler(Element model) {
    settings = section(model.all("compiler"), model);
    radians = settings.choice("angle", "degree", "radian").equals("degree") ? Math.PI / 180 : 1;
    sequence = settings.has("eulerseq") ? settings.text("eulerseq") : "xyz";
    if (!sequence.matches("[xyzXYZ]{3}")) {
      throw settings.of("eulerseq").refusal("eulerseq needs three of the letters xyzXYZ");
    }
    // This only marks the attribute as read. Without autolimits, MuJoCo rejects a range that has no
    // flag, so a valid model reads the same either way.
    settings.has("autolimits");
  }

  /**
   * Merges the occurrences of a section that may stand any number of times. The last one that has an attribute wins.
   */
  static Settings section(List<Element> elements, Element model) {
    var chain = new ArrayList<>(elements);
    Collections.reverse(chain);
    chain.add(model);
    return new Settings(chain);
  }

  Settings settings() {
    return settings;
  }

  /**
   * Returns the model's unit of angles, in radians.
   */
  double radians() {
    return radians;
  }

  /**
   * Returns whether poses are given in the world's frame, as older models may have them.
   */
  boolean isGlobal() {
    return settings.choice("coordinate", "local", "global").equals("global");
  }

  /**
   * Returns the position and orientation that an element states.
   */
  Pose pose(Settings element) {
    return new Pose(element.vector("pos", Vec3.ZERO), turn(element));
  }

  /**
   * Returns an element's orientation. As in MuJoCo, any other notation wins over a quaternion, even if the other one is inherited.
   */
  private Quat turn(Settings element) {
    NOTATIONS.forEach(element::has);
    boolean quaternion = element.has("quat");
    for (var each : element.chain()) {
      var given = Stream.concat(NOTATIONS.stream(), Stream.of("quat")).filter(each::has).toList();
      if (given.size() > 1) {
        throw each.refusal("an orientation is given twice, by " + String.join(" and ", given));
      } else if (given.size() == 1 && NOTATIONS.contains(given.get(0))) {
        return turn(each, given.get(0));
      }
    }
    return quaternion ? turn(element.of("quat"), "quat") : Quat.IDENTITY;
  }

  private Quat turn(Element element, String notation) {
    switch (notation) {
      case "axisangle" -> {
        var numbers = element.numbers(notation, 4, 4);
        return Quat.about(element.direction(notation, Vec3.of(numbers, 0)), numbers[3] * radians);
      }
      case "xyaxes" -> {
        var numbers = element.numbers(notation, 6, 6);
        var x = element.direction(notation, Vec3.of(numbers, 0));
        var y = Vec3.of(numbers, 3);
        return Turns.ofAxes(x, element.direction(notation, y.minus(x.times(x.dot(y)))));
      }
      case "zaxis" -> {
        return Turns.between(Vec3.Z, element.direction(notation, element.vector(notation, Vec3.Z)));
      }
      case "euler" -> {
        var angles = element.vector(notation, Vec3.ZERO);
        var turn = Quat.IDENTITY;
        for (int i = 0; i < 3; i++) {
          char letter = sequence.charAt(i);
          var step = Quat.about(AXES.get("xyzXYZ".indexOf(letter) % 3), angles.get(i) * radians);
          // Lower-case letters name axes that rotate with the frame, and capitals name fixed axes.
          turn = Character.isLowerCase(letter) ? turn.times(step) : step.times(turn);
        }
        return turn;
      }
      default -> {
        var numbers = element.numbers(notation, 4, 4);
        if (Arrays.stream(numbers).allMatch(number -> Math.abs(number) < 1e-14)) {
          throw element.refusal(element.quoted(notation) + " gives no orientation");
        }
        return Quat.of(numbers, 0).unit();
      }
    }
  }
}
