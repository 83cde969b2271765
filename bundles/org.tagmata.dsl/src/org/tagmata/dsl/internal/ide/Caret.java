package org.tagmata.dsl.internal.ide;

import java.util.Optional;
import java.util.stream.Stream;
import org.tagmata.core.catalog.Catalog;
import org.tagmata.core.catalog.Word;
import org.tagmata.core.catalog.WordKind;
import org.tagmata.dsl.internal.syntax.Names;
import org.tagmata.dsl.internal.syntax.Span;
import org.tagmata.dsl.internal.syntax.Token;
import org.tagmata.dsl.internal.syntax.Token.Kind;
import org.tagmata.dsl.internal.syntax.Tokens;

/**
 * The position of the caret in the structure of a script, from which completion decides what to propose.
 * @param classifier the script's tokens, classified
 * @param index the index of the word that is being typed, or else of the next token
 * @param span the span of the word that is being typed; empty if none has been begun
 * @param prefix the part of that word before the caret
 */
record Caret(Skim skim, int index, Span span, String prefix) {
  /**
   * Returns the context at an offset. There is none inside a comment, a number or quoted text.
   */
  static Optional<Caret> at(Tokens tokens, int offset) {
    for (var comment : tokens.comments()) {
      if (comment.offset() < offset
          && offset < comment.end() + (comment.kind() == Kind.LINE_COMMENT ? 1 : 0)) {
        return Optional.empty();
      }
    }
    int index = tokens.indexAt(offset - 1);
    var token = tokens.get(index);
    boolean inside = token.offset() < offset;
    if (inside && token.kind() == Kind.WORD) {
      String prefix = token.text().substring(0, offset - token.offset()).replace("`", "");
      return Optional.of(new Caret(new Skim(tokens), index, Span.of(token), prefix));
    }
    if (inside && (token.kind() != Kind.SYMBOL || offset < token.end())) {
      return Optional.empty();
    }
    return Optional.of(
        new Caret(new Skim(tokens), inside ? index + 1 : index, new Span(offset, offset), ""));
  }

  Tokens tokens() {
    return skim.tokens();
  }

  /**
   * Returns the token before the word that is being typed.
   */
  Token last() {
    return tokens().get(index - 1);
  }

  /**
   * Returns the token after the word that is being typed.
   */
  Token next() {
    return tokens().get(span.length() > 0 ? index + 1 : index);
  }

  /**
   * Returns the keyword of the block around the caret, such as "joint"; empty at the top level.
   */
  String block() {
    return skim.block(index);
  }

  /**
   * Returns the index of the first token of the statement that the caret is in or follows.
   */
  int statement() {
    return statementBefore(index);
  }

  /**
   * Returns the first word of the statement that the caret is in or follows; empty if there is none.
   */
  String clause() {
    return statement() == index ? "" : tokens().get(statement()).text();
  }

  /**
   * Returns the kind of catalog word that a call starting at a token must be. It is empty inside a value, where the position does not decide the kind.
   */
  Optional<WordKind> kindAt(int at) {
    var before = tokens().get(at - 1);
    String block = skim.block(at);
    String clause = tokens().get(statementBefore(at)).text();
    if (tokens().get(tokens().openBefore(at)).is("(", "[")) {
      return Optional.empty();
    }
    if (block.equals("brain")) {
      return Optional.of(WordKind.NEURON).filter(kind -> before.is("="));
    }
    if (block.equals("joint") && (before.is(":") || skim.isFree(at))) {
      return Optional.of(
          before.is(":") && clause.equals("muscle") ? WordKind.MUSCLE : WordKind.ACTUATOR);
    }
    if (before.is(":")) {
      return Optional.of(clause.equals("joint") ? WordKind.JOINT : WordKind.SHAPE);
    }
    return Optional.ofNullable(
        switch (skim.isKeyword(at - 1) ? before.text() : "") {
          case "shape" -> WordKind.SHAPE;
          case "world" -> WordKind.ENGINE;
          case "on" -> WordKind.TERRAIN;
          case "with" -> clause.equals("evolve") ? WordKind.SEARCH : null;
          default -> null;
        });
  }

  /**
   * Returns the catalog word whose arguments a parenthesis opens. In {@code -> leg(...)} that is the first shape of the segment {@code leg}.
   */
  Optional<Word> callee(int open, Catalog catalog) {
    var name = tokens().get(open - 1);
    if (!tokens().get(open).is("(") || name.kind() != Kind.WORD) {
      return Optional.empty();
    }
    if (skim.isKeyword(open - 1) || skim.isSetting(open - 1)) {
      return name.is("brain") ? catalog.find(WordKind.BLOCK, "brain") : Optional.empty();
    }
    if (name.is("around") && tokens().get(open - 2).is("at")) {
      return catalog.find(WordKind.BLOCK, "around");
    }
    if (name.is("auto") && tokens().get(open - 2).is("world")) {
      return catalog.find(WordKind.BLOCK, "auto");
    }
    if (tokens().get(open - 2).is("->")) {
      return skim.declared("segment").stream()
          .filter(segment -> tokens().get(segment).is(name.text()))
          .findFirst()
          .flatMap(segment -> catalog.find(WordKind.SHAPE, tokens().get(segment + 2).text()));
    }
    return kindAt(open - 1)
        .map(Stream::of)
        .orElseGet(() -> Stream.of(WordKind.FUNCTION, WordKind.MEASURE))
        .flatMap(kind -> catalog.find(kind, Names.read(name.text())).stream())
        .findFirst();
  }

  private int statementBefore(int at) {
    var before = tokens().get(at - 1);
    if (at == 0 || before.is("{")) {
      return at;
    }
    int opener = before.closes() ? tokens().partner(at - 1) : -1;
    return skim.statement(opener < 0 ? at - 1 : opener);
  }
}
