package org.tagmata.dsl.internal.print;

import java.util.List;

/**
 * A statement that is ready to be laid out.
 *
 * @param head its text up to any block, with {@link Layout}'s marks
 * @param sections of its block, which blank lines separate; none if it has no block
 * @param inline whether its block may stay on the head's line
 */
record Statement(String head, List<List<Statement>> sections, boolean inline) {
  static Statement line(String text) {
    return new Statement(text, List.of(), true);
  }

  /** A block of one section, on one line if it has a single short statement. */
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
