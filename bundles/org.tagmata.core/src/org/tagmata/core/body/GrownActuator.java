package org.tagmata.core.body;

/**
 * One output of the brain.
 *
 * @param name a path that names this actuator alone
 * @param part the part that hangs from its joint
 * @param index into {@link Anatomy#muscles()} for a muscle, else into {@link Anatomy#axes()}
 * @param strength the greatest torque or force
 * @param speed a motor's speed, or a servo's greatest
 * @param gain a servo's speed for each unit of error, in 1/s
 */
public record GrownActuator(
    String name, Kind kind, int part, int index, double strength, double speed, double gain) {

  /** What an activation does. It runs from -1 to 1, and for a muscle from 0. */
  public enum Kind {
    /** Keeps a speed, which the activation scales. */
    MOTOR,
    /** Goes to the position that the activation picks from {@link Axis#span()}. */
    SERVO,
    /** Applies the activation's share of its strength. */
    TORQUE,
    /** Pulls. */
    MUSCLE;

    /** The activation when it is switched off. Switched on, it is 1. */
    public double off() {
      return this == SERVO || this == TORQUE ? -1 : 0;
    }

    /** How far an activation lies from off, at 0, towards on, at 1. */
    public double level(double activation) {
      return Math.max(0, (activation - off()) / (1 - off()));
    }
  }
}
