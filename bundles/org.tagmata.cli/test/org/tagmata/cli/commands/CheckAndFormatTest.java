package org.tagmata.cli.commands;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Tests the commands {@code check} and {@code format}. */
class CheckAndFormatTest {
  private static final String MESSY = "creature  A{ // kept\nsegment b:sphere( 0.1 )}";

  private final CommandShell shell;

  CheckAndFormatTest(@TempDir Path folder) {
    shell = new CommandShell(folder);
  }

  @Test
  void anErrorHasItsPlaceInTextAndJson() throws IOException {
    shell.write("in/a.creature", "creature A {\n    segment b: sphre(0.1)\n}\n");
    var reply = shell.call("check in --json");
    assertThat(reply.status()).isEqualTo(1);
    assertThat(reply.err()).startsWith("in/a.creature:2:16: error: ").contains("'sphere'");
    var problem = reply.json().getAsJsonArray("problems").get(0).getAsJsonObject();
    assertThat(problem.get("line").getAsInt()).isEqualTo(2);
    assertThat(problem.get("column").getAsInt()).isEqualTo(16);
  }

  @Test
  void aWarningIsShownButIsNoFailure() throws IOException {
    shell.write("a.creature", "creature A {\n param spare = 1\n segment b: sphere(0.1)\n}\n");
    var reply = shell.call("check a.creature");
    assertThat(reply.status()).isZero();
    assertThat(reply.err()).contains("a.creature:2:8: warning: ");
    assertThat(reply.out()).contains("0 errors, 1 warning");
  }

  @Test
  void aCreaturesErrorIsShownOnceThoughAnExperimentUsesIt() throws IOException {
    shell.experiment("");
    shell.write("flapper.creature", CommandShell.FLAPPER.replace("box(0.8", "box(-0.8"));
    assertThat(shell.refused(1, "check .").lines().filter(line -> line.startsWith("flapper")))
        .hasSize(1);
  }

  @Test
  void foldersAreSearchedButNotRunsOrHiddenOnes() throws IOException {
    for (var name : List.of("a/b/c.creature", "run/c.creature", "run/run.db", ".git/c.creature")) {
      shell.write(name, MESSY);
    }
    Files.createSymbolicLink(shell.directory().resolve("link"), Path.of("a"));
    assertThat(shell.json("format .").get("files")).hasToString("[\"a/b/c.creature\"]");
    assertThat(shell.json("check link").get("files")).hasToString("[\"link/b/c.creature\"]");
  }

  @Test
  void formatCheckChangesNothing() throws IOException {
    var file = shell.write("a.creature", MESSY);
    assertThat(shell.refused(1, "format --check a.creature")).contains("not formatted");
    assertThat(file).hasContent(MESSY);
    shell.json("format a.creature");
    assertThat(file).content().contains("// kept", "    segment b: sphere(0.1)");
    shell.json("format --check a.creature");
  }

  @Test
  void aFileThatDoesNotParseIsLeftAndTheOthersAreFormatted() throws IOException {
    var broken = shell.write("a.creature", MESSY + "}");
    var valid = shell.write("b.creature", MESSY);
    assertThat(shell.refused(1, "format .")).startsWith("a.creature:2:");
    assertThat(broken).hasContent(MESSY + "}");
    assertThat(valid).content().startsWith("creature A {");
    assertThat(shell.directory().toFile().list()).hasSize(2);
  }

  @Test
  void formattingKeepsLinksAndPermissions() throws IOException {
    var file = shell.write("real.creature", MESSY);
    var permissions = PosixFilePermissions.fromString("rw-r-----");
    Files.setPosixFilePermissions(file, permissions);
    var link = Files.createSymbolicLink(shell.directory().resolve("link.creature"), file);
    shell.json("format link.creature");
    assertThat(link).isSymbolicLink();
    assertThat(file).content().startsWith("creature A {");
    assertThat(Files.getPosixFilePermissions(file)).isEqualTo(permissions);
  }
}
