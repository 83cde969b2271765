package org.tagmata.ui.exchange.internal;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.DoubleConsumer;
import org.tagmata.ui.replay.ReplayRequest;
import org.tagmata.ui.widgets.FormWizardPage;

/**
 * A kind of file that the export wizard writes. An instance holds the options that the user has
 * chosen, so each wizard has its own.
 */
interface WizardExportFormat {
  String label();

  /** Returns the extension of the format's files, with its dot. */
  String extension();

  /**
   * Creates the wizard page for the format's options, if it has any. The wizard calls this once.
   */
  default Optional<FormWizardPage> optionsPage() {
    return Optional.empty();
  }

  /** Returns the files that the options name, which the export must not overwrite. */
  default List<Path> inputFiles() {
    return List.of();
  }

  /**
   * Writes a creature to a file. The wizard calls this off the UI thread.
   *
   * @param draft a temporary file, which replaces the target if the export succeeds
   * @param progress receives the share of the work that is done, from 0 to 1
   * @return notes and warnings for the user, one sentence each
   * @throws java.util.concurrent.CancellationException if {@code progress} throws it
   */
  List<String> write(ReplayRequest creature, Path draft, DoubleConsumer progress)
      throws IOException;
}
