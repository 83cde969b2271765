package org.tagmata.plugins.internal.install;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import org.apache.commons.io.file.PathUtils;

/** A temporary folder, which is deleted with its contents when it is closed. */
public record TemporaryFolder(Path folder) implements AutoCloseable {
  public static TemporaryFolder create() throws IOException {
    return new TemporaryFolder(Files.createTempDirectory("tagmata-"));
  }

  /** Deletes a folder with all that is in it, if it exists. Symbolic links are not followed. */
  public static void deleteRecursively(Path root) throws IOException {
    if (Files.exists(root, LinkOption.NOFOLLOW_LINKS)) {
      PathUtils.deleteDirectory(root);
    }
  }

  Path newJar() throws IOException {
    return Files.createTempFile(folder, "", ".jar");
  }

  @Override
  public void close() throws IOException {
    deleteRecursively(folder);
  }
}
