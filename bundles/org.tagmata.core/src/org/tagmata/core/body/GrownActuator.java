package org.tagmata.core.body;

/**
 * One output of the brain, which drives an axis or a muscle.
 *
 * @param name the path that names this actuator and no other, such as {@code hip.left.servo}
 * @param kind what an activation does
 * @param part the index of the part that hangs from the actuator's joint
 * @param index the index into {@link Anatomy#muscles()} for a muscle, and into {@link
 *     Anatomy#axes()} for any other kind
 * @param strength the greatest torque in N m, or force in N
 * @param speed a motor's speed at full activation or a servo's greatest speed, in rad/s or m/s; 0
 *     for other kinds
 * @param gain a servo's speed for each unit of position error, in 1/s; 0 for other kinds
 */
public record GrownActuator(
    String name, Kind kind, int part, int index, double strength, double speed, double gain) {

  /**
   * Says what an actuator does with its activation. An activation runs from -1 to 1, except that a
   * muscle's runs from 0 to 1.
   */
  public enum Kind {
    /** Drives its axis at the actuator's speed times the activation. */
    MOTOR,
    /** Drives its axis to the position that the activation selects from {@link Axis#span()}. */
    SERVO,
    /** Applies the actuator's strength times the activation to its axis. */
    TORQUE,
    /** Contracts a muscle, which can only pull. */
    MUSCLE;

    /**
     * Returns the activation that stands for "off" where outputs are only on or off. "On" is always
     * 1.
     *
     * @return -1 for a servo or a torque, and 0 for a motor or a muscle
     */
    public double off() {
      return this == SERVO || this == TORQUE ? -1 : 0;
    }

    /**
     * Rescales an activation so that {@link #off()} becomes 0 and "on" becomes 1.
     *
     * @param activation an activation of an actuator of this kind
     * @return the level from 0 to 1; an activation below "off" gives 0
     */
    public double level(double activation) {
      return Math.max(0, (activation - off()) / (1 - off()));
    }
  }
}
