package org.tagmata.cli.commands;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import org.tagmata.cli.internal.TagmataCommand;
import org.tagmata.cli.internal.call.Terminal;

/**
 * Runs commands in a folder, in this process, and captures their output. A command's arguments are
 * split at spaces.
 */
public record CommandShell(Path directory) {
  /** The root of the checkout. Tests run in their bundle's folder, two levels below it. */
  public static final Path PROJECT = Path.of("../..").toAbsolutePath().normalize();

  /** A creature of two hinged blocks, which weigh 8 kg and 4 kg. */
  static final String FLAPPER =
      """
      // Flaps.
      creature Flapper {
          segment body: box(0.8, 0.5, 0.1) {
              joint hinge: revolute(axis: y, limits: -60deg .. 60deg) -> flap { servo() }
          }
          segment flap: box(0.4 in 0.2 .. 0.8, 0.5, 0.1)
          brain {
              wave = sinusoidal(frequency: 2Hz in 1Hz .. 3Hz)
              hinge.servo = wave
          }
      }
      """;

  Path write(String name, String text) throws IOException {
    var file = directory.resolve(name);
    Files.createDirectories(file.getParent());
    return Files.writeString(file, text);
  }

  /** Writes {@code flapper.creature}, and {@code x.experiment} with these clauses. */
  void experiment(String clauses) throws IOException {
    write("flapper.creature", FLAPPER);
    write(
        "x.experiment",
        "experiment X {\ncreature Flapper\n"
            + clauses
            + "\nevolve parameters with sample(population: 6) for 6 trials\n}\n");
  }

  Reply call(String command) {
    var out = new ByteArrayOutputStream();
    var err = new ByteArrayOutputStream();
    var terminal =
        new Terminal(
            InputStream.nullInputStream(),
            new PrintStream(out, true, StandardCharsets.UTF_8),
            new PrintStream(err, true, StandardCharsets.UTF_8),
            directory);
    int status = TagmataCommand.run(terminal, command.split(" "));
    return new Reply(
        status, out.toString(StandardCharsets.UTF_8), err.toString(StandardCharsets.UTF_8));
  }

  /** Runs a command that must succeed, and returns its JSON. */
  JsonObject json(String command) {
    var reply = call(command + " --json");
    assertThat(reply.status()).as(reply.err()).isZero();
    return reply.json();
  }

  /**
   * Runs a command that must end with the given status and no stack trace, and returns its standard
   * error.
   */
  String refused(int status, String command) {
    var reply = call(command + " --json");
    assertThat(reply.status()).as(reply.err()).isEqualTo(status);
    assertThat(reply.json().get("ok").getAsBoolean()).isFalse();
    assertThat(reply.json().getAsJsonArray("problems")).isNotEmpty();
    assertThat(reply.err()).doesNotContain("Exception", "\tat ");
    return reply.err();
  }

  record Reply(int status, String out, String err) {
    JsonObject json() {
      return JsonParser.parseString(out).getAsJsonObject();
    }
  }
}
