package org.tagmata.bench.internal;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;
import org.tagmata.core.catalog.Catalog;
import org.tagmata.core.internal.compile.DefaultSettings;
import org.tagmata.dsl.internal.read.ScriptFiles;
import org.tagmata.dsl.internal.read.Scripts;
import org.tagmata.runs.internal.store.Recipe;
import org.tagmata.runs.internal.store.Variant;

/**
 * What benchmarks need while they run: the shipped examples, a scratch folder, and the number of rounds to measure. Closing the session deletes the scratch folder.
 */
public final class Bench implements AutoCloseable {
  private final Path examples;
  private final Path scratch;
  private final Thread hook = new Thread(this::abandon, "Tagmata signal");
  private final int rounds;
  private final boolean full;
  private final AtomicInteger folders = new AtomicInteger();

  /**
   * Creates the scratch folder.
   * @param examples the folder of the shipped examples
   * @param rounds how many times each measurement is repeated
   * @param fullSize whether the long benchmarks run at their full size instead of a reduced one
   */
  public Bench(Path examples, int rounds, boolean full) throws IOException {
    this.examples = examples;
    this.rounds = rounds;
    this.full = full;
    scratch = Files.createTempDirectory("tagmata-bench");
    Runtime.getRuntime().addShutdownHook(hook);
  }

  /** Deletes the scratch folder. */
  @Override
  public void close() throws IOException {
    delete();
    try {
      Runtime.getRuntime().removeShutdownHook(hook);
    } catch (IllegalStateException shuttingDown) {
      // The JVM is shutting down. The hook is already running, and finds nothing left to delete.
    }
  }

  /**
   * Kills the child processes and deletes the scratch folder after Ctrl-C. The benchmark keeps running meanwhile and may add files, so the deletion is retried.
   */
  private void abandon() {
    ProcessHandle.current().children().forEach(ProcessHandle::destroyForcibly);
    for (int attempt = 0; attempt < 5 && Files.exists(scratch); attempt++) {
      try {
        delete();
      } catch (IOException | UncheckedIOException busy) {
        LockSupport.parkNanos(100_000_000);
      }
    }
  }

  private void delete() throws IOException {
    try (var all = Files.walk(scratch)) {
      for (var path : all.sorted(Comparator.reverseOrder()).toList()) {
        Files.deleteIfExists(path);
      }
    }
  }

  /**
   * Returns whichever of two problem sizes applies to this session.
   */
  int size(int usual, int whole) {
    return full ? whole : usual;
  }

  Rounds rounds(Rounds.Side... sides) throws IOException {
    return Rounds.of(rounds, List.of(sides));
  }

  /**
   * Returns an unused path in the scratch folder. Nothing is created there.
   */
  Path folder() {
    return scratch.resolve(String.valueOf(folders.incrementAndGet()));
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
   * @param clauses the text that replaces the example's {@code trial} clause, in which {@code $0} stands for the original clause
   */
  Path example(String name, String clauses) throws IOException {
    var file = example(name);
    var folder = Files.createDirectory(folder());
    try (var creatures = Files.newDirectoryStream(file.resolveSibling(""), "*.creature")) {
      for (var creature : creatures) {
        Files.copy(creature, folder.resolve(creature.getFileName()));
      }
    }
    var text = Files.readString(file).replaceFirst("(?m)^ *trial .*?(?= //|$)", clauses);
    return Files.writeString(folder.resolve(file.getFileName()), text);
  }

  /**
   * Loads an experiment so that each creature gets one unvaried trial, on jbox2d or ode4j unless another engine is named. Those are the trials that the baselines simulate.
   */
  Experiment load(Path file, Variant variant) throws IOException {
    return load(file, variant, DefaultSettings.SINGLE_TRIAL.applyTo(Catalog.installed()));
  }

  private Experiment load(Path file, Variant variant, Catalog catalog) throws IOException {
    try {
      var loaded = new Scripts(catalog, ScriptFiles.DISK).experiment(file, variant.overrides());
      var files = Recipe.of(loaded, variant);
      var recipe = new Recipe(files.script(), files.files(), variant, DefaultSettings.of(catalog));
      return new Experiment(this, recipe, loaded.orThrow());
    } catch (IllegalArgumentException e) {
      throw new IOException(e.getMessage(), e);
    }
  }

  /**
   * Loads an experiment with one unvaried trial for each creature, and overrides its population, its generations and, if one is named, its engine.
   */
  Experiment load(Path file, int population, int generations, @Nullable String engine)
      throws IOException {
    return load(file, new Variant(Map.of(), null, population, generations, engine));
  }

  /** Loads an experiment under the defaults that {@code evolve} gives it. */
  Experiment loadAsIs(Path file, Variant variant) throws IOException {
    return load(file, variant, Catalog.installed());
  }
}
