package org.tagmata.diagram.internal.edit;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.tagmata.diagram.internal.graph.Draft;
import org.tagmata.dsl.internal.read.Scripts;
import org.tagmata.dsl.internal.syntax.Span;

/**
 * Checks that a rename in a diagram reaches the experiments that use the name. Checking an experiment needs the physics engines.
 */
class RenamingTest {
  @Test
  void aRenameReachesAnExperimentInAnotherFolder(@TempDir Path folder) throws IOException {
    var text = "creature C { param size = 1 segment s: box(size, 1 in 0.5 .. 2, 1) }";
    var creature = Files.writeString(folder.resolve("c.creature"), text);
    var experiment =
        Files.writeString(
            Files.createDirectory(folder.resolve("study")).resolve("e.experiment"),
            "experiment E { creature \"../c.creature\"(size: 2) evolve parameters with genetic() }");
    var name = new Span(text.indexOf("size"), text.indexOf(" = 1"));
    var revision =
        Revision.of(
            new Draft(Scripts.onDisk(), creature, text),
            () -> List.of(experiment),
            change -> change.rename(name, "reach"));
    assertThat(revision.elsewhere()).containsOnlyKeys(experiment);
  }
}
