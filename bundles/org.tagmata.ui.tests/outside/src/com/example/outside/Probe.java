package com.example.outside;

import org.tagmata.core.catalog.Arguments;
import org.tagmata.core.measure.Measure;
import org.tagmata.core.measure.TrialView;

/**
 * A measure for testing plug-ins. Depending on its argument, it reports the effect of the other
 * test words, or fails in a way that depends on the creature.
 */
public final class Probe implements Measure {
  private final String of;
  private double height;

  public Probe(Arguments arguments) {
    of = arguments.text("of");
  }

  @Override
  public void start(TrialView trial) {
    height = trial.centre().z();
  }

  @Override
  public double value(TrialView trial) {
    return switch (of) {
      case "drop" -> height - trial.centre().z();
      case "drive" -> trial.activation(0);
      case "moods" -> mood((int) Math.round(5 * trial.activation(0)));
      default -> throw new IllegalStateException("nothing to read");
    };
  }

  private static double mood(int rung) {
    return switch (rung) {
      case 1 -> throw new ArithmeticException("in a mood");
      case 2 -> Double.NaN;
      case 3 -> mood(rung) + 1;
      default -> 0;
    };
  }
}
