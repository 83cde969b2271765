package org.tagmata.diagram.edit;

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
import org.tagmata.diagram.graph.CreatureDraft;
import org.tagmata.dsl.ide.ScriptEdit;
import org.tagmata.dsl.syntax.ScriptToken;
import org.tagmata.dsl.syntax.TextSpan;
import org.tagmata.model.Input;
import org.tagmata.model.Neuron;
import org.tagmata.model.Wire;
import org.tagmata.model.value.Numbers;

/**
 * The edits of the weighted sums that are a neuron's inputs, such as {@code 0.8 * clock - pitch +
 * 0.2}. An input with no terms is written as 0, which keeps the later inputs in their places.
 */
record WeightedSumEdits(CreatureDraft draft) {
  /**
   * Returns the edit that adds a term to an input, which need not be written yet.
   *
   * @param source the path that the term reads, or null for a constant
   */
  ScriptEdit add(Neuron neuron, int port, double weight, @Nullable String source, boolean off) {
    var splicer = new TextSplicer(draft);
    var inputs = neuron.getInputs();
    String rest = Objects.requireNonNullElse(source, "") + (off ? " off" : "");
    if (port < inputs.size()) {
      var input = inputs.get(port);
      return isEmpty(input)
          ? splicer.replace(input, factorText(weight, true, source == null) + rest)
          : splicer.insert(
              CreatureDraft.span(input).end(),
              " " + factorText(weight, false, source == null) + rest);
    }
    String text =
        "0, ".repeat(port - inputs.size()) + factorText(weight, true, source == null) + rest;
    if (!inputs.isEmpty()) {
      return splicer.insert(CreatureDraft.span(inputs.get(inputs.size() - 1)).end(), ", " + text);
    }
    return neuron.getArguments().isEmpty()
        ? splicer.append(closingParenthesis(neuron), text)
        : splicer.insert(CreatureDraft.span(neuron.getArguments().get(0)).offset(), text + ", ");
  }

  /**
   * Returns the edits that remove some of a neuron's wires, and the trailing optional inputs that
   * this leaves empty.
   */
  List<ScriptEdit> remove(Neuron neuron, Set<? extends EObject> removed) {
    var splicer = new TextSplicer(draft);
    var inputs = neuron.getInputs();
    long required =
        neuron.getKind() == null
            ? 1
            : draft
                .catalog()
                .find(WordKind.NEURON, neuron.getKind())
                .map(word -> word.inputs().stream().filter(Word.Port::required).count())
                .orElse(0L);
    int count = inputs.size();
    while (count > required
        && (removed.containsAll(inputs.get(count - 1).getWires())
            || (count < inputs.size() && isEmpty(inputs.get(count - 1))))) {
      count--;
    }
    var edits =
        new ArrayList<>(splicer.remove(operands(neuron), inputs.subList(count, inputs.size())));
    for (var input : inputs.subList(0, count)) {
      var wires = input.getWires();
      var first = wires.stream().filter(wire -> !removed.contains(wire)).findFirst().orElse(null);
      for (int index = 0; index < wires.size(); index++) {
        var wire = wires.get(index);
        var span = CreatureDraft.span(wire);
        if (first == null && index == 0) {
          edits.add(new ScriptEdit(span, "0"));
        } else if (wire == first && index > 0) {
          edits.add(
              new ScriptEdit(
                  factorSpan(wire), factorText(wire.getWeight(), true, wire.getSource() == null)));
        } else if (removed.contains(wire)) {
          // The space between this term and the terms that stay is removed too, unless it holds a
          // comment.
          var withSpace =
              first != null && index < wires.indexOf(first)
                  ? new TextSpan(span.offset(), splicer.tokenAfter(span.end()).offset())
                  : new TextSpan(splicer.tokenBefore(span.offset()).end(), span.end());
          edits.add(
              new ScriptEdit(
                  withSpace.textIn(draft.text()).strip().length() == span.length()
                      ? withSpace
                      : span,
                  ""));
        }
      }
    }
    return edits;
  }

  ScriptEdit setWeight(Wire wire, double weight) {
    boolean first = ((Input) wire.eContainer()).getWires().get(0) == wire;
    return new ScriptEdit(factorSpan(wire), factorText(weight, first, wire.getSource() == null));
  }

  /** Returns the parenthesis that ends a neuron's call. */
  ScriptToken closingParenthesis(Neuron neuron) {
    var splicer = new TextSplicer(draft);
    return neuron.getPosition() == null
        ? splicer.lastToken(neuron)
        : splicer.tokenBefore(CreatureDraft.span(neuron.getPosition()).offset());
  }

  /** Returns a neuron's inputs and named arguments, in the order in which they are written. */
  static List<EObject> operands(Neuron neuron) {
    return Stream.<EObject>concat(neuron.getInputs().stream(), neuron.getArguments().stream())
        .sorted(Comparator.comparingInt(each -> CreatureDraft.span(each).offset()))
        .toList();
  }

  static boolean isEmpty(Input input) {
    var first = input.getWires().get(0);
    return input.getWires().size() == 1 && first.getSource() == null && first.getWeight() == 0;
  }

  private TextSpan factorSpan(Wire wire) {
    var span = CreatureDraft.span(wire);
    var splicer = new TextSplicer(draft);
    int end =
        wire.getSource() != null
            ? CreatureDraft.span(wire.getSource()).offset()
            : wire.isOff()
                ? splicer.tokenBefore(splicer.lastToken(wire).offset()).end()
                : span.end();
    return new TextSpan(span.offset(), end);
  }

  /** Returns what precedes a term's path: its sign, and its weight unless that is 1. */
  private static String factorText(double weight, boolean first, boolean constant) {
    String sign = first ? (weight < 0 ? "-" : "") : weight < 0 ? "- " : "+ ";
    String magnitude = Numbers.format(Math.abs(weight));
    return sign + (constant ? magnitude : Math.abs(weight) == 1 ? "" : magnitude + " * ");
  }
}
