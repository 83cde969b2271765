package org.tagmata.core.internal.trial;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.function.BooleanSupplier;
import org.tagmata.core.body.Anatomy;
import org.tagmata.core.engine.Landscape;
import org.tagmata.core.internal.check.Failure;
import org.tagmata.core.internal.check.Malformed;
import org.tagmata.core.math.Pose;
import org.tagmata.core.math.Vec3;
import org.tagmata.core.search.Genotype;
import org.tagmata.core.search.Result;

/**
 * A trial that has been simulated again and recorded as frames. The frames show the variant with the median score.
 * @param anatomy the creature's body
 * @param others the anatomies of the opponent and the cube, in the order of each frame's others
 * @param landscape the landscape of the variant that is shown
 * @param places the position of each place at the start of that variant
 * @param nodeNames the names of each frame's signals
 * @param shown the conditions of the one variant that the frames show
 * @param frames at least one frame; after a failure they end with the last valid moment
 * @param result the joined result of all variants
 */
public record Replay(
    Anatomy anatomy,
    List<Anatomy> others,
    Landscape landscape,
    Map<String, Vec3> places,
    List<String> nodes,
    Conditions shown,
    List<Frame> frames,
    Result result) {

  /**
   * Simulates a trial, and records the physics step nearest to each tick of a frame rate.
   * @throws Malformed if the genotype grows no body
   * @throws CancellationException as soon as {@code cancelled} returns true
   */
  public static Replay record(
      Genotype genotype, Conditions conditions, double framesPerSecond, BooleanSupplier cancelled) {
    var phenotype = Phenotype.of(genotype);
    var frames = new ArrayList<Frame>();
    var all =
        conditions.draw().count() > 1
            ? Trials.variants(List.of(genotype), conditions, cancelled).get(0)
            : null;
    var shown = all == null ? conditions : conditions.repeats().get(all.typical());
    Result result;
    List<Anatomy> others = List.of();
    try (var trial = new Trial(phenotype, shown)) {
      others = trial.others();
      frames.add(trial.frame());
      double slack = shown.variant().step() / 2;
      while (!trial.isOver()) {
        if (cancelled.getAsBoolean()) {
          throw new CancellationException();
        }
        trial.step();
        boolean due = trial.time() + slack >= frames.size() / framesPerSecond;
        if (trial.isOver() ? trial.isSound() : due) {
          frames.add(trial.frame());
        }
      }
      result = trial.finish();
    } catch (Failure e) {
      frames.add(restFrame(phenotype));
      result = Result.failed(Failure.reason(e), 0);
    }
    return new Replay(
        phenotype.anatomy(),
        others,
        shown.landscape(),
        shown.places(),
        phenotype.nodes(),
        shown,
        List.copyOf(frames),
        all == null ? result : all.join(conditions));
  }

  /**
   * Returns the frame of a creature as it is grown, before any physics.
   */
  public static Frame restFrame(Phenotype phenotype) {
    var anatomy = phenotype.anatomy();
    var centre = Vec3.ZERO;
    for (var body : anatomy.bodies()) {
      centre = centre.plus(body.centre().times(body.mass() / anatomy.mass()));
    }
    return new Frame(
        0,
        false,
        anatomy.bodies().stream().map(body -> Pose.at(body.centre())).toList(),
        centre,
        anatomy.actuators().stream().map(actuator -> 0f).toList(),
        phenotype.nodes().stream().map(node -> 0f).toList());
  }
}
