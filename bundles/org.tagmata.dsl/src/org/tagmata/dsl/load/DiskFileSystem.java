package org.tagmata.dsl.load;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.tagmata.dsl.syntax.SyntaxLimits;

/** Reads scripts from the disk. */
final class DiskFileSystem implements ScriptFileSystem {
  static final String CHAMPION_FILE = "champion.creature";

  @Override
  public byte[] read(Path file) throws IOException {
    try (var in = Files.newInputStream(file)) {
      return in.readNBytes(SyntaxLimits.MAX_FILE_BYTES + 1);
    }
  }

  @Override
  public List<Path> list(Path folder) throws IOException {
    try (var entries = Files.list(folder)) {
      return entries.filter(Files::isRegularFile).toList();
    }
  }

  @Override
  public List<Path> listGenePool(Path folder) throws IOException {
    try (var entries = Files.list(folder)) {
      return entries
          .map(each -> Files.isDirectory(each) ? each.resolve(CHAMPION_FILE) : each)
          .filter(Files::isRegularFile)
          .toList();
    }
  }

  @Override
  public boolean isFolder(Path path) {
    return Files.isDirectory(path);
  }
}
