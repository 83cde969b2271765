package org.tagmata.ui.runs.internal.follow;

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
 * Searches for runs in the projects, in the folders that the user has opened, and in the {@code runs} folder of the working directory. It reads the disk directly, because the workspace is slow to notice what other processes write.
 */
final class Places {
  private static final String NODE = "org.tagmata.ui.runs";
  private static final String OPENED = "opened";

  /**
   * The most folders that are visited under each root, so that opening a home folder does not crawl all of it.
   */
  private static final int MOST_FOLDERS = 2000;

  private Places() {}

  /**
   * Returns the real paths of all run folders and folders of runs that can be found.
   */
  static Set<Path> search() {
    var found = new TreeSet<Path>();
    var places = new LinkedHashSet<>(opened());
    places.add(Path.of("runs"));
    for (var project : ResourcesPlugin.getWorkspace().getRoot().getProjects()) {
      places.addAll(locations(project));
    }
    places.forEach(place -> found.addAll(search(place)));
    return found;
  }

  /**
   * Returns the run folders and folders of runs at or below a root, searching breadth first.
   */
  static Set<Path> search(Path place) {
    var found = new TreeSet<Path>();
    var waiting = new ArrayDeque<>(List.of(real(place)));
    for (int visited = 0; visited < MOST_FOLDERS && !waiting.isEmpty(); visited++) {
      var folder = waiting.remove();
      if (Survey.holdsRuns(folder)) {
        found.add(folder);
      } else {
        waiting.addAll(within(folder));
      }
    }
    return found;
  }

  /**
   * Returns a folder's canonical path, so that it compares equal however it was reached.
   */
  static Path real(Path folder) {
    try {
      return folder.toRealPath();
    } catch (IOException gone) {
      return folder.toAbsolutePath().normalize();
    }
  }

  /**
   * Adds a root to this workspace's preferences, and drops the roots that no longer exist.
   */
  static synchronized void remember(Path place) {
    var places = new LinkedHashSet<>(opened());
    places.add(place);
    var node = InstanceScope.INSTANCE.getNode(NODE);
    node.put(
        OPENED,
        places.stream()
            .filter(Files::exists)
            .map(each -> each.toUri().toString())
            .collect(Collectors.joining(" ")));
    try {
      node.flush();
    } catch (BackingStoreException e) {
      ILog.of(Places.class).error("The list of run folders cannot be saved.", e);
    }
  }

  private static List<Path> opened() {
    return Stream.of(InstanceScope.INSTANCE.getNode(NODE).get(OPENED, "").split(" "))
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

  private static List<Path> within(Path folder) {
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
