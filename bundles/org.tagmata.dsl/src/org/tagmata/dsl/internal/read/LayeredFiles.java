package org.tagmata.dsl.internal.read;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Serves files from memory, over an optional base whose files of the same name they hide. It holds a run's copies of its scripts, or the unsaved text of editors.
 */
final class LayeredFiles implements ScriptFiles {
  private final Map<Path, byte[]> files = new HashMap<>();
  private final @Nullable ScriptFiles below;

  private LayeredFiles(@Nullable ScriptFiles below) {
    this.below = below;
  }

  static ScriptFiles of(Map<String, byte[]> inputs) {
    var layer = new LayeredFiles(null);
    inputs.forEach((name, bytes) -> layer.files.put(layer.key(Path.of(name)), bytes.clone()));
    return layer;
  }

  static ScriptFiles over(ScriptFiles below, Map<Path, String> texts) {
    var layer = new LayeredFiles(below);
    texts.forEach(
        (file, text) -> layer.files.put(layer.key(file), text.getBytes(StandardCharsets.UTF_8)));
    return layer;
  }

  @Override
  public byte[] read(Path file) throws IOException {
    byte[] bytes = files.get(key(file));
    if (bytes != null) {
      return bytes.clone();
    }
    if (below == null) {
      throw new NoSuchFileException(file.toString());
    }
    return below.read(file);
  }

  @Override
  public List<Path> list(Path folder) throws IOException {
    var found = new LinkedHashSet<Path>();
    if (below != null && below.isFolder(folder)) {
      found.addAll(below.list(folder));
    }
    for (var file : files.keySet()) {
      if (file.resolveSibling("").equals(key(folder))) {
        found.add(folder.resolve(file.getFileName()));
      }
    }
    return List.copyOf(found);
  }

  @Override
  public List<Path> pool(Path folder) throws IOException {
    var found = new LinkedHashSet<>(list(folder));
    if (below != null && below.isFolder(folder)) {
      found.addAll(below.pool(folder));
    }
    for (var file : files.keySet()) {
      if (isChampionBelow(folder, file)) {
        found.add(folder.resolve(file.subpath(file.getNameCount() - 2, file.getNameCount())));
      }
    }
    return List.copyOf(found);
  }

  @Override
  public boolean isFolder(Path path) {
    return (below != null && below.isFolder(path))
        || files.keySet().stream()
            .anyMatch(
                file -> file.resolveSibling("").equals(key(path)) || isChampionBelow(path, file));
  }

  private boolean isChampionBelow(Path folder, Path file) {
    return file.endsWith(DiskFiles.CHAMPION)
        && file.getNameCount() > 1
        && file.resolveSibling("").resolveSibling("").equals(key(folder));
  }

  /**
   * Returns the key of a path in the map. Without a base, paths stay relative, so that a run's copies do not depend on the working directory.
   */
  private Path key(Path path) {
    return (below == null ? path : path.toAbsolutePath()).normalize();
  }
}
