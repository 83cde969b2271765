package org.tagmata.compiler.internal.growth;

import java.util.ArrayList;
import java.util.List;
import org.tagmata.core.body.GrownMuscle;
import org.tagmata.core.body.RigidBody;
import org.tagmata.core.body.Solid;
import org.tagmata.core.body.Tissue;
import org.tagmata.core.catalog.Arguments;
import org.tagmata.core.geometry.SignedDistance;
import org.tagmata.core.math.Pose;
import org.tagmata.core.math.Quat;
import org.tagmata.core.math.Vec3;

/**
 * Routes soft muscles over a skeleton at rest. It moves their ends onto the surface of the bones,
 * and searches a fixed set of arches for one that leads around the bones.
 */
final class SoftMuscleRouter {
  /**
   * The greatest radius of a muscle, as a share of its span. A thicker mesh would be a ball, and
   * would not pull.
   */
  private static final double MAX_RADIUS_PER_SPAN = 0.2;

  /** The difference in height from one candidate arch to the next, as a share of the span. */
  private static final double ARCH_HEIGHT_STEP = 0.06;

  /** The positions along the span at which a candidate arch may be highest. */
  private static final double[] ARCH_PEAKS = {0.5, 0.25, 0.75, 0.05, 0.95};

  private static final int ARCH_HEIGHTS = 10;
  private static final int ARCH_DIRECTIONS = 8;
  private static final int SAMPLES_PER_SLICE = 6;

  private final List<RigidBody> bodies;
  private final List<Solid> solids;
  private final List<SignedDistance> bones = new ArrayList<>();

  SoftMuscleRouter(List<RigidBody> bodies, List<Solid> solids) {
    this.bodies = bodies;
    this.solids = solids;
    for (var solid : solids) {
      var pose = Pose.at(bodies.get(solid.body()).centre()).apply(solid.pose());
      bones.add(new SignedDistance(solid.form(), pose));
    }
  }

  /**
   * Returns the soft muscle that replaces a placeholder spring.
   *
   * @param call the arguments of the muscle's {@code soft(...)}
   * @param areaScale the factor by which this part's scale multiplies cross-sections
   */
  GrownMuscle route(GrownMuscle spring, Arguments call, double areaScale) {
    double stress = call.number("stress");
    double requestedRadius =
        call.has("radius")
            ? call.number("radius") * Math.sqrt(areaScale)
            : Math.sqrt(call.number("strength") * areaScale / (Math.PI * stress));
    double radius = Math.min(requestedRadius, MAX_RADIUS_PER_SPAN * spring.length());
    var origin = bodies.get(spring.fromBody()).centre();
    var target = bodies.get(spring.toBody()).centre();
    var from =
        liftOntoSurface(origin.plus(spring.from()), spring.fromBody(), Tissue.tuberosity(radius));
    var to = liftOntoSurface(target.plus(spring.to()), spring.toBody(), Tissue.tuberosity(radius));
    if (to.minus(from).length() < spring.length() / 2) {
      // Both ends were lifted to nearly the same point, so leave them where the script put them.
      from = origin.plus(spring.from());
      to = target.plus(spring.to());
    }
    int resolution = call.integer("resolution");
    var path = findPath(from, to, Math.max(3, 2 * resolution));
    double span = to.minus(from).length();
    double slack = span * call.number("slack");
    double stiffness = stress * Math.PI * radius * radius / (span - slack);
    return new GrownMuscle(
        spring.fromBody(),
        from.minus(origin),
        spring.toBody(),
        to.minus(target),
        span,
        slack,
        stiffness,
        stiffness * call.number("damping"),
        new Tissue(
            3 + resolution,
            radius,
            call.number("density"),
            call.integer("substeps"),
            path.stream().map(point -> point.minus(origin)).toList(),
            piercedSolids(path)));
  }

  /**
   * Moves a point that is inside a body, or too near it, out to a height over the nearest surface.
   */
  private Vec3 liftOntoSurface(Vec3 given, int body, double height) {
    var point = given;
    for (int i = 0; i < solids.size(); i++) {
      double shortfall = solids.get(i).body() == body ? height - bones.get(i).distanceTo(point) : 0;
      if (shortfall > 0) {
        point = point.plus(Vec3.of(bones.get(i).normal, 0).times(shortfall));
      }
    }
    return point;
  }

  /** Returns the points of the lowest arch among those that pierce the fewest bones. */
  private List<Vec3> findPath(Vec3 from, Vec3 to, int slices) {
    var chord = to.minus(from);
    var best = arch(from, chord, chord.times(1.0 / slices), slices);
    int fewest = piercedSolids(best).size();
    for (int i = 0; i < ARCH_HEIGHTS * ARCH_DIRECTIONS * ARCH_PEAKS.length && fewest > 0; i++) {
      int height = 1 + i / ARCH_DIRECTIONS / ARCH_PEAKS.length;
      double peak = ARCH_PEAKS[i / ARCH_DIRECTIONS % ARCH_PEAKS.length];
      // Each direction is followed by its opposite.
      int eighths = i % ARCH_DIRECTIONS / 2 + i % 2 * ARCH_DIRECTIONS / 2;
      var turn =
          Quat.facing(chord).times(Quat.about(Vec3.X, 2 * Math.PI * eighths / ARCH_DIRECTIONS));
      var arch =
          arch(
              from,
              chord,
              chord
                  .times(peak)
                  .plus(turn.rotate(Vec3.Z).times(ARCH_HEIGHT_STEP * height * chord.length())),
              slices);
      int count = piercedSolids(arch).size();
      if (count < fewest) {
        best = arch;
        fewest = count;
      }
    }
    return best;
  }

  /**
   * Returns the points of an arch made of two straight lines, which meet at one of the points. The
   * chord and the peak are relative to the start.
   */
  private static List<Vec3> arch(Vec3 from, Vec3 chord, Vec3 peak, int slices) {
    var descent = chord.minus(peak);
    double share = peak.length() / (peak.length() + descent.length());
    double top = Math.max(1, Math.min(slices - 1, Math.round(share * slices)));
    var points = new ArrayList<Vec3>();
    for (int station = 0; station <= slices; station++) {
      double down = Math.max(0, station - top) / (slices - top);
      points.add(from.plus(peak.times(Math.min(1, station / top))).plus(descent.times(down)));
    }
    return points;
  }

  private List<Integer> piercedSolids(List<Vec3> path) {
    var found = new ArrayList<Integer>();
    for (int i = 0; i < bones.size(); i++) {
      if (pierces(path, bones.get(i))) {
        found.add(i);
      }
    }
    return found;
  }

  private static boolean pierces(List<Vec3> path, SignedDistance bone) {
    for (int slice = 0; slice + 1 < path.size(); slice++) {
      var start = path.get(slice);
      var segment = path.get(slice + 1).minus(start);
      if (bone.distanceTo(start) > segment.length()) {
        continue;
      }
      for (int i = 0; i <= SAMPLES_PER_SLICE; i++) {
        if (bone.distanceTo(start.plus(segment.times((double) i / SAMPLES_PER_SLICE))) < 0) {
          return true;
        }
      }
    }
    return false;
  }
}
