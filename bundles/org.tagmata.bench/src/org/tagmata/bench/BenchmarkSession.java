package org.tagmata.bench;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import org.apache.commons.io.file.PathUtils;
import org.jspecify.annotations.Nullable;
import org.tagmata.core.catalog.Catalog;
import org.tagmata.dsl.load.ScriptFileSystem;
import org.tagmata.dsl.load.ScriptLoader;
import org.tagmata.experiment.DefaultSettings;
import org.tagmata.runs.store.RunOverrides;
import org.tagmata.runs.store.RunRecipe;

/**
 * What benchmarks need while they run: the shipped examples, a scratch folder, and the number of
 * rounds to measure. Closing the session deletes the scratch folder.
 */
public final class BenchmarkSession implements AutoCloseable {
  private final Path examples;
  private final Path scratch;
  private final Thread shutdownHook = new Thread(this::cleanUpAfterSignal, "Tagmata signal");
  private final int rounds;
  private final boolean fullSize;
  private final AtomicInteger folderCount = new AtomicInteger();

  /**
   * Creates the scratch folder.
   *
   * @param examples the folder of the shipped examples
   * @param rounds how many times each measurement is repeated
   * @param fullSize whether the long benchmarks run at their full size instead of a reduced one
   */
  public BenchmarkSession(Path examples, int rounds, boolean fullSize) throws IOException {
    this.examples = examples;
    this.rounds = rounds;
    this.fullSize = fullSize;
    scratch = Files.createTempDirectory("tagmata-bench");
    Runtime.getRuntime().addShutdownHook(shutdownHook);
  }

  /** Deletes the scratch folder. */
  @Override
  public void close() throws IOException {
    PathUtils.deleteDirectory(scratch);
    try {
      Runtime.getRuntime().removeShutdownHook(shutdownHook);
    } catch (IllegalStateException shuttingDown) {
      // The JVM is shutting down. The hook is already running, and finds nothing left to delete.
    }
  }

  /**
   * Kills the child processes and deletes the scratch folder after Ctrl-C. The benchmark keeps
   * running meanwhile and may add files, so the deletion is retried.
   */
  private void cleanUpAfterSignal() {
    ProcessHandle.current().children().forEach(ProcessHandle::destroyForcibly);
    for (int attempt = 0; attempt < 5 && Files.exists(scratch); attempt++) {
      try {
        PathUtils.deleteDirectory(scratch);
      } catch (IOException | UncheckedIOException busy) {
        LockSupport.parkNanos(100_000_000);
      }
    }
  }

  /** Returns whichever of two problem sizes applies to this session. */
  int size(int reduced, int complete) {
    return fullSize ? complete : reduced;
  }

  InterleavedRounds measureInRounds(InterleavedRounds.Contender... contenders) throws IOException {
    return InterleavedRounds.of(rounds, List.of(contenders));
  }

  /** Returns an unused path in the scratch folder. Nothing is created there. */
  Path newScratchPath() {
    return scratch.resolve(String.valueOf(folderCount.incrementAndGet()));
  }

  Path example(String name) throws IOException {
    var file = examples.resolve(name + ".experiment");
    if (!Files.isRegularFile(file)) {
      throw new IOException("the benchmarks need the example " + file + "; install Tagmata again");
    }
    return file;
  }

  /**
   * Copies an example and its creatures to the scratch folder, and returns the copied experiment.
   *
   * @param clauses the text that replaces the example's {@code trial} clause, in which {@code $0}
   *     stands for the original clause
   */
  Path example(String name, String clauses) throws IOException {
    var file = example(name);
    var folder = Files.createDirectory(newScratchPath());
    try (var creatures = Files.newDirectoryStream(file.resolveSibling(""), "*.creature")) {
      for (var creature : creatures) {
        Files.copy(creature, folder.resolve(creature.getFileName()));
      }
    }
    var text = Files.readString(file).replaceFirst("(?m)^ *trial .*?(?= //|$)", clauses);
    return Files.writeString(folder.resolve(file.getFileName()), text);
  }

  /**
   * Loads an experiment so that each creature gets one unvaried trial, on jbox2d or ode4j unless
   * another engine is named. Those are the trials that the baselines simulate.
   */
  BenchmarkExperiment loadSingleTrial(Path file, RunOverrides overrides) throws IOException {
    return load(file, overrides, DefaultSettings.SINGLE_TRIAL.applyTo(Catalog.installed()));
  }

  private BenchmarkExperiment load(Path file, RunOverrides overrides, Catalog catalog)
      throws IOException {
    try {
      var loaded =
          new ScriptLoader(catalog, ScriptFileSystem.DISK).loadExperiment(file, overrides.parse());
      var files = RunRecipe.of(loaded, overrides);
      var recipe =
          new RunRecipe(files.script(), files.files(), overrides, DefaultSettings.of(catalog));
      return new BenchmarkExperiment(this, recipe, loaded.orThrow());
    } catch (IllegalArgumentException e) {
      throw new IOException(e.getMessage(), e);
    }
  }

  /**
   * Loads an experiment with one unvaried trial for each creature, and overrides its population,
   * its generations and, if one is named, its engine.
   */
  BenchmarkExperiment loadSingleTrial(
      Path file, int population, int generations, @Nullable String engine) throws IOException {
    return loadSingleTrial(file, new RunOverrides(Map.of(), null, population, generations, engine));
  }

  /** Loads an experiment under the defaults that {@code evolve} gives it. */
  BenchmarkExperiment loadWithDefaults(Path file, RunOverrides overrides) throws IOException {
    return load(file, overrides, Catalog.installed());
  }
}
