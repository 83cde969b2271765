package org.tagmata.dsl.internal.print;

import static org.tagmata.dsl.internal.print.Layout.INDENT;

import java.util.BitSet;
import java.util.regex.Pattern;
import org.eclipse.emf.ecore.EObject;
import org.tagmata.dsl.internal.read.ScriptFile;
import org.tagmata.dsl.internal.syntax.Roles;
import org.tagmata.dsl.internal.syntax.Syntax;
import org.tagmata.dsl.internal.syntax.Token;
import org.tagmata.dsl.internal.syntax.Token.Kind;
import org.tagmata.dsl.internal.syntax.Tokens;
import org.tagmata.model.Actuator;
import org.tagmata.model.BudgetClause;
import org.tagmata.model.Clause;
import org.tagmata.model.Collision;
import org.tagmata.model.Joint;
import org.tagmata.model.KeepClause;
import org.tagmata.model.Named;
import org.tagmata.model.Neuron;
import org.tagmata.model.Pin;
import org.tagmata.model.Property;
import org.tagmata.model.Shape;
import org.tagmata.model.UntilClause;

/**
 * Formats the text of a script. It changes only the white space between tokens and inside comments.
 * <p>Line breaks are kept, with at most one blank line in a row. A block stays on one line if it was written so and fits; any other block gets a line for each statement. All lines get the line end of the first.
 */
public final class Formatter {
  private static final Pattern LINE_END = Pattern.compile("\r\n|\r|\n");

  private final Tokens tokens;
  private final Spacing spacing;
  private final BitSet statements = new BitSet();
  private final BitSet ownLine = new BitSet();
  private final BitSet broken = new BitSet();

  /**
   * For the token index of each opening bracket, the indent of its contents, in columns.
   */
  private final int[] inner;

  private final StringBuilder out = new StringBuilder();
  private int lineIndent;
  private int nextComment;
  private Token last;

  private Formatter(Syntax syntax) {
    tokens = syntax.tokens();
    var roles = new Roles(syntax);
    spacing = new Spacing(tokens, roles);
    inner = new int[tokens.size()];
    last = tokens.get(-1);
    syntax.script().eAllContents().forEachRemaining(this::mark);
    for (int index = 0; index < tokens.size(); index++) {
      if (roles.isKeyword(index)
          && tokens.get(index).is("mirrored", "terminal", "shape", "brain")) {
        statements.set(index);
        ownLine.set(index, tokens.get(index).is("shape", "brain"));
      }
    }
  }

  /**
   * Returns the formatted text, or the unchanged text if it has a syntax error.
   */
  public static String format(Syntax syntax) {
    return syntax.error() == null ? new Formatter(syntax).run() : syntax.tokens().text();
  }

  /**
   * Returns the formatted contents of a file in its own encoding, or the unchanged bytes if it has a syntax error.
   */
  public static byte[] format(ScriptFile file) {
    return file.error().isPresent() ? file.bytes() : file.encoding().encode(format(file.syntax()));
  }

  /**
   * If an element is a statement, records its first token and whether it needs a line of its own.
   */
  private void mark(EObject element) {
    boolean property = element instanceof Property && !(element.eContainer() instanceof Shape);
    if (property
        || element instanceof Named
        || element instanceof Clause
        || element instanceof Collision
        || element instanceof Neuron
        || element instanceof Pin) {
      int first = tokens.indexAt(Syntax.span(element).orElseThrow().offset());
      boolean shares =
          (element.eContainer() instanceof Joint && (property || element instanceof Actuator))
              || element instanceof BudgetClause
              || element instanceof UntilClause
              || element instanceof KeepClause;
      statements.set(first);
      ownLine.set(first, !shares);
    }
  }

  private String run() {
    for (int index = 0; index <= tokens.size(); index++) {
      var token = tokens.get(index);
      boolean commented = comments(index);
      if (index == tokens.size()) {
        break;
      }
      int breaks = breaksBefore(token);
      if (mustStartLine(index)
          && !(commented && last.kind() == Kind.BLOCK_COMMENT && breaks == 0)) {
        breaks = token.is("}") ? 1 : Math.max(1, breaks);
      } else if (token.is("{") && !commented) {
        breaks = 0;
      }
      put(token, breaks, indent(index), commented || spacing.before(index));
      if (token.is("{")) {
        inner[index] = blockIndent(index) + INDENT;
        broken.set(index, isBroken(index));
      } else if (token.opens()) {
        inner[index] = lineIndent + INDENT;
      }
    }
    var lineEnd = LINE_END.matcher(tokens.text());
    return out.append('\n').toString().replace("\n", lineEnd.find() ? lineEnd.group() : "\n");
  }

  /**
   * Writes the comments before a token, and returns whether there were any.
   */
  private boolean comments(int index) {
    int first = nextComment;
    var comments = tokens.comments();
    for (;
        nextComment < comments.size()
            && comments.get(nextComment).offset() < tokens.get(index).offset();
        nextComment++) {
      var comment = comments.get(nextComment);
      int indent = indent(index) + (tokens.get(index).closes() ? INDENT : 0);
      put(comment, breaksBefore(comment), indent, true);
    }
    return nextComment > first;
  }

  private void put(Token token, int breaks, int indent, boolean spaced) {
    if (breaks > 0 && !out.isEmpty()) {
      out.append(breaks > 1 && !last.opens() && !token.closes() ? "\n\n" : "\n");
      out.append(" ".repeat(indent));
      lineIndent = indent;
    } else if (spaced && !out.isEmpty()) {
      out.append(' ');
    }
    out.append(token.kind().isComment() ? tidy(token) : token.text());
    last = token;
  }

  /**
   * Returns a comment with each line that starts with a star aligned under the comment's first star. Other lines lose only their trailing spaces.
   */
  private String tidy(Token comment) {
    var text = new StringBuilder();
    for (var line : LINE_END.split(comment.text())) {
      text.append(text.isEmpty() ? "" : "\n");
      boolean starred = line.strip().startsWith("*");
      text.append(starred ? " ".repeat(lineIndent + 1) + line.strip() : line.stripTrailing());
    }
    return text.toString();
  }

  private int breaksBefore(Token token) {
    return tokens.line(token.offset()) - tokens.line(Math.max(0, last.end()));
  }

  private boolean mustStartLine(int index) {
    int open = tokens.openBefore(index);
    return open < 0
        ? ownLine.get(index)
        : broken.get(open)
            && (ownLine.get(index) || open == index - 1 || tokens.get(index).is("}"));
  }

  private int indent(int index) {
    int open = tokens.openBefore(index);
    var token = tokens.get(index);
    if (token.closes()) {
      return inner[open] - INDENT;
    }
    int indent = open < 0 ? 0 : inner[open];
    boolean continues =
        !tokens.get(open).is("(", "[")
            && !statements.get(index)
            && !token.is("{")
            && index > 0
            && index < tokens.size();
    return continues ? indent + INDENT : indent;
  }

  private int blockIndent(int index) {
    return tokens.parent(index) < 0 ? 0 : inner[tokens.parent(index)];
  }

  /**
   * Returns whether the block that a brace opens was written on several lines, or is too wide for one.
   */
  private boolean isBroken(int open) {
    int close = tokens.partner(open);
    if (tokens.lineOf(open) < tokens.lineOf(close)) {
      return true;
    }
    int parent = tokens.parent(open);
    int width = out.length() - out.lastIndexOf("\n") - 1;
    for (int index = open + 1; index <= close && width <= Layout.WIDTH; index++) {
      width += tokens.get(index).text().length() + (spacing.before(index) ? 1 : 0);
    }
    return width > Layout.WIDTH && close > open + 1 && (parent < 0 || broken.get(parent));
  }
}
