package org.tagmata.ui.exchange.internal;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.DoubleConsumer;
import org.tagmata.compiler.Phenotype;
import org.tagmata.exchange.RobotFormat;
import org.tagmata.ui.replay.ReplayRequest;

/**
 * The export wizard's format for MJCF or URDF, which writes the creature's body without simulating
 * it.
 */
record RobotExportFormat(RobotFormat format, String label) implements WizardExportFormat {
  @Override
  public String extension() {
    return format.extension();
  }

  @Override
  public List<String> write(ReplayRequest creature, Path draft, DoubleConsumer progress)
      throws IOException {
    var exported =
        format.write(
            Phenotype.of(creature.genotype()).anatomy(), creature.conditions().plainLandscape());
    Files.writeString(draft, exported.text());
    return exported.warnings();
  }
}
