package org.tagmata.gltf;

import java.util.List;
import org.tagmata.core.math.Vec3;

/**
 * The content of a glTF accessor, as floats.
 *
 * @param numbers the components of all elements, one element after another
 * @param width the number of components in each element: 1 to 4, or 16 for a matrix
 */
record AccessorData(float[] numbers, int width) {
  /** The names of glTF's accessor types, indexed by the width modulo 16. */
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

  /** Returns the first three components of an element. */
  Vec3 vector(int element) {
    return new Vec3(get(element, 0), get(element, 1), get(element, 2));
  }

  void set(int element, Vec3 vector) {
    for (int axis = 0; axis < 3; axis++) {
      numbers[element * width + axis] = (float) vector.get(axis);
    }
  }

  static AccessorData of(List<Vec3> vectors) {
    var values = new AccessorData(new float[3 * vectors.size()], 3);
    for (int i = 0; i < vectors.size(); i++) {
      values.set(i, vectors.get(i));
    }
    return values;
  }

  /**
   * Returns a copy whose vectors have length 1. A vector with no length gets an arbitrary
   * direction.
   */
  AccessorData normalised() {
    var copy = new AccessorData(numbers.clone(), width);
    for (int i = 0; i < count(); i++) {
      double length = vector(i).length();
      copy.set(i, length > 0 && Double.isFinite(length) ? vector(i).unit() : Vec3.Y);
    }
    return copy;
  }
}
