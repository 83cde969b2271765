package org.tagmata.cli.internal;

import java.io.IOException;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.tagmata.core.catalog.Catalog;
import org.tagmata.dsl.internal.read.Diagnostic;
import org.tagmata.dsl.internal.read.Loaded;
import org.tagmata.dsl.internal.read.ScriptFile;
import org.tagmata.dsl.internal.read.ScriptFiles;
import org.tagmata.dsl.internal.read.Scripts;
import org.tagmata.runs.internal.store.RunPools;

/**
 * Finds and loads the scripts that a command's arguments name, and reports their problems.
 */
final class Inputs {
  private Inputs() {}

  /**
   * Returns a loader of scripts, after warning of each plug-in that could not be loaded.
   */
  static Scripts scripts(Call call) {
    Catalog.installed().faults().forEach(call::warn);
    return new Scripts(Catalog.installed(), new RunPools(ScriptFiles.DISK));
  }

  /**
   * Reports a loaded script's errors and warnings, and returns its value.
   * @throws CommandFailure if the script has errors
   */
  static <T> T require(Call call, Loaded<T> loaded) {
    loaded.diagnostics().forEach(each -> report(call, each));
    var value = loaded.value();
    if (value == null) {
      throw Failure.reported();
    }
    return value;
  }

  static void report(Call call, Diagnostic problem) {
    call.report(
        new Remark(
            problem.error(),
            call.shown(problem.file()),
            problem.line(),
            problem.column(),
            problem.message()));
  }

  /**
   * Returns the given files and the scripts below the given folders, each once.
   */
  static List<Path> expand(Call call, List<Path> given) throws IOException {
    var files = new LinkedHashSet<Path>();
    for (var each : given) {
      var path = call.resolve(each);
      if (Files.isDirectory(path)) {
        var found = below(call, path);
        if (found.isEmpty()) {
          call.report(
              new Remark(
                  false, call.shown(path), 0, 0, "it holds no .creature or .experiment file"));
        }
        files.addAll(found);
      } else {
        files.add(path);
      }
    }
    return List.copyOf(files);
  }

  /**
   * Returns the scripts below a folder. Hidden folders are skipped, and so are run folders, whose scripts are records that the user must not edit.
   */
  private static Set<Path> below(Call call, Path top) throws IOException {
    var found = new TreeSet<Path>();
    // Appending "." makes the walk enter a folder that is named through a symbolic link.
    var start = Files.isSymbolicLink(top) ? top.resolve(".") : top;
    Files.walkFileTree(
        start,
        new SimpleFileVisitor<>() {
          @Override
          public FileVisitResult preVisitDirectory(Path folder, BasicFileAttributes attributes) {
            return !folder.equals(start)
                    && (hidden(folder) || Files.exists(folder.resolve("run.db")))
                ? FileVisitResult.SKIP_SUBTREE
                : FileVisitResult.CONTINUE;
          }

          @Override
          public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
            if (!hidden(file)
                && (ScriptFile.has(file, ScriptFile.CREATURE)
                    || ScriptFile.has(file, ScriptFile.EXPERIMENT))) {
              found.add(file);
            }
            return FileVisitResult.CONTINUE;
          }

          @Override
          public FileVisitResult visitFileFailed(Path file, IOException cause) {
            if (!hidden(file)) {
              call.report(new Remark(true, call.shown(file), 0, 0, Failure.reason(cause)));
            }
            return FileVisitResult.CONTINUE;
          }
        });
    return found;
  }

  private static boolean hidden(Path path) {
    return String.valueOf(path.normalize().getFileName()).startsWith(".");
  }
}
