package org.tagmata.diagram.internal.edit;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EObject;
import org.jspecify.annotations.Nullable;
import org.tagmata.core.catalog.Parameter;
import org.tagmata.core.catalog.Word;
import org.tagmata.core.catalog.WordKind;
import org.tagmata.diagram.internal.graph.BrainGraph;
import org.tagmata.diagram.internal.graph.Diagram;
import org.tagmata.diagram.internal.graph.Draft;
import org.tagmata.diagram.internal.graph.Edge;
import org.tagmata.diagram.internal.graph.Node;
import org.tagmata.diagram.internal.graph.Reach;
import org.tagmata.diagram.internal.graph.Xy;
import org.tagmata.dsl.internal.ide.Edit;
import org.tagmata.dsl.internal.syntax.Names;
import org.tagmata.dsl.internal.syntax.Span;
import org.tagmata.model.Neuron;
import org.tagmata.model.Path;
import org.tagmata.model.Pin;
import org.tagmata.model.Position;
import org.tagmata.model.Wire;
import org.tagmata.model.value.Numbers;

/**
 * The operations of the Brain page, on which sensors, neurons and actuators are nodes and wires are edges.
 */
final class BrainEditing implements Editing {
  @Override
  public Diagram diagram(Draft draft) {
    return draft.brain();
  }

  @Override
  public List<Tool> tools(Draft draft) {
    return BrainTools.of(draft);
  }

  @Override
  public void add(Revision revision, Tool tool, Xy at, @Nullable String onto) {
    var draft = revision.draft();
    String scope =
        tool.kind() == Tool.Kind.NEURON
            ? draft.brain().node(onto).map(Node::scope).orElse("")
            : tool.scope();
    String name = tool.name();
    if (draft.creature().getSegments().isEmpty()) {
      throw new Refusal("A brain needs a body. Add a segment on the Body page first.");
    } else if (tool.kind() == Tool.Kind.BRAIN) {
      name = "";
      if (draft.brains(scope).isEmpty()) {
        revision.apply(
            revision
                .splices()
                .addLines(
                    draft.segment(scope).orElseThrow(() -> new Refusal("That segment is gone.")),
                    "brain {\n}",
                    false));
      }
    } else if (tool.kind() == Tool.Kind.NEURON) {
      var word = draft.catalog().get(WordKind.NEURON, name);
      name = Names.write(Clipping.fresh(name + "1", Clipping.taken(draft)));
      addLines(revision, scope, name + " = " + call(word) + " " + at.written());
    } else if (draft.brain().has(BrainGraph.id(scope, name))) {
      move(revision, Map.of(BrainGraph.id(scope, name), at));
    } else {
      addLines(revision, scope, name + " " + at.written());
    }
    revision.selection().add(BrainGraph.id(scope, name));
  }

  @Override
  public Optional<String> objection(Draft draft, Ends ends, @Nullable String replaced) {
    try {
      Junction.of(draft, ends, replaced);
      return Optional.empty();
    } catch (Refusal e) {
      return Optional.ofNullable(e.getMessage());
    }
  }

  @Override
  public void connect(Revision revision, Ends ends, @Nullable String replaced) {
    var draft = revision.draft();
    var junction = Junction.of(draft, ends, replaced);
    var old = draft.brain().edge(replaced).orElse(null);
    if (old != null
        && old.element() instanceof Wire wire
        && old.to().equals(ends.to())
        && old.port() == ends.port()
        && junction.kind() == Junction.Kind.WIRE) {
      revision.apply(revision.splices().replace(wire.getSource(), junction.path()));
    } else {
      var target = junction.target();
      double weight = old == null ? 1 : old.weight();
      boolean off = old != null && old.isOff();
      if (junction.kind() != Junction.Kind.WIRE) {
        new Networks(revision)
            .add(
                (Neuron) Objects.requireNonNull(target.element()),
                junction.kind() == Junction.Kind.INPUT,
                junction.path());
      } else if (target.element() instanceof Neuron line) {
        revision.apply(new Sums(draft).add(line, ends.port(), weight, junction.path(), off));
      } else {
        String sum =
            " = "
                + (weight == 1 ? "" : weight == -1 ? "-" : Numbers.format(weight) + " * ")
                + junction.path()
                + (off ? " off" : "");
        if (target.element() instanceof Pin pin) {
          revision.apply(revision.splices().insert(Draft.span(pin.getSource()).end(), sum));
        } else {
          addLines(revision, target.scope(), target.title() + sum);
        }
      }
      if (replaced != null) {
        delete(revision, Set.of(replaced));
      }
    }
    revision.draft().brain().edges().stream()
        .filter(edge -> !draft.brain().has(edge.id()) && edge.kind() != Edge.Kind.WEIGHT)
        .findFirst()
        .ifPresent(edge -> revision.selection().add(edge.id()));
  }

  @Override
  public void delete(Revision revision, Set<String> ids) {
    var draft = revision.draft();
    var diagram = draft.brain();
    var nodes = new HashSet<String>();
    var gone = new HashSet<EObject>();
    for (var node : diagram.nodes()) {
      if (node.kind() == Node.Kind.CELL
          ? nodes.contains(node.parent())
          : ids.contains(node.id()) || nodes.contains(node.parent())) {
        nodes.add(node.id());
        Optional.ofNullable(node.element()).ifPresent(gone::add);
        gone.addAll(BrainGraph.linesOf(node));
      }
    }
    for (var edge : diagram.edges()) {
      if (edge.kind() != Edge.Kind.WEIGHT
          && (ids.contains(edge.id())
              || nodes.contains(edge.from())
              || nodes.contains(edge.to()))) {
        gone.add(edge.element());
      }
    }
    for (var pin : draft.all(Pin.class)) {
      if (nodes.contains(BrainGraph.id(Reach.scope(pin), Reach.text(pin.getSource())))
          || draft.reach().declaration(pin.getSource()).filter(gone::contains).isPresent()) {
        gone.add(pin);
      }
    }
    if (gone.isEmpty()) {
      throw new Refusal(
          "A network's layers are set in the Properties view, and actuators belong to the body.");
    }
    new Pruning(revision).remove(gone);
    new Pruning(revision).mend();
  }

  @Override
  public Optional<String> name(Draft draft, String id) {
    return draft
        .brain()
        .node(id)
        .filter(node -> node.kind() != Node.Kind.CELL && node.kind() != Node.Kind.BRAIN)
        .map(Node::title);
  }

  @Override
  public void rename(Revision revision, String id, String name) {
    var draft = revision.draft();
    var node = draft.brain().get(id);
    if (node.element() instanceof Neuron line && node.kind() != Node.Kind.ACTUATOR) {
      revision.rename(Draft.span(line.getTarget()), name);
      revision.selection().add(BrainGraph.id(node.scope(), Names.write(Names.read(name.strip()))));
      return;
    }
    // A sensor or an actuator is identified by its path, so renaming one points its wires at
    // another part of the body.
    var edits = new ArrayList<Edit>();
    for (var brain : draft.brains(node.scope())) {
      Draft.within(brain, Path.class).stream()
          .filter(path -> Reach.text(path).equals(node.title()))
          .forEach(path -> edits.add(revision.splices().replace(path, name.strip())));
    }
    if (edits.isEmpty()) {
      throw new Refusal("An actuator is named after its joint; rename that on the Body page.");
    }
    revision.apply(edits);
    new Pruning(revision).refit();
    revision.selection().add(BrainGraph.id(node.scope(), name.strip()));
  }

  @Override
  public void move(Revision revision, Map<String, Xy> places) {
    var splices = revision.splices();
    var edits = new ArrayList<Edit>();
    var pins = new LinkedHashMap<String, List<String>>();
    for (var node : revision.draft().brain().nodes()) {
      var place = places.get(node.id());
      if (place == null || node.kind() == Node.Kind.CELL || node.kind() == Node.Kind.BRAIN) {
        continue;
      }
      if (node.element() instanceof Neuron line) {
        edits.add(splices.place(line.getPosition(), Draft.span(line).end(), place));
      } else if (node.element() instanceof Pin pin) {
        edits.add(splices.replace(pin.getPosition(), place.written()));
      } else {
        pins.computeIfAbsent(node.scope(), key -> new ArrayList<>())
            .add(node.title() + " " + place.written());
      }
    }
    revision.apply(edits);
    pins.forEach((scope, lines) -> addLines(revision, scope, String.join("\n", lines)));
  }

  @Override
  public String copy(Draft draft, Map<String, Xy> nodes) {
    var splices = new Splices(draft);
    var text = new StringBuilder();
    var lines = new ArrayList<Neuron>();
    for (var node : draft.brain().nodes()) {
      var place = nodes.get(node.id());
      if (place != null && node.element() instanceof Neuron) {
        for (var line : BrainGraph.linesOf(node)) {
          lines.add(line);
          text.append(
                  splices.outdented(
                      line,
                      List.of(splices.place(line.getPosition(), Draft.span(line).end(), place))))
              .append('\n');
        }
      } else if (place != null
          && (node.kind() == Node.Kind.SENSOR || node.kind() == Node.Kind.ACTUATOR)) {
        text.append(node.title()).append(' ').append(place.written()).append('\n');
      }
    }
    String params = Clipping.params(draft, lines);
    return params.isEmpty()
        ? text.toString()
        : params + "brain {\n" + text.toString().indent(4) + "}\n";
  }

  @Override
  public void paste(Revision revision, String text, Xy at, @Nullable String onto) {
    var clipping = Clipping.read(text, revision.draft());
    var source = clipping.draft();
    String scope = revision.draft().brain().node(onto).map(Node::scope).orElse("");
    var statements =
        source.creature().getBrains().stream()
            .flatMap(
                brain ->
                    Stream.<EObject>concat(brain.getNeurons().stream(), brain.getPins().stream()))
            .toList();
    if (statements.isEmpty()) {
      throw new Refusal("The clipboard holds no neurons.");
    }
    var taken = Clipping.taken(revision.draft());
    var names = new HashMap<String, String>();
    var positions = new ArrayList<@Nullable Position>();
    for (var statement : statements) {
      positions.add(
          statement instanceof Neuron line ? line.getPosition() : ((Pin) statement).getPosition());
      if (statement instanceof Neuron line && line.getTarget().getSteps().size() == 1) {
        names.computeIfAbsent(
            line.getTarget().getSteps().get(0).getName(), name -> Clipping.fresh(name, taken));
      }
    }
    var places = Clipping.places(positions, at);
    var splices = new Splices(source);
    var lines = new ArrayList<String>();
    for (int index = 0; index < statements.size(); index++) {
      var statement = statements.get(index);
      var edits =
          new ArrayList<>(
              List.of(
                  splices.place(
                      positions.get(index), Draft.span(statement).end(), places.get(index))));
      for (var path : Draft.within(statement, Path.class)) {
        String name = names.get(path.getSteps().get(path.getSteps().size() - 1).getName());
        boolean own =
            path.getSteps().size() == 1 || path.getSteps().get(0).getName().equals("parent");
        if (name != null
            && own
            && (path.eContainer() instanceof Neuron || Pruning.leadsSomewhere(path))) {
          edits.add(
              new Edit(
                  Span.of(splices.first(path.getSteps().get(path.getSteps().size() - 1))),
                  Names.write(name)));
        }
      }
      if (!(statement instanceof Pin pin
          && revision.draft().brain().has(BrainGraph.id(scope, Reach.text(pin.getSource()))))) {
        lines.add(splices.outdented(statement, edits));
      }
    }
    var before = revision.draft().brain();
    clipping.addParams(revision);
    if (!lines.isEmpty()) {
      addLines(revision, scope, String.join("\n", lines));
    }
    new Pruning(revision).mend();
    revision.draft().brain().nodes().stream()
        .filter(
            node -> !before.has(node.id()) && node.kind() != Node.Kind.CELL && node.place() != null)
        .forEach(node -> revision.selection().add(node.id()));
  }

  @Override
  public List<Setting> settings(Draft draft, @Nullable String id) {
    return new BrainSettings(draft).of(id);
  }

  /**
   * Returns the text of a call of a neuron's function that has nothing wired to it yet.
   */
  private static String call(Word word) {
    if (word.name().equals("network")) {
      return "network(inputs: [1], hidden: 4, outputs: [])";
    }
    var operands =
        Stream.concat(
            word.inputs().stream().filter(Word.Port::required).map(port -> "0"),
            word.parameters().stream()
                .filter(Parameter::required)
                .map(each -> each.name() + ": " + Rows.example(each)));
    return Names.write(word.name()) + operands.collect(Collectors.joining(", ", "(", ")"));
  }

  /**
   * Adds statements to the brain of a scope, and creates that brain if the script has none.
   */
  private static void addLines(Revision revision, String scope, String lines) {
    var draft = revision.draft();
    var brains = draft.brains(scope);
    EObject owner =
        scope.isEmpty()
            ? draft.creature()
            : draft.segment(scope).orElseThrow(() -> new Refusal("That segment is gone."));
    revision.apply(
        brains.isEmpty()
            ? revision
                .splices()
                .addLines(owner, "brain {\n" + lines.indent(4) + "}", scope.isEmpty())
            : revision.splices().addLines(brains.get(0), lines, false));
  }
}
