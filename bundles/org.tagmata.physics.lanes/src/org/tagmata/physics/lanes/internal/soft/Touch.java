package org.tagmata.physics.lanes.internal.soft;

import org.tagmata.core.internal.kernel.Formula;
import org.tagmata.core.internal.kernel.Layout;
import org.tagmata.core.internal.kernel.Layout.Field;
import org.tagmata.core.internal.kernel.Mask;
import org.tagmata.core.internal.kernel.Num;
import org.tagmata.core.internal.kernel.Operand;
import org.tagmata.core.internal.kernel.Spatial;
import org.tagmata.core.internal.kernel.Trace;
import org.tagmata.core.internal.kernel.Vec;
import org.tagmata.core.internal.physics.SoftConstants;

/**
 * A point of a mesh that may touch a solid in a step, and the formulas that keep it out of that solid. Particles yield like flesh. Since a corner or a thin bone would slip between them, a firm core runs through the middles of the rings, and bears the load.
 * <p>The core stops dead at a solid, under any pull. Against a second solid that squeezes it, it is only a weak spring, so that it cannot throw the two apart.
 */
final class Touch {
  static final Layout LAYOUT = new Layout();

  /**
   * Whether the point may touch in this lane in the present step. In other lanes it has no effect.
   */
  static final Field WATCHED = LAYOUT.number();

  /**
   * For a point of the core, the fraction of its slice's length at which it lies, and the bounds on that fraction.
   */
  static final Field ALONG = LAYOUT.number();

  static final Field LEAST_ALONG = LAYOUT.number();
  static final Field MOST_ALONG = LAYOUT.number();

  /** The formulas against a body, over which a muscle slides freely. */
  static final Formulas ON_BODY = new Formulas(false);

  /** The formulas against the landscape, which has friction and does not move. */
  static final Formulas ON_LANDSCAPE = new Formulas(true);

  /**
   * The formulas for one kind of bone.
   * @param pushFlesh its operands are the contact, its particle, the solid, its bone and the mesh
   * @param stopCore its operands are the contact, the two stations of its slice, the solid, its bone and the mesh
   */
  record Formulas(Formula pushFlesh, Formula stopCore) {
    private Formulas(boolean fixed) {
      this(
          new Formula("PushFlesh", trace -> Touch.pushFlesh(trace, fixed)),
          new Formula("StopCore", trace -> Touch.stopCore(trace, fixed)));
    }
  }

  /**
   * A solid and its bone, as a formula sees them.
   */
  private record Surface(Operand solid, Operand bone, boolean fixed) {
    /**
     * Returns the velocity of a point of the mesh relative to the solid.
     */
    Vec relative(Vec velocity, Vec place, Operand mesh) {
      return fixed
          ? velocity
          : velocity.minus(Bone.velocityAt(bone, place, mesh.get(MeshFields.TIME)));
    }

    /**
     * Returns the whole impulse of a push. A body takes its reaction, and the landscape adds
     * Coulomb's friction, which at most stops a mass.
     */
    Vec press(Vec place, Vec normal, Num push, Vec velocity, Num mass) {
      var impulse = normal.times(push);
      if (!fixed) {
        Bone.take(bone, Spatial.force(impulse.negate(), place));
        return impulse;
      }
      var sliding = velocity.across(normal);
      var drag = solid.get(MovingSolid.FRICTION).times(push).over(sliding.length().plus(1e-12));
      return impulse.minus(sliding.times(drag.min(mass)));
    }
  }

  /**
   * A point of the core beside a solid.
   * @param segment the vector from the middle of the slice's first station to that of its second
   * @param gap the distance between the surfaces of the core and the solid
   * @param slope the derivative of the gap by the fraction along the slice
   */
  record CorePoint(Vec place, Vec way, Vec normal, Num gap, Num slope) {
    static CorePoint of(Operand first, Operand second, Operand solid, Num along) {
      var way = second.get(Station.MIDDLE).minus(first.get(Station.MIDDLE));
      var place = first.get(Station.MIDDLE).plus(way.times(along));
      var widening = second.get(Station.CORE_RADIUS).minus(first.get(Station.CORE_RADIUS));
      var radius = first.get(Station.CORE_RADIUS).plus(widening.times(along));
      var distance = MovingSolid.distance(solid, place);
      var normal = distance.normal();
      return new CorePoint(
          place, way, normal, distance.gap().minus(radius), normal.dot(way).minus(widening));
    }
  }

  private Touch() {}

  private static void pushFlesh(Trace trace, boolean fixed) {
    var touch = trace.next();
    var particle = trace.next();
    var solid = trace.next();
    var surface = new Surface(solid, trace.next(), fixed);
    var mesh = trace.next();
    var place = particle.get(Particle.POSITION);
    var distance = MovingSolid.distance(solid, place);
    var depth = isActive(touch, mesh).keep(distance.gap().negate().max(0));
    var velocity = surface.relative(particle.get(Particle.VELOCITY), place, mesh);
    var mass = mesh.get(MeshFields.PARTICLE_MASS);
    var speed = distance.normal().dot(velocity);
    var push = spring(mesh, depth, speed, mass.times(SoftConstants.FLESH_STIFFNESS));
    var impulse = surface.press(place, distance.normal(), push, velocity, mass);
    particle.add(Particle.VELOCITY, impulse.times(mass.reciprocal()));
  }

  private static void stopCore(Trace trace, boolean fixed) {
    var touch = trace.next();
    var first = trace.next();
    var second = trace.next();
    var solid = trace.next();
    var surface = new Surface(solid, trace.next(), fixed);
    var mesh = trace.next();
    var far = touch.get(ALONG);
    var near = Num.ONE.minus(far);
    var point = CorePoint.of(first, second, solid, far);
    var slide =
        mesh.get(MeshFields.BELLY_RADIUS).times(point.slope).over(point.way.square().plus(1e-20));
    touch.set(ALONG, far.minus(slide).clamp(touch.get(LEAST_ALONG), touch.get(MOST_ALONG)));

    var own =
        first
            .get(Station.MEAN_VELOCITY)
            .times(near)
            .plus(second.get(Station.MEAN_VELOCITY).times(far));
    var velocity = surface.relative(own, point.place, mesh);
    var speed = point.normal.dot(velocity);
    var mass =
        near.square()
            .times(first.get(Station.INVERSE_MASS))
            .plus(far.square().times(second.get(Station.INVERSE_MASS)))
            .reciprocal();
    var closing = point.gap.over(mesh.get(MeshFields.SUBSTEP));
    var inside = point.gap.below(0);
    var aim =
        inside.select(
            closing.times(-SoftConstants.CORE_RECOVERY).min(SoftConstants.LIFT), closing.negate());
    var stop = aim.minus(speed).times(mass);
    var active = isActive(touch, mesh).and(closing.below(SoftConstants.FORESIGHT));

    var wanted = active.and(inside.or(stop.above(0)));
    var atSecond = near.equalTo(0);
    var firstFirm = claim(first, point.normal, wanted.and(atSecond.not()));
    var firm = claim(second, point.normal, firstFirm.or(wanted.and(atSecond)));
    var depth = active.and(inside).keep(point.gap.negate());
    var weak =
        spring(
            mesh, depth, speed, mesh.get(MeshFields.RING_MASS).times(SoftConstants.CORE_STIFFNESS));
    var impulse =
        surface.press(point.place, point.normal, weak.max(firm.keep(stop)), velocity, mass);
    shove(first, impulse.times(near));
    shove(second, impulse.times(far));
  }

  private static Mask isActive(Operand touch, Operand mesh) {
    return touch.is(WATCHED).and(mesh.is(MeshFields.DURATION));
  }

  /**
   * Returns the impulse of a damped spring at a depth, and adds up its energy.
   * @param scaledStiffness the spring's stiffness times the safe substep squared
   */
  private static Num spring(Operand mesh, Num depth, Num speed, Num scaledStiffness) {
    var period = mesh.get(MeshFields.SAFE_SUBSTEP);
    var stiffness = scaledStiffness.over(period.square());
    mesh.add(MeshFields.DENT_ENERGY, stiffness.times(depth.square()).times(0.5));
    var force = stiffness.times(depth.minus(speed.times(period))).max(0);
    return depth.above(0).keep(force.times(mesh.get(MeshFields.SUBSTEP)));
  }

  /**
   * Returns the lanes in which the core may be firm at a station, which it is only against the first of two opposed solids.
   */
  private static Mask claim(Operand station, Vec normal, Mask wanted) {
    var support = station.get(Station.SUPPORT);
    var granted = wanted.and(support.dot(normal).above(SoftConstants.OPPOSED));
    var isRing = station.is(Station.INVERSE_MASS);
    station.set(Station.SUPPORT, granted.and(isRing).select(normal, support));
    return granted;
  }

  private static void shove(Operand station, Vec impulse) {
    station.add(Station.CORE_IMPULSE, impulse);
    station.add(Station.MEAN_VELOCITY, impulse.times(station.get(Station.INVERSE_MASS)));
  }
}
