package org.tagmata.model.value;

/** The powers of angle, time, length and mass in a quantity. */
public record Dimension(int angle, int time, int length, int mass) {
  public static final Dimension PLAIN = new Dimension(0, 0, 0, 0);
  public static final Dimension ANGLE = new Dimension(1, 0, 0, 0);
  public static final Dimension TIME = new Dimension(0, 1, 0, 0);
  public static final Dimension LENGTH = new Dimension(0, 0, 1, 0);
  public static final Dimension MASS = new Dimension(0, 0, 0, 1);
  public static final Dimension FORCE = new Dimension(0, -2, 1, 1);

  public Dimension times(Dimension by) {
    return new Dimension(angle + by.angle, time + by.time, length + by.length, mass + by.mass);
  }

  public Dimension over(Dimension by) {
    return new Dimension(angle - by.angle, time - by.time, length - by.length, mass - by.mass);
  }

  /** Whether a number without a unit would be a guess: degrees or radians, seconds or steps. */
  public boolean needsUnit() {
    return equals(ANGLE) || equals(TIME);
  }
}
