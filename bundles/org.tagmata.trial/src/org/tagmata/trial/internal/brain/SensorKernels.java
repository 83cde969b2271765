package org.tagmata.trial.internal.brain;

import static org.tagmata.physics.vector.StateFields.AXIS_POSITION;
import static org.tagmata.physics.vector.StateFields.AXIS_SPEED;
import static org.tagmata.physics.vector.StateFields.LENGTH;
import static org.tagmata.physics.vector.StateFields.POSITION;
import static org.tagmata.physics.vector.StateFields.ROTATION;
import static org.tagmata.physics.vector.StateFields.SPIN;
import static org.tagmata.physics.vector.StateFields.VELOCITY;

import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import org.tagmata.compiler.brain.PathEndpoint.SensorEndpoint;
import org.tagmata.compiler.brain.SensorSignal;
import org.tagmata.core.body.Anatomy;
import org.tagmata.core.body.GrownActuator;
import org.tagmata.core.math.Vec3;
import org.tagmata.kernel.Formula;
import org.tagmata.kernel.FormulaTrace;
import org.tagmata.kernel.LaneLayout;
import org.tagmata.kernel.LaneLayout.RotationField;
import org.tagmata.kernel.LaneLayout.ScalarField;
import org.tagmata.kernel.LaneLayout.VectorField;
import org.tagmata.kernel.LaneTable;
import org.tagmata.kernel.Num;
import org.tagmata.kernel.SymbolicQuat;
import org.tagmata.kernel.TableOperand;
import org.tagmata.kernel.Vec;
import org.tagmata.physics.vector.StateFields;
import org.tagmata.trial.internal.neurons.NeuronFields;

/**
 * Builds the kernel calls that read a brain's sensors from a creature's state. Each signal is
 * scaled as the catalog describes it. The sensors of a mirrored part give mirrored readings, so
 * that one brain suits both sides.
 */
final class SensorKernels {
  /** The angular speed, in rad/s, at which a sensor's reading saturates. */
  private static final double FULL_SCALE_SPIN = 10;

  /** The speed of a sliding axis, in m/s, at which a sensor's reading saturates. */
  private static final double FULL_SCALE_SLIDE = 2;

  /** The speed of a part, in m/s, at which a sensor's reading saturates. */
  private static final double FULL_SCALE_VELOCITY = 5;

  /** The distance to a place, in metres, at which a sensor's reading saturates. */
  private static final double FULL_SCALE_DISTANCE = 20;

  private static final int DISTANCE_COMPONENT = 3;
  private static final int LEFT_FACE = 2;
  private static final int RIGHT_FACE = 3;

  // A sensor's table holds its value, followed by the constants of its part, axis or muscle.
  private static final LaneLayout LAYOUT = new LaneLayout(NeuronFields.SLOT, false);
  private static final VectorField PART_POSITION = LAYOUT.vector();
  private static final RotationField PART_ROTATION = LAYOUT.rotation();

  /** This field is -1 for a mirrored part, and 1 for any other. */
  private static final ScalarField HANDEDNESS = LAYOUT.number();

  /**
   * The divisor of the measured quantity: the body's height, a muscle's length or an axis's
   * full-scale speed.
   */
  private static final ScalarField SCALE = LAYOUT.number();

  private static final ScalarField LOW = LAYOUT.number();
  private static final ScalarField HIGH = LAYOUT.number();

  /**
   * For the sensor of an axis, whether its angle wraps around. For the sensor of an actuator,
   * whether that is a muscle.
   */
  private static final ScalarField WRAPS_OR_IS_MUSCLE = LAYOUT.number();

  private static final VectorField PLACE = LAYOUT.vector();

  /**
   * Whether the world has the sensed place or, for the {@code carrying} signal, whether the
   * creature carries food.
   */
  private static final ScalarField FOUND = LAYOUT.number();

  private static final Map<FormulaKey, Formula> FORMULAS = new ConcurrentHashMap<>();

  private record FormulaKey(SensorSignal signal, int component) {}

  private final BrainPorts ports;
  private final BrainClock[] clocks;
  private final LaneTable clock;
  private final MutableVec3 placePosition = new MutableVec3();

  SensorKernels(BrainPorts ports, BrainClock[] clocks, LaneTable clock) {
    this.ports = ports;
    this.clocks = clocks;
    this.clock = clock;
  }

  /** Appends the calls that read a sensor, and returns the table that holds its value. */
  LaneTable add(SensorEndpoint sensor, List<Runnable> calls) {
    var table = ports.lanes().table(LAYOUT);
    for (var each : clocks) {
      writeConstants(table, each.lane, sensor, each.owner.anatomy());
    }
    var signal = sensor.signal();
    var place = placeOf(signal);
    if (signal == SensorSignal.CONTACT) {
      calls.add(ports.senseTouches());
    } else if (place != null || signal == SensorSignal.CARRYING) {
      calls.add(() -> writeSurroundings(table, place));
    }
    var formula =
        FORMULAS.computeIfAbsent(
            new FormulaKey(place == null ? signal : SensorSignal.GOAL, sensor.component()),
            key -> new Formula("Sense_" + key.signal().label(), trace -> traceSensor(trace, key)));
    calls.add(ports.lanes().call(formula, table, sourceTable(sensor), clock)::run);
    return table;
  }

  private LaneTable sourceTable(SensorEndpoint sensor) {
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

  private static void writeConstants(
      LaneTable table, int lane, SensorEndpoint sensor, Anatomy anatomy) {
    int i = sensor.index();
    switch (sensor.signal()) {
      case ACTIVATION ->
          table.set(
              WRAPS_OR_IS_MUSCLE,
              lane,
              anatomy.actuators().get(i).kind() == GrownActuator.Kind.MUSCLE);
      case LENGTH -> table.set(SCALE, lane, anatomy.muscles().get(i).length());
      case ANGLE, TRAVEL, SPEED -> {
        var axis = anatomy.axes().get(i);
        table.set(SCALE, lane, axis.sliding() ? FULL_SCALE_SLIDE : FULL_SCALE_SPIN);
        table.set(LOW, lane, axis.span().low());
        table.set(HIGH, lane, axis.span().high());
        table.set(WRAPS_OR_IS_MUSCLE, lane, !axis.sliding() && !axis.limits().isFinite());
      }
      default -> {
        var part = anatomy.parts().get(i);
        table.set(PART_POSITION, lane, part.pose().position());
        table.set(PART_ROTATION, lane, part.pose().rotation());
        table.set(HANDEDNESS, lane, part.mirrored() ? -1 : 1);
        table.set(SCALE, lane, sensor.signal() == SensorSignal.HEIGHT ? anatomy.extent(Vec3.Z) : 1);
      }
    }
  }

  /**
   * Writes the position of a place into a sensor's table or, if the place is null, whether the
   * creature carries food.
   */
  private void writeSurroundings(LaneTable table, @Nullable PlaceKind place) {
    for (var each : clocks) {
      if (each.isDue()) {
        var world = each.owner.surroundings();
        table.set(
            FOUND,
            each.lane,
            place == null ? world.carrying() : world.locate(place, placePosition));
        for (int i = 0; i < 3; i++) {
          table.set(PLACE.get(i), each.lane, placePosition.get(i));
        }
      }
    }
  }

  private static @Nullable PlaceKind placeOf(SensorSignal signal) {
    return switch (signal) {
      case GOAL -> PlaceKind.GOAL;
      case REFERENCE -> PlaceKind.REFERENCE;
      case LIGHT -> PlaceKind.LIGHT;
      case FOOD -> PlaceKind.FOOD;
      case NEST -> PlaceKind.NEST;
      case CUBE -> PlaceKind.CUBE;
      case OPPONENT -> PlaceKind.OPPONENT;
      default -> null;
    };
  }

  private static void traceSensor(FormulaTrace trace, FormulaKey key) {
    var sensor = trace.next();
    var source = trace.next();
    var clock = trace.next();
    var value =
        switch (key.signal()) {
          case CONTACT -> touches(sensor, source, key.component());
          case CARRYING -> sensor.get(FOUND);
          case ACTIVATION -> {
            var activation = source.get(NeuronFields.VALUE);
            yield sensor.is(WRAPS_OR_IS_MUSCLE).select(activation, toBrainSpan(clock, activation));
          }
          case ANGLE, TRAVEL ->
              toBrainSpan(clock, relativePosition(sensor, source.get(AXIS_POSITION)));
          case SPEED -> toBrainSpan(clock, source.get(AXIS_SPEED).over(sensor.get(SCALE)));
          case LENGTH -> toBrainSpan(clock, source.get(LENGTH).over(sensor.get(SCALE)).minus(1));
          default -> toBrainSpan(clock, partSignal(key, sensor, source));
        };
    sensor.set(NeuronFields.VALUE, value);
  }

  private static Num toBrainSpan(TableOperand clock, Num signed) {
    return NeuronFields.fromSigned(clock, signed.clamp(-1, 1));
  }

  private static Num touches(TableOperand sensor, TableOperand part, int face) {
    var faces = StateFields.TOUCH.stream().map(part::get).toList();
    if (face < 0) {
      return faces.stream().reduce(Num::plus).orElseThrow().min(1);
    }
    int mirrored = face == LEFT_FACE || face == RIGHT_FACE ? LEFT_FACE + RIGHT_FACE - face : face;
    return sensor.is(HANDEDNESS).select(faces.get(face), faces.get(mirrored));
  }

  private static Num relativePosition(TableOperand sensor, Num position) {
    var low = sensor.get(LOW);
    var high = sensor.get(HIGH);
    var wrapped = sensor.is(WRAPS_OR_IS_MUSCLE).select(position.wrappedAngle(), position);
    return wrapped.times(2).minus(low).minus(high).over(high.minus(low));
  }

  private static Num partSignal(FormulaKey key, TableOperand sensor, TableOperand body) {
    // At rest a body's frame is aligned with the world's, so its rotation is relative to the rest
    // pose.
    var rotation = body.get(ROTATION);
    var handedness = sensor.get(HANDEDNESS);
    int component = key.component();
    var offset = rotation.rotate(sensor.get(PART_POSITION));
    var place = offset.plus(body.get(POSITION));
    var forward = rotation.rotate(Vec.X);
    return switch (key.signal()) {
      case PITCH -> forward.z().clamp(-1, 1).asin().over(Math.PI / 2);
      case ROLL ->
          handedness.times(
              angleInHalfTurns(rotation.rotate(Vec.Y).z(), rotation.rotate(Vec.Z).z()));
      case HEADING -> handedness.times(angleInHalfTurns(forward.y(), forward.x()));
      case UP -> inPartFrame(sensor, rotation, component, Vec.Z);
      case HEIGHT -> place.z().over(sensor.get(SCALE)).minus(1);
      case SPIN ->
          handedness
              .times(inPartFrame(sensor, rotation, component, body.get(SPIN)))
              .over(FULL_SCALE_SPIN);
      case VELOCITY -> {
        var velocity = body.get(SPIN).cross(offset).plus(body.get(VELOCITY));
        yield (component < 0
                ? velocity.length()
                : inPartFrame(sensor, rotation, component, velocity))
            .over(FULL_SCALE_VELOCITY);
      }
      default -> {
        var toPlace = sensor.get(PLACE).minus(place);
        var distance = toPlace.length();
        var ahead = rotation.inverse().rotate(toPlace);
        var direction =
            distance.equalTo(0).select(Vec.ZERO, Vec.of(i -> toPlace.get(i).over(distance)));
        yield sensor
            .is(FOUND)
            .keep(
                component == DISTANCE_COMPONENT
                    ? distance.over(FULL_SCALE_DISTANCE)
                    : component >= 0
                        ? inPartFrame(sensor, rotation, component, direction)
                        : handedness.times(angleInHalfTurns(ahead.y(), ahead.x())));
      }
    };
  }

  /**
   * Returns one component of a world vector in the frame of the sensor's part, with y mirrored for
   * a mirrored part.
   */
  private static Num inPartFrame(
      TableOperand sensor, SymbolicQuat rotation, int component, Vec vector) {
    var value = rotation.times(sensor.get(PART_ROTATION)).inverse().rotate(vector).get(component);
    return component == 1 ? value.times(sensor.get(HANDEDNESS)) : value;
  }

  private static Num angleInHalfTurns(Num y, Num x) {
    return y.atan2(x).over(Math.PI);
  }
}
