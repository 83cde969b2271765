package org.tagmata.tests.runs;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A {@code run.db} that is not what it should be gets a message, and stays as it is. */
class DamageTest {
  // Offsets in SQLite's file header.
  private static final int USER_VERSION = 60;
  private static final int APPLICATION_ID = 68;

  @TempDir Path directory;
  private Lab lab;
  private byte[] sound;

  @BeforeEach
  void evolve() throws IOException {
    lab = new Lab(directory).with("evolve parameters with sample(population: 2) for 2 generations");
    lab.ok("evolve x.experiment --out a");
    sound = Files.readAllBytes(directory.resolve("a/run.db"));
  }

  @Test
  void aFileThatWasCutShortIsRefused() throws IOException {
    for (int length :
        new int[] {0, 100, 4096, sound.length / 2, sound.length - 4096, sound.length - 1}) {
      assertRefused(Arrays.copyOf(sound, length), "is damaged");
    }
  }

  @Test
  void aForeignFileIsRefused() throws IOException {
    assertRefused(
        "a diary\n".repeat(200).getBytes(StandardCharsets.UTF_8),
        "not the database of a Tagmata run");
    assertRefused(
        ByteBuffer.wrap(sound).putInt(APPLICATION_ID, 0).array(),
        "not the database of a Tagmata run");
  }

  @Test
  void aNewerFormatIsRefusedByItsVersion() throws IOException {
    assertRefused(ByteBuffer.wrap(sound).putInt(USER_VERSION, 99).array(), "has format 99");
  }

  @Test
  void overwrittenPagesAreRefused() throws IOException {
    Arrays.fill(sound, 8192, sound.length, (byte) 7);
    assertRefused(sound, "is damaged");
  }

  @Test
  void readingAFinishedRunWritesNothing() throws IOException {
    var before = names("a");
    assertThat(before)
        .containsExactly("champion.creature", "generations.csv", "run.db", "run.lock", "scripts");
    lab.ok("report a -o a.csv");
    assertThat(names("a")).isEqualTo(before);
    assertThat(directory.resolve("a/run.db")).hasBinaryContent(sound);
  }

  private void assertRefused(byte[] content, String message) throws IOException {
    var file = Files.createDirectories(directory.resolve("b")).resolve("run.db");
    Files.write(file, content);
    for (var command : List.of("resume b", "report b -o b.csv")) {
      var reply = lab.call(command);
      assertThat(reply.err())
          .as("%s with %s bytes", command, content.length)
          .contains("run.db", message);
      assertThat(reply.status()).isEqualTo(1);
    }
    assertThat(file).hasBinaryContent(content);
    assertThat(names("b")).containsExactly("run.db");
  }

  private List<String> names(String folder) throws IOException {
    try (var files = Files.list(directory.resolve(folder))) {
      return files.map(file -> file.getFileName().toString()).sorted().toList();
    }
  }
}
