package org.tagmata.runs.report;

import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * An element of HTML or SVG, from which a report is built. All text and attributes are escaped when
 * written, so a name from a script cannot become markup.
 */
final class HtmlElement {
  private static final List<String> VOID_TAGS = List.of("img", "meta", "link");

  private final String tag;
  private final Map<String, String> attributes = new LinkedHashMap<>();
  private final List<Object> children = new ArrayList<>();

  private HtmlElement(String tag) {
    this.tag = tag;
  }

  /**
   * Creates an element. A child may be an element, a list of children, or any other object, which
   * becomes text.
   *
   * @param name a tag followed by its CSS classes after dots, as in {@code p.note}
   */
  static HtmlElement of(String name, Object... children) {
    var pieces = List.of(name.split("\\.", -1));
    var element = new HtmlElement(pieces.get(0)).add(children);
    return pieces.size() == 1
        ? element
        : element.with("class", String.join(" ", pieces.subList(1, pieces.size())));
  }

  /**
   * Creates a style or script element whose source is written without escaping. The source must
   * never come from a user.
   */
  static HtmlElement raw(String tag, String source) {
    return of(tag, new RawText(source));
  }

  /** Creates a table with a row of headings. A cell may be an element or text. */
  static HtmlElement table(List<String> headings, List<? extends List<?>> rows) {
    var head = of("tr", headings.stream().map(heading -> of("th", heading)).toList());
    var body = of("tbody");
    rows.forEach(row -> body.add(of("tr", row.stream().map(cell -> of("td", cell)).toList())));
    return of("div.wide", of("table", of("thead", head), body));
  }

  HtmlElement add(Object... more) {
    for (var child : more) {
      if (child instanceof List<?> list) {
        add(list.toArray());
      } else {
        children.add(child);
      }
    }
    return this;
  }

  /** Sets an attribute. A double is taken as an SVG coordinate, and is rounded to one decimal. */
  HtmlElement with(String name, Object value) {
    attributes.put(name, value instanceof Double number ? coordinate(number) : value.toString());
    return this;
  }

  static String coordinate(double value) {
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
      if (child instanceof HtmlElement element) {
        element.write(out);
      } else {
        out.append(child instanceof RawText code ? code.source() : escape(child.toString()));
      }
    }
    if (!VOID_TAGS.contains(tag)) {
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

  private record RawText(String source) {}
}
