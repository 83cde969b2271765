package org.tagmata.physics;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.IntFunction;
import org.tagmata.core.body.GrownMuscle;
import org.tagmata.core.body.Tissue;
import org.tagmata.core.math.Vec3;

/**
 * The mass-spring model of a soft muscle, as every engine simulates it: its edges, masses, volumes
 * and stable substep. The mesh is a row of <em>stations</em>: a tip at each end, and between them
 * rings of particles around a centre particle. A <em>slice</em> lies between two stations. All are
 * numbered as in the muscle's {@link Tissue}.
 */
public final class MuscleMesh {
  /**
   * The substep that is stable at full stiffness, in seconds, for a muscle of one slice. It is
   * divided by the number of slices.
   */
  private static final double SAFE_SUBSTEP = 0.005;

  /**
   * The stiffness of an edge that does not run lengthwise, as a fraction of the stiffness of a
   * fibre, which does.
   */
  private static final double CROSS_STIFFNESS_RATIO = 0.08;

  /**
   * A particle's least mass, in units of a fibre's stiffness times the substep squared. A value of
   * 2 is unstable.
   */
  private static final double STABLE_MASS_RATIO = 2.6;

  /**
   * The radius of the firm core that collides with solids, as a fraction of the muscle's radius.
   */
  private static final double CORE_RADIUS_RATIO = 0.7;

  /** The fraction of an end slice, next to the bone, that has no core. */
  private static final double TENDON_FRACTION = 0.4;

  private final Tissue tissue;
  private final double stiffness;
  private final double volume;
  private final double mass;
  private final double safeSubstep;
  private final double stableMassFraction;
  private final List<MeshEdge> edges;
  private final double[] sliceVolumes;

  /**
   * A spring between two particles.
   *
   * @param restLength the length without tension, in metres
   * @param stiffness the stiffness at full activation, in N/m
   */
  public record MeshEdge(int first, int second, double restLength, double stiffness) {}

  /** Builds the mesh of a muscle that has a tissue. */
  public MuscleMesh(GrownMuscle muscle) {
    tissue = Objects.requireNonNull(muscle.tissue());
    stiffness = muscle.stiffness();
    var built = tissue.built(muscle.slack() / muscle.length());
    volume = tissue.volume(built);
    safeSubstep = SAFE_SUBSTEP / tissue.slices();
    double fibreStiffness = stiffness * tissue.slices() / (tissue.sides() + 1);
    double stableMass = STABLE_MASS_RATIO * fibreStiffness * safeSubstep * safeSubstep;
    mass = Math.max(tissue.density() * volume / (tissue.particles() - 2), stableMass);
    stableMassFraction = stableMass / mass;
    edges = findEdges(built, fibreStiffness);
    sliceVolumes = measureSlices(built);
  }

  /** Returns the geometry that this mesh was built from. */
  public Tissue tissue() {
    return tissue;
  }

  /** Returns the edges in an order in which neighbours seldom share a particle. */
  public List<MeshEdge> edges() {
    return edges;
  }

  /** Returns the mass of each particle between the tips. */
  public double particleMass() {
    return mass;
  }

  /** Returns the mass of one ring of particles, including its centre. */
  public double ringMass() {
    return mass * (tissue.sides() + 1);
  }

  /**
   * Returns the angular frequency, in rad/s, at which the muscle swings like a taut string when it
   * has a fraction of its full stiffness.
   */
  public double swingFrequency(double stiffnessFraction) {
    return Math.PI
        * Math.sqrt(stiffnessFraction * stiffness / (2 * (mass * (tissue.particles() - 2))));
  }

  /** Returns six times the volume of the whole mesh, which is a sum of triple products. */
  public double sixfoldVolume() {
    return 6 * volume;
  }

  /** Returns six times the volume of one slice. */
  public double sixfoldVolume(int slice) {
    return sliceVolumes[slice];
  }

  /** Returns the substep that is stable at full stiffness, even with the least mass. */
  public double safeSubstep() {
    return safeSubstep;
  }

  /** Returns the least particle mass that is stable, as a fraction of the actual particle mass. */
  public double stableMassFraction() {
    return stableMassFraction;
  }

  /** Returns the radius of the firm core at a station. */
  public double coreRadius(int station) {
    return CORE_RADIUS_RATIO * tissue.width(station);
  }

  /** Returns the fraction of a slice's length at which its core begins. */
  public double coreStart(int slice) {
    return slice == 0 ? TENDON_FRACTION : 0;
  }

  /** Returns the fraction of a slice's length at which its core ends. */
  public double coreEnd(int slice) {
    return slice == tissue.slices() - 1 ? 1 - TENDON_FRACTION : 1;
  }

  /**
   * Returns the fraction of a station's mass that moves with the insertion, which is the second
   * bone. The rest moves with the origin.
   */
  public double insertionShare(int station) {
    return (double) station / tissue.slices();
  }

  /**
   * Divides the muscle's mass between the ballasts of its two bodies, given the position of each
   * particle.
   */
  public void addCarriedMass(
      BallastInertia origin, BallastInertia insertion, IntFunction<Vec3> positions) {
    for (int station = 1; station < tissue.slices(); station++) {
      double toInsertion = insertionShare(station);
      for (int i = tissue.centre(station); i < tissue.centre(station + 1); i++) {
        origin.addCarriedMass((1 - toInsertion) * mass, positions.apply(i));
        insertion.addCarriedMass(toInsertion * mass, positions.apply(i));
      }
    }
  }

  private List<MeshEdge> findEdges(double[] built, double fibreStiffness) {
    int particles = tissue.particles();
    var stiffnesses = new double[particles][particles];
    for (var corners : tissue.tetrahedra()) {
      for (int one : corners) {
        for (int other : corners) {
          stiffnesses[one][other] = CROSS_STIFFNESS_RATIO * fibreStiffness;
        }
      }
    }
    for (int slice = 0; slice < tissue.slices(); slice++) {
      stiffnesses[tissue.centre(slice)][tissue.centre(slice + 1)] = fibreStiffness;
      for (int side = 0; side < tissue.sides(); side++) {
        stiffnesses[tissue.corner(slice, side)][tissue.corner(slice + 1, side)] = fibreStiffness;
      }
    }
    var all = new ArrayList<MeshEdge>();
    for (int apart = 1; apart < particles; apart++) {
      for (int a = 0, b = apart; b < particles; a++, b++) {
        if (stiffnesses[a][b] > 0) {
          double restLength = Vec3.of(built, 3 * b).minus(Vec3.of(built, 3 * a)).length();
          all.add(new MeshEdge(a, b, restLength, stiffnesses[a][b]));
        }
      }
    }
    return List.copyOf(all);
  }

  private double[] measureSlices(double[] built) {
    var volumes = new double[tissue.slices()];
    int slice = 0;
    for (var corners : tissue.tetrahedra()) {
      // Each tetrahedron starts at the centre of its slice's first station.
      slice += corners[0] == tissue.centre(slice) ? 0 : 1;
      var hub = Vec3.of(built, 3 * corners[0]);
      var a = Vec3.of(built, 3 * corners[1]).minus(hub);
      var b = Vec3.of(built, 3 * corners[2]).minus(hub);
      volumes[slice] += a.cross(b).dot(Vec3.of(built, 3 * corners[3]).minus(hub));
    }
    return volumes;
  }
}
