package org.tagmata.physics.ode4j.internal;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Puts a world with soft muscles to sleep once it has come to rest, so that its steps are skipped until a control changes.
 */
final class Slumber {
  /**
   * The speed below which a body is at rest, in m/s and in rad/s.
   */
  private static final double STILL = 2e-3;

  /**
   * The time at rest after which a world sleeps, in seconds. It is longer than anything lingers at the turn of a swing.
   */
  private static final double PATIENCE = 0.25;

  private final List<double[]> controls = new ArrayList<>();
  private final List<double[]> known = new ArrayList<>();
  private final List<Link> links;
  private final Musculature musculature;
  private final double step;
  private int calm;

  Slumber(List<Figure> figures, List<Link> links, Musculature musculature, double step) {
    this.links = links;
    this.musculature = musculature;
    this.step = step;
    for (var figure : figures) {
      var state = figure.state;
      controls.addAll(
          List.of(
              state.activation, state.effort, state.motorSpeed, state.motorLimit, state.pushes));
    }
    controls.forEach(each -> known.add(each.clone()));
  }

  /**
   * Returns whether the coming step can be skipped. It must be called before each step.
   */
  boolean lasts() {
    boolean quiet = true;
    for (int i = 0; i < controls.size(); i++) {
      if (!Arrays.equals(controls.get(i), known.get(i))) {
        quiet = false;
        System.arraycopy(controls.get(i), 0, known.get(i), 0, known.get(i).length);
      }
    }
    if (quiet && calm * step >= PATIENCE) {
      return true;
    }
    calm = quiet && isStill() ? calm + 1 : 0;
    return false;
  }

  private boolean isStill() {
    for (var link : links) {
      if (!(link.velocity.length() < STILL && link.spin.length() < STILL)) {
        return false;
      }
    }
    return musculature.fastest() < 5 * STILL;
  }
}
