package org.tagmata.dsl.internal.print;

import java.util.List;

/**
 * A printed statement that has yet to be indented and wrapped.
 * @param head the statement's text up to its block, with the marks of {@link LineWrapper}
 * @param sections the statements of its block, in groups that blank lines separate; empty if it has no block
 * @param inline whether the block may stay on the line of the head
 */
record Statement(String head, List<List<Statement>> sections, boolean inline) {
  /**
   * Returns a statement without a block.
   */
  static Statement line(String text) {
    return new Statement(text, List.of(), true);
  }

  /**
   * Returns a statement with a block of one section. The block stays on one line if it holds a single short statement.
   */
  static Statement block(String head, List<Statement> body) {
    boolean inline = body.size() <= 1 && body.stream().allMatch(each -> each.sections.isEmpty());
    return new Statement(head, List.of(body), inline);
  }

  void write(int indent, StringBuilder out) {
    if (sections.isEmpty()) {
      Layout.write(head, indent, out);
      return;
    }
    var body = sections.stream().flatMap(List::stream).toList();
    if (body.isEmpty()) {
      Layout.write(head + " {}", indent, out);
      return;
    }
    if (inline) {
      String line = Layout.flat(head + " { " + body.get(0).head + " }");
      if (indent + line.length() <= Layout.WIDTH) {
        Layout.write(line, indent, out);
        return;
      }
    }
    Layout.write(head + " {", indent, out);
    String gap = "";
    for (var section : sections) {
      if (!section.isEmpty()) {
        out.append(gap);
        section.forEach(each -> each.write(indent + Layout.INDENT, out));
        gap = "\n";
      }
    }
    Layout.write("}", indent, out);
  }
}
