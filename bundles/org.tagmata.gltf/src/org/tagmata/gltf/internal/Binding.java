package org.tagmata.gltf.internal;

import de.javagl.jgltf.impl.v2.MeshPrimitive;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;
import org.tagmata.core.body.Anatomy;
import org.tagmata.core.body.Form;
import org.tagmata.core.math.Interval;
import org.tagmata.core.math.Pose;
import org.tagmata.core.math.Vec3;
import org.tagmata.model.value.Numbers;

/**
 * Computes skinning weights for a user's model, by the distance of each vertex from the parts of the body at rest.
 * <p>A vertex follows the nearest part. If that part's parent or one of its children is almost as near, they share the vertex. So the skin bends at joints, but no leg pulls on another.
 */
final class Binding {
  /**
   * The ratios of the model's size to the body's at which the model counts as made for the body, and is not scaled.
   */
  private static final Interval SIZES = new Interval(0.5, 2);

  /**
   * The greatest distance between the centres of the model and the body at which the model is not moved, as a share of the body's size.
   */
  private static final double OFFSET = 0.25;

  /**
   * The distance from every part beyond which a vertex counts as loose, as a share of the body's size.
   */
  private static final double LOOSE = 0.12;

  private record Share(int part, double weight) {}

  private final Anatomy anatomy;
  private final List<Pose> toSolids;
  private final double size;
  private final double scale;
  private final Vec3 shift;
  private int vertices;
  private int loose;

  /**
   * Creates a binder. If the model's bounding box has little in common with the body's, the model is scaled and moved onto the body, with a warning.
   */
  Binding(Anatomy anatomy, Bounds model, Consumer<String> warnings) {
    this.anatomy = anatomy;
    toSolids = anatomy.solids().stream().map(solid -> anatomy.restPose(solid).inverse()).toList();
    var body = Bounds.of(anatomy);
    size = body.size();
    boolean sized = SIZES.contains(model.size() / size);
    boolean placed = sized && model.centre().minus(body.centre()).length() <= OFFSET * size;
    scale = sized ? 1 : size / model.size();
    shift = placed ? Vec3.ZERO : body.centre().minus(model.centre().times(scale));
    if (!placed) {
      warnings.accept(
          "the skin did not lie on the creature at rest, so it was %s onto it"
              .formatted(sized ? "moved" : "scaled by " + Numbers.format(scale, 3) + " and moved"));
    }
  }

  /**
   * Gives a primitive its positions, joint indices and weights.
   */
  void bind(Values given, MeshPrimitive primitive, Document document) {
    var positions = new Values(new float[given.numbers().length], 3);
    var bones = new int[4 * given.count()];
    var weights = new float[bones.length];
    for (int vertex = 0; vertex < given.count(); vertex++) {
      var point = Axes.in(given.vector(vertex)).times(scale).plus(shift);
      positions.set(vertex, Axes.out(point));
      var shares = shares(point);
      double total = shares.stream().mapToDouble(Share::weight).sum();
      // The greatest weight takes up the rounding error, so that the sum is 1.
      weights[4 * vertex] = 1;
      for (int i = 0; i < shares.size(); i++) {
        bones[4 * vertex + i] = Skeleton.ofPart(shares.get(i).part());
        if (i > 0) {
          weights[4 * vertex + i] = (float) (shares.get(i).weight() / total);
          weights[4 * vertex] -= weights[4 * vertex + i];
        }
      }
    }
    primitive.addAttributes(Patch.POSITION, document.positions(positions));
    primitive.addAttributes("JOINTS_0", document.joints(bones));
    primitive.addAttributes("WEIGHTS_0", document.attribute(new Values(weights, 4)));
  }

  /**
   * Warns if over a quarter of the vertices bound so far are loose, which means that the model has another shape than the body.
   */
  void judge(Consumer<String> warnings) {
    if (loose > vertices / 4) {
      warnings.accept(
          100L * loose / vertices
              + "% of the skin's vertices are far from every segment; model it around the"
              + " creature at rest, with y up and the front towards +z");
    }
  }

  /**
   * Returns the one to four parts that move a point, the strongest first. Their weights are not yet normalised.
   */
  private List<Share> shares(Vec3 point) {
    var parts = anatomy.parts();
    var distances = new double[parts.size()];
    Arrays.fill(distances, Double.POSITIVE_INFINITY);
    int nearest = 0;
    for (int i = 0; i < toSolids.size(); i++) {
      var solid = anatomy.solids().get(i);
      int part = solid.part();
      distances[part] =
          Math.min(distances[part], distance(solid.form(), toSolids.get(i).apply(point)));
      nearest = distances[part] < distances[nearest] ? part : nearest;
    }
    vertices++;
    loose += distances[nearest] > LOOSE * size ? 1 : 0;
    var shares = new ArrayList<>(List.of(new Share(nearest, 1)));
    for (int part = 0; part < parts.size(); part++) {
      if (parts.get(part).parent() == nearest || parts.get(nearest).parent() == part) {
        double width = Math.min(thickness(part), thickness(nearest));
        double nearness = 1 - (distances[part] - distances[nearest]) / width;
        if (nearness > 0.01) {
          shares.add(new Share(part, nearness * nearness));
        }
      }
    }
    shares.sort(Comparator.comparingDouble(Share::weight).reversed());
    return shares.subList(0, Math.min(4, shares.size()));
  }

  private double thickness(int part) {
    var half = anatomy.parts().get(part).half();
    return 2 * Math.min(half.x(), Math.min(half.y(), half.z()));
  }

  /**
   * Returns the distance of a point from a form's surface, which is negative inside.
   */
  private static double distance(Form form, Vec3 point) {
    if (form instanceof Form.Box box) {
      double x = Math.abs(point.x()) - box.half().x();
      double y = Math.abs(point.y()) - box.half().y();
      double z = Math.abs(point.z()) - box.half().z();
      return new Vec3(Math.max(0, x), Math.max(0, y), Math.max(0, z)).length()
          + Math.min(0, Math.max(x, Math.max(y, z)));
    }
    double radius = form.reach(Vec3.Y);
    double along = Math.max(0, Math.abs(point.x()) - (form.reach(Vec3.X) - radius));
    return new Vec3(along, point.y(), point.z()).length() - radius;
  }
}
