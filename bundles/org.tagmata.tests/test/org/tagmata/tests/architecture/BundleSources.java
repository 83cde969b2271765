package org.tagmata.tests.architecture;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.jar.Attributes;
import java.util.jar.Manifest;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.eclipse.osgi.util.ManifestElement;
import org.osgi.framework.BundleException;

/**
 * One of the project's bundles, as its manifest and the Java files in its {@code src} folder
 * describe it.
 */
record BundleSources(Path folder, Attributes manifest, List<JavaFile> files) {
  private static final Pattern IMPORT =
      Pattern.compile("(?m)^import (?:static )?(org\\.tagmata[a-z0-9.]*)\\.[A-Z]");

  /**
   * A source file.
   *
   * @param imports the project's own packages from which the file imports
   */
  record JavaFile(String packageName, String typeName, Set<String> imports) {
    String qualifiedName() {
      return packageName + "." + typeName;
    }
  }

  /** Reads all bundles. Tests run in their own bundle's folder, beside the others. */
  static List<BundleSources> readAll() {
    try (var folders = Files.list(Path.of(".."))) {
      return folders
          .filter(folder -> Files.exists(folder.resolve("META-INF/MANIFEST.MF")))
          .sorted()
          .map(BundleSources::read)
          .toList();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  String name() {
    return folder.getFileName().toString();
  }

  /** Returns whether the bundle holds tests alone, and so is no part of the product. */
  boolean isTests() {
    return name().endsWith(".tests") || name().endsWith(".contract");
  }

  Set<String> packages() {
    return files.stream().map(JavaFile::packageName).collect(Collectors.toCollection(TreeSet::new));
  }

  Set<String> importedPackages() {
    return files.stream()
        .flatMap(file -> file.imports().stream())
        .collect(Collectors.toCollection(TreeSet::new));
  }

  /** Returns the clauses of a manifest header, or none if the header is absent. */
  List<ManifestElement> header(String header) {
    try {
      var clauses = ManifestElement.parseHeader(header, manifest.getValue(header));
      return clauses == null ? List.of() : List.of(clauses);
    } catch (BundleException e) {
      throw new AssertionError(name(), e);
    }
  }

  private static BundleSources read(Path folder) {
    var source = folder.resolve("src");
    try (var in = Files.newInputStream(folder.resolve("META-INF/MANIFEST.MF"));
        var paths = Files.walk(folder)) {
      var files =
          paths
              .filter(path -> path.startsWith(source) && path.toString().endsWith(".java"))
              .map(path -> readJava(source, path))
              .toList();
      return new BundleSources(folder, new Manifest(in).getMainAttributes(), files);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static JavaFile readJava(Path source, Path file) {
    try {
      return new JavaFile(
          source.relativize(file.getParent()).toString().replaceAll("[/\\\\]", "."),
          file.getFileName().toString().replace(".java", ""),
          IMPORT
              .matcher(Files.readString(file))
              .results()
              .map(found -> found.group(1))
              .collect(Collectors.toSet()));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
