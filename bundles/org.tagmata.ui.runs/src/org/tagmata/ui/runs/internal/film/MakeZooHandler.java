package org.tagmata.ui.runs.internal.film;

import java.util.List;
import java.util.function.DoubleConsumer;
import org.tagmata.render.media.Footage;
import org.tagmata.render.media.FrameStyle;
import org.tagmata.render.media.MediaFormat;
import org.tagmata.runs.film.Zoo;
import org.tagmata.runs.store.Run;
import org.tagmata.runs.store.RunException;

/** Shows the most different good bodies of the selected run, as {@code tagmata zoo} does. */
public final class MakeZooHandler extends RunFootageHandler {
  /** Creates the handler. */
  public MakeZooHandler() {
    super("Make a Zoo", List.of(MediaFormat.MP4, MediaFormat.GIF, MediaFormat.PNG));
  }

  @Override
  Footage simulate(Run run, FrameStyle style, DoubleConsumer progress) throws RunException {
    return Zoo.of(run, Zoo.DEFAULT_EXHIBITS, progress).footage(style);
  }
}
