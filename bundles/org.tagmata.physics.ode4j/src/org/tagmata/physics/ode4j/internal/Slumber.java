package org.tagmata.physics.ode4j.internal;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Spares the steps of a world with soft muscles that has come to rest, until a control changes. */
final class Slumber {
  /** In m/s and rad/s. */
  private static final double STILL = 2e-3;

  /** In seconds: longer than anything lingers at the turn of a swing. */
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

  /** Asked before each step: whether it can be left out. */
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
