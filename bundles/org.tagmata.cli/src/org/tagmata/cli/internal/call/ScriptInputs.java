package org.tagmata.cli.internal.call;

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
import org.tagmata.dsl.load.LoadResult;
import org.tagmata.dsl.load.ScriptFile;
import org.tagmata.dsl.load.ScriptFileSystem;
import org.tagmata.dsl.load.ScriptLoader;
import org.tagmata.dsl.load.SourceDiagnostic;
import org.tagmata.runs.files.RunLayout;
import org.tagmata.runs.store.RunGenePools;

/** Finds and loads the scripts that a command's arguments name, and reports their problems. */
public final class ScriptInputs {
  private ScriptInputs() {}

  /** Returns a loader of scripts, after warning of each plug-in that could not be loaded. */
  public static ScriptLoader loader(CommandCall call) {
    Catalog.installed().faults().forEach(call::warn);
    return new ScriptLoader(Catalog.installed(), new RunGenePools(ScriptFileSystem.DISK));
  }

  /**
   * Reports a loaded script's errors and warnings, and returns its value.
   *
   * @throws CommandFailure if the script has errors
   */
  public static <T> T require(CommandCall call, LoadResult<T> loaded) {
    loaded.diagnostics().forEach(each -> report(call, each));
    var value = loaded.value();
    if (value == null) {
      throw CommandFailure.alreadyReported();
    }
    return value;
  }

  public static void report(CommandCall call, SourceDiagnostic problem) {
    call.report(
        new CommandProblem(
            problem.error(),
            call.displayPath(problem.file()),
            problem.line(),
            problem.column(),
            problem.message()));
  }

  /** Returns the given files and the scripts below the given folders, each once. */
  public static List<Path> expand(CommandCall call, List<Path> given) throws IOException {
    var files = new LinkedHashSet<Path>();
    for (var each : given) {
      var path = call.resolve(each);
      if (Files.isDirectory(path)) {
        var found = scriptsBelow(call, path);
        if (found.isEmpty()) {
          call.report(
              new CommandProblem(
                  false,
                  call.displayPath(path),
                  0,
                  0,
                  "it holds no .creature or .experiment file"));
        }
        files.addAll(found);
      } else {
        files.add(path);
      }
    }
    return List.copyOf(files);
  }

  /**
   * Returns the scripts below a folder. Hidden folders are skipped, and so are run folders, whose
   * scripts are records that the user must not edit.
   */
  private static Set<Path> scriptsBelow(CommandCall call, Path root) throws IOException {
    var found = new TreeSet<Path>();
    // Appending "." makes the walk enter a folder that is named through a symbolic link.
    var start = Files.isSymbolicLink(root) ? root.resolve(".") : root;
    Files.walkFileTree(
        start,
        new SimpleFileVisitor<>() {
          @Override
          public FileVisitResult preVisitDirectory(Path folder, BasicFileAttributes attributes) {
            return !folder.equals(start) && (isHidden(folder) || RunLayout.hasDatabase(folder))
                ? FileVisitResult.SKIP_SUBTREE
                : FileVisitResult.CONTINUE;
          }

          @Override
          public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
            if (!isHidden(file) && ScriptFile.isScript(file)) {
              found.add(file);
            }
            return FileVisitResult.CONTINUE;
          }

          @Override
          public FileVisitResult visitFileFailed(Path file, IOException cause) {
            if (!isHidden(file)) {
              call.report(
                  new CommandProblem(
                      true, call.displayPath(file), 0, 0, CommandFailure.reason(cause)));
            }
            return FileVisitResult.CONTINUE;
          }
        });
    return found;
  }

  private static boolean isHidden(Path path) {
    return String.valueOf(path.normalize().getFileName()).startsWith(".");
  }
}
