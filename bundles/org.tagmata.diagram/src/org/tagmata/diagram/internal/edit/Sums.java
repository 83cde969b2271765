package org.tagmata.diagram.internal.edit;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EObject;
import org.jspecify.annotations.Nullable;
import org.tagmata.core.catalog.Word;
import org.tagmata.core.catalog.WordKind;
import org.tagmata.diagram.internal.graph.Draft;
import org.tagmata.dsl.internal.ide.Edit;
import org.tagmata.dsl.internal.syntax.Span;
import org.tagmata.dsl.internal.syntax.Token;
import org.tagmata.model.Input;
import org.tagmata.model.Neuron;
import org.tagmata.model.Wire;
import org.tagmata.model.value.Numbers;

/**
 * The edits of the weighted sums that are a neuron's inputs, such as {@code 0.8 * clock - pitch + 0.2}. An input with no terms is written as 0, which keeps the later inputs in their places.
 */
record Sums(Draft draft) {
  /**
   * Returns the edit that adds a term to an input, which need not be written yet.
   * @param source the path that the term reads, or null for a constant
   */
  Edit add(Neuron line, int port, double weight, @Nullable String source, boolean off) {
    var splices = new Splices(draft);
    var inputs = line.getInputs();
    String rest = Objects.requireNonNullElse(source, "") + (off ? " off" : "");
    if (port < inputs.size()) {
      var input = inputs.get(port);
      return isEmpty(input)
          ? splices.replace(input, factor(weight, true, source == null) + rest)
          : splices.insert(
              Draft.span(input).end(), " " + factor(weight, false, source == null) + rest);
    }
    String text = "0, ".repeat(port - inputs.size()) + factor(weight, true, source == null) + rest;
    if (!inputs.isEmpty()) {
      return splices.insert(Draft.span(inputs.get(inputs.size() - 1)).end(), ", " + text);
    }
    return line.getArguments().isEmpty()
        ? splices.append(closer(line), text)
        : splices.insert(Draft.span(line.getArguments().get(0)).offset(), text + ", ");
  }

  /**
   * Returns the edits that remove some of a neuron's wires, and the trailing optional inputs that this leaves empty.
   */
  List<Edit> remove(Neuron line, Set<? extends EObject> gone) {
    var splices = new Splices(draft);
    var inputs = line.getInputs();
    long required =
        line.getKind() == null
            ? 1
            : draft
                .catalog()
                .find(WordKind.NEURON, line.getKind())
                .map(word -> word.inputs().stream().filter(Word.Port::required).count())
                .orElse(0L);
    int count = inputs.size();
    while (count > required
        && (gone.containsAll(inputs.get(count - 1).getWires())
            || (count < inputs.size() && isEmpty(inputs.get(count - 1))))) {
      count--;
    }
    var edits =
        new ArrayList<>(splices.remove(operands(line), inputs.subList(count, inputs.size())));
    for (var input : inputs.subList(0, count)) {
      var wires = input.getWires();
      var first = wires.stream().filter(wire -> !gone.contains(wire)).findFirst().orElse(null);
      for (int index = 0; index < wires.size(); index++) {
        var wire = wires.get(index);
        var span = Draft.span(wire);
        if (first == null && index == 0) {
          edits.add(new Edit(span, "0"));
        } else if (wire == first && index > 0) {
          edits.add(
              new Edit(factorOf(wire), factor(wire.getWeight(), true, wire.getSource() == null)));
        } else if (gone.contains(wire)) {
          // The space between this term and the terms that stay is removed too, unless it holds a
          // comment.
          var wide =
              first != null && index < wires.indexOf(first)
                  ? new Span(span.offset(), splices.after(span.end()).offset())
                  : new Span(splices.before(span.offset()).end(), span.end());
          edits.add(
              new Edit(wide.in(draft.text()).strip().length() == span.length() ? wide : span, ""));
        }
      }
    }
    return edits;
  }

  Edit weigh(Wire wire, double weight) {
    boolean first = ((Input) wire.eContainer()).getWires().get(0) == wire;
    return new Edit(factorOf(wire), factor(weight, first, wire.getSource() == null));
  }

  /**
   * Returns the parenthesis that ends a neuron's call.
   */
  Token closer(Neuron line) {
    var splices = new Splices(draft);
    return line.getPosition() == null
        ? splices.last(line)
        : splices.before(Draft.span(line.getPosition()).offset());
  }

  /**
   * Returns a neuron's inputs and named arguments, in the order in which they are written.
   */
  static List<EObject> operands(Neuron line) {
    return Stream.<EObject>concat(line.getInputs().stream(), line.getArguments().stream())
        .sorted(Comparator.comparingInt(each -> Draft.span(each).offset()))
        .toList();
  }

  static boolean isEmpty(Input input) {
    var first = input.getWires().get(0);
    return input.getWires().size() == 1 && first.getSource() == null && first.getWeight() == 0;
  }

  private Span factorOf(Wire wire) {
    var span = Draft.span(wire);
    var splices = new Splices(draft);
    int end =
        wire.getSource() != null
            ? Draft.span(wire.getSource()).offset()
            : wire.isOff() ? splices.before(splices.last(wire).offset()).end() : span.end();
    return new Span(span.offset(), end);
  }

  /**
   * Returns what precedes a term's path: its sign, and its weight unless that is 1.
   */
  private static String factor(double weight, boolean first, boolean constant) {
    String sign = first ? (weight < 0 ? "-" : "") : weight < 0 ? "- " : "+ ";
    String size = Numbers.format(Math.abs(weight));
    return sign + (constant ? size : Math.abs(weight) == 1 ? "" : size + " * ");
  }
}
