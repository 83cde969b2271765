package org.tagmata.diagram.internal.edit;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import org.eclipse.emf.ecore.EObject;
import org.jspecify.annotations.Nullable;
import org.tagmata.diagram.internal.graph.Draft;
import org.tagmata.diagram.internal.graph.Xy;
import org.tagmata.dsl.internal.ide.Edit;
import org.tagmata.dsl.internal.syntax.Span;
import org.tagmata.dsl.internal.syntax.Token;
import org.tagmata.model.Expression;
import org.tagmata.model.Position;

/**
 * Makes the smallest text edits that add to or remove from the blocks and lists of a script. The edits keep comments, indentation and line ends as the author wrote them.
 */
record Splices(Draft draft) {
  private static final String STEP = "    ";

  Edit replace(EObject element, String text) {
    return new Edit(Draft.span(element), text);
  }

  /**
   * Returns the edit that inserts text, with the line ends that the file uses.
   */
  Edit insert(int offset, String text) {
    return edit(offset, offset, text);
  }

  Token first(EObject element) {
    return draft.tokens().get(draft.tokens().indexAt(Draft.span(element).offset()));
  }

  Token last(EObject element) {
    return before(Draft.span(element).end());
  }

  Token before(int offset) {
    return draft.tokens().get(draft.tokens().indexAt(offset) - 1);
  }

  Token after(int offset) {
    return draft.tokens().get(draft.tokens().indexAt(offset));
  }

  /**
   * Returns the edit that removes a span and the space before it. If nothing else stands on the span's lines, the edit removes those lines.
   */
  Edit remove(Span span) {
    String text = draft.text();
    int start = lineStart(span.offset());
    int end = nextLine(span.end());
    if (!text.substring(start, span.offset()).isBlank()) {
      return edit(skipBlanks(span.offset(), -1), span.end(), "");
    }
    if (!text.substring(span.end(), end).isBlank()) {
      return edit(span.offset(), skipBlanks(span.end(), 1), "");
    }
    String following = text.substring(end, nextLine(end)).strip();
    boolean spare =
        start > 0
            && text.substring(lineStart(start - 1), start).isBlank()
            && (following.isEmpty() || following.startsWith("}"));
    return edit(spare ? lineStart(start - 1) : start, end, "");
  }

  Edit remove(EObject element) {
    return remove(Draft.span(element));
  }

  /**
   * Returns the edits that remove some items of a list, with their commas.
   */
  List<Edit> remove(List<? extends EObject> items, Collection<? extends EObject> gone) {
    var edits = new ArrayList<Edit>();
    boolean kept = false;
    for (var item : items) {
      if (!gone.contains(item)) {
        kept = true;
        continue;
      }
      var span = whole(item);
      var comma = kept ? before(span.offset()) : after(span.end());
      if (!comma.is(",")) {
        edits.add(edit(span.offset(), span.end(), ""));
      } else if (kept) {
        edits.add(edit(comma.offset(), comma.end(), ""));
        edits.add(
            draft.text().substring(comma.end(), span.offset()).isBlank()
                ? edit(comma.end(), span.end(), "")
                : edit(span.offset(), span.end(), ""));
      } else {
        edits.add(edit(span.offset(), span.end(), ""));
        int next = after(comma.end()).offset();
        edits.add(
            edit(
                comma.offset(),
                draft.text().substring(comma.end(), next).isBlank() ? next : comma.end(),
                ""));
      }
    }
    return edits;
  }

  /**
   * Returns the edit that appends an item to the list that a bracket closes.
   */
  Edit append(Token closer, String item) {
    var last = before(closer.offset());
    return insert(last.end(), last.opens() ? item : ", " + item);
  }

  /**
   * Returns the edit that replaces a position or, if there is none yet, inserts one at an offset.
   */
  Edit place(@Nullable Position old, int offset, Xy place) {
    return old == null ? insert(offset, " " + place.written()) : replace(old, place.written());
  }

  /**
   * Returns the edit that adds a short clause to an element's block, and creates the block if there is none.
   * @param after the offset after which the clause goes, on the same line, or -1 for the start of the block
   */
  Edit addClause(EObject owner, int after, String clause) {
    var closer = last(owner);
    if (!closer.is("}")) {
      return insert(closer.end(), " { " + clause + " }");
    }
    if (after >= 0) {
      return insert(after, " " + clause);
    }
    var opener = opener(closer);
    if (draft.tokens().line(opener.offset()) == draft.tokens().line(closer.offset())) {
      return insert(opener.end(), " " + clause + (opener.touches(after(opener.end())) ? " " : ""));
    }
    return insertLine(opener.end(), "\n" + inner(owner) + clause);
  }

  /**
   * Returns the edits that add lines at the end of an element's block. A missing block is created, and a block on one line is spread over several.
   */
  List<Edit> addLines(EObject owner, String lines, boolean apart) {
    var closer = last(owner);
    String outer = indent(Draft.span(owner).offset());
    if (!closer.is("}")) {
      return List.of(
          insert(closer.end(), " {" + indented(lines, outer + STEP) + "\n" + outer + "}"));
    }
    var opener = opener(closer);
    var previous = before(closer.offset());
    String text = (apart && !previous.equals(opener) ? "\n" : "") + indented(lines, inner(owner));
    int start = lineStart(closer.offset());
    if (draft.text().substring(start, closer.offset()).isBlank()) {
      return List.of(insert(start, text.substring(1) + "\n"));
    }
    var edits =
        new ArrayList<>(
            List.of(edit(skipBlanks(closer.offset(), -1), closer.offset(), text + "\n" + outer)));
    if (!previous.equals(opener) && lineStart(opener.offset()) == start) {
      edits.add(edit(opener.end(), skipBlanks(opener.end(), 1), "\n" + outer + STEP));
    }
    return edits;
  }

  /**
   * Returns the edit that adds lines after a statement, with an empty line between.
   */
  Edit addAfter(EObject statement, String lines) {
    var span = Draft.span(statement);
    return insertLine(span.end(), "\n" + indented(lines, indent(span.offset())));
  }

  /**
   * Returns a statement's text with some edits applied and its indentation removed.
   */
  String outdented(EObject statement, List<Edit> edits) {
    var span = Draft.span(statement);
    var moved =
        edits.stream()
            .sorted(Comparator.comparingInt(edit -> edit.span().offset()))
            .map(
                edit ->
                    new Edit(
                        new Span(
                            edit.span().offset() - span.offset(),
                            edit.span().end() - span.offset()),
                        edit.text()))
            .toList();
    return Edit.apply(moved, span.in(draft.text()))
        .replace("\r\n", "\n")
        .replace("\n" + indent(span.offset()), "\n");
  }

  /**
   * Returns the span of an item with the parentheses around it, which the model does not record.
   */
  private Span whole(EObject item) {
    var span = Draft.span(item);
    while (item instanceof Expression
        && before(span.offset()).is("(")
        && after(span.end()).is(")")) {
      span = Span.of(before(span.offset()), after(span.end()));
    }
    return span;
  }

  /**
   * Returns the edit that inserts text at an offset or, if a comment ends that line, after the comment.
   */
  private Edit insertLine(int offset, String text) {
    String rest = draft.text().substring(offset, nextLine(offset)).stripTrailing();
    return insert(rest.strip().startsWith("//") ? offset + rest.length() : offset, text);
  }

  /**
   * Returns the indentation of the statements in an element's block.
   */
  private String inner(EObject owner) {
    var first = after(opener(last(owner)).end());
    boolean alone =
        !first.is("}")
            && draft.text().substring(lineStart(first.offset()), first.offset()).isBlank();
    return alone ? indent(first.offset()) : indent(Draft.span(owner).offset()) + STEP;
  }

  private Token opener(Token closer) {
    return draft.tokens().get(draft.tokens().partner(draft.tokens().indexAt(closer.offset())));
  }

  private static String indented(String lines, String indent) {
    return lines
        .lines()
        .map(line -> line.isBlank() ? "\n" : "\n" + indent + line)
        .collect(Collectors.joining());
  }

  private String indent(int offset) {
    return draft.text().substring(lineStart(offset), skipBlanks(lineStart(offset), 1));
  }

  private int lineStart(int offset) {
    return draft.tokens().lineStart(draft.tokens().line(offset));
  }

  private int nextLine(int offset) {
    return draft.tokens().lineStart(draft.tokens().line(offset) + 1);
  }

  /**
   * Returns the offset past the spaces and tabs that adjoin an offset.
   * @param direction 1 for forward, -1 for backward
   */
  private int skipBlanks(int offset, int way) {
    int at = offset;
    int look = way < 0 ? -1 : 0;
    while (draft.text().startsWith(" ", at + look) || draft.text().startsWith("\t", at + look)) {
      at += way;
    }
    return at;
  }

  private Edit edit(int offset, int end, String text) {
    return new Edit(
        new Span(offset, end),
        text.contains("\n") && draft.text().contains("\r\n") ? text.replace("\n", "\r\n") : text);
  }
}
