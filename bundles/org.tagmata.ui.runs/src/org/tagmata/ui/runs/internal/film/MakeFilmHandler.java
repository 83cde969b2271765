package org.tagmata.ui.runs.internal.film;

import java.util.List;
import java.util.function.DoubleConsumer;
import org.tagmata.render.media.Footage;
import org.tagmata.render.media.FrameStyle;
import org.tagmata.render.media.MediaFormat;
import org.tagmata.runs.film.RunFilm;
import org.tagmata.runs.lineage.Lineage;
import org.tagmata.runs.store.Run;
import org.tagmata.runs.store.RunException;

/** Makes the film of the selected run, as {@code tagmata film} does. */
public final class MakeFilmHandler extends RunFootageHandler {
  /** Creates the handler. */
  public MakeFilmHandler() {
    super("Make a Film", List.of(MediaFormat.MP4, MediaFormat.GIF));
  }

  @Override
  Footage simulate(Run run, FrameStyle style, DoubleConsumer progress) throws RunException {
    return RunFilm.of(run, Lineage.DEFAULT_STEPS, style, progress).footage();
  }
}
