package org.tagmata.physics.lanes.internal.contact;

import java.util.ArrayList;
import java.util.List;
import org.tagmata.kernel.Mask;
import org.tagmata.kernel.Mat;
import org.tagmata.kernel.Num;
import org.tagmata.kernel.Vec;

/**
 * The narrow phase for two boxes. The separating axis test finds the contact normal. The face that
 * is most nearly perpendicular to it becomes the reference face, and the opposing face of the other
 * box is clipped against it.
 *
 * <p>Lanes cannot keep lists of varying length, so each corner of the clipped face gives one
 * contact point: the deepest of the vertices that clipping makes of it.
 */
final class BoxCollisions {
  /** The distance, in metres, within which edges that lie on each other count as inside. */
  private static final double TOLERANCE = 1e-4;

  private BoxCollisions() {}

  /** A candidate separating axis, and the gap between two boxes along it. */
  private record Separation(Vec axis, Num gap) {
    Separation orWider(Separation other, Num requiredLead) {
      var wider = other.gap.above(gap.plus(requiredLead));
      return new Separation(wider.select(other.axis, axis), wider.select(other.gap, gap));
    }
  }

  /**
   * One face of a box, given as that box with its axes permuted so that z is the face's outward
   * normal.
   *
   * @param alignment the cosine between that normal and the direction for which the face was chosen
   */
  private record Face(Vec centre, Mat axes, Vec half, Num alignment) {
    Face orElse(Mask keep, Face other) {
      return new Face(
          keep.select(centre, other.centre),
          keep.select(axes, other.axes),
          keep.select(half, other.half),
          keep.select(alignment, other.alignment));
    }
  }

  /** Returns a lower bound on the distance: the widest gap along the normal of any face. */
  static Num distance(RoundedBox one, RoundedBox other) {
    return faceSeparation(one, other).gap();
  }

  /**
   * Returns four contact points, or two in the plane. The first box has its centre at the origin.
   */
  static List<Proximity> points(RoundedBox one, RoundedBox other) {
    var separation = faceSeparation(one, other);
    if (!one.flat()) {
      // A face gives a steadier normal, so an edge must be clearly better.
      var requiredLead = separation.gap().abs().times(0.05).plus(TOLERANCE);
      separation = separation.orWider(edgeSeparation(one, other), requiredLead);
    }
    var towardsOther = separation.axis().times(separation.axis().dot(other.centre()).signOrOne());
    var ofOne = face(one, towardsOther);
    var ofOther = face(other, towardsOther.negate());
    var firstIsReference = ofOne.alignment().above(ofOther.alignment());
    var reference = ofOne.orElse(firstIsReference, ofOther);
    var incident = ofOther.orElse(firstIsReference, ofOne);

    var points = new ArrayList<Proximity>();
    for (var vertex : clip(reference, incident, one.flat())) {
      var height = vertex.z().minus(reference.half().z());
      var depth = height.times(reference.alignment()).max(separation.gap());
      var place = reference.centre().plus(reference.axes().times(vertex));
      points.add(
          new Proximity(place, towardsOther.negate(), height.above(0).select(height, depth)));
    }
    return points;
  }

  /** Returns the second box's axes in the frame of the first. */
  private static Mat relativeRotation(RoundedBox one, RoundedBox other) {
    return one.axes().transposed().times(other.axes());
  }

  private static Separation faceSeparation(RoundedBox one, RoundedBox other) {
    var rotation = relativeRotation(one, other);
    var sizes = Mat.of(i -> rotation.column(i).abs());
    var ofOne =
        one.toLocal(other.centre())
            .abs()
            .minus(one.halfSize())
            .minus(sizes.times(other.halfSize()));
    var ofOther =
        other
            .toLocal(other.centre())
            .abs()
            .minus(other.halfSize())
            .minus(sizes.transposed().times(one.halfSize()));
    var all = new ArrayList<Separation>();
    for (int i : one.faceAxes()) {
      all.add(new Separation(one.axes().column(i), ofOne.get(i)));
      all.add(new Separation(other.axes().column(i), ofOther.get(i)));
    }
    return widest(all);
  }

  private static Separation edgeSeparation(RoundedBox one, RoundedBox other) {
    var rotation = relativeRotation(one, other);
    var centre = one.toLocal(other.centre());
    var all = new ArrayList<Separation>();
    for (int i = 0; i < 3; i++) {
      for (int k = 0; k < 3; k++) {
        var axis = Vec.unit(i).cross(rotation.column(k));
        var reach =
            one.halfSize()
                .dot(axis.abs())
                .plus(other.halfSize().get((k + 1) % 3).times(rotation.get(i, (k + 2) % 3).abs()))
                .plus(other.halfSize().get((k + 2) % 3).times(rotation.get(i, (k + 1) % 3).abs()));
        var sine = axis.length();
        var scale = sine.reciprocal();
        // Parallel edges have no common perpendicular.
        var gap =
            sine.above(0.01)
                .select(centre.dot(axis).abs().minus(reach).times(scale), Proximity.NONE.negate());
        all.add(new Separation(axis, gap));
      }
    }
    var best = widest(all);
    return new Separation(one.axes().times(best.axis().normalised()), best.gap());
  }

  private static Separation widest(List<Separation> all) {
    return all.stream().reduce((best, next) -> best.orWider(next, Num.ZERO)).orElseThrow();
  }

  /** Returns the face of a box whose normal is nearest to a direction. */
  private static Face face(RoundedBox box, Vec direction) {
    var cosines = box.toLocal(direction);
    var faces = new ArrayList<Face>();
    for (int i : box.faceAxes()) {
      // An outline's y axis stays its y axis, so that the optimiser can drop all work along it.
      int[] order =
          i == 0 ? new int[] {2, 1, 0} : i == 1 ? new int[] {0, 2, 1} : new int[] {0, 1, 2};
      faces.add(
          new Face(
              box.centre(),
              Mat.of(k -> box.axes().column(order[k])),
              Vec.of(k -> box.halfSize().get(order[k])),
              cosines.get(i).abs()));
    }
    var best =
        faces.stream()
            .reduce((a, b) -> b.orElse(b.alignment().above(a.alignment()), a))
            .orElseThrow();
    var normal = best.axes().z();
    var outward =
        new Mat(best.axes().x(), best.axes().y(), normal.times(normal.dot(direction).signOrOne()));
    return new Face(best.centre(), outward, best.half(), best.alignment());
  }

  /**
   * Returns a vertex for each corner of the incident face, in the frame of the reference box. A
   * vertex that is clipped away has the height {@link Proximity#NONE}.
   */
  private static List<Vec> clip(Face reference, Face incident, boolean flat) {
    var toReference = reference.axes().transposed();
    var surface = incident.centre().plus(incident.axes().z().times(incident.half().z()));
    var middle = toReference.times(surface.minus(reference.centre()));
    var u = toReference.times(incident.axes().x());
    var v = toReference.times(incident.axes().y());
    var alongU = u.times(incident.half().x());
    var alongV = v.times(incident.half().y());
    var vertices = new ArrayList<Vec>();
    for (int a = -1; a <= 1; a += 2) {
      if (flat) {
        vertices.add(clippedEdgeEnd(middle, alongU, a, reference.half(), 1));
        continue;
      }
      for (int b = -1; b <= 1; b += 2) {
        var first = clippedEdgeEnd(middle.plus(alongV.times(b)), alongU, a, reference.half(), 2);
        var second = clippedEdgeEnd(middle.plus(alongU.times(a)), alongV, b, reference.half(), 2);
        var outward = u.times(a).plus(v.times(b));
        var third = pointOverCorner(middle, u, v, incident.half(), outward, reference.half());
        vertices.add(lower(lower(first, second), third));
      }
    }
    return vertices;
  }

  /** Clips an edge against a rectangle by the method of Liang and Barsky, and returns one end. */
  private static Vec clippedEdgeEnd(
      Vec middle, Vec halfEdge, int end, Vec rectangle, int dimensions) {
    var enters = Num.of(-1);
    var leaves = Num.ONE;
    for (int i = 0; i < dimensions; i++) {
      var run = halfEdge.get(i);
      var inverse = run.abs().below(1e-9).select(Num.of(1e9), run.reciprocal());
      var centre = middle.get(i).times(inverse).negate();
      var width = rectangle.get(i).plus(TOLERANCE).times(inverse.abs());
      enters = enters.max(centre.minus(width));
      leaves = leaves.min(centre.plus(width));
    }
    var fraction = (end < 0 ? enters : leaves).clamp(-1, 1);
    return onlyIf(leaves.below(enters).not(), middle.plus(halfEdge.times(fraction)));
  }

  /**
   * Returns the point of the incident face over the rectangle's corner that lies in a direction.
   */
  private static Vec pointOverCorner(
      Vec middle, Vec u, Vec v, Vec half, Vec outward, Vec rectangle) {
    var x = rectangle.x().times(outward.x().signOrOne());
    var y = rectangle.y().times(outward.y().signOrOne());
    var dx = x.minus(middle.x());
    var dy = y.minus(middle.y());
    var inverse = u.x().times(v.y()).minus(u.y().times(v.x())).reciprocal();
    var a = dx.times(v.y()).minus(dy.times(v.x())).times(inverse);
    var b = dy.times(u.x()).minus(dx.times(u.y())).times(inverse);
    var inside = a.abs().below(half.x()).and(b.abs().below(half.y()));
    return onlyIf(inside, new Vec(x, y, middle.z().plus(u.z().times(a)).plus(v.z().times(b))));
  }

  private static Vec onlyIf(Mask exists, Vec vertex) {
    return new Vec(vertex.x(), vertex.y(), exists.select(vertex.z(), Proximity.NONE));
  }

  private static Vec lower(Vec one, Vec other) {
    return other.z().below(one.z()).select(other, one);
  }
}
