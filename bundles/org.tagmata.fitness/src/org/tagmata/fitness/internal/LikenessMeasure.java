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
 * The measure {@code likeness()}: how closely the activations follow the key presses of a person's
 * recorded play, from 0 to 1. This is a balanced accuracy: the time in which a key was down weighs
 * as much as the time in which it was up. Otherwise, doing nothing would resemble a play of short
 * taps.
 */
public final class LikenessMeasure implements Measure {
  private static final Pattern PRESS = Pattern.compile("(\\d+(?:\\.\\d+)?)-(\\d+(?:\\.\\d+)?)");

  private final List<KeyTrack> tracks;

  /**
   * Parses the argument {@code play}, which has a line such as {@code hip.flexor: 0.2-0.5 1-1.3}
   * for each actuator.
   */
  public LikenessMeasure(Arguments arguments) {
    tracks = arguments.list("play", String.class).stream().map(KeyTrack::new).toList();
    if (tracks.isEmpty()) {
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
    for (var track : tracks) {
      track.actuator = names.indexOf(track.name);
      if (track.actuator < 0) {
        throw new IllegalArgumentException(
            "the play names '" + track.name + "', but the actuators are " + names);
      }
    }
  }

  @Override
  public void observe(TrialView trial) {
    count(trial, trial.time());
  }

  private void count(TrialView trial, double endOfStep) {
    double middleOfStep = endOfStep - trial.step() / 2;
    for (var track : tracks) {
      var kind = trial.anatomy().actuators().get(track.actuator).kind();
      track.count(middleOfStep, kind.level(trial.activation(track.actuator)));
    }
  }

  @Override
  public double value(TrialView trial) {
    // If the trial ended early, the actuators count as keeping their last activation.
    long remainingSteps = Math.round((trial.countedTime() - trial.time()) / trial.step());
    for (long step = 1; step <= remainingSteps; step++) {
      count(trial, trial.time() + (double) step * trial.step());
    }
    double sum = 0;
    for (var track : tracks) {
      sum += track.agreement();
    }
    return sum / tracks.size();
  }

  /**
   * The recorded key presses for one actuator, and how well the creature has agreed with them so
   * far.
   */
  private static final class KeyTrack {
    private final String name;
    private final List<Interval> presses = new ArrayList<>();
    private int actuator;
    private int nextPress;
    private double agreedDown;
    private double agreedUp;
    private int stepsDown;
    private int stepsUp;

    KeyTrack(String text) {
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
      while (nextPress < presses.size() && presses.get(nextPress).high() < time) {
        nextPress++;
      }
      if (nextPress < presses.size() && presses.get(nextPress).contains(time)) {
        agreedDown += level;
        stepsDown++;
      } else {
        agreedUp += 1 - level;
        stepsUp++;
      }
    }

    double agreement() {
      return stepsDown == 0 || stepsUp == 0
          ? (agreedDown + agreedUp) / Math.max(1, stepsDown + stepsUp)
          : (agreedDown / stepsDown + agreedUp / stepsUp) / 2;
    }

    private static IllegalArgumentException malformed(String text) {
      return new IllegalArgumentException(
          "'"
              + text
              + "' is not an actuator's name with increasing times; write it as 'hip.flexor: 0.2-0.5 1-1.3'");
    }
  }
}
