package org.tagmata.fitness.internal;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.tagmata.core.body.Anatomy;
import org.tagmata.core.body.GrownActuator;
import org.tagmata.core.catalog.Arguments;
import org.tagmata.core.math.Interval;
import org.tagmata.core.measure.Measure;
import org.tagmata.core.measure.Preview;
import org.tagmata.core.measure.TrialView;

/**
 * The measure {@code likeness()}: how closely the activations follow the key presses of a person's recorded play, from 0 to 1. This is a balanced accuracy: the time in which a key was down weighs as much as the time in which it was up. Otherwise, doing nothing would resemble a play of short taps.
 */
public final class Likeness implements Measure {
  private static final Pattern PRESS = Pattern.compile("(\\d+(?:\\.\\d+)?)-(\\d+(?:\\.\\d+)?)");

  private final List<Line> lines;

  /**
   * Parses the argument {@code play}, which has a line such as {@code hip.flexor: 0.2-0.5 1-1.3} for each actuator.
   */
  public Likeness(Arguments arguments) {
    lines = arguments.list("play", String.class).stream().map(Line::new).toList();
    if (lines.isEmpty()) {
      throw new IllegalArgumentException("the play names no actuator");
    }
  }

  @Override
  public void start(TrialView trial) {
    findActuators(trial.anatomy());
  }

  @Override
  public void check(Preview preview) {
    preview.anatomies().forEach(this::findActuators);
  }

  @Override
  public Interval range() {
    return new Interval(0, 1);
  }

  private void findActuators(Anatomy anatomy) {
    var names = anatomy.actuators().stream().map(GrownActuator::name).toList();
    for (var line : lines) {
      line.actuator = names.indexOf(line.name);
      if (line.actuator < 0) {
        throw new IllegalArgumentException(
            "the play names '" + line.name + "', but the actuators are " + names);
      }
    }
  }

  @Override
  public void observe(TrialView trial) {
    count(trial, trial.time());
  }

  private void count(TrialView trial, double endOfStep) {
    double middleOfStep = endOfStep - trial.step() / 2;
    for (var line : lines) {
      var kind = trial.anatomy().actuators().get(line.actuator).kind();
      line.count(middleOfStep, kind.level(trial.activation(line.actuator)));
    }
  }

  @Override
  public double value(TrialView trial) {
    // If the trial ended early, the actuators count as keeping their last activation.
    long left = Math.round((trial.countedTime() - trial.time()) / trial.step());
    for (long step = 1; step <= left; step++) {
      count(trial, trial.time() + (double) step * trial.step());
    }
    double sum = 0;
    for (var line : lines) {
      sum += line.agreement();
    }
    return sum / lines.size();
  }

  /**
   * The recorded key presses for one actuator, and how well the creature has agreed with them so far.
   */
  private static final class Line {
    private final String name;
    private final List<Interval> presses = new ArrayList<>();
    private int actuator;
    private int next;
    private double agreedDown;
    private double agreedUp;
    private int down;
    private int up;

    Line(String text) {
      int colon = text.lastIndexOf(':');
      if (colon < 1) {
        throw malformed(text);
      }
      name = text.substring(0, colon).strip();
      var times = text.substring(colon + 1).strip();
      double last = 0;
      for (var word : times.isEmpty() ? List.<String>of() : List.of(times.split("\\s+"))) {
        var press = PRESS.matcher(word);
        if (!press.matches()) {
          throw malformed(text);
        }
        double from = Double.parseDouble(press.group(1));
        double to = Double.parseDouble(press.group(2));
        if (from < last || to < from) {
          throw malformed(text);
        }
        presses.add(new Interval(from, to));
        last = to;
      }
    }

    void count(double time, double level) {
      while (next < presses.size() && presses.get(next).high() < time) {
        next++;
      }
      if (next < presses.size() && presses.get(next).contains(time)) {
        agreedDown += level;
        down++;
      } else {
        agreedUp += 1 - level;
        up++;
      }
    }

    double agreement() {
      return down == 0 || up == 0
          ? (agreedDown + agreedUp) / Math.max(1, down + up)
          : (agreedDown / down + agreedUp / up) / 2;
    }

    private static IllegalArgumentException malformed(String text) {
      return new IllegalArgumentException(
          "'"
              + text
              + "' is no actuator with rising times; write it as 'hip.flexor: 0.2-0.5 1-1.3'");
    }
  }
}
