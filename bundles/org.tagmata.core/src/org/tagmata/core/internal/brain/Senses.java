package org.tagmata.core.internal.brain;

import static org.tagmata.core.internal.physics.StateFields.AXIS_POSITION;
import static org.tagmata.core.internal.physics.StateFields.AXIS_SPEED;
import static org.tagmata.core.internal.physics.StateFields.LENGTH;
import static org.tagmata.core.internal.physics.StateFields.POSITION;
import static org.tagmata.core.internal.physics.StateFields.ROTATION;
import static org.tagmata.core.internal.physics.StateFields.SPIN;
import static org.tagmata.core.internal.physics.StateFields.VELOCITY;

import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import org.tagmata.core.body.Anatomy;
import org.tagmata.core.body.GrownActuator;
import org.tagmata.core.internal.brain.Endpoint.Sensor;
import org.tagmata.core.internal.kernel.Formula;
import org.tagmata.core.internal.kernel.Layout;
import org.tagmata.core.internal.kernel.Layout.Field;
import org.tagmata.core.internal.kernel.Layout.RotationField;
import org.tagmata.core.internal.kernel.Layout.VectorField;
import org.tagmata.core.internal.kernel.Num;
import org.tagmata.core.internal.kernel.Operand;
import org.tagmata.core.internal.kernel.Rotation;
import org.tagmata.core.internal.kernel.Table;
import org.tagmata.core.internal.kernel.Trace;
import org.tagmata.core.internal.kernel.Vec;
import org.tagmata.core.internal.neurons.NeuronFields;
import org.tagmata.core.internal.physics.StateFields;
import org.tagmata.core.math.Vec3;

/**
 * Builds the kernel calls that read a brain's sensors from a creature's state. Each signal is scaled as the catalog describes it. The sensors of a mirrored part give mirrored readings, so that one brain suits both sides.
 */
final class Senses {
  /**
   * The angular speed, in rad/s, at which a sensor's reading saturates.
   */
  private static final double TOP_SPIN = 10;
  /**
   * The speed of a sliding axis, in m/s, at which a sensor's reading saturates.
   */
  private static final double TOP_SLIDE = 2;
  /**
   * The speed of a part, in m/s, at which a sensor's reading saturates.
   */
  private static final double TOP_VELOCITY = 5;
  /**
   * The distance to a place, in metres, at which a sensor's reading saturates.
   */
  private static final double FARTHEST = 20;
  private static final int DISTANCE = 3;
  private static final int LEFT = 2;
  private static final int RIGHT = 3;

  // A sensor's table holds its value, followed by the constants of its part, axis or muscle.
  private static final Layout LAYOUT = new Layout(NeuronFields.SLOT, false);
  private static final VectorField PART_POSITION = LAYOUT.vector();
  private static final RotationField PART_ROTATION = LAYOUT.rotation();

  /**
   * This field is -1 for a mirrored part, and 1 for any other.
   */
  private static final Field HAND = LAYOUT.number();

  /**
   * The divisor of the measured quantity: the body's height, a muscle's length or an axis's full-scale speed.
   */
  private static final Field SCALE = LAYOUT.number();

  private static final Field LOW = LAYOUT.number();
  private static final Field HIGH = LAYOUT.number();

  /**
   * For the sensor of an axis, whether its angle wraps around. For the sensor of an actuator, whether that is a muscle.
   */
  private static final Field SPECIAL = LAYOUT.number();

  private static final VectorField PLACE = LAYOUT.vector();

  /**
   * Whether the world has the sensed place or, for the {@code carrying} signal, whether the creature carries food.
   */
  private static final Field FOUND = LAYOUT.number();

  private static final Map<Key, Formula> FORMULAS = new ConcurrentHashMap<>();

  private record Key(Signal signal, int component) {}

  private final BrainPorts ports;
  private final BrainClock[] clocks;
  private final Table clock;
  private final Arrow arrow = new Arrow();

  Senses(BrainPorts ports, BrainClock[] clocks, Table clock) {
    this.ports = ports;
    this.clocks = clocks;
    this.clock = clock;
  }

  /**
   * Appends the calls that read a sensor, and returns the table that holds its value.
   */
  Table add(Sensor sensor, List<Runnable> calls) {
    var table = ports.lanes().table(LAYOUT);
    for (var each : clocks) {
      describe(table, each.lane, sensor, each.owner.anatomy());
    }
    var signal = sensor.signal();
    var place = placeOf(signal);
    if (signal == Signal.CONTACT) {
      calls.add(ports.senseTouches());
    } else if (place != null || signal == Signal.CARRYING) {
      calls.add(() -> lookAround(table, place));
    }
    var formula =
        FORMULAS.computeIfAbsent(
            new Key(place == null ? signal : Signal.GOAL, sensor.component()),
            key -> new Formula("Sense_" + key.signal().label(), trace -> read(trace, key)));
    calls.add(ports.lanes().call(formula, table, source(sensor), clock)::run);
    return table;
  }

  private Table source(Sensor sensor) {
    var body = ports.body();
    int i = sensor.index();
    return switch (sensor.signal()) {
      case CONTACT -> body.parts().get(i);
      case ACTIVATION -> ports.activations().get(i);
      case ANGLE, TRAVEL, SPEED -> body.axes().get(i);
      case LENGTH -> body.muscles().get(i);
      default -> body.bodies().get(clocks[0].owner.anatomy().parts().get(i).body());
    };
  }

  private static void describe(Table table, int lane, Sensor sensor, Anatomy anatomy) {
    int i = sensor.index();
    switch (sensor.signal()) {
      case ACTIVATION ->
          table.set(SPECIAL, lane, anatomy.actuators().get(i).kind() == GrownActuator.Kind.MUSCLE);
      case LENGTH -> table.set(SCALE, lane, anatomy.muscles().get(i).length());
      case ANGLE, TRAVEL, SPEED -> {
        var axis = anatomy.axes().get(i);
        table.set(SCALE, lane, axis.sliding() ? TOP_SLIDE : TOP_SPIN);
        table.set(LOW, lane, axis.span().low());
        table.set(HIGH, lane, axis.span().high());
        table.set(SPECIAL, lane, !axis.sliding() && !axis.limits().isFinite());
      }
      default -> {
        var part = anatomy.parts().get(i);
        table.set(PART_POSITION, lane, part.pose().position());
        table.set(PART_ROTATION, lane, part.pose().rotation());
        table.set(HAND, lane, part.mirrored() ? -1 : 1);
        table.set(SCALE, lane, sensor.signal() == Signal.HEIGHT ? anatomy.extent(Vec3.Z) : 1);
      }
    }
  }

  /**
   * Writes the position of a place into a sensor's table or, if the place is null, whether the creature carries food.
   */
  private void lookAround(Table table, @Nullable Place place) {
    for (var each : clocks) {
      if (each.isDue()) {
        var world = each.owner.surroundings();
        table.set(FOUND, each.lane, place == null ? world.carrying() : world.find(place, arrow));
        for (int i = 0; i < 3; i++) {
          table.set(PLACE.get(i), each.lane, arrow.get(i));
        }
      }
    }
  }

  private static @Nullable Place placeOf(Signal signal) {
    return switch (signal) {
      case GOAL -> Place.GOAL;
      case REFERENCE -> Place.REFERENCE;
      case LIGHT -> Place.LIGHT;
      case FOOD -> Place.FOOD;
      case NEST -> Place.NEST;
      case CUBE -> Place.CUBE;
      case OPPONENT -> Place.OPPONENT;
      default -> null;
    };
  }

  private static void read(Trace trace, Key key) {
    var sensor = trace.next();
    var source = trace.next();
    var clock = trace.next();
    var value =
        switch (key.signal()) {
          case CONTACT -> touches(sensor, source, key.component());
          case CARRYING -> sensor.get(FOUND);
          case ACTIVATION -> {
            var activation = source.get(NeuronFields.VALUE);
            yield sensor.is(SPECIAL).select(activation, scaled(clock, activation));
          }
          case ANGLE, TRAVEL -> scaled(clock, position(sensor, source.get(AXIS_POSITION)));
          case SPEED -> scaled(clock, source.get(AXIS_SPEED).over(sensor.get(SCALE)));
          case LENGTH -> scaled(clock, source.get(LENGTH).over(sensor.get(SCALE)).minus(1));
          default -> scaled(clock, ofPart(key, sensor, source));
        };
    sensor.set(NeuronFields.VALUE, value);
  }

  private static Num scaled(Operand clock, Num signed) {
    return NeuronFields.fromSigned(clock, signed.clamp(-1, 1));
  }

  private static Num touches(Operand sensor, Operand part, int face) {
    var faces = StateFields.TOUCH.stream().map(part::get).toList();
    if (face < 0) {
      return faces.stream().reduce(Num::plus).orElseThrow().min(1);
    }
    int mirrored = face == LEFT || face == RIGHT ? LEFT + RIGHT - face : face;
    return sensor.is(HAND).select(faces.get(face), faces.get(mirrored));
  }

  private static Num position(Operand sensor, Num position) {
    var low = sensor.get(LOW);
    var high = sensor.get(HIGH);
    var wrapped = sensor.is(SPECIAL).select(position.wrapped(), position);
    return wrapped.times(2).minus(low).minus(high).over(high.minus(low));
  }

  private static Num ofPart(Key key, Operand sensor, Operand body) {
    // At rest a body's frame is aligned with the world's, so its rotation is relative to the rest
    // pose.
    var turn = body.get(ROTATION);
    var hand = sensor.get(HAND);
    int component = key.component();
    var offset = turn.rotate(sensor.get(PART_POSITION));
    var place = offset.plus(body.get(POSITION));
    var forward = turn.rotate(Vec.X);
    return switch (key.signal()) {
      case PITCH -> forward.z().clamp(-1, 1).asin().over(Math.PI / 2);
      case ROLL -> hand.times(angle(turn.rotate(Vec.Y).z(), turn.rotate(Vec.Z).z()));
      case HEADING -> hand.times(angle(forward.y(), forward.x()));
      case UP -> local(sensor, turn, component, Vec.Z);
      case HEIGHT -> place.z().over(sensor.get(SCALE)).minus(1);
      case SPIN -> hand.times(local(sensor, turn, component, body.get(SPIN))).over(TOP_SPIN);
      case VELOCITY -> {
        var velocity = body.get(SPIN).cross(offset).plus(body.get(VELOCITY));
        yield (component < 0 ? velocity.length() : local(sensor, turn, component, velocity))
            .over(TOP_VELOCITY);
      }
      default -> {
        var way = sensor.get(PLACE).minus(place);
        var distance = way.length();
        var ahead = turn.inverse().rotate(way);
        var direction =
            distance.equalTo(0).select(Vec.ZERO, Vec.of(i -> way.get(i).over(distance)));
        yield sensor
            .is(FOUND)
            .keep(
                component == DISTANCE
                    ? distance.over(FARTHEST)
                    : component >= 0
                        ? local(sensor, turn, component, direction)
                        : hand.times(angle(ahead.y(), ahead.x())));
      }
    };
  }

  /**
   * Returns one component of a world vector in the frame of the sensor's part, with y mirrored for a mirrored part.
   */
  private static Num local(Operand sensor, Rotation turn, int component, Vec vector) {
    var own = turn.times(sensor.get(PART_ROTATION)).inverse().rotate(vector).get(component);
    return component == 1 ? own.times(sensor.get(HAND)) : own;
  }

  private static Num angle(Num y, Num x) {
    return y.atan2(x).over(Math.PI);
  }
}
