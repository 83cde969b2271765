package org.tagmata.dsl.load;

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
 * Serves files from memory, over an optional base whose files of the same name they hide. It holds
 * a run's copies of its scripts, or the unsaved text of editors.
 */
final class OverlayFileSystem implements ScriptFileSystem {
  private final Map<Path, byte[]> files = new HashMap<>();
  private final @Nullable ScriptFileSystem base;

  private OverlayFileSystem(@Nullable ScriptFileSystem base) {
    this.base = base;
  }

  static ScriptFileSystem of(Map<String, byte[]> inputs) {
    var overlay = new OverlayFileSystem(null);
    inputs.forEach((name, bytes) -> overlay.files.put(overlay.key(Path.of(name)), bytes.clone()));
    return overlay;
  }

  static ScriptFileSystem over(ScriptFileSystem base, Map<Path, String> texts) {
    var overlay = new OverlayFileSystem(base);
    texts.forEach(
        (file, text) ->
            overlay.files.put(overlay.key(file), text.getBytes(StandardCharsets.UTF_8)));
    return overlay;
  }

  @Override
  public byte[] read(Path file) throws IOException {
    byte[] bytes = files.get(key(file));
    if (bytes != null) {
      return bytes.clone();
    }
    if (base == null) {
      throw new NoSuchFileException(file.toString());
    }
    return base.read(file);
  }

  @Override
  public List<Path> list(Path folder) throws IOException {
    var found = new LinkedHashSet<Path>();
    if (base != null && base.isFolder(folder)) {
      found.addAll(base.list(folder));
    }
    for (var file : files.keySet()) {
      if (file.resolveSibling("").equals(key(folder))) {
        found.add(folder.resolve(file.getFileName()));
      }
    }
    return List.copyOf(found);
  }

  @Override
  public List<Path> listGenePool(Path folder) throws IOException {
    var found = new LinkedHashSet<>(list(folder));
    if (base != null && base.isFolder(folder)) {
      found.addAll(base.listGenePool(folder));
    }
    for (var file : files.keySet()) {
      if (isChampionOfRunIn(folder, file)) {
        found.add(folder.resolve(file.subpath(file.getNameCount() - 2, file.getNameCount())));
      }
    }
    return List.copyOf(found);
  }

  @Override
  public boolean isFolder(Path path) {
    return (base != null && base.isFolder(path))
        || files.keySet().stream()
            .anyMatch(
                file -> file.resolveSibling("").equals(key(path)) || isChampionOfRunIn(path, file));
  }

  private boolean isChampionOfRunIn(Path folder, Path file) {
    return file.endsWith(DiskFileSystem.CHAMPION_FILE)
        && file.getNameCount() > 1
        && file.resolveSibling("").resolveSibling("").equals(key(folder));
  }

  /**
   * Returns the key of a path in the map. Without a base, paths stay relative, so that a run's
   * copies do not depend on the working directory.
   */
  private Path key(Path path) {
    return (base == null ? path : path.toAbsolutePath()).normalize();
  }
}
