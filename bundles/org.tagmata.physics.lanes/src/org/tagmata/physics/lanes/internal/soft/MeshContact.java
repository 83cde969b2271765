package org.tagmata.physics.lanes.internal.soft;

import org.tagmata.kernel.Formula;
import org.tagmata.kernel.FormulaTrace;
import org.tagmata.kernel.LaneLayout;
import org.tagmata.kernel.LaneLayout.ScalarField;
import org.tagmata.kernel.Mask;
import org.tagmata.kernel.Num;
import org.tagmata.kernel.SpatialVec;
import org.tagmata.kernel.TableOperand;
import org.tagmata.kernel.Vec;
import org.tagmata.physics.SoftMuscleConstants;

/**
 * A point of a mesh that may touch a solid in a step, and the formulas that keep it out of that
 * solid. Particles yield like flesh. Since a corner or a thin bone would slip between them, a firm
 * core runs through the middles of the rings, and bears the load.
 *
 * <p>The core stops dead at a solid, under any pull. Against a second solid that squeezes it, it is
 * only a weak spring, so that it cannot throw the two apart.
 */
final class MeshContact {
  static final LaneLayout LAYOUT = new LaneLayout();

  /**
   * Whether the point may touch in this lane in the present step. In other lanes it has no effect.
   */
  static final ScalarField ACTIVE = LAYOUT.number();

  /**
   * For a point of the core, the fraction of its slice's length at which it lies, and the bounds on
   * that fraction.
   */
  static final ScalarField ALONG = LAYOUT.number();

  static final ScalarField MIN_ALONG = LAYOUT.number();
  static final ScalarField MAX_ALONG = LAYOUT.number();

  /** The formulas against a body, over which a muscle slides freely. */
  static final ContactFormulas ON_BODY = new ContactFormulas(false);

  /** The formulas against the landscape, which has friction and does not move. */
  static final ContactFormulas ON_LANDSCAPE = new ContactFormulas(true);

  /**
   * The formulas for one kind of bone.
   *
   * @param pushFlesh its operands are the contact, its particle, the solid, its bone and the mesh
   * @param stopCore its operands are the contact, the two stations of its slice, the solid, its
   *     bone and the mesh
   */
  record ContactFormulas(Formula pushFlesh, Formula stopCore) {
    private ContactFormulas(boolean fixed) {
      this(
          new Formula("PushFlesh", trace -> MeshContact.pushFlesh(trace, fixed)),
          new Formula("StopCore", trace -> MeshContact.stopCore(trace, fixed)));
    }
  }

  /** A solid and its bone, as a formula sees them. */
  private record Surface(TableOperand solid, TableOperand bone, boolean fixed) {
    /** Returns the velocity of a point of the mesh relative to the solid. */
    Vec relative(Vec velocity, Vec place, TableOperand mesh) {
      return fixed
          ? velocity
          : velocity.minus(MuscleBone.velocityAt(bone, place, mesh.get(MeshFields.TIME)));
    }

    /**
     * Returns the whole impulse of a push. A body takes its reaction, and the landscape adds
     * Coulomb's friction, which at most stops a mass.
     */
    Vec press(Vec place, Vec normal, Num push, Vec velocity, Num mass) {
      var impulse = normal.times(push);
      if (!fixed) {
        MuscleBone.addImpulse(bone, SpatialVec.force(impulse.negate(), place));
        return impulse;
      }
      var sliding = velocity.perpendicularTo(normal);
      var drag = solid.get(MovingSolid.FRICTION).times(push).over(sliding.length().plus(1e-12));
      return impulse.minus(sliding.times(drag.min(mass)));
    }
  }

  /**
   * A point of the core beside a solid.
   *
   * @param segment the vector from the middle of the slice's first station to that of its second
   * @param gap the distance between the surfaces of the core and the solid
   * @param slope the derivative of the gap by the fraction along the slice
   */
  record CorePoint(Vec place, Vec segment, Vec normal, Num gap, Num slope) {
    static CorePoint of(TableOperand first, TableOperand second, TableOperand solid, Num along) {
      var segment = second.get(MeshStation.MIDDLE).minus(first.get(MeshStation.MIDDLE));
      var place = first.get(MeshStation.MIDDLE).plus(segment.times(along));
      var widening = second.get(MeshStation.CORE_RADIUS).minus(first.get(MeshStation.CORE_RADIUS));
      var radius = first.get(MeshStation.CORE_RADIUS).plus(widening.times(along));
      var distance = MovingSolid.distance(solid, place);
      var normal = distance.normal();
      return new CorePoint(
          place,
          segment,
          normal,
          distance.gap().minus(radius),
          normal.dot(segment).minus(widening));
    }
  }

  private MeshContact() {}

  private static void pushFlesh(FormulaTrace trace, boolean fixed) {
    var contact = trace.next();
    var particle = trace.next();
    var solid = trace.next();
    var surface = new Surface(solid, trace.next(), fixed);
    var mesh = trace.next();
    var place = particle.get(ParticleFields.POSITION);
    var distance = MovingSolid.distance(solid, place);
    var depth = isActive(contact, mesh).keep(distance.gap().negate().max(0));
    var velocity = surface.relative(particle.get(ParticleFields.VELOCITY), place, mesh);
    var mass = mesh.get(MeshFields.PARTICLE_MASS);
    var speed = distance.normal().dot(velocity);
    var push = springImpulse(mesh, depth, speed, mass.times(SoftMuscleConstants.FLESH_STIFFNESS));
    var impulse = surface.press(place, distance.normal(), push, velocity, mass);
    particle.add(ParticleFields.VELOCITY, impulse.times(mass.reciprocal()));
  }

  private static void stopCore(FormulaTrace trace, boolean fixed) {
    var contact = trace.next();
    var first = trace.next();
    var second = trace.next();
    var solid = trace.next();
    var surface = new Surface(solid, trace.next(), fixed);
    var mesh = trace.next();
    var far = contact.get(ALONG);
    var near = Num.ONE.minus(far);
    var point = CorePoint.of(first, second, solid, far);
    var slide =
        mesh.get(MeshFields.BELLY_RADIUS)
            .times(point.slope)
            .over(point.segment.square().plus(1e-20));
    contact.set(ALONG, far.minus(slide).clamp(contact.get(MIN_ALONG), contact.get(MAX_ALONG)));

    var coreVelocity =
        first
            .get(MeshStation.MEAN_VELOCITY)
            .times(near)
            .plus(second.get(MeshStation.MEAN_VELOCITY).times(far));
    var velocity = surface.relative(coreVelocity, point.place, mesh);
    var speed = point.normal.dot(velocity);
    var mass =
        near.square()
            .times(first.get(MeshStation.INVERSE_MASS))
            .plus(far.square().times(second.get(MeshStation.INVERSE_MASS)))
            .reciprocal();
    var closing = point.gap.over(mesh.get(MeshFields.SUBSTEP));
    var inside = point.gap.below(0);
    var targetSpeed =
        inside.select(
            closing
                .times(-SoftMuscleConstants.CORE_RECOVERY)
                .min(SoftMuscleConstants.CORE_RECOVERY_SPEED),
            closing.negate());
    var stop = targetSpeed.minus(speed).times(mass);
    var active = isActive(contact, mesh).and(closing.below(SoftMuscleConstants.SPECULATIVE_SPEED));

    var wanted = active.and(inside.or(stop.above(0)));
    var atSecond = near.equalTo(0);
    var firstFirm = claimSupport(first, point.normal, wanted.and(atSecond.not()));
    var firm = claimSupport(second, point.normal, firstFirm.or(wanted.and(atSecond)));
    var depth = active.and(inside).keep(point.gap.negate());
    var weak =
        springImpulse(
            mesh,
            depth,
            speed,
            mesh.get(MeshFields.RING_MASS).times(SoftMuscleConstants.CORE_STIFFNESS));
    var impulse =
        surface.press(point.place, point.normal, weak.max(firm.keep(stop)), velocity, mass);
    applyCoreImpulse(first, impulse.times(near));
    applyCoreImpulse(second, impulse.times(far));
  }

  private static Mask isActive(TableOperand contact, TableOperand mesh) {
    return contact.is(ACTIVE).and(mesh.is(MeshFields.DURATION));
  }

  /**
   * Returns the impulse of a damped spring at a depth, and adds up its energy.
   *
   * @param scaledStiffness the spring's stiffness times the safe substep squared
   */
  private static Num springImpulse(TableOperand mesh, Num depth, Num speed, Num scaledStiffness) {
    var period = mesh.get(MeshFields.SAFE_SUBSTEP);
    var stiffness = scaledStiffness.over(period.square());
    mesh.add(MeshFields.DENT_ENERGY, stiffness.times(depth.square()).times(0.5));
    var force = stiffness.times(depth.minus(speed.times(period))).max(0);
    return depth.above(0).keep(force.times(mesh.get(MeshFields.SUBSTEP)));
  }

  /**
   * Returns the lanes in which the core may be firm at a station, which it is only against the
   * first of two opposed solids.
   */
  private static Mask claimSupport(TableOperand station, Vec normal, Mask wanted) {
    var support = station.get(MeshStation.SUPPORT);
    var granted = wanted.and(support.dot(normal).above(SoftMuscleConstants.SQUEEZE_COSINE));
    var isRing = station.is(MeshStation.INVERSE_MASS);
    station.set(MeshStation.SUPPORT, granted.and(isRing).select(normal, support));
    return granted;
  }

  private static void applyCoreImpulse(TableOperand station, Vec impulse) {
    station.add(MeshStation.CORE_IMPULSE, impulse);
    station.add(MeshStation.MEAN_VELOCITY, impulse.times(station.get(MeshStation.INVERSE_MASS)));
  }
}
