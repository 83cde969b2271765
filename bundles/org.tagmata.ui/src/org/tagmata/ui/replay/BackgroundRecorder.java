package org.tagmata.ui.replay;

import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import org.jspecify.annotations.Nullable;
import org.tagmata.compiler.Phenotype;
import org.tagmata.core.failure.TrialFailure;
import org.tagmata.core.search.Result;
import org.tagmata.render.scene.TrialClip;
import org.tagmata.render.scene.TrialClips;
import org.tagmata.runs.progress.TimeLeftEstimator;
import org.tagmata.trial.TrialProgress;
import org.tagmata.trial.TrialReplay;
import org.tagmata.trial.conditions.TrialConditions;
import org.tagmata.ui.jobs.LatestOnlyJob;

/**
 * Grows the most recently requested creature and records its trial for the player, off the UI
 * thread.
 */
final class BackgroundRecorder {
  /**
   * The recording rate. It is higher than the screen's, for slow motion and for the signal traces.
   */
  private static final double FRAMES_PER_SECOND = 100;

  /**
   * The limits on a recording's frames and on the numbers in them. A long trial or a large creature
   * is recorded at a lower rate to stay within both.
   */
  private static final double MAX_FRAMES = 12_000;

  private static final double MAX_VALUES = 5e6;
  private static final int VALUES_PER_POSE = 7;

  private final LatestOnlyJob job = new LatestOnlyJob("Simulate the creature");
  private @Nullable ReplayRequest requested;

  /**
   * Gives the consumer the body at rest and later the recorded trial, on the UI thread, unless
   * another request comes first.
   */
  void record(ReplayRequest request, Consumer<Playback> consumer) {
    requested = request;
    job.run(
        ticket ->
            simulate(
                request,
                ticket::isSuperseded,
                playback -> ticket.publish(() -> consumer.accept(playback))));
  }

  void cancel() {
    requested = null;
    job.cancel();
  }

  Optional<ReplayRequest> requested() {
    return Optional.ofNullable(requested);
  }

  private static void simulate(
      ReplayRequest request, BooleanSupplier cancelled, Consumer<Playback> consumer) {
    var conditions = request.conditions();
    Optional<TrialClip> restClip = Optional.empty();
    try {
      var phenotype = Phenotype.of(request.genotype());
      restClip = Optional.of(TrialClips.atRest(phenotype.anatomy(), conditions));
      consumer.accept(Playback.atRest(request, restClip, Optional.empty(), ""));
      var progress =
          TrialProgress.ofReplay(conditions, new ProgressReporter(request, restClip, consumer));
      var replay =
          TrialReplay.record(
              request.genotype(),
              conditions,
              frameRate(phenotype, conditions),
              () -> cancelled.getAsBoolean() || progress.cancelled());
      consumer.accept(Playback.of(request, replay));
    } catch (RuntimeException e) {
      if (!cancelled.getAsBoolean()) {
        var reason = TrialFailure.reasonFor(e);
        var failure = Result.failed(reason, request.recordedHash().orElse(0));
        consumer.accept(Playback.atRest(request, restClip, Optional.of(failure), ""));
      }
    }
  }

  private static double frameRate(Phenotype phenotype, TrialConditions conditions) {
    var anatomy = phenotype.anatomy();
    int values =
        VALUES_PER_POSE * anatomy.bodies().size()
            + anatomy.actuators().size()
            + phenotype.nodeNames().size();
    for (var muscle : anatomy.muscles()) {
      var tissue = muscle.tissue();
      values += tissue == null ? 0 : tissue.particles();
    }
    double frames = Math.min(MAX_FRAMES, MAX_VALUES / values);
    return Math.min(FRAMES_PER_SECOND, frames / TrialProgress.seconds(conditions));
  }

  /** Updates the caption once a second with the time that the simulation will still take. */
  private static final class ProgressReporter implements DoubleConsumer {
    private final ReplayRequest request;
    private final Optional<TrialClip> restClip;
    private final Consumer<Playback> consumer;
    private final TimeLeftEstimator timeLeft = new TimeLeftEstimator();
    private double nextReportSeconds;

    ProgressReporter(
        ReplayRequest request, Optional<TrialClip> restClip, Consumer<Playback> consumer) {
      this.request = request;
      this.restClip = restClip;
      this.consumer = consumer;
      nextReportSeconds = System.nanoTime() / 1e9 + 0.5;
    }

    @Override
    public void accept(double fractionDone) {
      double now = System.nanoTime() / 1e9;
      if (now > nextReportSeconds) {
        nextReportSeconds = now + 1;
        timeLeft
            .update(now, fractionDone)
            .map(left -> " " + (int) (100 * fractionDone) + "%, " + left)
            .ifPresent(
                text ->
                    consumer.accept(Playback.atRest(request, restClip, Optional.empty(), text)));
      }
    }
  }
}
