package org.tagmata.physics.lanes.internal.dynamics;

public final class Tune {
  public static double p(String n, double d) {
    return Double.parseDouble(System.getProperty(n, "" + d));
  }
}
