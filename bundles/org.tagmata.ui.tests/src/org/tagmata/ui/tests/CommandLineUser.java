package org.tagmata.ui.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.tagmata.cli.internal.TagmataCommand;
import org.tagmata.cli.internal.call.Terminal;
import org.tagmata.loader.PluginInstallation;

/**
 * Simulates a user with an empty home folder who runs commands in a working folder. The commands
 * run inside this workbench, which provides real OSGi without starting a process for each.
 */
final class CommandLineUser implements AutoCloseable {
  private static final String HOME_PROPERTY = "tagmata.home";

  private final Path folder;
  private final Optional<String> originalHome =
      Optional.ofNullable(System.getProperty(HOME_PROPERTY));

  CommandLineUser(Path folder) {
    this.folder = folder;
    System.setProperty(HOME_PROPERTY, folder.resolve("my home").toString());
    PluginInstallation.refresh();
  }

  Path file(String name) {
    return folder.resolve(name);
  }

  void write(String name, String text) throws IOException {
    Files.createDirectories(file(name).getParent());
    Files.writeString(file(name), text);
  }

  void edit(String name, String old, String replacement) throws IOException {
    var text = Files.readString(file(name));
    assertTrue(text.contains(old), old);
    write(name, text.replace(old, replacement));
  }

  /**
   * Runs a command, split at spaces, and asserts that it ends with a status and prints some texts.
   * Returns everything that it printed.
   */
  String run(String command, int status, String... texts) {
    var bytes = new ByteArrayOutputStream();
    var out = new PrintStream(bytes, true, StandardCharsets.UTF_8);
    int actualStatus =
        TagmataCommand.run(
            new Terminal(InputStream.nullInputStream(), out, out, folder), command.split(" "));
    var printed = bytes.toString(StandardCharsets.UTF_8);
    assertEquals(status, actualStatus, printed);
    for (var text : texts) {
      assertTrue(printed.contains(text), "no \"" + text + "\" in: " + printed);
    }
    return printed;
  }

  @Override
  public void close() {
    originalHome.ifPresentOrElse(
        home -> System.setProperty(HOME_PROPERTY, home), () -> System.clearProperty(HOME_PROPERTY));
    PluginInstallation.refresh();
  }
}
