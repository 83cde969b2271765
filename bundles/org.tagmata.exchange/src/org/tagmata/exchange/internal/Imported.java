package org.tagmata.exchange.internal;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.tagmata.core.body.Anatomy;

/**
 * A model as scripts.
 *
 * @param creature the script, formatted
 * @param experiment gives the script that evolves it, for the name of the creature's file beside
 *     it; null if nothing in the creature can be driven
 * @param inputs the files that were read
 */
public record Imported(
    String creature,
    Anatomy anatomy,
    @Nullable UnaryOperator<String> experiment,
    List<Path> inputs) {
  /**
   * A name for a file that loses nothing: the wish if it is free or holds this text already, or
   * else the first such of NAME-2, NAME-3 ...
   */
  public static Path harmless(Path wish, String text) throws IOException {
    var name = String.valueOf(wish.getFileName());
    var bytes = text.getBytes(StandardCharsets.UTF_8);
    var file = wish;
    for (int number = 2;
        Files.exists(file, LinkOption.NOFOLLOW_LINKS) && !holds(file, bytes);
        number++) {
      file = wish.resolveSibling(stem(wish) + "-" + number + name.substring(stem(wish).length()));
    }
    return file;
  }

  /** A file's name without its extension. */
  public static String stem(Path file) {
    return String.valueOf(file.getFileName()).replaceFirst("(?<=.)\\.[^.]*$", "");
  }

  private static boolean holds(Path file, byte[] bytes) throws IOException {
    return Files.isRegularFile(file)
        && Files.isReadable(file)
        && Files.size(file) == bytes.length
        && Arrays.equals(Files.readAllBytes(file), bytes);
  }
}
