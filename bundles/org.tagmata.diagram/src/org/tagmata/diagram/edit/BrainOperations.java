package org.tagmata.diagram.edit;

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
import org.tagmata.core.catalog.Word;
import org.tagmata.core.catalog.WordKind;
import org.tagmata.diagram.edit.DiagramOperations.EdgeEnds;
import org.tagmata.diagram.graph.CreatureDraft;
import org.tagmata.diagram.graph.Diagram;
import org.tagmata.diagram.graph.DiagramEdge;
import org.tagmata.diagram.graph.DiagramNode;
import org.tagmata.diagram.graph.DiagramPoint;
import org.tagmata.diagram.internal.graph.ItemIds;
import org.tagmata.diagram.internal.graph.NeuronStatements;
import org.tagmata.diagram.internal.graph.ScriptPaths;
import org.tagmata.dsl.ide.ScriptEdit;
import org.tagmata.dsl.syntax.Identifiers;
import org.tagmata.dsl.syntax.ParsedScript;
import org.tagmata.dsl.syntax.TextSpan;
import org.tagmata.model.ModelPackage;
import org.tagmata.model.Neuron;
import org.tagmata.model.Path;
import org.tagmata.model.Pin;
import org.tagmata.model.Position;
import org.tagmata.model.Wire;
import org.tagmata.model.value.Numbers;

/**
 * The operations of the Brain page, on which sensors, neurons and actuators are nodes and wires are
 * edges.
 */
final class BrainOperations implements DiagramOperations {
  @Override
  public Diagram diagram(CreatureDraft draft) {
    return draft.brain();
  }

  @Override
  public List<PaletteTool> tools(CreatureDraft draft) {
    return BrainPaletteTools.of(draft);
  }

  @Override
  public void add(
      ScriptRevision revision, PaletteTool tool, DiagramPoint at, @Nullable String onto) {
    var draft = revision.draft();
    String scope =
        tool.kind() == PaletteTool.Kind.NEURON
            ? draft.brain().node(onto).map(DiagramNode::scope).orElse("")
            : tool.scope();
    String name = tool.name();
    if (draft.creature().getSegments().isEmpty()) {
      throw new EditRefusedException("A brain needs a body. Add a segment on the Body page first.");
    } else if (tool.kind() == PaletteTool.Kind.BRAIN) {
      name = "";
      if (draft.brains(scope).isEmpty()) {
        revision.apply(
            revision
                .splicer()
                .addLines(
                    draft.segment(scope).orElseThrow(EditRefusedException::segmentRemoved),
                    "brain {\n}",
                    false));
      }
    } else if (tool.kind() == PaletteTool.Kind.NEURON) {
      var word = draft.catalog().get(WordKind.NEURON, name);
      name = Identifiers.quoteIfNeeded(FreshNames.unusedIn(draft, name + "1"));
      BrainLines.addBeside(
          revision, scope, onto, name + " = " + unwiredCall(word) + " " + at.toScript());
    } else if (draft.brain().has(ItemIds.brainNode(scope, name))) {
      move(revision, Map.of(ItemIds.brainNode(scope, name), at));
    } else {
      BrainLines.add(revision, scope, name + " " + at.toScript());
    }
    revision.selection().add(ItemIds.brainNode(scope, name));
  }

  @Override
  public Optional<String> whyCannotConnect(
      CreatureDraft draft, EdgeEnds ends, @Nullable String replaced) {
    try {
      WirePlan.of(draft, ends, replaced);
      return Optional.empty();
    } catch (EditRefusedException e) {
      return Optional.ofNullable(e.getMessage());
    }
  }

  @Override
  public void connect(ScriptRevision revision, EdgeEnds ends, @Nullable String replaced) {
    var draft = revision.draft();
    var plan = WirePlan.of(draft, ends, replaced);
    var old = draft.brain().edge(replaced).orElse(null);
    if (old != null
        && old.element() instanceof Wire wire
        && old.to().equals(ends.to())
        && old.port() == ends.port()
        && plan.kind() == WirePlan.Kind.WIRE) {
      revision.apply(revision.splicer().replace(wire.getSource(), plan.path()));
    } else {
      var target = plan.target();
      double weight = old == null ? 1 : old.weight();
      boolean off = old != null && old.isOff();
      if (plan.kind() != WirePlan.Kind.WIRE) {
        new NetworkEdits(revision)
            .add(
                (Neuron) Objects.requireNonNull(target.element()),
                plan.kind() == WirePlan.Kind.INPUT,
                plan.path());
      } else if (target.element() instanceof Neuron neuron) {
        revision.apply(
            new WeightedSumEdits(draft).add(neuron, ends.port(), weight, plan.path(), off));
      } else {
        String sum =
            " = "
                + (weight == 1 ? "" : weight == -1 ? "-" : Numbers.format(weight) + " * ")
                + plan.path()
                + (off ? " off" : "");
        if (target.element() instanceof Pin pin) {
          revision.apply(revision.splicer().insert(CreatureDraft.span(pin.getSource()).end(), sum));
        } else {
          BrainLines.add(revision, target.scope(), target.title() + sum);
        }
      }
      if (replaced != null) {
        delete(revision, Set.of(replaced));
      }
    }
    revision.draft().brain().edges().stream()
        .filter(edge -> !draft.brain().has(edge.id()) && edge.kind() != DiagramEdge.Kind.WEIGHT)
        .findFirst()
        .ifPresent(edge -> revision.selection().add(edge.id()));
  }

  @Override
  public void delete(ScriptRevision revision, Set<String> ids) {
    var draft = revision.draft();
    var diagram = draft.brain();
    var removedNodes = new HashSet<String>();
    var removed = new HashSet<EObject>();
    for (var node : diagram.nodes()) {
      if (node.kind() == DiagramNode.Kind.CELL
          ? removedNodes.contains(node.parent())
          : ids.contains(node.id()) || removedNodes.contains(node.parent())) {
        removedNodes.add(node.id());
        Optional.ofNullable(node.element()).ifPresent(removed::add);
        removed.addAll(NeuronStatements.of(node));
      }
    }
    for (var edge : diagram.edges()) {
      if (edge.kind() != DiagramEdge.Kind.WEIGHT
          && (ids.contains(edge.id())
              || removedNodes.contains(edge.from())
              || removedNodes.contains(edge.to()))) {
        removed.add(edge.element());
      }
    }
    for (var pin : draft.all(Pin.class)) {
      if (removedNodes.contains(ItemIds.brainNode(pin.getSource()))
          || draft.paths().declaration(pin.getSource()).filter(removed::contains).isPresent()) {
        removed.add(pin);
      }
    }
    if (removed.isEmpty()) {
      throw new EditRefusedException(
          "This cannot be deleted here. Unfold a group to reach its wires, change a network's layers in the Properties view, and remove an actuator on the Body page.");
    }
    new BrainRepair(revision).remove(removed);
    new BrainRepair(revision).repair();
  }

  @Override
  public Optional<String> editableName(CreatureDraft draft, String id) {
    return draft
        .brain()
        .node(id)
        .filter(
            node -> node.kind() != DiagramNode.Kind.CELL && node.kind() != DiagramNode.Kind.BRAIN)
        .map(DiagramNode::title);
  }

  @Override
  public void rename(ScriptRevision revision, String id, String name) {
    var draft = revision.draft();
    var node = draft.brain().get(id);
    if (node.element() instanceof Neuron neuron && node.kind() != DiagramNode.Kind.ACTUATOR) {
      revision.rename(CreatureDraft.span(neuron.getTarget()), name);
      revision
          .selection()
          .add(
              ItemIds.brainNode(
                  node.scope(), Identifiers.quoteIfNeeded(Identifiers.unquote(name.strip()))));
      return;
    }
    if (renameOutput(revision, node, name.strip())) {
      return;
    }
    // A sensor or an actuator is identified by its path, so renaming one points its wires at
    // another part of the body.
    var edits = new ArrayList<ScriptEdit>();
    for (var brain : draft.brains(node.scope())) {
      CreatureDraft.descendants(brain, Path.class).stream()
          .filter(path -> ScriptPaths.text(path).equals(node.title()))
          .forEach(path -> edits.add(revision.splicer().replace(path, name.strip())));
    }
    if (edits.isEmpty()) {
      throw new EditRefusedException(
          "An actuator is named after its joint; rename that on the Body page.");
    }
    revision.apply(edits);
    new BrainRepair(revision).refitNetworks();
    revision.selection().add(ItemIds.brainNode(node.scope(), name.strip()));
  }

  /**
   * Renames the muscle or the named actuator of a node, if the typed text is a new name for it,
   * alone or in place of its name in the node's path. Returns whether it was.
   */
  private static boolean renameOutput(ScriptRevision revision, DiagramNode node, String typed) {
    var paths = revision.draft().paths();
    var output = paths.namedOutput(node.title(), node.scope()).orElse(null);
    if (output == null) {
      return false;
    }
    String old = Identifiers.quoteIfNeeded(output.getName());
    int at = node.title().lastIndexOf(old);
    String before = node.title().substring(0, Math.max(0, at));
    String after = at < 0 ? "" : node.title().substring(at + old.length());
    String name =
        typed.startsWith(before)
                && typed.endsWith(after)
                && typed.length() > before.length() + after.length()
            ? typed.substring(before.length(), typed.length() - after.length())
            : typed;
    if (at < 0
        || (name.matches(".*[.\\[].*") && !name.startsWith("`"))
        || !Identifiers.isWritable(Identifiers.unquote(name))) {
      return false;
    }
    String path = before + Identifiers.quoteIfNeeded(Identifiers.unquote(name)) + after;
    if (!paths.firstEndpoints(path, node.scope()).isEmpty()) {
      return false;
    }
    revision.rename(
        ParsedScript.span(output, ModelPackage.Literals.NAMED__NAME, -1).orElseThrow(), name);
    revision.selection().add(ItemIds.brainNode(node.scope(), path));
    return true;
  }

  @Override
  public void move(ScriptRevision revision, Map<String, DiagramPoint> places) {
    var splicer = revision.splicer();
    var edits = new ArrayList<ScriptEdit>();
    var pins = new LinkedHashMap<String, List<String>>();
    for (var node : revision.draft().brain().nodes()) {
      var place = places.get(node.id());
      if (place == null
          || node.kind() == DiagramNode.Kind.CELL
          || node.kind() == DiagramNode.Kind.BRAIN) {
        continue;
      }
      if (node.element() instanceof Neuron neuron) {
        edits.add(
            splicer.setPosition(neuron.getPosition(), CreatureDraft.span(neuron).end(), place));
      } else if (node.element() instanceof Pin pin) {
        edits.add(splicer.replace(pin.getPosition(), place.toScript()));
      } else {
        pins.computeIfAbsent(
                Objects.requireNonNullElse(node.parent(), ""), key -> new ArrayList<>())
            .add(node.title() + " " + place.toScript());
      }
    }
    revision.apply(edits);
    pins.forEach(
        (group, lines) -> {
          String scope = revision.draft().brain().node(group).map(DiagramNode::scope).orElse("");
          BrainLines.addBeside(revision, scope, group, String.join("\n", lines));
        });
  }

  @Override
  public void clearPositions(ScriptRevision revision) {
    var edits = new ArrayList<ScriptEdit>();
    for (var position : revision.draft().all(Position.class)) {
      if (position.eContainer() instanceof Neuron) {
        edits.add(revision.splicer().remove(position));
      } else if (position.eContainer() instanceof Pin pin
          && hasNodeWithoutPin(revision.draft(), pin)) {
        edits.add(revision.splicer().remove(pin));
      }
    }
    revision.apply(edits);
  }

  @Override
  public String copy(CreatureDraft draft, Map<String, DiagramPoint> nodes) {
    var splicer = new TextSplicer(draft);
    var text = new StringBuilder();
    var lines = new ArrayList<Neuron>();
    for (var node : draft.brain().nodes()) {
      var place = nodes.get(node.id());
      if (place != null && node.element() instanceof Neuron) {
        for (var neuron : NeuronStatements.of(node)) {
          lines.add(neuron);
          text.append(
                  splicer.outdented(
                      neuron,
                      List.of(
                          splicer.setPosition(
                              neuron.getPosition(), CreatureDraft.span(neuron).end(), place))))
              .append('\n');
        }
      } else if (place != null && node.isSensorOrActuator()) {
        text.append(node.title()).append(' ').append(place.toScript()).append('\n');
      }
    }
    String params = ClipboardScript.usedParamsText(draft, lines);
    return params.isEmpty()
        ? text.toString()
        : params + "brain {\n" + text.toString().indent(4) + "}\n";
  }

  @Override
  public void paste(ScriptRevision revision, String text, DiagramPoint at, @Nullable String onto) {
    var clipboard = ClipboardScript.read(text, revision.draft());
    var source = clipboard.draft();
    String scope = revision.draft().brain().node(onto).map(DiagramNode::scope).orElse("");
    var statements =
        source.creature().getBrains().stream()
            .flatMap(
                brain ->
                    Stream.<EObject>concat(brain.getNeurons().stream(), brain.getPins().stream()))
            .toList();
    if (statements.isEmpty()) {
      throw new EditRefusedException("The clipboard holds no neurons.");
    }
    var taken = FreshNames.takenIn(revision.draft());
    var names = new HashMap<String, String>();
    var positions = new ArrayList<@Nullable Position>();
    for (var statement : statements) {
      positions.add(
          statement instanceof Neuron neuron
              ? neuron.getPosition()
              : ((Pin) statement).getPosition());
      if (statement instanceof Neuron neuron && NeuronStatements.declaresName(neuron)) {
        names.computeIfAbsent(
            neuron.getTarget().getSteps().get(0).getName(), name -> FreshNames.claim(name, taken));
      }
    }
    var places = ClipboardScript.pastePositions(positions, at);
    var splicer = new TextSplicer(source);
    var lines = new ArrayList<String>();
    for (int index = 0; index < statements.size(); index++) {
      var statement = statements.get(index);
      var edits =
          new ArrayList<>(
              List.of(
                  splicer.setPosition(
                      positions.get(index),
                      CreatureDraft.span(statement).end(),
                      places.get(index))));
      for (var path : CreatureDraft.descendants(statement, Path.class)) {
        String name = names.get(ScriptPaths.lastStep(path).getName());
        boolean namesPastedNeuron =
            path.getSteps().size() == 1 || path.getSteps().get(0).getName().equals("parent");
        if (name != null
            && namesPastedNeuron
            && (path.eContainer() instanceof Neuron || BrainRepair.isSignalPath(path))) {
          edits.add(
              new ScriptEdit(
                  TextSpan.of(splicer.firstToken(ScriptPaths.lastStep(path))),
                  Identifiers.quoteIfNeeded(name)));
        }
      }
      if (!(statement instanceof Pin pin
          && revision
              .draft()
              .brain()
              .has(ItemIds.brainNode(scope, ScriptPaths.text(pin.getSource()))))) {
        lines.add(splicer.outdented(statement, edits));
      }
    }
    var before = revision.draft().brain();
    clipboard.addMissingParams(revision);
    if (!lines.isEmpty()) {
      BrainLines.add(revision, scope, String.join("\n", lines));
    }
    new BrainRepair(revision).repair();
    revision.draft().brain().nodes().stream()
        .filter(
            node ->
                !before.has(node.id())
                    && node.kind() != DiagramNode.Kind.CELL
                    && node.position() != null)
        .forEach(node -> revision.selection().add(node.id()));
  }

  @Override
  public List<DiagramSetting> settings(CreatureDraft draft, @Nullable String id) {
    return new BrainPageSettings(draft).forItem(id);
  }

  /**
   * Returns whether a pin's node stays in the diagram when the pin is removed. A node with an edge
   * does, and so does an actuator of the central brain, but a sensor with no wire exists only as
   * its pin.
   */
  private static boolean hasNodeWithoutPin(CreatureDraft draft, Pin pin) {
    String id = ItemIds.brainNode(pin.getSource());
    return draft.brain().edges().stream().anyMatch(edge -> edge.touches(id))
        || (ScriptPaths.scope(pin).isEmpty()
            && draft.paths().declaration(pin.getSource()).isPresent());
  }

  /** Returns the text of a call of a neuron's function that has nothing wired to it yet. */
  private static String unwiredCall(Word word) {
    if (word.name().equals("network")) {
      return "network(inputs: [1], hidden: 4, outputs: [])";
    }
    var operands =
        Stream.concat(
            word.inputs().stream().filter(Word.Port::required).map(port -> "0"),
            PlaceholderValues.requiredArguments(word));
    return Identifiers.quoteIfNeeded(word.name())
        + operands.collect(Collectors.joining(", ", "(", ")"));
  }
}
