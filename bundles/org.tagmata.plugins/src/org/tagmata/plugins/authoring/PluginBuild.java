package org.tagmata.plugins.authoring;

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
import org.tagmata.loader.ExternalPlugin;
import org.tagmata.loader.PluginException;
import org.tagmata.loader.PluginFile;
import org.tagmata.loader.PluginInstallation;
import org.tagmata.plugins.internal.install.TemporaryFolder;

/**
 * Compiles, packs, loads and tests a plug-in project against the running product. It needs nothing
 * but the JDK.
 *
 * @param problems receives the compiler's errors and warnings
 * @param log receives what the tests print
 */
public record PluginBuild(
    PluginProject project, DiagnosticListener<JavaFileObject> problems, PrintStream log) {
  /** The Java release to compile for, which is the oldest that Tagmata runs on. */
  private static final String JAVA_RELEASE = "17";

  private static final String QUALIFIER = "qualifier";
  private static final String TEST_RUNNER = "RunTests";

  /**
   * Builds the project's jar, and returns the plug-in as it was loaded. A build that fails leaves
   * no jar, not even an old one.
   *
   * @param withTests whether to compile and run the project's tests
   */
  public ExternalPlugin run(boolean withTests) throws IOException {
    var jar = project.outputFolder().resolve(project.identity().name() + ".jar");
    Files.createDirectories(project.outputFolder());
    Files.deleteIfExists(jar);
    try (var scratch = TemporaryFolder.create()) {
      // Holding this lock keeps a refresh from unloading the plug-in while it is being tried.
      synchronized (PluginInstallation.class) {
        try {
          var built = buildJar(scratch.folder(), withTests);
          Files.copy(built.source().file(), jar);
          var source = new PluginFile(jar, project.folder().toString(), false);
          return new ExternalPlugin(source, built.identity(), null, built.words(), List.of());
        } finally {
          PluginInstallation.refresh();
        }
      }
    }
  }

  private ExternalPlugin buildJar(Path workFolder, boolean withTests) throws IOException {
    var manifest = new Manifest(project.manifest());
    var archive = new ReproducibleArchive().add(manifest);
    // Load a jar with only the manifest, so that OSGi's wiring tells which bundles to compile
    // against.
    var manifestOnly =
        Objects.requireNonNull(load(archive.writeTo(workFolder.resolve("bare.jar"))).bundle());
    var libraries = project.libraries();
    var testClassPath = concat(PluginClassPaths.forTesting(manifestOnly), libraries);
    var src = project.folder().resolve("src");
    var classes = workFolder.resolve("classes");
    compile(
        PluginProject.filesBelow(src, ".java"),
        concat(PluginClassPaths.forCompiling(manifestOnly), libraries),
        classes);

    archive
        .addAllBelow(classes, file -> true)
        .addAllBelow(src, file -> !file.toString().endsWith(".java"))
        .add(project.folder(), project.folder().resolve("plugin.xml"));
    var bundleClassPath = new StringBuilder(".");
    for (var library : libraries) {
      archive.add(project.folder(), library);
      bundleClassPath.append(',').append(ReproducibleArchive.entryName(project.folder(), library));
    }
    var headers = manifest.getMainAttributes();
    if (!libraries.isEmpty()) {
      headers.putValue(Constants.BUNDLE_CLASSPATH, bundleClassPath.toString());
    }
    // The qualifier becomes a hash of the content, so that a run can tell two builds of one version
    // apart.
    headers.putValue(
        Constants.BUNDLE_VERSION,
        project.identity().version().toString().replace(QUALIFIER, archive.digest()));
    var plugin = load(archive.add(manifest).writeTo(workFolder.resolve("plugin.jar")));
    if (plugin.words().isEmpty()) {
      throw new PluginException("plugin.xml adds no word to an extension point of Tagmata");
    }
    if (withTests) {
      runTests(workFolder, concat(List.of(plugin.source().file()), testClassPath));
    }
    return plugin;
  }

  /**
   * Loads a jar ahead of the installed plug-ins, so that an installed older build does not claim
   * its names.
   */
  private ExternalPlugin load(Path jar) throws PluginException {
    var plugin =
        PluginInstallation.loadTentatively(all -> all.add(0, new PluginFile(jar, "", false)))
            .plugins()
            .get(0);
    if (!plugin.faults().isEmpty()) {
      throw new PluginException(
          project.identity().name() + " cannot be loaded: " + String.join("; ", plugin.faults()));
    }
    return plugin;
  }

  private void compile(List<Path> sources, List<Path> classPath, Path outputFolder)
      throws IOException {
    var compiler = ToolProvider.getSystemJavaCompiler();
    if (compiler == null) {
      throw new PluginException(
          "building needs a JDK, and this Java has no compiler; install one, or set JAVA_HOME");
    } else if (sources.isEmpty()) {
      throw new PluginException(project.folder().resolve("src") + " holds no Java file");
    }
    var options =
        new ArrayList<>(List.of("--release", JAVA_RELEASE, "-g", "-proc:none", "-Xlint:-path"));
    options.addAll(
        List.of(
            "-d",
            Files.createDirectories(outputFolder).toString(),
            "-cp",
            joinClassPath(classPath)));
    try (var files =
        compiler.getStandardFileManager(problems, Locale.ROOT, StandardCharsets.UTF_8)) {
      var units = files.getJavaFileObjectsFromPaths(sources);
      if (!compiler.getTask(null, files, problems, options, null, units).call()) {
        throw new PluginException(project.identity().name() + " does not compile");
      }
    }
  }

  /** Runs the tests in a process of their own and on a plain class path, as an IDE would. */
  private void runTests(Path workFolder, List<Path> classPath) throws IOException {
    var tests = project.folder().resolve("test");
    var sources = PluginProject.filesBelow(tests, ".java");
    if (sources.isEmpty()) {
      return;
    }
    Files.writeString(
        project.outputFolder().resolve("classpath.txt"),
        joinClassPath(classPath.subList(1, classPath.size())));
    var runner =
        Files.writeString(
            workFolder.resolve(TEST_RUNNER + ".java"), ProjectTemplate.read(TEST_RUNNER + ".java"));
    var classes = workFolder.resolve("tests");
    compile(concat(sources, List.of(runner)), classPath, classes);
    var process =
        new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                // Tests are too short to repay the optimising JIT compiler.
                "-XX:TieredStopAtLevel=1",
                "-Djava.awt.headless=true",
                "-cp",
                joinClassPath(concat(List.of(classes, tests), classPath)),
                TEST_RUNNER,
                classes.toString())
            .directory(project.folder().toFile())
            .redirectErrorStream(true)
            .start();
    process.getOutputStream().close();
    process.getInputStream().transferTo(log);
    if (process.onExit().join().exitValue() != 0) {
      throw new PluginException("the tests failed; fix them, or build with --skip-tests");
    }
  }

  private static List<Path> concat(List<Path> first, List<Path> second) {
    return Stream.concat(first.stream(), second.stream()).toList();
  }

  private static String joinClassPath(List<Path> classPath) {
    return classPath.stream().map(Path::toString).collect(Collectors.joining(File.pathSeparator));
  }
}
