package org.tagmata.core.internal.brain;

import static org.tagmata.core.engine.CreatureState.POSITION;
import static org.tagmata.core.engine.CreatureState.ROTATION;
import static org.tagmata.core.engine.CreatureState.SPIN;
import static org.tagmata.core.engine.CreatureState.STRIDE;
import static org.tagmata.core.engine.CreatureState.VELOCITY;

import org.tagmata.core.body.Anatomy;
import org.tagmata.core.body.GrownActuator;
import org.tagmata.core.body.Part;
import org.tagmata.core.engine.CreatureState;
import org.tagmata.core.internal.brain.Endpoint.Sensor;
import org.tagmata.core.math.Interval;
import org.tagmata.core.math.Vec3;

/**
 * Reads signals from a creature's state, scaled as the catalog says. Mirrored parts feel mirrored.
 */
final class Senses {
  private static final Interval SIGNED = new Interval(-1, 1);
  private static final double TOP_SPIN = 10;
  private static final double TOP_SLIDE = 2;
  private static final double TOP_VELOCITY = 5;
  private static final double FARTHEST = 20;
  private static final int DISTANCE = 3;
  private static final int LEFT = 2;
  private static final int RIGHT = 3;

  private final Anatomy anatomy;
  private final Interval span;
  private final double height;
  private final Arrow arrow = new Arrow();
  private final Arrow offset = new Arrow();
  private Surroundings surroundings = Surroundings.EMPTY;

  Senses(Anatomy anatomy, Interval span) {
    this.anatomy = anatomy;
    this.span = span;
    height = anatomy.extent(Vec3.Z);
  }

  void perceive(Surroundings world) {
    surroundings = world;
  }

  double read(Sensor sensor, CreatureState state, double[] activations) {
    int i = sensor.index();
    return switch (sensor.signal()) {
      case CONTACT -> touches(i, sensor.component(), state) ? 1 : 0;
      case CARRYING -> surroundings.carrying() ? 1 : 0;
      case ACTIVATION ->
          anatomy.actuators().get(i).kind() == GrownActuator.Kind.MUSCLE
              ? activations[i]
              : scaled(activations[i]);
      case ANGLE, TRAVEL -> scaled(position(i, state));
      case SPEED ->
          scaled(state.speed[i] / (anatomy.axes().get(i).sliding() ? TOP_SLIDE : TOP_SPIN));
      case LENGTH -> scaled(state.length[i] / anatomy.muscles().get(i).length() - 1);
      default -> scaled(ofPart(sensor, anatomy.parts().get(i), state.bodies));
    };
  }

  private double scaled(double signed) {
    return span.fromSigned(SIGNED.clamp(signed));
  }

  private boolean touches(int part, int face, CreatureState state) {
    boolean swapped = anatomy.parts().get(part).mirrored() && (face == LEFT || face == RIGHT);
    int mask = face < 0 ? -1 : 1 << (swapped ? LEFT + RIGHT - face : face);
    return (state.contacts[part] & mask) != 0;
  }

  private double position(int index, CreatureState state) {
    var axis = anatomy.axes().get(index);
    double position = state.position[index];
    if (!axis.sliding() && !axis.limits().isFinite()) {
      position -= 2 * Math.PI * Math.rint(position / (2 * Math.PI));
    }
    return axis.span().toSigned(position);
  }

  private double ofPart(Sensor sensor, Part part, double[] bodies) {
    // A body's frame is the world's at rest, so its rotation is the turn from the rest pose.
    int body = STRIDE * part.body();
    int turn = body + ROTATION;
    double hand = part.mirrored() ? -1 : 1;
    int component = sensor.component();
    offset.set(part.pose().position()).turn(bodies, turn);
    return switch (sensor.signal()) {
      case PITCH -> StrictMath.asin(SIGNED.clamp(turned(Vec3.X, 2, bodies, turn))) / (Math.PI / 2);
      case ROLL -> hand * angle(turned(Vec3.Y, 2, bodies, turn), turned(Vec3.Z, 2, bodies, turn));
      case HEADING ->
          hand * angle(turned(Vec3.X, 1, bodies, turn), turned(Vec3.X, 0, bodies, turn));
      case UP -> local(arrow.set(Vec3.Z), component, part, bodies);
      case HEIGHT -> offset.add(bodies, body + POSITION).get(2) / height - 1;
      case SPIN -> hand * local(arrow.set(bodies, body + SPIN), component, part, bodies) / TOP_SPIN;
      case VELOCITY -> {
        var velocity = offset.spin(bodies, body + SPIN).add(bodies, body + VELOCITY);
        yield (component < 0 ? velocity.length() : local(velocity, component, part, bodies))
            / TOP_VELOCITY;
      }
      default -> {
        if (!surroundings.find(placeOf(sensor.signal()), arrow)) {
          yield 0;
        }
        var way = arrow.subtract(offset.add(bodies, body + POSITION));
        if (component >= 0) {
          yield component == DISTANCE
              ? way.length() / FARTHEST
              : local(way.normalise(), component, part, bodies);
        }
        var ahead = way.turnBack(bodies, turn);
        yield hand * angle(ahead.get(1), ahead.get(0));
      }
    };
  }

  private double turned(Vec3 axis, int component, double[] bodies, int turn) {
    return arrow.set(axis).turn(bodies, turn).get(component);
  }

  private static Place placeOf(Signal signal) {
    return switch (signal) {
      case GOAL -> Place.GOAL;
      case LIGHT -> Place.LIGHT;
      case FOOD -> Place.FOOD;
      case NEST -> Place.NEST;
      case CUBE -> Place.CUBE;
      case OPPONENT -> Place.OPPONENT;
      default -> Place.REFERENCE;
    };
  }

  private static double angle(double y, double x) {
    return StrictMath.atan2(y, x) / Math.PI;
  }

  private static double local(Arrow vector, int component, Part part, double[] bodies) {
    return vector
            .turnBack(bodies, STRIDE * part.body() + ROTATION, part.pose().rotation())
            .get(component)
        * (component == 1 && part.mirrored() ? -1 : 1);
  }
}
