package org.tagmata.diagram.edit;

import java.util.Optional;
import org.tagmata.compiler.CreatureQueries;
import org.tagmata.core.catalog.Arguments;
import org.tagmata.core.math.Vec3;
import org.tagmata.diagram.graph.CreatureDraft;
import org.tagmata.model.Segment;
import org.tagmata.model.Shape;
import org.tagmata.model.value.Numbers;

/** Writes the calls of shapes, such as {@code box(0.8, 0.4, 0.15)}. */
final class ShapeCalls {
  private ShapeCalls() {}

  /** Returns the call of a shape, at a size that suits either a trunk or a limb of that trunk. */
  static String atUsualSize(String name, boolean trunk) {
    return switch (name) {
      case "box" -> trunk ? "box(0.8, 0.4, 0.15)" : "box(0.3, 0.1, 0.1)";
      case "capsule" ->
          trunk ? "capsule(radius: 0.15, length: 0.6)" : "capsule(radius: 0.05, length: 0.25)";
      default -> trunk ? "sphere(0.25)" : "sphere(0.1)";
    };
  }

  /**
   * Returns the call of a shape that takes about the room of another. It has the usual size if the
   * other does not grow.
   */
  static String inPlaceOf(CreatureDraft draft, Shape old, String name) {
    var segment = (Segment) old.eContainer();
    return sizeOf(draft, segment, segment.getShapes().indexOf(old))
        .map(size -> withSize(name, size))
        .orElseGet(() -> atUsualSize(name, draft.creature().getSegments().get(0) == segment));
  }

  /** Returns the whole length, width and height of one of a segment's shapes. */
  private static Optional<Vec3> sizeOf(CreatureDraft draft, Segment segment, int index) {
    return draft
        .genotype()
        .flatMap(
            genotype ->
                CreatureQueries.partNodes(genotype.structure()).stream()
                    .filter(node -> node.segment().name().equals(segment.getName()))
                    .findFirst()
                    .map(
                        node ->
                            node.segment().shapes().get(index).form().evaluate(genotype.genes())))
        .map(ShapeCalls::sizeOf);
  }

  private static Vec3 sizeOf(Arguments shape) {
    if (shape.word().name().equals("box")) {
      return new Vec3(shape.number("length"), shape.number("width"), shape.number("height"));
    }
    double diameter = 2 * shape.number("radius");
    double between = shape.word().name().equals("capsule") ? shape.number("length") : 0;
    return new Vec3(between + diameter, diameter, diameter);
  }

  private static String withSize(String name, Vec3 size) {
    // A capsule keeps a straight part, even where it replaces a ball.
    double radius = Math.min((size.y() + size.z()) / 4, size.x() / 3);
    return switch (name) {
      case "box" -> "box(%s, %s, %s)".formatted(spell(size.x()), spell(size.y()), spell(size.z()));
      case "capsule" ->
          "capsule(radius: %s, length: %s)".formatted(spell(radius), spell(size.x() - 2 * radius));
      default -> "sphere(%s)".formatted(spell(Math.cbrt(size.x() * size.y() * size.z()) / 2));
    };
  }

  private static String spell(double metres) {
    return Numbers.format(Math.max(metres, 0.001), 3);
  }
}
