package org.tagmata.ui.exchange.internal;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.DoubleConsumer;
import org.tagmata.ui.internal.replay.Showing;
import org.tagmata.ui.internal.wizards.Form;

/** A kind of file that the export wizard writes. Each wizard has instances of its own. */
interface ExportFormat {
  String label();

  /** With its dot. */
  String extension();

  /** A page for its options, if it has any. It is asked for once. */
  default Optional<Form> options() {
    return Optional.empty();
  }

  /** The files that its options name, which the export must not replace. */
  default List<Path> inputs() {
    return List.of();
  }

  /**
   * Fills a draft, off the UI thread.
   *
   * @param progress is told the share that is done
   * @return notes and warnings for the user, a sentence each
   * @throws java.util.concurrent.CancellationException if the progress throws it
   */
  List<String> write(Showing subject, Path draft, DoubleConsumer progress) throws IOException;
}
