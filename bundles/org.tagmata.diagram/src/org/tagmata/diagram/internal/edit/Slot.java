package org.tagmata.diagram.internal.edit;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import org.eclipse.emf.ecore.EObject;
import org.jspecify.annotations.Nullable;
import org.tagmata.core.catalog.Parameter;
import org.tagmata.core.catalog.Word;
import org.tagmata.diagram.internal.graph.Draft;
import org.tagmata.diagram.internal.graph.Layers;
import org.tagmata.dsl.internal.ide.Edit;
import org.tagmata.dsl.internal.syntax.Names;
import org.tagmata.dsl.internal.syntax.Span;
import org.tagmata.model.Argument;
import org.tagmata.model.Call;
import org.tagmata.model.Expression;
import org.tagmata.model.Joint;
import org.tagmata.model.Neuron;
import org.tagmata.model.Property;
import org.tagmata.model.Segment;
import org.tagmata.model.Shape;

/**
 * The place in a script where a value is written, or would be written if it were not left at its default.
 * @param value the value, or null if the script does not state it
 * @param insertion gives the edit that writes a value where there is none
 * @param removal gives the edits that restore the default
 */
record Slot(
    @Nullable Expression value, Function<String, Edit> adding, Supplier<List<Edit>> clearing) {
  Edit write(String text) {
    return value == null ? adding.apply(text) : new Edit(Draft.span(value), text);
  }

  /**
   * Returns the slot of a value that cannot be left out.
   */
  static Slot of(Expression value) {
    return new Slot(
        value,
        text -> new Edit(Draft.span(value), text),
        () -> {
          throw new Refusal("This needs a value.");
        });
  }

  /**
   * Returns the slot of an argument of a call, which may be given by name or by position.
   */
  static Slot argument(Draft draft, Call call, Word word, Parameter parameter) {
    var splices = new Splices(draft);
    var arguments = call.getArguments();
    int index = word.parameters().indexOf(parameter);
    var given =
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
    var end = splices.last(call);
    String name = Names.write(parameter.name()) + ": ";
    return new Slot(
        given == null ? null : given.getValue(),
        text ->
            end.is(")")
                ? splices.append(end, name + text)
                : splices.insert(end.end(), "(" + name + text + ")"),
        () -> {
          var edits =
              new ArrayList<>(
                  splices.remove(arguments, given == null ? List.of() : List.of(given)));
          // The positional arguments that followed the removed one now need their names.
          for (int later = index + 1;
              given != null
                  && given.getName() == null
                  && later < Math.min(arguments.size(), word.parameters().size());
              later++) {
            if (arguments.get(later).getName() == null) {
              edits.add(
                  splices.insert(
                      Draft.span(arguments.get(later)).offset(),
                      word.parameters().get(later).name() + ": "));
            }
          }
          return edits;
        });
  }

  /**
   * Returns the slot of a neuron's named argument.
   */
  static Slot argument(Draft draft, Neuron line, String name) {
    var splices = new Splices(draft);
    var given = Layers.argument(line, name);
    return new Slot(
        given.orElse(null),
        text -> splices.append(new Sums(draft).closer(line), name + ": " + text),
        () ->
            splices.remove(Sums.operands(line), given.map(EObject::eContainer).stream().toList()));
  }

  /**
   * Returns the slot of a setting of the central brain. Writing to it creates that brain if the script has none.
   */
  static Slot brain(Draft draft, String name) {
    var splices = new Splices(draft);
    var brains = draft.creature().getBrains();
    if (brains.isEmpty()) {
      var creature = draft.creature();
      EObject last =
          creature.getSegments().isEmpty()
              ? null
              : creature.getSegments().get(creature.getSegments().size() - 1);
      return new Slot(
          null,
          text -> {
            String brain = "brain(" + name + ": " + text + ") {\n}";
            return last == null
                ? splices.addClause(creature, -1, brain)
                : splices.addAfter(last, brain);
          },
          List::of);
    }
    var arguments = brains.get(0).getArguments();
    var given = arguments.stream().filter(each -> name.equals(each.getName())).findFirst();
    var word = splices.first(brains.get(0));
    var open = splices.after(word.end());
    var close = draft.tokens().get(draft.tokens().partner(draft.tokens().indexAt(open.offset())));
    return new Slot(
        given.map(Argument::getValue).orElse(null),
        text ->
            open.is("(")
                ? splices.append(close, name + ": " + text)
                : splices.insert(word.end(), "(" + name + ": " + text + ")"),
        () ->
            given.isPresent() && arguments.size() == 1
                ? List.of(new Edit(Span.of(open, close), ""))
                : splices.remove(arguments, given.stream().toList()));
  }

  /**
   * Returns the slot of a property, which stands in an element's block or after a shape.
   */
  static Slot property(Draft draft, EObject owner, List<Property> properties, String name) {
    var splices = new Splices(draft);
    var given = properties.stream().filter(each -> each.getName().equals(name)).findFirst();
    int after =
        owner instanceof Joint && !properties.isEmpty()
            ? Draft.span(properties.get(properties.size() - 1)).end()
            : -1;
    return new Slot(
        given.map(Property::getValue).orElse(null),
        text ->
            owner instanceof Shape
                ? splices.insert(Draft.span(owner).end(), " " + name + " " + text)
                : splices.addClause(owner, after, name + " " + text),
        () -> given.map(splices::remove).stream().toList());
  }

  /**
   * Returns the slot of a segment's {@code repeat}.
   */
  static Slot repeat(Draft draft, Segment segment) {
    var splices = new Splices(draft);
    int end = Draft.span(segment.getShapes().get(0)).end();
    var given = segment.getRepeat();
    return new Slot(
        given,
        text -> splices.insert(end, " repeat " + text),
        () ->
            given == null
                ? List.of()
                : List.of(
                    splices.remove(
                        new Span(splices.after(end).offset(), Draft.span(given).end()))));
  }
}
