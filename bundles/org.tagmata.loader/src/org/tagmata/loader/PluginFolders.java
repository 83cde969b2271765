package org.tagmata.loader;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * The folders that hold a user's plug-ins. Installed plug-ins are kept outside the product, because
 * the product may be rebuilt or be read-only.
 *
 * @param folder the user's own Tagmata folder
 * @param product the product's folder, whose {@code dropins} serve all of its users
 */
public record PluginFolders(Path folder, Path product) {
  private static final String DROPINS = "dropins";

  /**
   * How deep folders are searched for jars, which is enough for {@code
   * dropins/NAME/eclipse/plugins/X.jar}.
   */
  private static final int SEARCH_DEPTH = 4;

  /** The jars in an unpacked p2 site that are indexes, not plug-ins. */
  private static final Set<String> SITE_INDEX_FILES = Set.of("content.jar", "artifacts.jar");

  /**
   * Returns the folders that the start script names in system properties, or empty if this process
   * was started in another way.
   */
  public static Optional<PluginFolders> ofUser() {
    var folder = System.getProperty("tagmata.home");
    var launcher = System.getProperty("tagmata.launcher");
    return folder == null || launcher == null
        ? Optional.empty()
        : Optional.of(new PluginFolders(Path.of(folder), Path.of(launcher).resolveSibling("")));
  }

  /**
   * Returns the folder that holds each installed plug-in as {@code NAME.jar}, with {@code
   * NAME.origin} beside it.
   */
  public Path installed() {
    return folder.resolve("plugins");
  }

  /** Returns the folder into which the user may drop jars by hand. */
  public Path dropins() {
    return folder.resolve(DROPINS);
  }

  /** Returns the text file that records where an installed jar came from. */
  public static Path originFileOf(Path jar) {
    return jar.resolveSibling(String.valueOf(jar.getFileName()).replaceFirst("jar$", "origin"));
  }

  /**
   * Returns every file that should be a plug-in, with the installed ones before the dropped-in
   * ones.
   *
   * @param faults receives a message for each folder that cannot be read
   */
  List<PluginFile> findPluginFiles(List<String> faults) {
    var pluginFiles = new ArrayList<PluginFile>();
    for (var jar : findArchives(installed(), faults)) {
      pluginFiles.add(new PluginFile(jar, readOrigin(jar), true));
    }
    for (var dropins : List.of(dropins(), product.resolve(DROPINS)).stream().distinct().toList()) {
      for (var jar : findArchives(dropins, faults)) {
        pluginFiles.add(new PluginFile(jar, DROPINS, false));
      }
    }
    return pluginFiles;
  }

  private static String readOrigin(Path jar) {
    try {
      return Files.readString(originFileOf(jar)).strip();
    } catch (IOException e) {
      return "unknown";
    }
  }

  /**
   * Returns the jars and zips below a folder in sorted order, without the features and indexes of a
   * p2 site.
   */
  public static List<Path> findArchives(Path root) throws IOException {
    try (var files = Files.walk(root.toRealPath(), SEARCH_DEPTH, FileVisitOption.FOLLOW_LINKS)) {
      return files.filter(PluginFolders::isArchive).sorted().toList();
    }
  }

  private static List<Path> findArchives(Path root, List<String> faults) {
    try {
      return Files.isDirectory(root) ? findArchives(root) : List.of();
    } catch (IOException | UncheckedIOException e) {
      faults.add("the plug-ins in " + root + " cannot be read: " + e.getMessage());
      return List.of();
    }
  }

  private static boolean isArchive(Path file) {
    var name = String.valueOf(file.getFileName());
    return name.matches("[^.].*\\.(jar|zip)")
        && !SITE_INDEX_FILES.contains(name)
        && !file.resolveSibling("").endsWith("features")
        && Files.isRegularFile(file);
  }
}
