package org.tagmata.plugins.internal.author;

import java.io.File;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.jar.Manifest;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.tools.DiagnosticListener;
import javax.tools.JavaFileObject;
import javax.tools.ToolProvider;
import org.osgi.framework.Constants;
import org.tagmata.core.internal.plugins.Installation;
import org.tagmata.core.internal.plugins.Plugin;
import org.tagmata.core.internal.plugins.PluginException;
import org.tagmata.core.internal.plugins.Source;
import org.tagmata.plugins.internal.install.Scratch;

/**
 * Compiles, packs, loads and tests a plug-in project against the running product. It needs nothing but the JDK.
 * @param problems receives the compiler's errors and warnings
 * @param log receives what the tests print
 */
public record Build(Project project, DiagnosticListener<JavaFileObject> problems, PrintStream log) {
  /**
   * The Java release to compile for, which is the oldest that Tagmata runs on.
   */
  private static final String RELEASE = "17";

  private static final String QUALIFIER = "qualifier";
  private static final String RUNNER = "RunTests";

  /**
   * Builds the project's jar, and returns the plug-in as it was loaded. A build that fails leaves no jar, not even an old one.
   * @param withTests whether to compile and run the project's tests
   */
  public Plugin run(boolean tested) throws IOException {
    var jar = project.output().resolve(project.identity().name() + ".jar");
    Files.createDirectories(project.output());
    Files.deleteIfExists(jar);
    try (var scratch = Scratch.create()) {
      // Holding this lock keeps a refresh from unloading the plug-in while it is being tried.
      synchronized (Installation.class) {
        try {
          var made = make(scratch.folder(), tested);
          Files.copy(made.source().file(), jar);
          var source = new Source(jar, project.folder().toString(), false);
          return new Plugin(source, made.identity(), null, made.words(), List.of());
        } finally {
          Installation.refresh();
        }
      }
    }
  }

  private Plugin make(Path work, boolean tested) throws IOException {
    var manifest = new Manifest(project.manifest());
    var archive = new Archive().add(manifest);
    // Load a jar with only the manifest, so that OSGi's wiring tells which bundles to compile
    // against.
    var bare = Objects.requireNonNull(load(archive.writeTo(work.resolve("bare.jar"))).bundle());
    var libraries = project.libraries();
    var toTest = join(ClassPaths.toTest(bare), libraries);
    var src = project.folder().resolve("src");
    var classes = work.resolve("classes");
    compile(Project.below(src, ".java"), join(ClassPaths.toCompile(bare), libraries), classes);

    archive
        .addBelow(classes, file -> true)
        .addBelow(src, file -> !file.toString().endsWith(".java"))
        .add(project.folder(), project.folder().resolve("plugin.xml"));
    var inside = new StringBuilder(".");
    for (var library : libraries) {
      archive.add(project.folder(), library);
      inside.append(',').append(Archive.nameOf(project.folder(), library));
    }
    var headers = manifest.getMainAttributes();
    if (!libraries.isEmpty()) {
      headers.putValue(Constants.BUNDLE_CLASSPATH, inside.toString());
    }
    // The qualifier becomes a hash of the content, so that a run can tell two builds of one version
    // apart.
    headers.putValue(
        Constants.BUNDLE_VERSION,
        project.identity().version().toString().replace(QUALIFIER, archive.digest()));
    var plugin = load(archive.add(manifest).writeTo(work.resolve("plugin.jar")));
    if (plugin.words().isEmpty()) {
      throw new PluginException("plugin.xml adds no word to an extension point of Tagmata");
    }
    if (tested) {
      test(work, join(List.of(plugin.source().file()), toTest));
    }
    return plugin;
  }

  /**
   * Loads a jar ahead of the installed plug-ins, so that an installed older build does not claim its names.
   */
  private Plugin load(Path jar) throws PluginException {
    var plugin =
        Installation.tryOut(all -> all.add(0, new Source(jar, "", false))).plugins().get(0);
    if (!plugin.faults().isEmpty()) {
      throw new PluginException(
          project.identity().name() + " cannot be loaded: " + String.join("; ", plugin.faults()));
    }
    return plugin;
  }

  private void compile(List<Path> sources, List<Path> classPath, Path to) throws IOException {
    var compiler = ToolProvider.getSystemJavaCompiler();
    if (compiler == null) {
      throw new PluginException(
          "building needs a JDK, and this Java has no compiler; install one, or set JAVA_HOME");
    } else if (sources.isEmpty()) {
      throw new PluginException(project.folder().resolve("src") + " holds no Java file");
    }
    var options =
        new ArrayList<>(List.of("--release", RELEASE, "-g", "-proc:none", "-Xlint:-path"));
    options.addAll(List.of("-d", Files.createDirectories(to).toString(), "-cp", text(classPath)));
    try (var files =
        compiler.getStandardFileManager(problems, Locale.ROOT, StandardCharsets.UTF_8)) {
      var units = files.getJavaFileObjectsFromPaths(sources);
      if (!compiler.getTask(null, files, problems, options, null, units).call()) {
        throw new PluginException(project.identity().name() + " does not compile");
      }
    }
  }

  /**
   * Runs the tests in a process of their own and on a plain class path, as an IDE would.
   */
  private void test(Path work, List<Path> classPath) throws IOException {
    var tests = project.folder().resolve("test");
    var sources = Project.below(tests, ".java");
    if (sources.isEmpty()) {
      return;
    }
    Files.writeString(
        project.output().resolve("classpath.txt"), text(classPath.subList(1, classPath.size())));
    var runner = Files.writeString(work.resolve(RUNNER + ".java"), Template.read(RUNNER + ".java"));
    var classes = work.resolve("tests");
    compile(join(sources, List.of(runner)), classPath, classes);
    var process =
        new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                // Tests are too short to repay the optimising JIT compiler.
                "-XX:TieredStopAtLevel=1",
                "-Djava.awt.headless=true",
                "-cp",
                text(join(List.of(classes, tests), classPath)),
                RUNNER,
                classes.toString())
            .directory(project.folder().toFile())
            .redirectErrorStream(true)
            .start();
    process.getOutputStream().close();
    process.getInputStream().transferTo(log);
    if (process.onExit().join().exitValue() != 0) {
      throw new PluginException("the tests failed; mend them, or build with --skip-tests");
    }
  }

  private static List<Path> join(List<Path> first, List<Path> second) {
    return Stream.concat(first.stream(), second.stream()).toList();
  }

  private static String text(List<Path> classPath) {
    return classPath.stream().map(Path::toString).collect(Collectors.joining(File.pathSeparator));
  }
}
