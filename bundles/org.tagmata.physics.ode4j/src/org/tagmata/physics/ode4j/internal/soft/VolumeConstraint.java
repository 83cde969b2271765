package org.tagmata.physics.ode4j.internal.soft;

import static org.tagmata.physics.SoftMuscleConstants.REGULARISATION;

import java.util.Arrays;
import org.tagmata.core.math.Vec3;

/**
 * Keeps the volume of each slice of a soft muscle constant, as the sum of the slice's tetrahedra. A
 * constraint on each tetrahedron would lock the mesh against bending. A slice shares particles only
 * with its neighbours, so the pressures form a tridiagonal system, which the Thomas algorithm
 * solves exactly under any load.
 */
final class VolumeConstraint {
  /** The fraction of an error in volume that one substep corrects. */
  private static final double VOLUME_RECOVERY = 0.5;

  private final ParticleRing[] stations;

  // These arrays have one entry for each slice. All volumes are multiplied by six, as triple
  // products are.
  private final double[] restVolumes;
  private final double[] diagonal;
  private final double[] coupling;
  private final double[] impulses;

  private final double totalVolume;
  private double worstError;

  VolumeConstraint(MassSpringMesh springs) {
    stations = springs.stations;
    restVolumes = new double[springs.tissue.slices()];
    Arrays.setAll(restVolumes, springs.mesh::sixfoldVolume);
    diagonal = new double[restVolumes.length];
    coupling = new double[restVolumes.length];
    impulses = new double[restVolumes.length + 1];
    totalVolume = springs.mesh.sixfoldVolume();
  }

  /** Returns the greatest relative error of the total volume since the last call. */
  double takeError() {
    double fraction = worstError / totalVolume;
    worstError = 0;
    return fraction;
  }

  /**
   * Changes the particles' velocities so that a substep of the given length preserves the volumes.
   */
  void enforce(double time) {
    int slices = restVolumes.length;
    double biasRate = VOLUME_RECOVERY / time;
    double excess = 0;
    for (int slice = 0; slice < slices; slice++) {
      double error = measureSlice(slice) - restVolumes[slice];
      excess += error;
      impulses[slice] = -biasRate * error;
    }
    worstError = Math.abs(excess) > worstError ? Math.abs(excess) : worstError;
    for (int station = 0; station <= slices; station++) {
      addStationTerms(station);
    }
    for (int slice = 0; slice < slices; slice++) {
      double pivot = REGULARISATION * diagonal[slice] + Double.MIN_NORMAL;
      if (slice > 0) {
        double factor = coupling[slice] * diagonal[slice - 1];
        pivot -= factor * coupling[slice];
        impulses[slice] -= factor * impulses[slice - 1];
      }
      diagonal[slice] = 1 / pivot;
    }
    for (int slice = slices - 1; slice >= 0; slice--) {
      double known = slice == slices - 1 ? 0 : coupling[slice + 1] * impulses[slice + 1];
      impulses[slice] = (impulses[slice] - known) * diagonal[slice];
    }
    for (int station = 0; station <= slices; station++) {
      stations[station].applyPressures(station == 0 ? 0 : impulses[station - 1], impulses[station]);
    }
  }

  /** Adds a station's terms to the equations of the slices before and after it. */
  private void addStationTerms(int station) {
    double aheadRate = 0;
    double behindRate = 0;
    double ahead = 0;
    double behind = 0;
    double both = 0;
    for (var p : stations[station].particles) {
      aheadRate += p.aheadX * p.vx + p.aheadY * p.vy + p.aheadZ * p.vz;
      behindRate += p.behindX * p.vx + p.behindY * p.vy + p.behindZ * p.vz;
      ahead += p.aheadX * p.aheadX + p.aheadY * p.aheadY + p.aheadZ * p.aheadZ;
      behind += p.behindX * p.behindX + p.behindY * p.behindY + p.behindZ * p.behindZ;
      both += p.aheadX * p.behindX + p.aheadY * p.behindY + p.aheadZ * p.behindZ;
    }
    double inverseMass = stations[station].particleInverseMass;
    if (station > 0) {
      impulses[station - 1] -= behindRate;
      diagonal[station - 1] += inverseMass * behind;
    }
    if (station < restVolumes.length) {
      impulses[station] -= aheadRate;
      diagonal[station] = inverseMass * ahead;
      coupling[station] = inverseMass * both;
    }
  }

  /** Returns the volume of a slice, and stores its gradient in the particles. */
  private double measureSlice(int slice) {
    var near = stations[slice].particles;
    var far = stations[slice + 1].particles;
    if (near.length == 1) {
      return coneVolume(far, near[0], false);
    }
    return far.length == 1 ? coneVolume(near, far[0], true) : drumVolume(near, far);
  }

  /**
   * Measures a slice between a ring and a tip, which lies either ahead of the ring or behind it.
   */
  private static double coneVolume(MuscleParticle[] ring, MuscleParticle tip, boolean ahead) {
    var hub = ring[0].position();
    var axis = tip.position().minus(hub).times(ahead ? 1 : -1);
    double areaX = 0;
    double areaY = 0;
    double areaZ = 0;
    var before = ring[ring.length - 2];
    var corner = ring[ring.length - 1];
    for (int i = 1; i < ring.length; i++) {
      var next = ring[i];
      var area = corner.position().minus(hub).cross(next.position().minus(hub));
      areaX += area.x();
      areaY += area.y();
      areaZ += area.z();
      setGradient(corner, ahead, next.position().minus(before.position()).cross(axis));
      before = corner;
      corner = next;
    }
    var area = new Vec3(areaX, areaY, areaZ);
    setGradient(tip, !ahead, area.times(ahead ? 1 : -1));
    setGradient(ring[0], ahead, area.times(ahead ? -1 : 1));
    return area.dot(axis);
  }

  /**
   * Measures a slice between two rings. A corner's gradient is twice the area of the polygon of its
   * five neighbours, and the volume is a third of the sum of the gradients times the positions.
   */
  private static double drumVolume(MuscleParticle[] near, MuscleParticle[] far) {
    var hub = near[0].position();
    var end = far[0].position().minus(hub);
    double tripleVolume = 0;
    double capX = 0;
    double capY = 0;
    double capZ = 0;
    double sumX = 0;
    double sumY = 0;
    double sumZ = 0;
    int last = near.length - 1;
    for (int before = last - 1, current = last, next = 1;
        next <= last;
        before = current, current = next++) {
      var a = near[current].position().minus(hub);
      var c = far[current].position().minus(hub);
      var d = far[next].position().minus(hub);
      var back = near[before].position().minus(hub);
      var first = near[next].position().minus(hub).minus(c).cross(d).plus(c.cross(back));
      var farBack = far[before].position().minus(hub).minus(end);
      var spoke = d.minus(end);
      var second =
          a.minus(end).cross(spoke).plus(back.minus(end).cross(a.minus(end).minus(farBack)));
      var cap = c.minus(end).cross(spoke);
      setGradient(near[current], true, first);
      setGradient(far[current], false, second);
      tripleVolume += first.dot(a) + second.dot(c);
      capX += cap.x();
      capY += cap.y();
      capZ += cap.z();
      sumX += first.x() + second.x();
      sumY += first.y() + second.y();
      sumZ += first.z() + second.z();
    }
    var cap = new Vec3(capX, capY, capZ);
    setGradient(far[0], false, cap);
    // Moving all particles alike changes no volume, so the gradients sum to zero.
    setGradient(near[0], true, new Vec3(-sumX, -sumY, -sumZ).minus(cap));
    return (tripleVolume + cap.dot(end)) / 3;
  }

  private static void setGradient(MuscleParticle p, boolean ahead, Vec3 gradient) {
    if (ahead) {
      p.aheadX = gradient.x();
      p.aheadY = gradient.y();
      p.aheadZ = gradient.z();
    } else {
      p.behindX = gradient.x();
      p.behindY = gradient.y();
      p.behindZ = gradient.z();
    }
  }
}
