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

/** What the cases share: the examples, a scratch folder, and the way to run an experiment. */
public final class Bench implements AutoCloseable {
  private final Path examples;
  private final Path scratch;
  private final Thread hook = new Thread(this::abandon, "Tagmata signal");
  private final int rounds;
  private final boolean full;
  private final AtomicInteger folders = new AtomicInteger();

  /**
   * Makes the scratch folder.
   *
   * @param full whether the long cases have their whole size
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
      // The hook is running already, and finds nothing left.
    }
  }

  /** After Ctrl-C. The case goes on meanwhile, and may add files. */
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

  int size(int usual, int whole) {
    return full ? whole : usual;
  }

  Rounds rounds(Rounds.Side... sides) throws IOException {
    return Rounds.of(rounds, List.of(sides));
  }

  /** A path for a new folder. */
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
   * A copy of an example, with its creatures, in which clauses replace its {@code trial}, or $0.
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
   * Loads an experiment with one unvaried trial for each creature, on the library's engine unless
   * another is named. That is what the bare loops over the libraries make.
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

  /** The example as it is, but for the size of its search and, if one is named, its engine. */
  Experiment load(Path file, int population, int generations, @Nullable String engine)
      throws IOException {
    return load(file, new Variant(Map.of(), null, population, generations, engine));
  }

  /** Loads an experiment under the defaults that {@code evolve} gives it. */
  Experiment loadAsIs(Path file, Variant variant) throws IOException {
    return load(file, variant, Catalog.installed());
  }
}
