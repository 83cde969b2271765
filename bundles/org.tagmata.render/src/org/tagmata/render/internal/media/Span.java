package org.tagmata.render.internal.media;

import org.tagmata.core.math.Interval;
import org.tagmata.render.internal.scene.Clip;

/** A part of a trial, in seconds from the end of settling. It ends with the trial at the latest. */
public record Span(double from, double to) {
  /** All that is scored. */
  public static final Span WHOLE = new Span(0, Double.POSITIVE_INFINITY);

  /** The same in a clip's own times. */
  public Interval in(Clip clip) {
    var scored = clip.scoredTimes();
    return new Interval(scored.clamp(scored.low() + from), scored.clamp(scored.low() + to));
  }
}
