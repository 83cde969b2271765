package org.tagmata.render.internal.media;

import org.tagmata.core.math.Interval;
import org.tagmata.render.internal.scene.Clip;

/**
 * A stretch of a trial.
 * @param from its start, in seconds from the end of settling
 * @param to its end, counted likewise, which may lie beyond the end of the trial
 */
public record Span(double from, double to) {
  /**
   * The whole scored part of a trial.
   */
  public static final Span WHOLE = new Span(0, Double.POSITIVE_INFINITY);

  /**
   * Returns this span in a clip's own times, cut off at the clip's end.
   */
  public Interval in(Clip clip) {
    var scored = clip.scoredTimes();
    return new Interval(scored.clamp(scored.low() + from), scored.clamp(scored.low() + to));
  }
}
