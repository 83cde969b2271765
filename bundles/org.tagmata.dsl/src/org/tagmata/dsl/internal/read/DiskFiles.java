package org.tagmata.dsl.internal.read;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.tagmata.dsl.internal.syntax.Limits;

/**
 * Reads scripts from the disk.
 */
final class DiskFiles implements ScriptFiles {
  static final String CHAMPION = "champion.creature";

  @Override
  public byte[] read(Path file) throws IOException {
    try (var in = Files.newInputStream(file)) {
      return in.readNBytes(Limits.FILE_BYTES + 1);
    }
  }

  @Override
  public List<Path> list(Path folder) throws IOException {
    try (var entries = Files.list(folder)) {
      return entries.filter(Files::isRegularFile).toList();
    }
  }

  @Override
  public List<Path> pool(Path folder) throws IOException {
    try (var entries = Files.list(folder)) {
      return entries
          .map(each -> Files.isDirectory(each) ? each.resolve(CHAMPION) : each)
          .filter(Files::isRegularFile)
          .toList();
    }
  }

  @Override
  public boolean isFolder(Path path) {
    return Files.isDirectory(path);
  }
}
