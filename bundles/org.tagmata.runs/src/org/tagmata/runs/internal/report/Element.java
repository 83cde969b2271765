package org.tagmata.runs.internal.report;

import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * An element of HTML or SVG. It escapes all text and every attribute, so no name becomes markup.
 */
final class Element {
  private static final List<String> VOID = List.of("img", "meta", "link");

  private final String tag;
  private final Map<String, String> attributes = new LinkedHashMap<>();
  private final List<Object> children = new ArrayList<>();

  private Element(String tag) {
    this.tag = tag;
  }

  /**
   * An element with children: other elements, lists of children, and anything else as text.
   *
   * @param name a tag, with its classes after dots, as in {@code p.note}
   */
  static Element of(String name, Object... children) {
    var pieces = List.of(name.split("\\.", -1));
    var element = new Element(pieces.get(0)).add(children);
    return pieces.size() == 1
        ? element
        : element.with("class", String.join(" ", pieces.subList(1, pieces.size())));
  }

  /** A style or a script of the page's own, which HTML does not unescape. */
  static Element code(String tag, String source) {
    return of(tag, new Code(source));
  }

  /** A table with a row of headings. A cell may be an element or text. */
  static Element table(List<String> headings, List<? extends List<?>> rows) {
    var head = of("tr", headings.stream().map(heading -> of("th", heading)).toList());
    var body = of("tbody");
    rows.forEach(row -> body.add(of("tr", row.stream().map(cell -> of("td", cell)).toList())));
    return of("div.wide", of("table", of("thead", head), body));
  }

  Element add(Object... more) {
    for (var child : more) {
      if (child instanceof List<?> list) {
        add(list.toArray());
      } else {
        children.add(child);
      }
    }
    return this;
  }

  /** Sets an attribute. A double is a place in a drawing, and is rounded to a tenth. */
  Element with(String name, Object value) {
    attributes.put(name, value instanceof Double place ? place(place) : value.toString());
    return this;
  }

  static String place(double value) {
    long tenths = Math.abs(Math.round(value * 10));
    return (value < 0 ? "-" : "") + tenths / 10 + (tenths % 10 == 0 ? "" : "." + tenths % 10);
  }

  void write(Appendable out) throws IOException {
    out.append('<').append(tag);
    for (var attribute : attributes.entrySet()) {
      out.append(' ').append(attribute.getKey()).append("=\"");
      out.append(escape(attribute.getValue())).append('"');
    }
    out.append('>');
    for (var child : children) {
      if (child instanceof Element element) {
        element.write(out);
      } else {
        out.append(child instanceof Code code ? code.source() : escape(child.toString()));
      }
    }
    if (!VOID.contains(tag)) {
      out.append("</").append(tag).append('>');
    }
  }

  private static String escape(String text) {
    return text.replace("&", "&amp;")
        .replace("<", "&lt;")
        .replace(">", "&gt;")
        .replace("\"", "&quot;")
        .replace("'", "&#39;");
  }

  private record Code(String source) {}
}
