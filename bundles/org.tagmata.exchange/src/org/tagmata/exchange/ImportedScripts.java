package org.tagmata.exchange;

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
 * The scripts that an import makes of a robot model.
 *
 * @param creature the formatted text of the creature script
 * @param anatomy the body that the creature script grows into
 * @param experiment makes the text of an experiment that evolves the creature, given the name of
 *     the creature's file in the same folder; null if the creature has no actuator
 * @param inputs the model's file and the files that it includes
 */
public record ImportedScripts(
    String creature,
    Anatomy anatomy,
    @Nullable UnaryOperator<String> experiment,
    List<Path> inputs) {
  /**
   * Returns a file to which a text can be written without losing anything. That is the preferred
   * file if it does not exist or holds this text already, and otherwise the first such file among
   * NAME-2, NAME-3 and so on.
   */
  public static Path unusedOrIdenticalFile(Path preferred, String text) throws IOException {
    var name = String.valueOf(preferred.getFileName());
    var bytes = text.getBytes(StandardCharsets.UTF_8);
    var file = preferred;
    for (int number = 2;
        Files.exists(file, LinkOption.NOFOLLOW_LINKS) && !hasContent(file, bytes);
        number++) {
      file =
          preferred.resolveSibling(
              stem(preferred) + "-" + number + name.substring(stem(preferred).length()));
    }
    return file;
  }

  /** Returns a file's name without its extension. */
  public static String stem(Path file) {
    return String.valueOf(file.getFileName()).replaceFirst("(?<=.)\\.[^.]*$", "");
  }

  private static boolean hasContent(Path file, byte[] bytes) throws IOException {
    return Files.isRegularFile(file)
        && Files.isReadable(file)
        && Files.size(file) == bytes.length
        && Arrays.equals(Files.readAllBytes(file), bytes);
  }
}
