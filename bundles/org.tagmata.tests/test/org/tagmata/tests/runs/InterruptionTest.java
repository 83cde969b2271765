package org.tagmata.tests.runs;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.tagmata.runs.store.Run;
import org.tagmata.runs.store.RunStatus.State;

/**
 * Stops real processes in several ways, and tests that each resumed run ends exactly as an
 * uninterrupted one does.
 */
@DisabledOnOs(OS.WINDOWS)
@Timeout(180)
class InterruptionTest {
  @TempDir static Path directory;
  private static ExperimentFolder lab;

  private Process process;

  @BeforeAll
  static void writeScripts() throws IOException {
    // The experiment would run for days, so no test races against its end.
    lab =
        new ExperimentFolder(directory)
            .with(
                "evolve parameters, weights with genetic(population: 6) for 100000000 generations");
  }

  @AfterEach
  void endProcess() throws InterruptedException {
    process.destroyForcibly().waitFor();
  }

  @Test
  void ctrlCEndsCleanlyAndSaysHowToResume() throws Exception {
    // A background job's children inherit an ignored SIGINT, which only this option undoes.
    start(
        "env --default-signal=INT true 2>/dev/null && set -- env --default-signal=INT \"$@\"",
        "int");
    new ProcessBuilder("sh", "-c", "kill -INT " + process.pid()).start().waitFor();
    assertThat(process.waitFor()).isEqualTo(130);
    assertThat(lab.text("log"))
        .contains("tagmata resume int", "champion")
        .doesNotContain("Exception");
    assertThat(directory.resolve("int/run.db-wal")).doesNotExist();
    assertResumes("int");
  }

  @Test
  void sigtermEndsCleanly() throws Exception {
    start(":", "term");
    process.destroy();
    assertThat(process.waitFor()).isEqualTo(143);
    assertThat(lab.text("log")).contains("tagmata resume term");
    assertResumes("term");
  }

  @Test
  void aKilledRunLosesNothingThatWasRecorded() throws Exception {
    int seen = start(":", "kill").status().generations();
    process.destroyForcibly().waitFor();
    assertThat(lab.run("kill").status().generations()).isGreaterThanOrEqualTo(seen);
    assertResumes("kill");
  }

  @Test
  void aFullDiskEndsWithAMessage() throws Exception {
    // The limit is in blocks of 512 bytes. It leaves room for SQLite's native library, but not for
    // its log.
    process = lab.spawn("ulimit -f 4096", "evolve x.experiment --out full");
    assertThat(process.waitFor()).isEqualTo(1);
    assertThat(lab.text("log")).contains("the disk is full", "tagmata resume full");
    assertResumes("full");
  }

  @Test
  void aLiveRunRefusesASecondWriterAndStopsWhenAsked() throws Exception {
    var run = start(":", "live");
    assertThat(run.status().state()).isEqualTo(State.RUNNING);
    assertThat(run.status().trialsPerSecond()).isPositive();
    assertThat(lab.call("resume live").err()).contains("being written by another process");
    assertThat(run.requestStop()).isTrue();
    assertThat(process.waitFor()).isZero();
    assertThat(run.requestStop()).isFalse();
    assertResumes("live");
  }

  private Run start(String shell, String folder) throws Exception {
    process = lab.spawn(shell, "evolve x.experiment --threads 2 --out " + folder);
    while (!Run.isRun(directory.resolve(folder)) || lab.run(folder).status().generations() < 5) {
      assertThat(process.isAlive()).as(lab.text("log")).isTrue();
      Thread.sleep(20);
    }
    return lab.run(folder);
  }

  private static void assertResumes(String folder) throws IOException {
    var status = lab.run(folder).status();
    assertThat(status.state()).isEqualTo(State.PAUSED);
    assertThat(status.generations()).isPositive();
    int end = status.generations() + 20;
    lab.ok("resume " + folder + " --generations " + end);
    lab.ok("evolve x.experiment --out " + folder + "-unbroken --generations " + end);
    assertThat(lab.reproducibleState(folder))
        .isEqualTo(lab.reproducibleState(folder + "-unbroken"));
  }
}
