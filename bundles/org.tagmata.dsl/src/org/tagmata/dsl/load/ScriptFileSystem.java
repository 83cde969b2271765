package org.tagmata.dsl.load;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/**
 * The files from which scripts are read: the disk, a run's copies, or either with the unsaved text
 * of editors laid over it.
 */
public interface ScriptFileSystem {
  /** The files on the disk. */
  ScriptFileSystem DISK = new DiskFileSystem();

  /**
   * Returns a file's bytes. For a file over the size limit of scripts, it is enough to return one
   * byte more than the limit.
   */
  byte[] read(Path file) throws IOException;

  /** Returns the files in a folder, in any order, each resolved against the folder. */
  List<Path> list(Path folder) throws IOException;

  /** Returns whether a path is an existing folder. */
  boolean isFolder(Path path);

  /**
   * Returns the files that a folder offers as a gene pool: its own, and the champions of the runs
   * in it.
   */
  default List<Path> listGenePool(Path folder) throws IOException {
    return list(folder);
  }

  /**
   * Returns a file system of only the given files. If they come from {@link LoadResult#inputs}, the
   * first name loads the same script again.
   */
  static ScriptFileSystem inMemory(Map<String, byte[]> inputs) {
    return OverlayFileSystem.of(inputs);
  }

  /** Returns a view of this file system in which the given texts replace or add files. */
  default ScriptFileSystem withUnsaved(Map<Path, String> texts) {
    return OverlayFileSystem.over(this, texts);
  }

  /**
   * Returns whether a folder on the disk holds a run. The scripts in such a folder are records, and
   * must not be edited.
   */
  static boolean isRunFolder(Path folder) {
    return Files.exists(folder.resolve("run.db"));
  }
}
