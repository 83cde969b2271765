package org.tagmata.diagram.internal.edit;

import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.tagmata.core.catalog.Word;
import org.tagmata.core.catalog.WordKind;
import org.tagmata.core.internal.brain.Endpoint;
import org.tagmata.core.internal.brain.Signal;
import org.tagmata.core.internal.grow.BodyTree;
import org.tagmata.diagram.internal.graph.BrainGraph;
import org.tagmata.diagram.internal.graph.Draft;
import org.tagmata.dsl.internal.syntax.Names;
import org.tagmata.model.Actuator;
import org.tagmata.model.Joint;
import org.tagmata.model.Muscle;

/**
 * Lists the tools of the Brain page's palette: the catalog's neurons, and the sensors and actuators of the creature's body.
 */
final class BrainTools {
  /**
   * The signals that the palette offers for parts other than the root. Every part has every signal, but the full list would be too long.
   */
  private static final List<String> OF_LIMBS = List.of("angle", "travel", "speed", "contact");

  /**
   * For a body with more parts than this, the palette offers each joint once instead of each grown copy of it.
   */
  private static final int MOST_PARTS = 40;

  private final Draft draft;
  private final Set<Tool> tools = new LinkedHashSet<>();

  private BrainTools(Draft draft) {
    this.draft = draft;
  }

  static List<Tool> of(Draft draft) {
    var palette = new BrainTools(draft);
    // Generators, which need no input, sort first, since a gait starts from one.
    draft.catalog().words(WordKind.NEURON).stream()
        .map(
            word ->
                new Tool(
                    Tool.Kind.NEURON,
                    word.name().equals("network")
                            || word.inputs().stream().anyMatch(Word.Port::required)
                        ? "Neurons"
                        : "Generators",
                    word.name(),
                    word.description(),
                    ""))
        .sorted(Comparator.comparing(Tool::category))
        .forEach(palette.tools::add);
    draft.reach().tree().ifPresent(palette::addPaths);
    return List.copyOf(palette.tools);
  }

  private void addPaths(BodyTree tree) {
    var parts = new LinkedHashSet<String>();
    draft.all(Joint.class).forEach(joint -> parts.add(Names.write(joint.getName())));
    if (tree.nodes().size() <= MOST_PARTS) {
      tree.nodes().stream()
          .skip(1)
          .forEach(part -> parts.add(BrainGraph.written(tree.nameOf(part))));
    }
    parts.forEach(part -> sense(part + ".", "", false));
    sense("", "", true);
    parts.forEach(part -> drive(part + ".", ""));
    for (var segment : draft.creature().getSegments()) {
      String scope = segment.getName();
      if (segment.getBrains().isEmpty()) {
        tools.add(
            new Tool(
                Tool.Kind.BRAIN,
                "Segment brains",
                scope,
                "A brain of its own for each copy of this segment.",
                scope));
        continue;
      }
      sense("self.", scope, true);
      drive("self.", scope);
      for (var joint : segment.getJoints()) {
        sense(Names.write(joint.getName()) + ".", scope, false);
        drive(Names.write(joint.getName()) + ".", scope);
      }
    }
  }

  private void sense(String part, String scope, boolean all) {
    for (var word : draft.catalog().words(WordKind.SIGNAL)) {
      if (all || OF_LIMBS.contains(word.name())) {
        for (String component : all ? List.of("", ".x", ".y", ".z", ".distance") : List.of("")) {
          offer("Sensors", part + word.name() + component, word.description(), scope, false);
        }
      }
    }
    String length = draft.catalog().get(WordKind.SIGNAL, "length").description();
    draft
        .all(Muscle.class)
        .forEach(
            muscle ->
                offer(
                    "Sensors",
                    part + Names.write(muscle.getName()) + ".length",
                    length,
                    scope,
                    false));
  }

  private void drive(String part, String scope) {
    for (var actuator : draft.all(Actuator.class)) {
      String word = actuator.getCall().getName();
      String description =
          draft.catalog().find(WordKind.ACTUATOR, word).map(Word::description).orElse("");
      offer(
          "Actuators",
          part + Names.write(Objects.requireNonNullElse(actuator.getName(), word)),
          description,
          scope,
          true);
    }
    draft
        .all(Muscle.class)
        .forEach(
            muscle ->
                offer("Actuators", part + Names.write(muscle.getName()), "A muscle.", scope, true));
  }

  /**
   * Adds a tool for a path, if the path names a sensor or an actuator of the wanted kind in this body.
   */
  private void offer(
      String category, String path, String description, String scope, boolean driven) {
    if (draft.reach().first(path, scope).stream()
        .anyMatch(
            end ->
                end instanceof Endpoint.Sensor sensor
                    && (sensor.signal() == Signal.ACTIVATION) == driven)) {
      tools.add(
          new Tool(
              Tool.Kind.PATH,
              scope.isEmpty() ? category : category + " of " + scope,
              path,
              description,
              scope));
    }
  }
}
