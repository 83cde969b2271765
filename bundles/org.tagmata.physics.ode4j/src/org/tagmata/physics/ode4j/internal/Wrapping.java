package org.tagmata.physics.ode4j.internal;

import static org.tagmata.core.internal.physics.SoftConstants.BISECTIONS;
import static org.tagmata.core.internal.physics.SoftConstants.CORE_RECOVERY;
import static org.tagmata.core.internal.physics.SoftConstants.CORE_STIFFNESS;
import static org.tagmata.core.internal.physics.SoftConstants.FLESH_STIFFNESS;
import static org.tagmata.core.internal.physics.SoftConstants.FORESIGHT;
import static org.tagmata.core.internal.physics.SoftConstants.HEADWAY;
import static org.tagmata.core.internal.physics.SoftConstants.LIFT;
import static org.tagmata.core.internal.physics.SoftConstants.MARGIN;
import static org.tagmata.core.internal.physics.SoftConstants.OPPOSED;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.tagmata.core.math.Vec3;

/**
 * Keeps one soft muscle out of solids, so that it wraps around bones. The surface particles yield like flesh, by penalty springs. A corner or a thin bone would slip between them, so a firm core runs through the centres of the rings and carries the load.
 * <p>The core stops rigidly at a solid, under any tension. Against a second solid that squeezes it, the core is only a weak spring, so that it cannot throw the two solids apart.
 */
final class Wrapping {
  private final Lattice lattice;
  private final Station[] stations;
  private final int slices;
  private final double[] radii;

  /**
   * For each station, the normal of the solid that supports its core in this substep.
   */
  private final double[] supports;

  private final List<Touch> touches = new ArrayList<>();
  private int count;
  private double energy;

  /**
   * Something that may touch a solid in this step: either a surface particle, or a point of the core along a slice.
   */
  private static final class Touch {
    Bone bone;

    /**
     * The particle's index in the station after the slice, or -1 for a point of the core.
     */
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
    stations = lattice.stations;
    slices = stations.length - 1;
    radii = new double[slices + 1];
    Arrays.setAll(radii, lattice.mesh::coreRadius);
    supports = new double[3 * radii.length];
  }

  /**
   * Returns the energy in the penalty springs during the last substep, in J.
   */
  double energy() {
    return energy;
  }

  /**
   * Discards the candidates of the last step.
   */
  void clear() {
    count = 0;
  }

  /**
   * Adds the particles and core points that could touch a solid within one step.
   */
  void approach(Bone bone, double step) {
    bone.show(0);
    double before = bone.clearance.of(stations[0].middle());
    for (int slice = 0; slice < slices; slice++) {
      var next = stations[slice + 1].middle();
      double after = bone.clearance.of(next);
      double leeway = leeway(bone, slice + 1, step);
      if (slice + 1 < slices) {
        if (after < radii[slice + 1] + leeway) {
          add(bone, -1, slice, 1, false);
        }
        var ring = stations[slice + 1].particles;
        for (int i = 1; i < ring.length; i++) {
          var spoke = ring[i].position().minus(next);
          double room = after - leeway;
          if ((room < 0 || room * room < spoke.dot(spoke))
              && bone.clearance.of(ring[i].position()) < leeway) {
            add(bone, i, slice, 0, false);
          }
        }
      }
      double reach = Math.max(radii[slice], radii[slice + 1]) + leeway;
      if (before + after - way(slice).length() < 2 * reach) {
        approachSlice(bone, slice, leeway);
      }
      before = after;
    }
  }

  /**
   * Pushes the surface particles out of the solids for one substep.
   * @param time the seconds since the step began
   */
  void pushFlesh(double time, double substep) {
    energy = 0;
    for (int i = 0; i < count; i++) {
      var touch = touches.get(i);
      if (touch.particle >= 0) {
        touch.bone.show(time);
        resistParticle(touch, substep);
      }
    }
  }

  /**
   * Stops the core at the solids for one substep. It runs after all other forces, so that none can push the core back in.
   */
  void stopCore(double time, double substep) {
    if (count > 0) {
      Arrays.fill(supports, 0);
    }
    for (int i = 0; i < count; i++) {
      var touch = touches.get(i);
      if (touch.particle < 0) {
        touch.bone.show(time);
        resistCore(touch, substep);
      }
    }
  }

  /**
   * Finds the point of a slice's core that is nearest to a solid, by bisection. The distance is convex along a line, so its slope says on which side the minimum lies.
   */
  private void approachSlice(Bone bone, int slice, double leeway) {
    double low = lattice.mesh.coreStart(slice);
    double high = lattice.mesh.coreEnd(slice);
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
    var own = bone.velocityAt(stations[station].middle(), 0);
    return MARGIN + HEADWAY * step * stations[station].centre.velocity().minus(own).length();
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
    var station = stations[touch.slice + 1];
    var p = station.particles[touch.particle];
    double gap = bone.clearance.of(p.x, p.y, p.z);
    if (gap >= 0) {
      return;
    }
    var n = bone.clearance.normal;
    double speed = n[0] * p.vx + n[1] * p.vy + n[2] * p.vz - bone.speedOut(p.x, p.y, p.z);
    double impulse = spring(gap, speed, lattice.mass, FLESH_STIFFNESS, substep);
    double drag = drag(bone, p.velocity(), speed, impulse, lattice.mass);
    double px = impulse * n[0] - drag * (p.vx - speed * n[0]);
    double py = impulse * n[1] - drag * (p.vy - speed * n[1]);
    double pz = impulse * n[2] - drag * (p.vz - speed * n[2]);
    station.poke(p, px, py, pz);
    bone.take(p.x, p.y, p.z, -px, -py, -pz);
  }

  private void resistCore(Touch touch, double substep) {
    var bone = touch.bone;
    int slice = touch.slice;
    double far = touch.along;
    double near = 1 - far;
    double gap = gap(bone, slice, far);
    if (touch.slides) {
      var way = way(slice);
      double slid = far - radii[slices / 2] * slope(bone, slice) / way.dot(way);
      double low = lattice.mesh.coreStart(slice);
      double high = lattice.mesh.coreEnd(slice);
      touch.along = slid < low ? low : slid > high ? high : slid;
    }
    if (gap >= FORESIGHT * substep) {
      return;
    }
    var n = Vec3.of(bone.clearance.normal, 0);
    var first = stations[slice];
    var second = stations[slice + 1];
    var x = first.middle().times(near).plus(second.middle().times(far));
    var v = first.velocity().times(near).plus(second.velocity().times(far));
    double speed = n.dot(v) - bone.speedOut(x.x(), x.y(), x.z());
    double mobility = near * near * first.lightness + far * far * second.lightness;
    double ring = lattice.mesh.ringMass();
    double impulse = gap < 0 ? spring(gap, speed, ring, CORE_STIFFNESS, substep) : 0;
    double aim = gap > 0 ? -gap / substep : Math.min(LIFT, -CORE_RECOVERY * gap / substep);
    double stop = (aim - speed) / mobility;
    if ((gap < 0 || stop > 0) && (near == 0 || claim(slice, n)) && claim(slice + 1, n)) {
      impulse = stop > impulse ? stop : impulse;
    }
    if (impulse == 0) {
      return;
    }
    double drag = drag(bone, v, speed, impulse, 1 / mobility);
    var p = n.times(impulse + drag * speed).minus(v.times(drag));
    first.shove(near * p.x(), near * p.y(), near * p.z());
    second.shove(far * p.x(), far * p.y(), far * p.z());
    bone.take(x.x(), x.y(), x.z(), -p.x(), -p.y(), -p.z());
  }

  /**
   * Returns the impulse of a damped penalty spring on a mass that is inside a solid.
   */
  private double spring(double gap, double speed, double mass, double share, double substep) {
    double period = lattice.safeSubstep;
    double stiffness = share * mass / (period * period);
    energy += stiffness * gap * gap / 2;
    double force = -stiffness * (gap + speed * period);
    return force > 0 ? force * substep : 0;
  }

  /**
   * Returns whether the core may be rigid against a normal at a station, and if so records that normal. Between two opposed solids it is rigid only against the first.
   */
  private boolean claim(int station, Vec3 normal) {
    if (station == 0 || station == slices) {
      return true;
    }
    if (Vec3.of(supports, 3 * station).dot(normal) < OPPOSED) {
      return false;
    }
    supports[3 * station] = normal.x();
    supports[3 * station + 1] = normal.y();
    supports[3 * station + 2] = normal.z();
    return true;
  }

  /**
   * Returns the impulse of Coulomb friction against the landscape, for each m/s of sliding.
   */
  private static double drag(Bone bone, Vec3 velocity, double speed, double impulse, double mass) {
    double square = velocity.dot(velocity) - speed * speed;
    return bone.friction > 0 && square > 0
        ? Math.min(mass, bone.friction * impulse / Math.sqrt(square))
        : 0;
  }

  private double gap(Bone bone, int slice, double far) {
    double near = 1 - far;
    var point = stations[slice].middle().times(near).plus(stations[slice + 1].middle().times(far));
    return bone.clearance.of(point) - (near * radii[slice] + far * radii[slice + 1]);
  }

  /**
   * Returns the derivative along its slice of the gap that was measured last.
   */
  private double slope(Bone bone, int slice) {
    return Vec3.of(bone.clearance.normal, 0).dot(way(slice)) - (radii[slice + 1] - radii[slice]);
  }

  private Vec3 way(int slice) {
    return stations[slice + 1].middle().minus(stations[slice].middle());
  }
}
