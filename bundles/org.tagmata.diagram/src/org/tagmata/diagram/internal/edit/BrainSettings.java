package org.tagmata.diagram.internal.edit;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import org.eclipse.emf.ecore.EObject;
import org.jspecify.annotations.Nullable;
import org.tagmata.core.catalog.Word;
import org.tagmata.core.catalog.WordKind;
import org.tagmata.core.internal.trial.Phenotype;
import org.tagmata.core.math.Interval;
import org.tagmata.diagram.internal.graph.Draft;
import org.tagmata.diagram.internal.graph.Edge;
import org.tagmata.diagram.internal.graph.Layers;
import org.tagmata.diagram.internal.graph.Node;
import org.tagmata.diagram.internal.graph.Reach;
import org.tagmata.dsl.internal.ide.Edit;
import org.tagmata.dsl.internal.syntax.Names;
import org.tagmata.dsl.internal.syntax.Span;
import org.tagmata.dsl.internal.syntax.Syntax;
import org.tagmata.model.ModelPackage;
import org.tagmata.model.Neuron;
import org.tagmata.model.Wire;
import org.tagmata.model.value.Numbers;

/**
 * Lists the settings that the Properties view shows for a node of the brain, a wire or the brain as a whole.
 */
final class BrainSettings {
  private static final Interval WEIGHTS = new Interval(-3, 3);

  private final Draft draft;
  private final Rows rows;

  BrainSettings(Draft draft) {
    this.draft = draft;
    rows = new Rows(draft);
  }

  /**
   * Returns the settings of the node or edge with an id, or those of the brain if there is no such item.
   */
  List<Setting> of(@Nullable String id) {
    var diagram = draft.brain();
    diagram.node(id).ifPresent(this::node);
    diagram.edge(id).ifPresent(this::edge);
    if (rows.settings().isEmpty() && !draft.creature().getSegments().isEmpty()) {
      rows.section("Brain");
      draft
          .catalog()
          .get(WordKind.BLOCK, "brain")
          .parameters()
          .forEach(each -> rows.add(each, Slot.brain(draft, each.name())));
      rows.params();
    }
    return rows.settings();
  }

  private void node(Node node) {
    var diagram = draft.brain();
    rows.section(node.title());
    boolean path = node.kind() == Node.Kind.SENSOR || node.kind() == Node.Kind.ACTUATOR;
    Editing.BRAIN
        .name(draft, node.id())
        .ifPresent(
            name -> {
              var others =
                  !path
                      ? List.<String>of()
                      : BrainTools.of(draft).stream()
                          .filter(
                              tool ->
                                  tool.scope().equals(node.scope())
                                      && tool.category()
                                          .startsWith(
                                              node.kind() == Node.Kind.SENSOR
                                                  ? "Sensors"
                                                  : "Actuators"))
                          .map(Tool::name)
                          .toList();
              rows.add(
                  path ? "path" : "name",
                  "",
                  name,
                  new Setting.Words(others, true),
                  (revision, typed) -> Editing.BRAIN.rename(revision, node.id(), typed));
            });
    if (node.element() instanceof Neuron line) {
      var word =
          Optional.ofNullable(line.getKind())
              .flatMap(kind -> draft.catalog().find(WordKind.NEURON, kind));
      if (!Layers.isNetwork(line) && word.isPresent()) {
        var kinds =
            draft.catalog().words(WordKind.NEURON).stream()
                .map(Word::name)
                .filter(name -> !name.equals("network"))
                .toList();
        rows.add(
            "function",
            word.get().description(),
            line.getKind(),
            new Setting.Words(kinds, false),
            (revision, name) -> refunction(revision, line, name));
      }
      word.stream()
          .flatMap(each -> each.parameters().stream())
          .filter(
              each ->
                  !Layers.isNetwork(line) || List.of("hidden", "activation").contains(each.name()))
          .forEach(each -> rows.add(each, Slot.argument(draft, line, each.name())));
      for (int port = 0; !Layers.isNetwork(line) && port < node.ports().size(); port++) {
        int input = port;
        rows.section(
            word.filter(each -> input < each.inputs().size())
                .map(each -> "Input " + each.inputs().get(input).name())
                .orElse("Input"));
        diagram.edges().stream()
            .filter(
                edge ->
                    edge.to().equals(node.id())
                        && edge.port() == input
                        && edge.kind() == Edge.Kind.WIRE)
            .forEach(edge -> weight(Reach.text(((Wire) edge.element()).getSource()), edge));
        bias(line, port);
      }
    } else if (node.kind() == Node.Kind.CELL) {
      diagram.edges().stream()
          .filter(edge -> edge.to().equals(node.id()) && edge.kind() == Edge.Kind.WEIGHT)
          .forEach(edge -> weight(diagram.get(edge.from()).title(), edge));
    }
  }

  private void edge(Edge edge) {
    var from = draft.brain().get(edge.from());
    var to = draft.brain().get(edge.to());
    rows.section(from.title() + " → " + to.title());
    if (edge.kind() != Edge.Kind.FEED) {
      weight("weight", edge);
    }
    if (edge.element() instanceof Wire wire) {
      rows.add(
          "off",
          "A wire that is off carries nothing, but keeps its weight.",
          String.valueOf(wire.isOff()),
          new Setting.Flag(),
          (revision, off) -> {
            var splices = revision.splices();
            if (Boolean.parseBoolean(off) != wire.isOff()) {
              revision.apply(
                  wire.isOff()
                      ? splices.remove(Span.of(splices.last(wire)))
                      : splices.insert(Draft.span(wire).end(), " off"));
            }
          });
      var ways = Junction.ways(draft, from, to.scope());
      if (ways.size() > 1) {
        rows.add(
            "reads",
            "Which copy of the neuron it reads.",
            Reach.text(wire.getSource()),
            new Setting.Words(ways, true),
            (revision, path) -> revision.apply(revision.splices().replace(wire.getSource(), path)));
      }
    }
  }

  private void weight(String name, Edge edge) {
    amount(
        name,
        "Multiplies the signal.",
        edge.weight(),
        (revision, weight) ->
            revision.apply(
                edge.element() instanceof Wire wire
                    ? new Sums(draft).weigh(wire, weight)
                    : new Networks(revision).weigh((Neuron) edge.element(), edge.index(), weight)));
  }

  private void bias(Neuron line, int port) {
    var constant =
        line.getInputs().stream()
            .skip(port)
            .limit(1)
            .flatMap(input -> input.getWires().stream())
            .filter(wire -> wire.getSource() == null)
            .findFirst()
            .orElse(null);
    amount(
        "bias",
        "A constant that is added to this input.",
        constant == null ? 0 : constant.getWeight(),
        (revision, bias) -> {
          var sums = new Sums(draft);
          if (constant != null) {
            revision.apply(
                bias == 0
                    ? sums.remove(line, Set.of(constant))
                    : List.of(sums.weigh(constant, bias)));
          } else if (bias != 0) {
            revision.apply(sums.add(line, port, bias, null, false));
          }
        });
  }

  /**
   * Adds the setting of a weight or a bias. Each of these is a gene, and all of them share the brain's one range of weights.
   */
  private void amount(
      String name, String description, double value, BiConsumer<Revision, Double> change) {
    var range =
        draft
            .genotype()
            .map(
                genotype ->
                    Phenotype.of(genotype)
                        .circuit()
                        .settings()
                        .at(genotype.genes())
                        .range("weights"))
            .orElse(WEIGHTS);
    var gene =
        new Setting.Gene(
            Numbers.format(range.low(), 6) + " .. " + Numbers.format(range.high(), 6),
            "",
            (revision, typed) -> {
              var slot = Slot.brain(draft, "weights");
              revision.apply(
                  typed.isBlank() ? slot.clearing().get() : List.of(slot.write(typed.strip())));
            });
    var usual = new Interval(Math.min(value, range.low()), Math.max(value, range.high()));
    rows.add(
        name,
        description,
        Numbers.format(value),
        new Setting.Amount("", "", usual, false, gene),
        (revision, typed) -> change.accept(revision, typed.isBlank() ? 0 : Rows.parse(typed)));
  }

  /**
   * Gives a neuron another function. The neuron keeps the inputs and parameters that the new function also has.
   */
  private void refunction(Revision revision, Neuron line, String name) {
    var splices = revision.splices();
    var word =
        draft
            .catalog()
            .find(WordKind.NEURON, name)
            .orElseThrow(() -> new Refusal("There is no neuron '" + name + "'."));
    var inputs = line.getInputs();
    var gone =
        new ArrayList<EObject>(
            inputs.subList(Math.min(inputs.size(), word.inputs().size()), inputs.size()));
    line.getArguments().stream()
        .filter(each -> word.parameter(each.getName()).isEmpty())
        .forEach(gone::add);
    var edits = new ArrayList<>(splices.remove(Sums.operands(line), gone));
    edits.add(
        new Edit(
            Syntax.span(line, ModelPackage.Literals.NEURON__KIND, -1).orElseThrow(),
            Names.write(name)));
    int index = draft.all(Neuron.class).indexOf(line);
    revision.apply(edits);
    int required = (int) word.inputs().stream().filter(Word.Port::required).count();
    if (inputs.size() < required) {
      revision.apply(
          new Sums(revision.draft())
              .add(revision.draft().all(Neuron.class).get(index), required - 1, 0, null, false));
    }
  }
}
