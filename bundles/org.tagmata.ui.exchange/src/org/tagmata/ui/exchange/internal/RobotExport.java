package org.tagmata.ui.exchange.internal;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.DoubleConsumer;
import org.tagmata.core.internal.trial.Phenotype;
import org.tagmata.exchange.internal.RobotFormat;
import org.tagmata.ui.internal.replay.Showing;

/**
 * The export wizard's format for MJCF or URDF, which writes the creature's body without simulating it.
 */
record RobotExport(RobotFormat format, String label) implements ExportFormat {
  @Override
  public String extension() {
    return format.extension();
  }

  @Override
  public List<String> write(Showing subject, Path draft, DoubleConsumer progress)
      throws IOException {
    var exported =
        format.write(
            Phenotype.of(subject.genotype()).anatomy(), subject.conditions().plainLandscape());
    Files.writeString(draft, exported.text());
    return exported.warnings();
  }
}
