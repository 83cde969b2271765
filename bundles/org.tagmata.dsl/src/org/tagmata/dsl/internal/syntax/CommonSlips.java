package org.tagmata.dsl.internal.syntax;

import org.jspecify.annotations.Nullable;
import org.tagmata.dsl.internal.syntax.Token.Kind;
import org.tagmata.model.value.Unit;

/**
 * Recognises mistakes that people often make, such as {@code 5 kg} for {@code 5kg}, from the tokens around the first one that the grammar rejects. Each gets its own message and, where possible, a quick fix.
 */
final class CommonSlips {
  private final Tokens tokens;
  private final int fault;
  private final Prospects prospects;

  CommonSlips(Tokens tokens, int fault, Prospects prospects) {
    this.tokens = tokens;
    this.fault = fault;
    this.prospects = prospects;
  }

  /**
   * Returns the mistake that explains the syntax error, or null if none of the known ones does.
   */
  @Nullable Slip find() {
    var slip = inNumber();
    slip = slip == null ? inName() : slip;
    slip = slip == null && inWires() ? inSum() : slip;
    return slip == null ? inPunctuation() : slip;
  }

  /**
   * Returns the token at a distance from the rejected one; a negative distance looks back.
   */
  private Token at(int ahead) {
    return tokens.get(fault + ahead);
  }

  private @Nullable Slip inNumber() {
    for (int comma = fault; comma >= fault - 2; comma--) {
      if (DecimalCommas.isCandidate(tokens, comma)
          && (comma == fault
              || DecimalCommas.isCertain(tokens, comma)
              || DecimalCommas.suspects(tokens).contains(comma))) {
        return DecimalCommas.slip(tokens, comma, true);
      }
    }
    // A unit after a space can pass for the start of the next statement, so look back too.
    for (int unit = fault; unit >= fault - 3; unit--) {
      var number = tokens.get(unit - 1);
      var word = tokens.get(unit);
      if (number.kind() == Kind.NUMBER
          && Character.isDigit(number.text().charAt(number.text().length() - 1))
          && word.kind() != Kind.END
          && !tokens.startsLine(unit)
          && Unit.of(word.text()).isPresent()) {
        String joined = number.text() + word.text();
        return new Slip(
            Span.of(number, word),
            "a unit follows its number with no space; write " + joined,
            joined);
      }
    }
    if (at(0).is(".") && at(-1).kind() == Kind.NUMBER && at(-1).touches(at(0))) {
      return new Slip(at(0), "a decimal point needs a digit after it; remove it, or add 0", "");
    }
    if (at(0).is("in") && !prospects.allows("Name") && !prospects.allows("ID") && !inWires()
        || at(0).is("in") && !inWires() && at(2).is("..")) {
      return new Slip(at(0), "'in' follows a plain number, as in 0.5 in 0.2 .. 0.9");
    }
    return null;
  }

  private @Nullable Slip inName() {
    var token = at(0);
    if (Names.isReserved(token.text()) && prospects.allows("Name") && !followsValue()) {
      String quoted = "`" + token.text() + "`";
      return new Slip(
          token,
          "'%s' is a reserved word; choose another name, or write %s"
              .formatted(token.text(), quoted),
          quoted);
    }
    if (at(-1).is("off") && token.is("=", ".")) {
      return new Slip(
          at(-1), "'off' is a reserved word; choose another name, or write `off`", "`off`");
    }
    if (Names.isReserved(token.text()) && at(1).is("=", ":")) {
      return new Slip(token, "'" + token.text() + "' is a reserved word; choose another name");
    }
    boolean declaring =
        at(-2).is("segment", "joint", "muscle", "param", "creature", "experiment", "stage");
    if (declaring && at(2).is(":", "=", "{") && token.is("-") && at(1).kind() == Kind.WORD) {
      return quote(at(-1), at(1), "a name with '-' in it");
    }
    if (declaring
        && at(1).is(":", "=", "{")
        && token.kind() == Kind.WORD
        && !tokens.startsLine(fault)) {
      return quote(at(-1), token, "a name with a space in it");
    }
    if (token.kind() == Kind.NUMBER
        && at(1).is(":", "=", "{")
        && prospects.allows("Name")
        && !prospects.allows("NUMBER")) {
      return quote(token, token, "a name that starts with a digit");
    }
    return null;
  }

  private boolean followsValue() {
    return at(-1).kind() == Kind.NUMBER || at(-1).closes();
  }

  private Slip quote(Token first, Token last, String what) {
    var span = Span.of(first, last);
    String quoted = "`" + span.in(tokens.text()) + "`";
    return new Slip(span, what + " goes in backticks: " + quoted, quoted);
  }

  /**
   * Returns whether the error is in a brain's weighted sum, and not in the value of a named argument.
   */
  private boolean inWires() {
    int open = tokens.openBefore(fault);
    if (tokens.opensBrain(open)) {
      return true;
    }
    for (int index = fault - 1; index > open; index--) {
      if (tokens.parent(index) == open && tokens.get(index).is(",", ":")) {
        return tokens.get(index).is(",") && tokens.opensBrain(tokens.parent(open));
      }
    }
    return tokens.opensBrain(tokens.parent(open));
  }

  private @Nullable Slip inSum() {
    var token = at(0);
    if (token.is("*")
        && at(-1).kind() != Kind.NUMBER
        && at(1).kind() == Kind.NUMBER
        && !at(-1).is(")")) {
      int first = fault - 1;
      while (tokens.get(first).is("]") || tokens.get(first - 1).is(".")) {
        first = tokens.get(first).is("]") ? tokens.partner(first) - 1 : first - 2;
      }
      String meant = at(1).text() + " * " + Span.of(tokens.get(first), at(-1)).in(tokens.text());
      return new Slip(
          Span.of(tokens.get(first), at(1)), "in a brain the weight comes first: " + meant, meant);
    }
    if (at(-1).is(")") && token.is("+", "-", "*", "/")
        || token.is("(") && at(-1).kind() == Kind.WORD) {
      return new Slip(
          token.is("(") ? at(-1) : token,
          "a neuron has a line of its own and cannot be part of a sum; name it, as in a = tanh(b), and use the name");
    }
    if (token.is("*") && at(-1).kind() != Kind.SYMBOL) {
      return new Slip(
          token,
          "a brain cannot multiply two names: a weight is a number, as in 0.5 * a; for two signals use a neuron, product(a, b)");
    }
    for (int name = fault; name >= fault - 1; name--) {
      var weight = tokens.get(name - 1);
      if (weight.kind() == Kind.NUMBER
          && tokens.get(name).kind() == Kind.WORD
          && !Names.isReserved(tokens.get(name).text())
          && !tokens.startsLine(name)
          && !tokens.get(name + 1).is(":")) {
        return new Slip(
            weight, "'*' is missing after '" + weight.text() + "'", weight.text() + " *");
      }
    }
    if (token.is("/")) {
      return new Slip(token, "a brain's sum has no '/'; use a weight, as in 0.5 * a");
    }
    if (token.is("in")) {
      return new Slip(
          token, "a weight is a gene without 'in'; set its range with brain(weights: -4 .. 4)");
    }
    if (token.is("(")) {
      return new Slip(
          token, "a brain's sum has no parentheses; give that part a line and a name of its own");
    }
    if (token.is("-") && at(-1).is("+", "-")) {
      return new Slip(
          Span.of(at(-1), token),
          "a wire has one sign, as in a - 0.5 * b",
          at(-1).is("+") ? "-" : "+");
    }
    return null;
  }

  private @Nullable Slip inPunctuation() {
    var token = at(0);
    if (token.is(")", "]") && at(-1).is(",")) {
      return new Slip(at(-1), "nothing follows this ','; remove it, or add a value", "");
    }
    if (token.is("=") && at(-1).is("=", ">", "<")) {
      return new Slip(Span.of(at(-1), token), "values are compared with <, <=, > or >=", null);
    }
    if (token.is("=") && tokens.get(tokens.openBefore(fault)).is("(") && at(-2).is("(", ",")) {
      return new Slip(
          token, "an argument is named with ':', as in " + at(-1).text() + ": value", ":");
    }
    if (token.is(".") && at(-1).is("..")) {
      return new Slip(Span.of(at(-1), token), "a range has two dots, as in 1 .. 5", "..");
    }
    if (token.is("=", ":")
        && tokens.startsLine(fault - 1)
        && prospects.allows("NUMBER")
        && at(-1).kind() == Kind.WORD) {
      return new Slip(
          token,
          "a setting has no '%s'; write '%s' and then its value%s"
              .formatted(
                  token.text(),
                  at(-1).text(),
                  token.is("=") ? ", or start the line with 'param'" : ""),
          "");
    }
    return null;
  }
}
