package org.tagmata.race.internal.rules;

import java.util.ArrayList;
import java.util.List;
import org.tagmata.core.body.Anatomy;
import org.tagmata.core.body.GrownActuator;

/**
 * What each actuator did in each step.
 *
 * @param step in seconds
 * @param levels a row for each actuator, from 0 for off to 1 for on
 */
public record Spectrogram(List<String> actuators, double step, List<float[]> levels) {
  static Spectrogram of(Anatomy anatomy, double step, List<List<Float>> activations) {
    var rows = new ArrayList<float[]>();
    for (var actuator : anatomy.actuators()) {
      var row = new float[activations.size()];
      for (int i = 0; i < row.length; i++) {
        row[i] = (float) actuator.kind().level(activations.get(i).get(rows.size()));
      }
      rows.add(row);
    }
    return new Spectrogram(
        anatomy.actuators().stream().map(GrownActuator::name).toList(), step, List.copyOf(rows));
  }

  public int steps() {
    return levels.get(0).length;
  }

  /** In seconds. */
  public double duration() {
    return steps() * step;
  }
}
