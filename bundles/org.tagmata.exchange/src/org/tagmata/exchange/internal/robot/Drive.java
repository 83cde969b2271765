package org.tagmata.exchange.internal.robot;

import org.tagmata.core.body.GrownActuator;
import org.tagmata.core.math.Interval;

/** An actuator on one axis, with the numbers of {@link GrownActuator}. */
public record Drive(GrownActuator.Kind kind, double strength, double speed, double gain) {
  /** The greatest strength and speed that a script allows. */
  private static final double STRONGEST = 1e7;

  private static final double FASTEST = 100;

  /** A servo's usual speed and gain. */
  public static final double SPEED = 8;

  public static final double GAIN = 20;

  /** Keeps the numbers within what a script allows; models say "no limit" with huge ones. */
  public Drive {
    strength = Math.min(strength, STRONGEST);
    speed = Math.min(speed, FASTEST);
    gain = new Interval(0.1, 1000).clamp(gain);
  }

  public static Drive torque(double strength) {
    return new Drive(GrownActuator.Kind.TORQUE, strength, SPEED, GAIN);
  }

  public static Drive servo(double strength, double speed, double gain) {
    return new Drive(GrownActuator.Kind.SERVO, strength, speed, gain);
  }

  public static Drive motor(double strength, double speed) {
    return new Drive(GrownActuator.Kind.MOTOR, strength, speed, GAIN);
  }
}
