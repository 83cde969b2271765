package org.tagmata.exchange.internal.mjcf;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import org.tagmata.core.math.Pose;
import org.tagmata.core.math.Quat;
import org.tagmata.core.math.Vec3;
import org.tagmata.exchange.internal.robot.Rotations;
import org.tagmata.exchange.internal.xml.XmlElement;

/**
 * The attributes of an MJCF model's {@code <compiler>} element, which say how to read angles,
 * orientations and masses in the rest of the model.
 */
final class CompilerOptions {
  private static final List<String> ORIENTATION_ATTRIBUTES =
      List.of("axisangle", "xyaxes", "zaxis", "euler");
  private static final List<Vec3> AXES = List.of(Vec3.X, Vec3.Y, Vec3.Z);

  private final InheritedAttributes attributes;
  private final double radiansPerUnit;
  private final String eulerSequence;

  CompilerOptions(XmlElement model) {
    attributes = mergeSections(model.childrenNamed("compiler"), model);
    radiansPerUnit =
        attributes.choice("angle", "degree", "radian").equals("degree") ? Math.PI / 180 : 1;
    eulerSequence = attributes.has("eulerseq") ? attributes.text("eulerseq") : "xyz";
    if (!eulerSequence.matches("[xyzXYZ]{3}")) {
      throw attributes.ownerOf("eulerseq").error("eulerseq needs three of the letters xyzXYZ");
    }
    // Without autolimits, MuJoCo rejects a range that has no flag, so a valid model reads the same
    // either way.
    attributes.markRead("autolimits");
  }

  /**
   * Merges the occurrences of a section that may stand any number of times. The last one that has
   * an attribute wins.
   */
  static InheritedAttributes mergeSections(List<XmlElement> elements, XmlElement model) {
    var chain = new ArrayList<>(elements);
    Collections.reverse(chain);
    chain.add(model);
    return new InheritedAttributes(chain);
  }

  InheritedAttributes attributes() {
    return attributes;
  }

  /** Returns the model's unit of angles, in radians. */
  double radiansPerUnit() {
    return radiansPerUnit;
  }

  /** Returns whether poses are given in the world's frame, as older models may have them. */
  boolean usesGlobalCoordinates() {
    return attributes.choice("coordinate", "local", "global").equals("global");
  }

  /** Returns the position and orientation that an element states. */
  Pose pose(InheritedAttributes element) {
    return new Pose(element.vector("pos", Vec3.ZERO), orientation(element));
  }

  /**
   * Returns an element's orientation. As in MuJoCo, any other notation wins over a quaternion, even
   * if the other one is inherited.
   */
  private Quat orientation(InheritedAttributes element) {
    ORIENTATION_ATTRIBUTES.forEach(element::markRead);
    boolean quaternion = element.has("quat");
    for (var each : element.chain()) {
      var given =
          Stream.concat(ORIENTATION_ATTRIBUTES.stream(), Stream.of("quat"))
              .filter(each::has)
              .toList();
      if (given.size() > 1) {
        throw each.error("an orientation is given twice, by " + String.join(" and ", given));
      } else if (given.size() == 1 && ORIENTATION_ATTRIBUTES.contains(given.get(0))) {
        return orientation(each, given.get(0));
      }
    }
    return quaternion ? orientation(element.ownerOf("quat"), "quat") : Quat.IDENTITY;
  }

  private Quat orientation(XmlElement element, String notation) {
    switch (notation) {
      case "axisangle" -> {
        var numbers = element.numbers(notation, 4, 4);
        return Quat.about(
            element.direction(notation, Vec3.of(numbers, 0)), numbers[3] * radiansPerUnit);
      }
      case "xyaxes" -> {
        var numbers = element.numbers(notation, 6, 6);
        var x = element.direction(notation, Vec3.of(numbers, 0));
        var y = Vec3.of(numbers, 3);
        return Rotations.ofAxes(x, element.direction(notation, y.minus(x.times(x.dot(y)))));
      }
      case "zaxis" -> {
        return Rotations.between(
            Vec3.Z, element.direction(notation, element.vector(notation, Vec3.Z)));
      }
      case "euler" -> {
        var angles = element.vector(notation, Vec3.ZERO);
        var rotation = Quat.IDENTITY;
        for (int i = 0; i < 3; i++) {
          char letter = eulerSequence.charAt(i);
          var step =
              Quat.about(AXES.get("xyzXYZ".indexOf(letter) % 3), angles.get(i) * radiansPerUnit);
          // Lower-case letters name axes that rotate with the frame, and capitals name fixed axes.
          rotation = Character.isLowerCase(letter) ? rotation.times(step) : step.times(rotation);
        }
        return rotation;
      }
      default -> {
        var numbers = element.numbers(notation, 4, 4);
        if (Arrays.stream(numbers).allMatch(number -> Math.abs(number) < 1e-14)) {
          throw element.error(element.quoted(notation) + " gives no orientation");
        }
        return Quat.of(numbers, 0).unit();
      }
    }
  }
}
