package org.tagmata.dsl.print;

import static org.tagmata.dsl.print.LineWrapper.BREAK;
import static org.tagmata.dsl.print.LineWrapper.END;
import static org.tagmata.dsl.print.LineWrapper.GROUP;
import static org.tagmata.dsl.print.LineWrapper.NEST;

import java.util.ArrayList;
import java.util.List;
import org.eclipse.emf.ecore.EObject;
import org.tagmata.dsl.syntax.Identifiers;
import org.tagmata.dsl.syntax.StringLiterals;
import org.tagmata.model.Argument;
import org.tagmata.model.Binary;
import org.tagmata.model.Call;
import org.tagmata.model.Conditional;
import org.tagmata.model.Expression;
import org.tagmata.model.Input;
import org.tagmata.model.Literal;
import org.tagmata.model.Negation;
import org.tagmata.model.Neuron;
import org.tagmata.model.Path;
import org.tagmata.model.Phase;
import org.tagmata.model.Position;
import org.tagmata.model.Range;
import org.tagmata.model.Reference;
import org.tagmata.model.Sequence;
import org.tagmata.model.Step;
import org.tagmata.model.Text;
import org.tagmata.model.Tuple;
import org.tagmata.model.Wire;
import org.tagmata.model.util.ModelSwitch;
import org.tagmata.model.value.Numbers;

/**
 * Prints the parts of statements, such as expressions, paths and wires, as text with the marks of
 * {@link LineWrapper}. It adds parentheses where precedence requires them.
 */
final class ExpressionPrinter extends ModelSwitch<String> {
  private static final ExpressionPrinter INSTANCE = new ExpressionPrinter();

  private ExpressionPrinter() {}

  static String of(EObject element) {
    return INSTANCE.doSwitch(element);
  }

  /** Returns the printed elements, separated by commas. */
  static String commaSeparated(List<? extends EObject> elements) {
    var text = new StringBuilder();
    for (var element : elements) {
      if (!text.isEmpty()) {
        text.append(',').append(BREAK);
      }
      text.append(GROUP).append(of(element)).append(END);
    }
    return text.toString();
  }

  static String parenthesised(List<? extends EObject> elements) {
    return "(" + NEST + commaSeparated(elements) + END + ")";
  }

  /** Returns the arguments in parentheses, or empty text if there are none. */
  static String optionalArguments(List<Argument> arguments) {
    return arguments.isEmpty() ? "" : parenthesised(arguments);
  }

  @Override
  public String caseLiteral(Literal literal) {
    return literal.getMin() == null
        ? literal.getValue().toString()
        : literal.getValue() + " in " + literal.getMin() + " .. " + literal.getMax();
  }

  @Override
  public String caseText(Text text) {
    return StringLiterals.quote(text.getValue());
  }

  @Override
  public String caseReference(Reference reference) {
    return casePath(reference.getPath());
  }

  @Override
  public String caseCall(Call call) {
    return Identifiers.quoteIfNeeded(call.getName()) + parenthesised(call.getArguments());
  }

  @Override
  public String caseArgument(Argument argument) {
    String name = argument.getName();
    return (name == null ? "" : Identifiers.quoteIfNeeded(name) + ": ") + of(argument.getValue());
  }

  @Override
  public String caseTuple(Tuple tuple) {
    return parenthesised(tuple.getElements());
  }

  @Override
  public String caseSequence(Sequence sequence) {
    return "[" + NEST + commaSeparated(sequence.getElements()) + END + "]";
  }

  @Override
  public String caseRange(Range range) {
    return operand(range.getLow(), Precedence.SUM)
        + " .. "
        + operand(range.getHigh(), Precedence.SUM);
  }

  @Override
  public String caseBinary(Binary binary) {
    var precedence = Precedence.of(binary);
    var tighter = Precedence.values()[precedence.ordinal() + 1];
    String left =
        operand(binary.getLeft(), precedence == Precedence.COMPARISON ? tighter : precedence);
    String right = GROUP + operand(binary.getRight(), tighter) + END;
    return left + BREAK + binary.getOperator() + " " + right;
  }

  @Override
  public String caseNegation(Negation negation) {
    return "-" + operand(negation.getOperand(), Precedence.ATOM);
  }

  @Override
  public String caseConditional(Conditional conditional) {
    String condition = GROUP + operand(conditional.getCondition(), Precedence.OR) + END;
    return operand(conditional.getValue(), Precedence.OR) + BREAK + "if " + condition;
  }

  @Override
  public String casePath(Path path) {
    var text = new StringBuilder();
    for (var step : path.getSteps()) {
      text.append(text.isEmpty() ? "" : ".").append(caseStep(step));
    }
    return text.toString();
  }

  @Override
  public String caseStep(Step step) {
    String name = Identifiers.quoteIfNeeded(step.getName());
    return step.getIndex() == null ? name : name + "[" + step.getIndex() + "]";
  }

  @Override
  public String caseNeuron(Neuron neuron) {
    var operands = new ArrayList<EObject>(neuron.getInputs());
    operands.addAll(neuron.getArguments());
    String value =
        neuron.getKind() == null
            ? commaSeparated(operands)
            : Identifiers.quoteIfNeeded(neuron.getKind()) + parenthesised(operands);
    String position = neuron.getPosition() == null ? "" : BREAK + of(neuron.getPosition());
    return casePath(neuron.getTarget()) + " = " + value + position;
  }

  /** Prints an input as the sum of its wires, or as 0 if it has none. */
  @Override
  public String caseInput(Input input) {
    var text = new StringBuilder();
    for (var wire : input.getWires()) {
      if (text.isEmpty()) {
        text.append(caseWire(wire));
      } else {
        text.append(BREAK)
            .append(isNegative(wire.getWeight()) ? "- " : "+ ")
            .append(unsignedWire(wire));
      }
    }
    return text.isEmpty() ? "0" : text.toString();
  }

  @Override
  public String caseWire(Wire wire) {
    return (isNegative(wire.getWeight()) ? "-" : "") + unsignedWire(wire);
  }

  @Override
  public String casePosition(Position position) {
    return "@(" + signed(position.getX()) + ", " + signed(position.getY()) + ")";
  }

  @Override
  public String casePhase(Phase phase) {
    return Identifiers.quoteIfKeyword(phase.getKind())
        + " "
        + of(phase.getDuration())
        + (phase.isSteps() ? " steps" : "");
  }

  @Override
  public String defaultCase(EObject element) {
    throw new IllegalArgumentException("cannot print a " + element.eClass().getName());
  }

  private static String unsignedWire(Wire wire) {
    double magnitude = Math.abs(wire.getWeight());
    String term =
        wire.getSource() == null
            ? signed(magnitude)
            : (magnitude == 1 ? "" : signed(magnitude) + " * ") + of(wire.getSource());
    return wire.isOff() ? term + " off" : term;
  }

  private static String signed(double number) {
    if (!Double.isFinite(number)) {
      throw new IllegalArgumentException("a script cannot hold the number " + number);
    }
    return (isNegative(number) ? "-" : "") + Numbers.format(Math.abs(number));
  }

  /** Returns whether the sign bit is set, so that -0 keeps its sign. */
  private static boolean isNegative(double number) {
    return Math.copySign(1, number) < 0;
  }

  private static String operand(Expression operand, Precedence minimum) {
    return Precedence.of(operand).compareTo(minimum) < 0
        ? parenthesised(List.of(operand))
        : of(operand);
  }

  /** The precedence levels of expressions, from the loosest to the tightest. */
  private enum Precedence {
    CONDITIONAL,
    OR,
    AND,
    COMPARISON,
    RANGE,
    SUM,
    PRODUCT,
    UNARY,
    ATOM;

    static Precedence of(Expression expression) {
      if (expression instanceof Binary binary) {
        return switch (binary.getOperator()) {
          case "or" -> OR;
          case "and" -> AND;
          case "+", "-" -> SUM;
          case "*", "/" -> PRODUCT;
          default -> COMPARISON;
        };
      }
      if (expression instanceof Literal literal) {
        // The grammar needs no parentheses around a gene, but they help a reader.
        return literal.getMin() == null ? UNARY : CONDITIONAL;
      }
      if (expression instanceof Conditional) {
        return CONDITIONAL;
      }
      return expression instanceof Range ? RANGE : expression instanceof Negation ? UNARY : ATOM;
    }
  }
}
