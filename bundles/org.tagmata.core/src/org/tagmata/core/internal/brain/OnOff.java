package org.tagmata.core.internal.brain;

import java.util.List;
import org.tagmata.core.body.Anatomy;
import org.tagmata.core.engine.CreatureState;

/** A brain whose outputs are rounded to on or off, which is all that a person's keys can give. */
public record OnOff(Controller brain, Anatomy anatomy) implements Controller {
  @Override
  public void perceive(Surroundings surroundings) {
    brain.perceive(surroundings);
  }

  @Override
  public boolean drives(int actuator) {
    return brain.drives(actuator);
  }

  @Override
  public void control(double time, CreatureState state, double[] activations) {
    brain.control(time, state, activations);
    for (int i = 0; i < activations.length; i++) {
      if (drives(i)) {
        var kind = anatomy.actuators().get(i).kind();
        activations[i] = kind.level(activations[i]) > 0.5 ? 1 : kind.off();
      }
    }
  }

  @Override
  public List<Float> signals() {
    return brain.signals();
  }
}
