package org.tagmata.dsl.print;

import java.util.List;

/**
 * A printed statement that has yet to be indented and wrapped.
 *
 * @param head the statement's text up to its block, with the marks of {@link LineWrapper}
 * @param sections the statements of its block, in groups that blank lines separate; empty if it has
 *     no block
 * @param inline whether the block may stay on the line of the head
 */
record PrintedStatement(String head, List<List<PrintedStatement>> sections, boolean inline) {
  /** Returns a statement without a block. */
  static PrintedStatement line(String text) {
    return new PrintedStatement(text, List.of(), true);
  }

  /**
   * Returns a statement with a block of one section. The block stays on one line if it holds a
   * single short statement.
   */
  static PrintedStatement block(String head, List<PrintedStatement> body) {
    boolean inline = body.size() <= 1 && body.stream().allMatch(each -> each.sections.isEmpty());
    return new PrintedStatement(head, List.of(body), inline);
  }

  void write(int indent, StringBuilder out) {
    if (sections.isEmpty()) {
      LineWrapper.write(head, indent, out);
      return;
    }
    var body = sections.stream().flatMap(List::stream).toList();
    if (body.isEmpty()) {
      LineWrapper.write(head + " {}", indent, out);
      return;
    }
    if (inline) {
      String line = LineWrapper.onOneLine(head + " { " + body.get(0).head + " }");
      if (indent + line.length() <= LineWrapper.WIDTH) {
        LineWrapper.write(line, indent, out);
        return;
      }
    }
    LineWrapper.write(head + " {", indent, out);
    String separator = "";
    for (var section : sections) {
      if (!section.isEmpty()) {
        out.append(separator);
        section.forEach(each -> each.write(indent + LineWrapper.INDENT, out));
        separator = "\n";
      }
    }
    LineWrapper.write("}", indent, out);
  }
}
