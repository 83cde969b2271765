package org.tagmata.core.internal.trial;

import java.util.ArrayList;
import java.util.concurrent.CancellationException;
import java.util.function.BooleanSupplier;
import org.tagmata.core.body.Anatomy;
import org.tagmata.core.body.GrownActuator;
import org.tagmata.core.internal.brain.Controller;
import org.tagmata.core.internal.check.Failure;
import org.tagmata.core.search.Genotype;
import org.tagmata.core.search.Result;

/**
 * Scores a creature that does nothing, as a baseline. A score means something only as a gain over that baseline, since a script may add any constant to its fitness.
 */
public final class IdleTrials {
  private IdleTrials() {}

  /**
   * Runs the selected variants with the brain off, but no more of them than the trial's {@code repeats}.
   * @throws CancellationException as soon as {@code cancelled} returns true
   */
  public static VariantResults run(
      Genotype genotype, Conditions conditions, BooleanSupplier cancelled) {
    var anatomy = Phenotype.of(genotype).anatomy();
    var variants = conditions.repeats();
    var results = new ArrayList<Result>();
    long steps = 0;
    for (var variant :
        variants.subList(0, Math.min(variants.size(), conditions.rules().repeats()))) {
      try (var trial = new Trial(anatomy, new Resting(anatomy), variant)) {
        for (; !trial.isOver(); steps++) {
          if (cancelled.getAsBoolean()) {
            throw new CancellationException();
          }
          trial.step();
        }
        results.add(trial.finish());
      } catch (Failure e) {
        results.add(Result.failed(Failure.reason(e), 0));
      }
    }
    return new VariantResults(results, steps);
  }

  /**
   * Stops the motors, which would run if left undriven, and lets the servos hold the rest pose.
   */
  private record Resting(Anatomy anatomy) implements Controller {
    @Override
    public boolean drives(int actuator) {
      return anatomy.actuators().get(actuator).kind() != GrownActuator.Kind.SERVO;
    }

    @Override
    public void control(double time, double[] activations) {}
  }
}
