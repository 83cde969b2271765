package org.tagmata.diagram.edit;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.tagmata.diagram.graph.CreatureDraft;
import org.tagmata.dsl.load.ScriptLoader;
import org.tagmata.dsl.syntax.TextSpan;

/**
 * Checks that a rename in a diagram reaches the experiments that use the name. Checking an
 * experiment needs the physics engines.
 */
class DiagramRenamingTest {
  @Test
  void aRenameReachesAnExperimentInAnotherFolder(@TempDir Path folder) throws IOException {
    var text = "creature C { param size = 1 segment s: box(size, 1 in 0.5 .. 2, 1) }";
    var creature = Files.writeString(folder.resolve("c.creature"), text);
    var experiment =
        Files.writeString(
            Files.createDirectory(folder.resolve("study")).resolve("e.experiment"),
            "experiment E { creature \"../c.creature\"(size: 2) evolve parameters with genetic() }");
    var name = new TextSpan(text.indexOf("size"), text.indexOf(" = 1"));
    var revision =
        ScriptRevision.of(
            new CreatureDraft(ScriptLoader.onDisk(), creature, text),
            () -> List.of(experiment),
            change -> change.rename(name, "reach"));
    assertThat(revision.otherFileEdits()).containsOnlyKeys(experiment);
  }
}
