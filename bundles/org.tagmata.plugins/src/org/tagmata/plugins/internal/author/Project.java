package org.tagmata.plugins.internal.author;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.jar.Attributes;
import java.util.jar.JarFile;
import java.util.jar.Manifest;
import org.tagmata.core.internal.plugins.Identity;
import org.tagmata.core.internal.plugins.PluginException;

/** A plug-in's sources: a manifest, plugin.xml, src and perhaps test and lib. */
public record Project(Path folder, Manifest manifest, Identity identity) {
  public static Project open(Path folder) throws IOException {
    for (var part : List.of(JarFile.MANIFEST_NAME, "plugin.xml")) {
      if (!Files.exists(folder.resolve(part))) {
        throw new PluginException(
            "%s is no plug-in project, since it has no %s; 'tagmata plugin new' makes one"
                .formatted(folder, part));
      }
    }
    var file = folder.resolve(JarFile.MANIFEST_NAME);
    try {
      // The JDK refuses a byte order mark, and silently drops a last line that has no end.
      var text = Files.readString(file).replace("\uFEFF", "") + "\n";
      var manifest = new Manifest(new ByteArrayInputStream(text.getBytes(StandardCharsets.UTF_8)));
      manifest.getMainAttributes().putIfAbsent(Attributes.Name.MANIFEST_VERSION, "1.0");
      return new Project(folder, manifest, Identity.of(manifest.getMainAttributes()));
    } catch (IOException e) {
      throw new PluginException(file + ": " + e.getMessage(), e);
    }
  }

  /** Everything that a build writes is in here. */
  Path output() {
    return folder.resolve("build");
  }

  /** The plain jars that it carries with it. */
  List<Path> libraries() throws IOException {
    return below(folder.resolve("lib"), ".jar");
  }

  /** The files whose names end so, in order. Hidden ones are editors' scratch files. */
  static List<Path> below(Path top, String ending) throws IOException {
    if (!Files.isDirectory(top)) {
      return List.of();
    }
    try (var files = Files.walk(top)) {
      return files
          .filter(Files::isRegularFile)
          .filter(file -> file.toString().endsWith(ending))
          .filter(file -> !String.valueOf(file.getFileName()).startsWith("."))
          .sorted()
          .toList();
    }
  }
}
