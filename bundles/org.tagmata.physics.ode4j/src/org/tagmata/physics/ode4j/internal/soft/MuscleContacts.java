package org.tagmata.physics.ode4j.internal.soft;

import static org.tagmata.physics.SoftMuscleConstants.BISECTIONS;
import static org.tagmata.physics.SoftMuscleConstants.CONTACT_MARGIN;
import static org.tagmata.physics.SoftMuscleConstants.CORE_RECOVERY;
import static org.tagmata.physics.SoftMuscleConstants.CORE_RECOVERY_SPEED;
import static org.tagmata.physics.SoftMuscleConstants.CORE_STIFFNESS;
import static org.tagmata.physics.SoftMuscleConstants.FLESH_STIFFNESS;
import static org.tagmata.physics.SoftMuscleConstants.SPECULATIVE_SPEED;
import static org.tagmata.physics.SoftMuscleConstants.SQUEEZE_COSINE;
import static org.tagmata.physics.SoftMuscleConstants.TRAVEL_FACTOR;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.tagmata.core.math.Vec3;

/**
 * Keeps one soft muscle out of solids, so that it wraps around bones. The surface particles yield
 * like flesh, by penalty springs. A corner or a thin bone would slip between them, so a firm core
 * runs through the centres of the rings and carries the load.
 *
 * <p>The core stops rigidly at a solid, under any tension. Against a second solid that squeezes it,
 * the core is only a weak spring, so that it cannot throw the two solids apart.
 */
final class MuscleContacts {
  private final MassSpringMesh springs;
  private final ParticleRing[] stations;
  private final int slices;
  private final double[] radii;

  /** For each station, the normal of the solid that supports its core in this substep. */
  private final double[] supportNormals;

  private final List<ContactCandidate> candidates = new ArrayList<>();
  private int count;
  private double energy;

  /**
   * Something that may touch a solid in this step: either a surface particle, or a point of the
   * core along a slice.
   */
  private static final class ContactCandidate {
    MuscleCollider collider;

    /** The particle's index in the station after the slice, or -1 for a point of the core. */
    int particle;

    int slice;
    double along;
    boolean slides;

    ContactCandidate(MuscleCollider collider) {
      this.collider = collider;
    }
  }

  MuscleContacts(MassSpringMesh springs) {
    this.springs = springs;
    stations = springs.stations;
    slices = stations.length - 1;
    radii = new double[slices + 1];
    Arrays.setAll(radii, springs.mesh::coreRadius);
    supportNormals = new double[3 * radii.length];
  }

  /** Returns the energy in the penalty springs during the last substep, in J. */
  double energy() {
    return energy;
  }

  /** Discards the candidates of the last step. */
  void clear() {
    count = 0;
  }

  /** Adds the particles and core points that could touch a solid within one step. */
  void findCandidates(MuscleCollider collider, double step) {
    collider.moveToTime(0);
    double before = collider.distance.distanceTo(stations[0].meanPosition());
    for (int slice = 0; slice < slices; slice++) {
      var next = stations[slice + 1].meanPosition();
      double after = collider.distance.distanceTo(next);
      double contactMargin = contactMargin(collider, slice + 1, step);
      if (slice + 1 < slices) {
        if (after < radii[slice + 1] + contactMargin) {
          add(collider, -1, slice, 1, false);
        }
        var ring = stations[slice + 1].particles;
        for (int i = 1; i < ring.length; i++) {
          var spoke = ring[i].position().minus(next);
          double room = after - contactMargin;
          if ((room < 0 || room * room < spoke.dot(spoke))
              && collider.distance.distanceTo(ring[i].position()) < contactMargin) {
            add(collider, i, slice, 0, false);
          }
        }
      }
      double reach = Math.max(radii[slice], radii[slice + 1]) + contactMargin;
      if (before + after - sliceAxis(slice).length() < 2 * reach) {
        findSliceCandidate(collider, slice, contactMargin);
      }
      before = after;
    }
  }

  /**
   * Pushes the surface particles out of the solids for one substep.
   *
   * @param time the seconds since the step began
   */
  void resolveParticles(double time, double substep) {
    energy = 0;
    for (int i = 0; i < count; i++) {
      var candidate = candidates.get(i);
      if (candidate.particle >= 0) {
        candidate.collider.moveToTime(time);
        resolveParticleContact(candidate, substep);
      }
    }
  }

  /**
   * Stops the core at the solids for one substep. It runs after all other forces, so that none can
   * push the core back in.
   */
  void resolveCore(double time, double substep) {
    if (count > 0) {
      Arrays.fill(supportNormals, 0);
    }
    for (int i = 0; i < count; i++) {
      var candidate = candidates.get(i);
      if (candidate.particle < 0) {
        candidate.collider.moveToTime(time);
        resolveCoreContact(candidate, substep);
      }
    }
  }

  /**
   * Finds the point of a slice's core that is nearest to a solid, by bisection. The distance is
   * convex along a line, so its slope says on which side the minimum lies.
   */
  private void findSliceCandidate(MuscleCollider collider, int slice, double contactMargin) {
    double low = springs.mesh.coreStart(slice);
    double high = springs.mesh.coreEnd(slice);
    double gap = 0;
    for (int i = 0; i < BISECTIONS; i++) {
      double along = (low + high) / 2;
      gap = coreGap(collider, slice, along);
      double slope = gapSlope(collider, slice);
      if (gap - Math.abs(slope) * (high - low) / 2 > contactMargin) {
        return;
      }
      low = slope > 0 ? low : along;
      high = slope > 0 ? along : high;
    }
    if (gap < contactMargin && low > 0 && high < 1) {
      add(collider, -1, slice, (low + high) / 2, true);
    }
  }

  private double contactMargin(MuscleCollider collider, int station, double step) {
    var own = collider.velocityAt(stations[station].meanPosition(), 0);
    return CONTACT_MARGIN
        + TRAVEL_FACTOR * step * stations[station].centre.velocity().minus(own).length();
  }

  private void add(MuscleCollider collider, int particle, int slice, double along, boolean slides) {
    if (count == candidates.size()) {
      candidates.add(new ContactCandidate(collider));
    }
    var candidate = candidates.get(count++);
    candidate.collider = collider;
    candidate.particle = particle;
    candidate.slice = slice;
    candidate.along = along;
    candidate.slides = slides;
  }

  private void resolveParticleContact(ContactCandidate candidate, double substep) {
    var collider = candidate.collider;
    var station = stations[candidate.slice + 1];
    var p = station.particles[candidate.particle];
    double gap = collider.distance.distanceTo(p.x, p.y, p.z);
    if (gap >= 0) {
      return;
    }
    var n = collider.distance.normal;
    double speed = n[0] * p.vx + n[1] * p.vy + n[2] * p.vz - collider.normalSpeed(p.x, p.y, p.z);
    double impulse = penaltyImpulse(gap, speed, springs.mass, FLESH_STIFFNESS, substep);
    double friction = frictionPerSpeed(collider, p.velocity(), speed, impulse, springs.mass);
    double px = impulse * n[0] - friction * (p.vx - speed * n[0]);
    double py = impulse * n[1] - friction * (p.vy - speed * n[1]);
    double pz = impulse * n[2] - friction * (p.vz - speed * n[2]);
    station.applyImpulseTo(p, px, py, pz);
    collider.addImpulse(p.x, p.y, p.z, -px, -py, -pz);
  }

  private void resolveCoreContact(ContactCandidate candidate, double substep) {
    var collider = candidate.collider;
    int slice = candidate.slice;
    double far = candidate.along;
    double near = 1 - far;
    double gap = coreGap(collider, slice, far);
    if (candidate.slides) {
      var axis = sliceAxis(slice);
      double slid = far - radii[slices / 2] * gapSlope(collider, slice) / axis.dot(axis);
      double low = springs.mesh.coreStart(slice);
      double high = springs.mesh.coreEnd(slice);
      candidate.along = slid < low ? low : slid > high ? high : slid;
    }
    if (gap >= SPECULATIVE_SPEED * substep) {
      return;
    }
    var n = Vec3.of(collider.distance.normal, 0);
    var first = stations[slice];
    var second = stations[slice + 1];
    var x = first.meanPosition().times(near).plus(second.meanPosition().times(far));
    var v = first.meanVelocity().times(near).plus(second.meanVelocity().times(far));
    double speed = n.dot(v) - collider.normalSpeed(x.x(), x.y(), x.z());
    double inverseMass = near * near * first.inverseMass + far * far * second.inverseMass;
    double ring = springs.mesh.ringMass();
    double impulse = gap < 0 ? penaltyImpulse(gap, speed, ring, CORE_STIFFNESS, substep) : 0;
    double targetSpeed =
        gap > 0 ? -gap / substep : Math.min(CORE_RECOVERY_SPEED, -CORE_RECOVERY * gap / substep);
    double stoppingImpulse = (targetSpeed - speed) / inverseMass;
    if ((gap < 0 || stoppingImpulse > 0)
        && (near == 0 || claimSupport(slice, n))
        && claimSupport(slice + 1, n)) {
      impulse = stoppingImpulse > impulse ? stoppingImpulse : impulse;
    }
    if (impulse == 0) {
      return;
    }
    double friction = frictionPerSpeed(collider, v, speed, impulse, 1 / inverseMass);
    var p = n.times(impulse + friction * speed).minus(v.times(friction));
    first.applyImpulse(near * p.x(), near * p.y(), near * p.z());
    second.applyImpulse(far * p.x(), far * p.y(), far * p.z());
    collider.addImpulse(x.x(), x.y(), x.z(), -p.x(), -p.y(), -p.z());
  }

  /** Returns the impulse of a damped penalty spring on a mass that is inside a solid. */
  private double penaltyImpulse(
      double gap, double speed, double mass, double relativeStiffness, double substep) {
    double period = springs.safeSubstep;
    double stiffness = relativeStiffness * mass / (period * period);
    energy += stiffness * gap * gap / 2;
    double force = -stiffness * (gap + speed * period);
    return force > 0 ? force * substep : 0;
  }

  /**
   * Returns whether the core may be rigid against a normal at a station, and if so records that
   * normal. Between two opposed solids it is rigid only against the first.
   */
  private boolean claimSupport(int station, Vec3 normal) {
    if (station == 0 || station == slices) {
      return true;
    }
    if (Vec3.of(supportNormals, 3 * station).dot(normal) < SQUEEZE_COSINE) {
      return false;
    }
    supportNormals[3 * station] = normal.x();
    supportNormals[3 * station + 1] = normal.y();
    supportNormals[3 * station + 2] = normal.z();
    return true;
  }

  /** Returns the impulse of Coulomb friction against the landscape, for each m/s of sliding. */
  private static double frictionPerSpeed(
      MuscleCollider collider, Vec3 velocity, double speed, double impulse, double mass) {
    double square = velocity.dot(velocity) - speed * speed;
    return collider.friction > 0 && square > 0
        ? Math.min(mass, collider.friction * impulse / Math.sqrt(square))
        : 0;
  }

  private double coreGap(MuscleCollider collider, int slice, double far) {
    double near = 1 - far;
    var point =
        stations[slice]
            .meanPosition()
            .times(near)
            .plus(stations[slice + 1].meanPosition().times(far));
    return collider.distance.distanceTo(point) - (near * radii[slice] + far * radii[slice + 1]);
  }

  /** Returns the derivative along its slice of the gap that was measured last. */
  private double gapSlope(MuscleCollider collider, int slice) {
    return Vec3.of(collider.distance.normal, 0).dot(sliceAxis(slice))
        - (radii[slice + 1] - radii[slice]);
  }

  private Vec3 sliceAxis(int slice) {
    return stations[slice + 1].meanPosition().minus(stations[slice].meanPosition());
  }
}
