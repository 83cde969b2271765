package org.tagmata.compiler.measure;

import java.util.List;
import java.util.stream.Collectors;
import org.tagmata.compiler.brain.PathResolver;
import org.tagmata.model.Binary;
import org.tagmata.model.Call;
import org.tagmata.model.Conditional;
import org.tagmata.model.Expression;
import org.tagmata.model.Literal;
import org.tagmata.model.Negation;
import org.tagmata.model.Reference;
import org.tagmata.model.Sequence;

/** Writes an expression on one line, for the label of a measure. Params keep their names. */
final class ExpressionText {
  /** The operators from the loosest to the tightest. */
  private static final List<List<String>> LEVELS =
      List.of(
          List.of("if"),
          List.of("or"),
          List.of("and"),
          List.of("<", "<=", ">", ">="),
          List.of("+", "-"),
          List.of("*", "/"));

  private ExpressionText() {}

  static String of(Expression expression) {
    return of(expression, 0);
  }

  /** Writes an expression, in parentheses if its operator is looser than a level. */
  private static String of(Expression expression, int level) {
    if (expression instanceof Binary binary) {
      return infix(binary.getLeft(), binary.getOperator(), binary.getRight(), level);
    } else if (expression instanceof Conditional conditional) {
      return infix(conditional.getValue(), "if", conditional.getCondition(), level);
    } else if (expression instanceof Negation negation) {
      return "-" + of(negation.getOperand(), LEVELS.size());
    } else if (expression instanceof Reference reference) {
      return PathResolver.text(reference.getPath());
    } else if (expression instanceof Sequence list) {
      return list.getElements().stream()
          .map(ExpressionText::of)
          .collect(Collectors.joining(", ", "[", "]"));
    } else if (expression instanceof Call call) {
      return call.getArguments().stream()
          .map(each -> (each.getName() == null ? "" : each.getName() + ": ") + of(each.getValue()))
          .collect(Collectors.joining(", ", call.getName() + "(", ")"));
    }
    return ((Literal) expression).getValue().toString();
  }

  private static String infix(Expression left, String operator, Expression right, int outer) {
    int level = 0;
    while (!LEVELS.get(level).contains(operator)) {
      level++;
    }
    var text = of(left, level) + " " + operator + " " + of(right, level + 1);
    return level < outer ? "(" + text + ")" : text;
  }
}
