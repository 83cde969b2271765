package org.tagmata.exchange.internal.robot;

import org.tagmata.core.body.GrownActuator;
import org.tagmata.core.math.Interval;

/**
 * A servo, motor or torque actuator on one degree of freedom. Its components mean the same as those
 * of {@link GrownActuator}.
 */
public record JointDrive(GrownActuator.Kind kind, double strength, double speed, double gain) {
  /** The greatest strength that a script allows, in N or Nm. */
  private static final double MAX_STRENGTH = 1e7;

  /** The greatest speed that a script allows, in m/s or rad/s. */
  private static final double MAX_SPEED = 100;

  /** The speed of a servo whose script states none, in rad/s. */
  public static final double DEFAULT_SPEED = 8;

  /** The gain of a servo whose script states none, in 1/s. */
  public static final double DEFAULT_GAIN = 20;

  /**
   * Clamps the numbers to what a script allows, because models use huge ones to mean "no limit".
   */
  public JointDrive {
    strength = Math.min(strength, MAX_STRENGTH);
    speed = Math.min(speed, MAX_SPEED);
    gain = new Interval(0.1, 1000).clamp(gain);
  }

  public static JointDrive torque(double strength) {
    return new JointDrive(GrownActuator.Kind.TORQUE, strength, DEFAULT_SPEED, DEFAULT_GAIN);
  }

  public static JointDrive servo(double strength, double speed, double gain) {
    return new JointDrive(GrownActuator.Kind.SERVO, strength, speed, gain);
  }

  public static JointDrive motor(double strength, double speed) {
    return new JointDrive(GrownActuator.Kind.MOTOR, strength, speed, DEFAULT_GAIN);
  }
}
