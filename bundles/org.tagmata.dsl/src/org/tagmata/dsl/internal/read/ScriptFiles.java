package org.tagmata.dsl.internal.read;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** Where scripts are read from: the disk, a run's copies, or editors with unsaved text. */
public interface ScriptFiles {
  ScriptFiles DISK = new DiskFiles();

  /** A file's bytes. Of a file past the size limit, it is enough to give one byte too many. */
  byte[] read(Path file) throws IOException;

  /** The files in a folder, in any order, each resolved against it. */
  List<Path> list(Path folder) throws IOException;

  boolean isFolder(Path path);

  /**
   * The files that a folder offers as a gene pool: its own, and the champions of the runs in it.
   */
  default List<Path> pool(Path folder) throws IOException {
    return list(folder);
  }

  /**
   * Only these files, under the names that {@link Loaded#inputs} gave them. Load the script again
   * by the first of those names.
   */
  static ScriptFiles copies(Map<String, byte[]> inputs) {
    return LayeredFiles.of(inputs);
  }

  /** These files, with some that have other text than they have here, or are new. */
  default ScriptFiles withUnsaved(Map<Path, String> texts) {
    return LayeredFiles.over(this, texts);
  }
}
