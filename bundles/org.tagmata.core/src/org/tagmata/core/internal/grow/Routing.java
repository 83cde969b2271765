package org.tagmata.core.internal.grow;

import java.util.ArrayList;
import java.util.List;
import org.tagmata.core.body.GrownMuscle;
import org.tagmata.core.body.RigidBody;
import org.tagmata.core.body.Solid;
import org.tagmata.core.body.Tissue;
import org.tagmata.core.catalog.Arguments;
import org.tagmata.core.internal.physics.Clearance;
import org.tagmata.core.math.Pose;
import org.tagmata.core.math.Quat;
import org.tagmata.core.math.Vec3;

/**
 * Routes soft muscles over a skeleton at rest. It moves their ends onto the surface of the bones, and searches a fixed set of arches for one that leads around the bones.
 */
public final class Routing {
  /**
   * The name by which scripts call a soft muscle.
   */
  public static final String SOFT = "soft";

  /**
   * The greatest radius of a muscle, as a share of its span. A thicker mesh would be a ball, and would not pull.
   */
  private static final double STOUTEST = 0.2;

  /**
   * The difference in height from one candidate arch to the next, as a share of the span.
   */
  private static final double RISE = 0.06;

  /**
   * The positions along the span at which a candidate arch may be highest.
   */
  private static final double[] PEAKS = {0.5, 0.25, 0.75, 0.05, 0.95};

  private static final int ARCHES = 10;
  private static final int DIRECTIONS = 8;
  private static final int SAMPLES = 6;

  private final List<RigidBody> bodies;
  private final List<Solid> solids;
  private final List<Clearance> bones = new ArrayList<>();

  Routing(List<RigidBody> bodies, List<Solid> solids) {
    this.bodies = bodies;
    this.solids = solids;
    for (var solid : solids) {
      var pose = Pose.at(bodies.get(solid.body()).centre()).apply(solid.pose());
      bones.add(new Clearance(solid.form(), pose));
    }
  }

  /**
   * Returns the soft muscle that replaces a placeholder spring.
   * @param call the arguments of the muscle's {@code soft(...)}
   * @param areaScale the factor by which this part's scale multiplies cross-sections
   */
  GrownMuscle soften(GrownMuscle spring, Arguments call, double area) {
    double stress = call.number("stress");
    double asked =
        call.has("radius")
            ? call.number("radius") * Math.sqrt(area)
            : Math.sqrt(call.number("strength") * area / (Math.PI * stress));
    double radius = Math.min(asked, STOUTEST * spring.length());
    var origin = bodies.get(spring.fromBody()).centre();
    var target = bodies.get(spring.toBody()).centre();
    var from = surface(origin.plus(spring.from()), spring.fromBody(), Tissue.tuberosity(radius));
    var to = surface(target.plus(spring.to()), spring.toBody(), Tissue.tuberosity(radius));
    if (to.minus(from).length() < spring.length() / 2) {
      // Both ends were lifted to nearly the same point, so leave them where the script put them.
      from = origin.plus(spring.from());
      to = target.plus(spring.to());
    }
    int resolution = call.integer("resolution");
    var course = course(from, to, Math.max(3, 2 * resolution));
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
            course.stream().map(point -> point.minus(origin)).toList(),
            pierced(course)));
  }

  /**
   * Moves a point that is inside a body, or too near it, out to a height over the nearest surface.
   */
  private Vec3 surface(Vec3 given, int body, double height) {
    var point = given;
    for (int i = 0; i < solids.size(); i++) {
      double lack = solids.get(i).body() == body ? height - bones.get(i).of(point) : 0;
      if (lack > 0) {
        point = point.plus(Vec3.of(bones.get(i).normal, 0).times(lack));
      }
    }
    return point;
  }

  /**
   * Returns the points of the lowest arch among those that pierce the fewest bones.
   */
  private List<Vec3> course(Vec3 from, Vec3 to, int slices) {
    var chord = to.minus(from);
    var best = arch(from, chord, chord.times(1.0 / slices), slices);
    int fewest = pierced(best).size();
    for (int i = 0; i < ARCHES * DIRECTIONS * PEAKS.length && fewest > 0; i++) {
      int height = 1 + i / DIRECTIONS / PEAKS.length;
      double peak = PEAKS[i / DIRECTIONS % PEAKS.length];
      // Each direction is followed by its opposite.
      int eighths = i % DIRECTIONS / 2 + i % 2 * DIRECTIONS / 2;
      var turn = Quat.facing(chord).times(Quat.about(Vec3.X, 2 * Math.PI * eighths / DIRECTIONS));
      var arch =
          arch(
              from,
              chord,
              chord.times(peak).plus(turn.rotate(Vec3.Z).times(RISE * height * chord.length())),
              slices);
      int count = pierced(arch).size();
      if (count < fewest) {
        best = arch;
        fewest = count;
      }
    }
    return best;
  }

  /**
   * Returns the points of an arch made of two straight lines, which meet at one of the points. The chord and the peak are relative to the start.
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

  private List<Integer> pierced(List<Vec3> course) {
    var found = new ArrayList<Integer>();
    for (int i = 0; i < bones.size(); i++) {
      if (pierces(course, bones.get(i))) {
        found.add(i);
      }
    }
    return found;
  }

  private static boolean pierces(List<Vec3> course, Clearance bone) {
    for (int slice = 0; slice + 1 < course.size(); slice++) {
      var start = course.get(slice);
      var way = course.get(slice + 1).minus(start);
      if (bone.of(start) > way.length()) {
        continue;
      }
      for (int i = 0; i <= SAMPLES; i++) {
        if (bone.of(start.plus(way.times((double) i / SAMPLES))) < 0) {
          return true;
        }
      }
    }
    return false;
  }
}
