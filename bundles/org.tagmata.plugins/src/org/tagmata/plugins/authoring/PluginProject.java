package org.tagmata.plugins.authoring;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.jar.Attributes;
import java.util.jar.JarFile;
import java.util.jar.Manifest;
import org.tagmata.loader.PluginException;
import org.tagmata.loader.PluginIdentity;

/**
 * A folder with a plug-in's sources: a manifest, {@code plugin.xml} and {@code src}, and optionally
 * {@code test} and {@code lib}.
 */
public record PluginProject(Path folder, Manifest manifest, PluginIdentity identity) {
  /**
   * Reads the project in a folder.
   *
   * @throws PluginException if the folder is not a plug-in project, or its manifest is invalid
   */
  public static PluginProject open(Path folder) throws IOException {
    for (var part : List.of(JarFile.MANIFEST_NAME, "plugin.xml")) {
      if (!Files.exists(folder.resolve(part))) {
        throw new PluginException(
            "%s is not a plug-in project, since it has no %s; 'tagmata plugin new' makes one"
                .formatted(folder, part));
      }
    }
    var file = folder.resolve(JarFile.MANIFEST_NAME);
    try {
      // The JDK's manifest parser refuses a byte order mark, and silently drops a last line that
      // has no line break.
      var text = Files.readString(file).replace("\uFEFF", "") + "\n";
      var manifest = new Manifest(new ByteArrayInputStream(text.getBytes(StandardCharsets.UTF_8)));
      manifest.getMainAttributes().putIfAbsent(Attributes.Name.MANIFEST_VERSION, "1.0");
      return new PluginProject(folder, manifest, PluginIdentity.of(manifest.getMainAttributes()));
    } catch (IOException e) {
      throw new PluginException(file + ": " + e.getMessage(), e);
    }
  }

  /** Returns the folder that holds everything that a build writes. */
  Path outputFolder() {
    return folder.resolve("build");
  }

  /** Returns the plain jars in {@code lib}, which are packed into the plug-in. */
  List<Path> libraries() throws IOException {
    return filesBelow(folder.resolve("lib"), ".jar");
  }

  /**
   * Returns the files below a folder whose names have the given suffix, in sorted order. Hidden
   * files are skipped, since editors keep their backups in them.
   */
  static List<Path> filesBelow(Path root, String suffix) throws IOException {
    if (!Files.isDirectory(root)) {
      return List.of();
    }
    try (var files = Files.walk(root)) {
      return files
          .filter(Files::isRegularFile)
          .filter(file -> file.toString().endsWith(suffix))
          .filter(file -> !String.valueOf(file.getFileName()).startsWith("."))
          .sorted()
          .toList();
    }
  }
}
