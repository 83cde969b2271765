package org.tagmata.loader;

import java.io.IOException;
import java.nio.file.Path;
import java.util.jar.Attributes;
import java.util.jar.JarFile;
import java.util.zip.ZipException;
import org.osgi.framework.Constants;
import org.osgi.framework.Version;

/**
 * The name and version that a plug-in's manifest declares.
 *
 * @param name the symbolic name, which is checked to be safe as a file name
 * @param title the name to show to people, or empty
 */
public record PluginIdentity(String name, Version version, String title) {
  /**
   * Reads the identity from a jar's manifest, without running any of its code.
   *
   * @throws PluginException with the reason, if the file is not a plug-in
   */
  public static PluginIdentity of(Path jar) throws IOException {
    try (var archive = new JarFile(jar.toFile(), false)) {
      var manifest = archive.getManifest();
      if (manifest == null && archive.stream().anyMatch(each -> each.getName().endsWith(".jar"))) {
        throw new PluginException(
            "it is an archive of jars; unpack it, or use 'tagmata plugin install'");
      }
      return of(manifest == null ? new Attributes() : manifest.getMainAttributes());
    } catch (ZipException e) {
      throw new PluginException("it is not a jar, or is damaged", e);
    }
  }

  /**
   * Reads the identity from the main section of a manifest.
   *
   * @throws PluginException with the reason, if the name or the version is missing or invalid
   */
  public static PluginIdentity of(Attributes headers) throws PluginException {
    var header = headers.getValue(Constants.BUNDLE_SYMBOLICNAME);
    if (header == null) {
      throw new PluginException(
          "it is not a plug-in, since its manifest has no Bundle-SymbolicName;"
              + " 'tagmata plugin new' shows what one needs");
    }
    var name = header.replaceFirst(";.*", "").strip();
    if (!name.matches("[\\w-]++(\\.[\\w-]++)*+")) {
      throw new PluginException(
          "its Bundle-SymbolicName '" + name + "' is not letters and digits, joined by dots");
    }
    var version = headers.getValue(Constants.BUNDLE_VERSION);
    var title = headers.getValue(Constants.BUNDLE_NAME);
    try {
      // A title that starts with % is only the key of a translation.
      return new PluginIdentity(
          name, Version.parseVersion(version), title == null || title.startsWith("%") ? "" : title);
    } catch (IllegalArgumentException e) {
      throw new PluginException("its Bundle-Version '" + version + "' is not like 1.0.0", e);
    }
  }

  @Override
  public String toString() {
    return name + " " + version;
  }
}
