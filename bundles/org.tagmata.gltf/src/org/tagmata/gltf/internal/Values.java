package org.tagmata.gltf.internal;

import java.util.List;
import org.tagmata.core.math.Vec3;

/**
 * What an accessor holds.
 *
 * @param width the numbers of one element: 1 to 4, or 16
 */
record Values(float[] numbers, int width) {
  /** By the width. */
  static final List<String> TYPES = List.of("MAT4", "SCALAR", "VEC2", "VEC3", "VEC4");

  int count() {
    return numbers.length / width;
  }

  String type() {
    return TYPES.get(width % 16);
  }

  float get(int element, int component) {
    return numbers[element * width + component];
  }

  /** The first three numbers of an element. */
  Vec3 vector(int element) {
    return new Vec3(get(element, 0), get(element, 1), get(element, 2));
  }

  void set(int element, Vec3 vector) {
    for (int axis = 0; axis < 3; axis++) {
      numbers[element * width + axis] = (float) vector.get(axis);
    }
  }

  static Values of(List<Vec3> vectors) {
    var values = new Values(new float[3 * vectors.size()], 3);
    for (int i = 0; i < vectors.size(); i++) {
      values.set(i, vectors.get(i));
    }
    return values;
  }

  /** A copy whose vectors have length 1. One with no length gets any direction. */
  Values units() {
    var units = new Values(numbers.clone(), width);
    for (int i = 0; i < count(); i++) {
      double length = vector(i).length();
      units.set(i, length > 0 && Double.isFinite(length) ? vector(i).unit() : Vec3.Y);
    }
    return units;
  }
}
