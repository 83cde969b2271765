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
import org.sqlite.SQLiteConfig;

/**
 * Tests that a damaged, foreign or too new {@code run.db} is refused with a message, and is left
 * unchanged.
 */
class DamagedRunTest {
  // These are offsets in SQLite's file header.
  private static final int USER_VERSION = 60;
  private static final int APPLICATION_ID = 68;

  private static final List<String> READERS =
      List.of(
          "resume b",
          "resume b --force",
          "report b -o b.csv",
          "report a b -o b.html",
          "inspect b",
          "simulate b",
          "simulate b/run.db --creature 1",
          "export b -o b.creature",
          "export b -o b.png",
          "check pool.experiment",
          "evolve pool.experiment");

  @TempDir Path directory;
  private ExperimentFolder lab;
  private byte[] intact;

  @BeforeEach
  void evolve() throws IOException {
    lab =
        new ExperimentFolder(directory)
            .with("evolve parameters with sample(population: 2) for 2 generations");
    lab.ok("evolve x.experiment --out a");
    intact = Files.readAllBytes(directory.resolve("a/run.db"));
  }

  @Test
  void aFileThatWasCutShortIsRefused() throws IOException {
    for (int length :
        new int[] {0, 1, 100, 4096, intact.length / 2, intact.length - 4096, intact.length - 1}) {
      assertRefused(Arrays.copyOf(intact, length), "is damaged");
    }
  }

  @Test
  void aForeignFileIsRefused() throws IOException {
    assertRefused(
        "a diary\n".repeat(200).getBytes(StandardCharsets.UTF_8),
        "not the database of a Tagmata run");
    assertRefused(
        ByteBuffer.wrap(intact).putInt(APPLICATION_ID, 0).array(),
        "not the database of a Tagmata run");
  }

  @Test
  void aNewerFormatIsRefusedByItsVersion() throws IOException {
    assertRefused(ByteBuffer.wrap(intact).putInt(USER_VERSION, 99).array(), "has format 99");
  }

  @Test
  void overwrittenPagesAreRefused() throws IOException {
    Arrays.fill(intact, 8192, intact.length, (byte) 7);
    assertRefused(intact, "is damaged");
  }

  @Test
  void theLogOfAKilledRunOutlivesItsDamagedFile() throws Exception {
    byte[] logged;
    byte[] log;
    var file = directory.resolve("a/run.db");
    try (var connection = new SQLiteConfig().createConnection("jdbc:sqlite:" + file);
        var statement = connection.createStatement()) {
      statement.execute("PRAGMA journal_mode = WAL");
      // This logs the first page alone, so the log cannot make up for any page that is cut.
      statement.execute("PRAGMA user_version = " + ByteBuffer.wrap(intact).getInt(USER_VERSION));
      logged = Files.readAllBytes(file);
      log = Files.readAllBytes(directory.resolve("a/run.db-wal"));
    }
    var folder = Files.createDirectory(directory.resolve("b"));
    for (int length : new int[] {0, 1, 100, logged.length / 2, logged.length - 1}) {
      Files.write(folder.resolve("run.db"), Arrays.copyOf(logged, length));
      Files.write(folder.resolve("run.db-wal"), log);
      var reply = lab.call("resume b");
      assertThat(reply.err()).as("%s bytes", length).contains("run.db", "damaged");
      assertThat(folder.resolve("run.db")).hasBinaryContent(Arrays.copyOf(logged, length));
      assertThat(folder.resolve("run.db-wal")).as("%s bytes", length).hasBinaryContent(log);
    }
  }

  @Test
  void aCutPageThatTheLogHoldsIsNoDamage() throws Exception {
    var file = directory.resolve("a/run.db");
    var folder = Files.createDirectory(directory.resolve("b"));
    try (var connection = new SQLiteConfig().createConnection("jdbc:sqlite:" + file);
        var statement = connection.createStatement()) {
      statement.execute("PRAGMA journal_mode = WAL");
      // The table is larger than any free pages, so the file must grow.
      statement.execute("CREATE TABLE grown AS SELECT zeroblob(100000) AS x");
      // This is what remains if the disk fills while the log is being checkpointed.
      Files.write(
          folder.resolve("run.db"), Arrays.copyOf(Files.readAllBytes(file), intact.length + 100));
      Files.copy(directory.resolve("a/run.db-wal"), folder.resolve("run.db-wal"));
    }
    assertThat(lab.ok("resume b --generations 3").get("generations").getAsInt()).isEqualTo(3);
  }

  @Test
  void aDamagedRunIsNotEvolvedOver() throws IOException {
    var file = Files.write(directory.resolve("a/run.db"), Arrays.copyOf(intact, 100));
    assertThat(lab.call("evolve x.experiment --out a").err()).contains("holds a run already");
    assertThat(file).hasBinaryContent(Arrays.copyOf(intact, 100));
  }

  @Test
  void aNewerFolderOfRunsIsRefusedByItsVersion() throws IOException {
    var file = Files.createDirectory(directory.resolve("b")).resolve("grid.json");
    Files.writeString(file, "{\"format\": 3}");
    for (var command : List.of("resume b", "report b -o b.csv")) {
      assertThat(lab.call(command).err()).contains("grid.json has format 3");
    }
    assertThat(names("b")).containsExactly("grid.json");
  }

  @Test
  void forcingRecordsThePluginsThatARunGoesOnWith() throws Exception {
    var now = lab.run("a").plugins();
    try (var connection =
            new SQLiteConfig().createConnection("jdbc:sqlite:" + directory.resolve("a/run.db"));
        var statement = connection.createStatement()) {
      statement.execute("UPDATE plugin SET version = '0.9.0'");
    }
    assertThat(lab.call("resume a").err()).contains("was 0.9.0", "--force");
    lab.ok("resume a --force");
    assertThat(lab.run("a").plugins()).isEqualTo(now);
    lab.ok("resume a");
  }

  @Test
  void readingAFinishedRunWritesNothing() throws IOException {
    var before = names("a");
    assertThat(before)
        .containsExactly("champion.creature", "generations.csv", "run.db", "run.lock", "scripts");
    lab.ok("report a -o a.csv");
    assertThat(names("a")).isEqualTo(before);
    assertThat(directory.resolve("a/run.db")).hasBinaryContent(intact);
  }

  private void assertRefused(byte[] content, String message) throws IOException {
    var file = Files.createDirectories(directory.resolve("b")).resolve("run.db");
    Files.write(file, content);
    Files.writeString(
        directory.resolve("pool.experiment"),
        "experiment Pool { creature \"b\" evolve parameters with genetic() }");
    for (var command : READERS) {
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
