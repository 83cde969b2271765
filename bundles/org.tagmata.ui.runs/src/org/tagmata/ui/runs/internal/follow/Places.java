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
 * Where runs are looked for: the projects, the folders that the user has opened, and the {@code
 * runs} folder where the workbench was started. The disk is asked, since the workspace is slow to
 * learn of what other processes write.
 */
final class Places {
  private static final String NODE = "org.tagmata.ui.runs";
  private static final String OPENED = "opened";

  /** Of each place; a home folder must not be crawled. */
  private static final int MOST_FOLDERS = 2000;

  private Places() {}

  /** The folders that hold runs, by their real paths. */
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

  /** The folders that hold runs in one place, or the place itself. */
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

  /** One spelling for a folder, however it was reached. */
  static Path real(Path folder) {
    try {
      return folder.toRealPath();
    } catch (IOException gone) {
      return folder.toAbsolutePath().normalize();
    }
  }

  /** Remembers a place for this workspace, and forgets those that are gone. */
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
