package org.tagmata.ui.internal.replay;

import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import org.jspecify.annotations.Nullable;
import org.tagmata.core.internal.check.Failure;
import org.tagmata.core.internal.progress.TimeLeft;
import org.tagmata.core.internal.trial.Conditions;
import org.tagmata.core.internal.trial.Phenotype;
import org.tagmata.core.internal.trial.Replay;
import org.tagmata.core.internal.trial.TrialProgress;
import org.tagmata.core.search.Result;
import org.tagmata.render.internal.scene.Clip;
import org.tagmata.render.internal.scene.Clips;

/**
 * Grows the most recently requested creature and records its trial for the player, off the UI thread.
 */
final class Recorder {
  /**
   * The recording rate. It is higher than the screen's, for slow motion and for the signal traces.
   */
  private static final double FRAMES_A_SECOND = 100;

  /**
   * The limits on a recording's frames and on the numbers in them. A long trial or a large creature is recorded at a lower rate to stay within both.
   */
  private static final double MOST_FRAMES = 12_000;

  private static final double MOST_VALUES = 5e6;
  private static final int VALUES_A_POSE = 7;

  private final Latest work = new Latest("Simulate the creature");
  private @Nullable Showing requested;

  /**
   * Gives the consumer the body at rest and later the recorded trial, on the UI thread, unless another request comes first.
   */
  void record(Showing showing, Consumer<Playback> consumer) {
    requested = showing;
    work.run(
        turn ->
            simulate(
                showing, turn::isOver, playback -> turn.publish(() -> consumer.accept(playback))));
  }

  void cancel() {
    requested = null;
    work.cancel();
  }

  Optional<Showing> requested() {
    return Optional.ofNullable(requested);
  }

  private static void simulate(
      Showing showing, BooleanSupplier cancelled, Consumer<Playback> consumer) {
    var conditions = showing.conditions();
    Optional<Clip> rest = Optional.empty();
    try {
      var phenotype = Phenotype.of(showing.genotype());
      rest = Optional.of(Clips.atRest(phenotype.anatomy(), conditions));
      consumer.accept(new Playback(showing, rest, List.of(), Optional.empty()));
      var progress = TrialProgress.ofReplay(conditions, new Waiting(showing, rest, consumer));
      var replay =
          Replay.record(
              showing.genotype(),
              conditions,
              rate(phenotype, conditions),
              () -> cancelled.getAsBoolean() || progress.cancelled());
      var clip = Optional.of(Clips.of(replay, conditions));
      consumer.accept(new Playback(showing, clip, replay.nodes(), Optional.of(replay.result())));
    } catch (RuntimeException e) {
      if (!cancelled.getAsBoolean()) {
        var reason = Failure.reason(e);
        var failure = Result.failed(reason, showing.recordedHash().orElse(0));
        consumer.accept(new Playback(showing, rest, List.of(), Optional.of(failure)));
      }
    }
  }

  private static double rate(Phenotype phenotype, Conditions conditions) {
    var anatomy = phenotype.anatomy();
    int values =
        VALUES_A_POSE * anatomy.bodies().size()
            + anatomy.actuators().size()
            + phenotype.nodes().size();
    for (var muscle : anatomy.muscles()) {
      var tissue = muscle.tissue();
      values += tissue == null ? 0 : tissue.particles();
    }
    double frames = Math.min(MOST_FRAMES, MOST_VALUES / values);
    return Math.min(FRAMES_A_SECOND, frames / TrialProgress.seconds(conditions));
  }

  /**
   * Updates the caption once a second with the time that the simulation will still take.
   */
  private static final class Waiting implements DoubleConsumer {
    private final Showing showing;
    private final Optional<Clip> rest;
    private final Consumer<Playback> consumer;
    private final TimeLeft timeLeft = new TimeLeft();
    private double next;

    Waiting(Showing showing, Optional<Clip> rest, Consumer<Playback> consumer) {
      this.showing = showing;
      this.rest = rest;
      this.consumer = consumer;
      next = System.nanoTime() / 1e9 + 0.5;
    }

    @Override
    public void accept(double share) {
      double now = System.nanoTime() / 1e9;
      if (now > next) {
        next = now + 1;
        timeLeft
            .at(now, share)
            .map(left -> " " + (int) (100 * share) + "%, " + left)
            .ifPresent(
                words ->
                    consumer.accept(
                        new Playback(showing, rest, List.of(), Optional.empty(), words)));
      }
    }
  }
}
