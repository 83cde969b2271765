package org.tagmata.diagram.edit;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import org.eclipse.emf.ecore.EObject;
import org.jspecify.annotations.Nullable;
import org.tagmata.core.catalog.Parameter;
import org.tagmata.core.catalog.Word;
import org.tagmata.diagram.graph.CreatureDraft;
import org.tagmata.diagram.internal.graph.NetworkShape;
import org.tagmata.dsl.ide.ScriptEdit;
import org.tagmata.dsl.syntax.Identifiers;
import org.tagmata.dsl.syntax.TextSpan;
import org.tagmata.model.Argument;
import org.tagmata.model.Call;
import org.tagmata.model.Expression;
import org.tagmata.model.Joint;
import org.tagmata.model.Neuron;
import org.tagmata.model.Property;
import org.tagmata.model.Segment;
import org.tagmata.model.Shape;

/**
 * The place in a script where a value is written, or would be written if it were not left at its
 * default.
 *
 * @param value the value, or null if the script does not state it
 * @param insertion gives the edit that writes a value where there is none
 * @param removal gives the edits that restore the default
 */
record ValueSlot(
    @Nullable Expression value,
    Function<String, ScriptEdit> insertion,
    Supplier<List<ScriptEdit>> removal) {
  ScriptEdit write(String text) {
    return value == null ? insertion.apply(text) : new ScriptEdit(CreatureDraft.span(value), text);
  }

  /** Returns the slot of a value that cannot be left out. */
  static ValueSlot required(Expression value) {
    return new ValueSlot(
        value,
        text -> new ScriptEdit(CreatureDraft.span(value), text),
        () -> {
          throw new EditRefusedException("This needs a value.");
        });
  }

  /** Returns the slot of an argument of a call, which may be given by name or by position. */
  static ValueSlot argument(CreatureDraft draft, Call call, Word word, Parameter parameter) {
    var splicer = new TextSplicer(draft);
    var arguments = call.getArguments();
    int index = word.parameters().indexOf(parameter);
    var existing =
        arguments.stream()
            .filter(each -> parameter.name().equals(each.getName()))
            .findFirst()
            .or(
                () ->
                    arguments.stream()
                        .filter(each -> each.getName() == null)
                        .skip(index)
                        .findFirst())
            .orElse(null);
    var end = splicer.lastToken(call);
    String name = Identifiers.quoteIfNeeded(parameter.name()) + ": ";
    return new ValueSlot(
        existing == null ? null : existing.getValue(),
        text ->
            end.is(")")
                ? splicer.append(end, name + text)
                : splicer.insert(end.end(), "(" + name + text + ")"),
        () -> {
          var edits =
              new ArrayList<>(
                  splicer.remove(arguments, existing == null ? List.of() : List.of(existing)));
          // The positional arguments that followed the removed one now need their names.
          for (int later = index + 1;
              existing != null
                  && existing.getName() == null
                  && later < Math.min(arguments.size(), word.parameters().size());
              later++) {
            if (arguments.get(later).getName() == null) {
              edits.add(
                  splicer.insert(
                      CreatureDraft.span(arguments.get(later)).offset(),
                      word.parameters().get(later).name() + ": "));
            }
          }
          return edits;
        });
  }

  /** Returns the slot of a neuron's named argument. */
  static ValueSlot argument(CreatureDraft draft, Neuron neuron, String name) {
    var splicer = new TextSplicer(draft);
    var existing = NetworkShape.argument(neuron, name);
    return new ValueSlot(
        existing.orElse(null),
        text ->
            splicer.append(
                new WeightedSumEdits(draft).closingParenthesis(neuron), name + ": " + text),
        () ->
            splicer.remove(
                WeightedSumEdits.operands(neuron),
                existing.map(EObject::eContainer).stream().toList()));
  }

  /**
   * Returns the slot of a setting of the central brain. Writing to it creates that brain if the
   * script has none.
   */
  static ValueSlot brainSetting(CreatureDraft draft, String name) {
    var splicer = new TextSplicer(draft);
    var brains = draft.creature().getBrains();
    if (brains.isEmpty()) {
      var creature = draft.creature();
      EObject last =
          creature.getSegments().isEmpty()
              ? null
              : creature.getSegments().get(creature.getSegments().size() - 1);
      return new ValueSlot(
          null,
          text -> {
            String block = "brain(" + name + ": " + text + ") {\n}";
            return last == null
                ? splicer.addClause(creature, -1, block)
                : splicer.addAfter(last, block);
          },
          List::of);
    }
    var arguments = brains.get(0).getArguments();
    var existing = arguments.stream().filter(each -> name.equals(each.getName())).findFirst();
    var word = splicer.firstToken(brains.get(0));
    var open = splicer.tokenAfter(word.end());
    var close =
        draft.tokens().get(draft.tokens().matchingBracket(draft.tokens().indexAt(open.offset())));
    return new ValueSlot(
        existing.map(Argument::getValue).orElse(null),
        text ->
            open.is("(")
                ? splicer.append(close, name + ": " + text)
                : splicer.insert(word.end(), "(" + name + ": " + text + ")"),
        () ->
            existing.isPresent() && arguments.size() == 1
                ? List.of(new ScriptEdit(TextSpan.of(open, close), ""))
                : splicer.remove(arguments, existing.stream().toList()));
  }

  /** Returns the slot of a property, which stands in an element's block or after a shape. */
  static ValueSlot property(
      CreatureDraft draft, EObject owner, List<Property> properties, String name) {
    var splicer = new TextSplicer(draft);
    var existing = properties.stream().filter(each -> each.getName().equals(name)).findFirst();
    int after =
        owner instanceof Joint && !properties.isEmpty()
            ? CreatureDraft.span(properties.get(properties.size() - 1)).end()
            : -1;
    return new ValueSlot(
        existing.map(Property::getValue).orElse(null),
        text ->
            owner instanceof Shape
                ? splicer.insert(CreatureDraft.span(owner).end(), " " + name + " " + text)
                : splicer.addClause(owner, after, name + " " + text),
        () -> existing.map(splicer::remove).stream().toList());
  }

  /** Returns the slot of a segment's {@code repeat}. */
  static ValueSlot repeat(CreatureDraft draft, Segment segment) {
    var splicer = new TextSplicer(draft);
    int end = CreatureDraft.span(segment.getShapes().get(0)).end();
    var existing = segment.getRepeat();
    return new ValueSlot(
        existing,
        text -> splicer.insert(end, " repeat " + text),
        () ->
            existing == null
                ? List.of()
                : List.of(
                    splicer.remove(
                        new TextSpan(
                            splicer.tokenAfter(end).offset(),
                            CreatureDraft.span(existing).end()))));
  }
}
