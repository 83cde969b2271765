package org.tagmata.physics.ode4j.internal;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.tagmata.core.body.Tissue;
import org.tagmata.core.math.Vec3;

/**
 * Keeps a soft muscle out of solids. Its particles yield like flesh. Since a corner or a thin bone
 * would slip between them, a firm core runs through the middles of its rings, and bears the load.
 *
 * <p>The core stops dead at a solid, under any pull. Against a second one that squeezes it, it is
 * only a weak spring, so that it cannot throw the two apart.
 */
final class Wrapping {
  /** The core's radius, as a share of the muscle's. */
  private static final double CORE = 0.7;

  // Stiffnesses, over the mass that is pushed and times the longest substep squared.
  private static final double FLESH = 0.15;
  private static final double MARROW = 0.03;

  /** The cosine below which two solids squeeze what lies between them. */
  private static final double OPPOSED = -0.2;

  /** The share of a slice next to a tuberosity that has no core. */
  private static final double TENDON = 0.4;

  /** In metres: how much nearer than their speeds suggest two things may come in a step. */
  private static final double MARGIN = 0.002;

  /** In m/s: a core that arrives no faster is stopped at the surface. */
  private static final double FORESIGHT = 3;

  /** The share of its depth by which a substep lifts the core out. */
  private static final double RECOVERY = 0.3;

  /** In m/s: the fastest that it does so. */
  private static final double LIFT = 1;

  private static final int BISECTIONS = 6;

  private final Lattice lattice;
  private final Tissue tissue;
  private final int slices;
  private final double[] radii;
  private final double[] middles;

  /** The direction in which a solid bears each station in this substep. */
  private final double[] supports;

  private final List<Touch> touches = new ArrayList<>();
  private int count;
  private double energy;

  /** What may touch a bone in this step: a particle, or else a point that slides along a slice. */
  private static final class Touch {
    Bone bone;
    int particle;
    int slice;
    double along;
    boolean slides;

    Touch(Bone bone) {
      this.bone = bone;
    }
  }

  Wrapping(Lattice lattice) {
    this.lattice = lattice;
    tissue = lattice.tissue;
    slices = tissue.slices();
    radii = new double[slices + 1];
    for (int station = 0; station <= slices; station++) {
      radii[station] = CORE * tissue.width(station);
    }
    middles = new double[3 * radii.length];
    supports = new double[middles.length];
  }

  /** What the dents held in the last substep, in J. */
  double energy() {
    return energy;
  }

  /** Starts a step, with nothing near. */
  void clear() {
    count = 0;
    findMiddles();
  }

  /** Notes what could touch a bone within a step. */
  void approach(Bone bone, double step) {
    bone.show(0);
    var x = lattice.positions;
    double before = bone.clearance.of(middles[0], middles[1], middles[2]);
    for (int slice = 0; slice < slices; slice++) {
      var next = Vec3.of(middles, 3 * slice + 3);
      double after = bone.clearance.of(next);
      double leeway = leeway(bone, slice + 1, step);
      if (slice + 1 < slices) {
        if (after < radii[slice + 1] + leeway) {
          add(bone, -1, slice, 1, false);
        }
        int first = tissue.corner(slice + 1, 0);
        for (int i = first; i < first + tissue.sides(); i++) {
          var spoke = Vec3.of(x, 3 * i).minus(next);
          double room = after - leeway;
          if ((room < 0 || room * room < spoke.dot(spoke))
              && bone.clearance.of(x[3 * i], x[3 * i + 1], x[3 * i + 2]) < leeway) {
            add(bone, i, slice, 0, false);
          }
        }
      }
      double reach = Math.max(radii[slice], radii[slice + 1]) + leeway;
      if (before + after - next.minus(Vec3.of(middles, 3 * slice)).length() < 2 * reach) {
        approachSlice(bone, slice, leeway);
      }
      before = after;
    }
  }

  /**
   * Pushes out for one substep.
   *
   * @param time since the step began
   */
  void resist(double time, double substep) {
    energy = 0;
    if (count > 0) {
      findMiddles();
      Arrays.fill(supports, 0);
    }
    for (int i = 0; i < count; i++) {
      var touch = touches.get(i);
      touch.bone.show(time);
      if (touch.particle >= 0) {
        resistParticle(touch, substep);
      } else {
        resistCore(touch, substep);
      }
    }
  }

  /** The clearance is convex along a line, so its slope tells on which side the least is. */
  private void approachSlice(Bone bone, int slice, double leeway) {
    double low = slice == 0 ? TENDON : 0;
    double high = slice == slices - 1 ? 1 - TENDON : 1;
    double gap = 0;
    for (int i = 0; i < BISECTIONS; i++) {
      double along = (low + high) / 2;
      gap = gap(bone, slice, along);
      double slope = slope(bone, slice);
      if (gap - Math.abs(slope) * (high - low) / 2 > leeway) {
        return;
      }
      low = slope > 0 ? low : along;
      high = slope > 0 ? along : high;
    }
    if (gap < leeway && low > 0 && high < 1) {
      add(bone, -1, slice, (low + high) / 2, true);
    }
  }

  private double leeway(Bone bone, int station, double step) {
    int at = 3 * tissue.centre(station);
    var arm = Vec3.of(lattice.positions, at).minus(bone.start.position());
    var own = bone.velocity.plus(bone.spin.cross(arm));
    return MARGIN + 1.5 * step * Vec3.of(lattice.velocities, at).minus(own).length();
  }

  private void add(Bone bone, int particle, int slice, double along, boolean slides) {
    if (count == touches.size()) {
      touches.add(new Touch(bone));
    }
    var touch = touches.get(count++);
    touch.bone = bone;
    touch.particle = particle;
    touch.slice = slice;
    touch.along = along;
    touch.slides = slides;
  }

  private void resistParticle(Touch touch, double substep) {
    var bone = touch.bone;
    int at = 3 * touch.particle;
    var x = lattice.positions;
    var v = lattice.velocities;
    double gap = bone.clearance.of(x[at], x[at + 1], x[at + 2]);
    if (gap >= 0) {
      return;
    }
    var n = bone.clearance.normal;
    double speed =
        n[0] * v[at]
            + n[1] * v[at + 1]
            + n[2] * v[at + 2]
            - bone.speedOut(x[at], x[at + 1], x[at + 2]);
    double impulse = spring(gap, speed, lattice.mass, FLESH, substep);
    double drag = drag(bone, Vec3.of(v, at), speed, impulse, lattice.mass);
    double px = impulse * n[0] - drag * (v[at] - speed * n[0]);
    double py = impulse * n[1] - drag * (v[at + 1] - speed * n[1]);
    double pz = impulse * n[2] - drag * (v[at + 2] - speed * n[2]);
    v[at] += px / lattice.mass;
    v[at + 1] += py / lattice.mass;
    v[at + 2] += pz / lattice.mass;
    bone.take(x[at], x[at + 1], x[at + 2], -px, -py, -pz);
  }

  private void resistCore(Touch touch, double substep) {
    var bone = touch.bone;
    int slice = touch.slice;
    double far = touch.along;
    double near = 1 - far;
    double gap = gap(bone, slice, far);
    if (touch.slides) {
      var way = Vec3.of(middles, 3 * slice + 3).minus(Vec3.of(middles, 3 * slice));
      double slid = far - radii[slices / 2] * slope(bone, slice) / way.dot(way);
      double low = slice == 0 ? TENDON : 0;
      double high = slice == slices - 1 ? 1 - TENDON : 1;
      touch.along = slid < low ? low : slid > high ? high : slid;
    }
    if (gap >= FORESIGHT * substep) {
      return;
    }
    var n = Vec3.of(bone.clearance.normal, 0);
    var x =
        Vec3.of(middles, 3 * slice).times(near).plus(Vec3.of(middles, 3 * slice + 3).times(far));
    var v = lattice.velocity(slice).times(near).plus(lattice.velocity(slice + 1).times(far));
    double speed = n.dot(v) - bone.speedOut(x.x(), x.y(), x.z());
    double mobility =
        near * near * lattice.lightness(slice) + far * far * lattice.lightness(slice + 1);
    double ring = lattice.mass * (tissue.sides() + 1);
    double impulse = gap < 0 ? spring(gap, speed, ring, MARROW, substep) : 0;
    double aim = gap > 0 ? -gap / substep : Math.min(LIFT, -RECOVERY * gap / substep);
    double stop = (aim - speed) / mobility;
    if ((gap < 0 || stop > 0) && (near == 0 || claim(slice, n)) && claim(slice + 1, n)) {
      impulse = stop > impulse ? stop : impulse;
    }
    if (impulse == 0) {
      return;
    }
    double drag = drag(bone, v, speed, impulse, 1 / mobility);
    var p = n.times(impulse + drag * speed).minus(v.times(drag));
    lattice.shove(slice, p.times(near));
    lattice.shove(slice + 1, p.times(far));
    bone.take(x.x(), x.y(), x.z(), -p.x(), -p.y(), -p.z());
  }

  /** The impulse of a damped spring on a mass that is inside a solid. */
  private double spring(double gap, double speed, double mass, double share, double substep) {
    double period = lattice.longestSubstep;
    double stiffness = share * mass / (period * period);
    energy += stiffness * gap * gap / 2;
    double force = -stiffness * (gap + speed * period);
    return force > 0 ? force * substep : 0;
  }

  /** Whether the core may be firm at a station. Between two solids it is so only to the first. */
  private boolean claim(int station, Vec3 normal) {
    if (station == 0 || station == slices) {
      return true;
    }
    if (Vec3.of(supports, 3 * station).dot(normal) < OPPOSED) {
      return false;
    }
    Lattice.put(supports, 3 * station, normal);
    return true;
  }

  /** The impulse of Coulomb's friction against the landscape, for each m/s of sliding. */
  private static double drag(Bone bone, Vec3 velocity, double speed, double impulse, double mass) {
    double square = velocity.dot(velocity) - speed * speed;
    return bone.friction > 0 && square > 0
        ? Math.min(mass, bone.friction * impulse / Math.sqrt(square))
        : 0;
  }

  private double gap(Bone bone, int slice, double far) {
    int at = 3 * slice;
    double near = 1 - far;
    return bone.clearance.of(
            near * middles[at] + far * middles[at + 3],
            near * middles[at + 1] + far * middles[at + 4],
            near * middles[at + 2] + far * middles[at + 5])
        - (near * radii[slice] + far * radii[slice + 1]);
  }

  /** How the last gap changes along its slice. */
  private double slope(Bone bone, int slice) {
    int at = 3 * slice;
    var n = bone.clearance.normal;
    return n[0] * (middles[at + 3] - middles[at])
        + n[1] * (middles[at + 4] - middles[at + 1])
        + n[2] * (middles[at + 5] - middles[at + 2])
        - (radii[slice + 1] - radii[slice]);
  }

  private void findMiddles() {
    for (int station = 0; station <= slices; station++) {
      Lattice.put(middles, 3 * station, lattice.middle(station));
    }
  }
}
