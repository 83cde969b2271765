package org.tagmata.ui.runs.tracking;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.ILog;
import org.eclipse.core.runtime.IPath;
import org.eclipse.core.runtime.preferences.InstanceScope;
import org.osgi.service.prefs.BackingStoreException;

/**
 * Searches for runs in the projects, in the folders that the user has opened, and in the {@code
 * runs} folder of the working directory. It reads the disk directly, because the workspace is slow
 * to notice what other processes write.
 */
final class RunLocations {
  private static final String PREFERENCE_NODE = "org.tagmata.ui.runs";
  private static final String OPENED_KEY = "opened";

  /**
   * The most folders that are visited under each root, so that opening a home folder does not crawl
   * all of it.
   */
  private static final int MAX_FOLDERS = 2000;

  private RunLocations() {}

  /** Returns the real paths of all run folders and folders of runs that can be found. */
  static Set<Path> search() {
    var found = new TreeSet<Path>();
    var roots = new LinkedHashSet<>(rememberedRoots());
    roots.add(Path.of("runs"));
    for (var project : ResourcesPlugin.getWorkspace().getRoot().getProjects()) {
      roots.addAll(locations(project));
    }
    roots.forEach(root -> found.addAll(search(root)));
    return found;
  }

  /** Returns the run folders and folders of runs at or below a root, searching breadth first. */
  static Set<Path> search(Path root) {
    var found = new TreeSet<Path>();
    var queue = new ArrayDeque<>(List.of(realPath(root)));
    for (int visited = 0; visited < MAX_FOLDERS && !queue.isEmpty(); visited++) {
      var folder = queue.remove();
      if (RunFolderReader.holdsRuns(folder)) {
        found.add(folder);
      } else {
        queue.addAll(subfolders(folder));
      }
    }
    return found;
  }

  /** Returns a folder's canonical path, so that it compares equal however it was reached. */
  static Path realPath(Path folder) {
    try {
      return folder.toRealPath();
    } catch (IOException gone) {
      return folder.toAbsolutePath().normalize();
    }
  }

  /** Adds a root to this workspace's preferences, and drops the roots that no longer exist. */
  static synchronized void remember(Path root) {
    var roots = new LinkedHashSet<>(rememberedRoots());
    roots.add(root);
    var node = InstanceScope.INSTANCE.getNode(PREFERENCE_NODE);
    node.put(
        OPENED_KEY,
        roots.stream()
            .filter(Files::exists)
            .map(each -> each.toUri().toString())
            .collect(Collectors.joining(" ")));
    try {
      node.flush();
    } catch (BackingStoreException e) {
      ILog.of(RunLocations.class).error("The list of run folders cannot be saved.", e);
    }
  }

  private static List<Path> rememberedRoots() {
    return Stream.of(InstanceScope.INSTANCE.getNode(PREFERENCE_NODE).get(OPENED_KEY, "").split(" "))
        .filter(uri -> !uri.isEmpty())
        .map(uri -> Path.of(URI.create(uri)))
        .toList();
  }

  private static List<Path> locations(IProject project) {
    try {
      return Stream.concat(
              Stream.of(project), Stream.of(project.members()).filter(IResource::isLinked))
          .map(IResource::getLocation)
          .filter(Objects::nonNull)
          .map(IPath::toPath)
          .toList();
    } catch (CoreException closed) {
      return List.of();
    }
  }

  private static List<Path> subfolders(Path folder) {
    try (var entries = Files.list(folder)) {
      return entries
          .filter(each -> !String.valueOf(each.getFileName()).startsWith("."))
          .filter(each -> Files.isDirectory(each, LinkOption.NOFOLLOW_LINKS))
          .toList();
    } catch (IOException | UncheckedIOException unreadable) {
      return List.of();
    }
  }
}
