package org.tagmata.exchange.internal.robot;

import org.tagmata.core.body.GrownActuator;
import org.tagmata.core.math.Interval;

/**
 * A servo, motor or torque actuator on one degree of freedom. Its components mean the same as those of {@link GrownActuator}.
 */
public record Drive(GrownActuator.Kind kind, double strength, double speed, double gain) {
  /**
   * The greatest strength that a script allows, in N or Nm.
   */
  private static final double STRONGEST = 1e7;

  /**
   * The greatest speed that a script allows, in m/s or rad/s.
   */
  private static final double FASTEST = 100;

  /**
   * The speed of a servo whose script states none, in rad/s.
   */
  public static final double SPEED = 8;

  /**
   * The gain of a servo whose script states none, in 1/s.
   */
  public static final double GAIN = 20;

  /**
   * Clamps the numbers to what a script allows, because models use huge ones to mean "no limit".
   */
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
