package org.tagmata.render.media;

import org.tagmata.core.math.Interval;
import org.tagmata.render.scene.TrialClip;

/**
 * A stretch of a trial.
 *
 * @param from its start, in seconds from the end of settling
 * @param to its end, counted likewise, which may lie beyond the end of the trial
 */
public record TrialSpan(double from, double to) {
  /** The whole scored part of a trial. */
  public static final TrialSpan WHOLE = new TrialSpan(0, Double.POSITIVE_INFINITY);

  /** Returns this span in a clip's own times, cut off at the clip's end. */
  public Interval timesIn(TrialClip clip) {
    var scored = clip.scoredTimes();
    return new Interval(scored.clamp(scored.low() + from), scored.clamp(scored.low() + to));
  }
}
