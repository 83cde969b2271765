package org.tagmata.race.rules;

import java.util.ArrayList;
import java.util.List;
import org.tagmata.core.body.Anatomy;
import org.tagmata.core.body.GrownActuator;

/**
 * The activation of each actuator in each physics step of a run. It is drawn like a spectrogram,
 * with a row for each actuator and time along x.
 *
 * @param actuators the actuators' names
 * @param step the physics step, in seconds
 * @param levels a row for each actuator, with values from 0 for off to 1 for on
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

  /** Returns the number of physics steps, which is the length of each row. */
  public int steps() {
    return levels.get(0).length;
  }

  /** Returns the length of the run, in seconds. */
  public double duration() {
    return steps() * step;
  }
}
