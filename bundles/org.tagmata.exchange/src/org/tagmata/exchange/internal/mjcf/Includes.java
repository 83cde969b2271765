package org.tagmata.exchange.internal.mjcf;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import org.tagmata.exchange.internal.xml.Element;
import org.tagmata.exchange.internal.xml.Warnings;
import org.tagmata.exchange.internal.xml.XmlReader;

/**
 * Replaces each {@code <include>} of an MJCF model by the contents of its file. Only files in or below the model's folder are read, and their number and total size are limited.
 */
final class Includes {
  private static final int MOST_FILES = 500;

  private final Path main;
  private final Path folder;
  private final Warnings warnings;
  private final List<Path> read;
  private final Deque<Path> open = new ArrayDeque<>();
  private long bytes;

  /**
   * Creates an expander that adds each file that it reads to {@code filesRead}.
   */
  Includes(Path main, Warnings warnings, List<Path> read) {
    this.main = main;
    this.folder = main.toAbsolutePath().normalize().resolveSibling("");
    this.warnings = warnings;
    this.read = read;
    open.push(real(main));
  }

  void expand(Element element, int depth) {
    if (depth > XmlReader.MOST_DEPTH) {
      throw element.refusal("elements may be nested " + XmlReader.MOST_DEPTH + " deep at most");
    }
    var expanded = new ArrayList<Element>();
    for (var child : element.children()) {
      if (child.tag().equals("include")) {
        expanded.addAll(include(child, depth));
      } else {
        expand(child, depth + 1);
        expanded.add(child);
      }
    }
    element.children().clear();
    element.children().addAll(expanded);
  }

  private List<Element> include(Element include, int depth) {
    var title = "'" + include.text("file") + "'";
    var file = find(include, title);
    if (open.contains(real(file))) {
      throw include.refusal(title + " includes itself, directly or through other files");
    }
    var content = XmlReader.bytes(file, include.place(), title);
    bytes += content.length;
    read.add(file);
    if (bytes > XmlReader.MOST_BYTES || read.size() > MOST_FILES) {
      throw include.refusal(
          "a model may include %s files with %s MB at most"
              .formatted(MOST_FILES, XmlReader.MOST_BYTES >> 20));
    }
    var root = XmlReader.read(file, content, warnings);
    open.push(real(file));
    expand(root, depth + 1);
    open.pop();
    return root.children();
  }

  /**
   * Returns the file that an include names. Like MuJoCo, it looks beside the main file first, and then beside the including file.
   */
  private Path find(Element include, String title) {
    var inside = new ArrayList<Path>();
    try {
      var name = include.text("file").replace('\\', '/');
      for (var beside : List.of(main, include.place().file())) {
        var file = beside.toAbsolutePath().resolveSibling(name).normalize();
        if (file.startsWith(folder)
            && (!Files.exists(file) || real(file).startsWith(real(folder)))) {
          inside.add(file);
        }
      }
    } catch (InvalidPathException e) {
      throw include.refusal(title + " is no name of a file");
    }
    if (inside.isEmpty()) {
      throw include.refusal(
          title + " lies outside the model's folder, and is not read; copy it into that folder");
    }
    return inside.stream().filter(Files::exists).findFirst().orElse(inside.get(0));
  }

  /**
   * Returns a path with its symbolic links resolved, or merely normalised if it does not exist.
   */
  private static Path real(Path path) {
    try {
      return path.toRealPath();
    } catch (IOException missing) {
      return path.toAbsolutePath().normalize();
    }
  }
}
