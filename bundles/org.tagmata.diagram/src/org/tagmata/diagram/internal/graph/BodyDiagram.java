package org.tagmata.diagram.internal.graph;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import org.tagmata.core.internal.grow.SegmentPlan;
import org.tagmata.core.internal.trial.Phenotype;
import org.tagmata.dsl.internal.read.Diagnostic;
import org.tagmata.model.Joint;
import org.tagmata.model.Segment;

/**
 * Builds the diagram of a body. Segments become nodes, whose ids are their names, and joints become edges.
 */
public final class BodyDiagram {
  private static final int UNGROWN = 0x9098a0;

  private BodyDiagram() {}

  /**
   * Returns the id of a joint's edge.
   */
  public static String id(String segment, String joint) {
    return segment + ">" + joint;
  }

  static Diagram of(Draft draft, List<Diagnostic> diagnostics) {
    var colours = new HashMap<String, Integer>();
    draft
        .genotype()
        .map(genotype -> Phenotype.of(genotype).anatomy())
        .ifPresent(
            anatomy ->
                anatomy
                    .solids()
                    .forEach(
                        solid ->
                            colours.putIfAbsent(
                                anatomy.parts().get(solid.part()).segment(), solid.colour())));
    var nodes = new LinkedHashMap<String, Node>();
    var edges = new LinkedHashMap<String, Edge>();
    for (var segment : draft.creature().getSegments()) {
      var shape = segment.getShapes().get(0).getCall();
      String detail =
          shape.getName()
              + " "
              + shape.getArguments().stream()
                  .map(each -> draft.brief(each.getValue()))
                  .collect(Collectors.joining(" × "));
      detail += segment.getShapes().size() > 1 ? " +" + (segment.getShapes().size() - 1) : "";
      int copies =
          draft
              .reach()
              .tree()
              .map(tree -> tree.graph().segments().get(segment.getName()))
              .map(SegmentPlan::repeat)
              .orElse(1);
      String id = BrainGraph.fresh(segment.getName(), nodes.keySet());
      var face =
          new Node.Face(
              segment.getName(),
              detail,
              shape.getName(),
              colours.getOrDefault(id, UNGROWN),
              copies);
      nodes.put(
          id,
          new Node(
              id,
              Node.Kind.SEGMENT,
              "",
              null,
              face,
              List.of(""),
              Xy.of(segment.getPosition()),
              segment));
    }
    for (var node : nodes.values()) {
      for (var joint : ((Segment) Objects.requireNonNull(node.element())).getJoints()) {
        String id = BrainGraph.fresh(id(node.id(), joint.getName()), edges.keySet());
        if (nodes.containsKey(joint.getChild().getName())) {
          edges.put(
              id,
              new Edge(
                  id,
                  Edge.Kind.JOINT,
                  node.id(),
                  joint.getChild().getName(),
                  0,
                  1,
                  label(joint, draft),
                  joint,
                  0));
        }
      }
    }
    return Diagram.of(nodes.values(), edges.values(), diagnostics);
  }

  /**
   * Returns the lines of a joint's label: its name, its type and actuators, how it is copied, and last a line for each muscle.
   */
  private static List<String> label(Joint joint, Draft draft) {
    var type = new ArrayList<>(List.of(joint.getType().getName()));
    joint.getActuators().forEach(actuator -> type.add(actuator.getCall().getName()));
    var lines = new ArrayList<>(List.of(joint.getName(), String.join(" · ", type)));
    var copying = new ArrayList<String>();
    if (joint.isMirrored()) {
      copying.add("mirrored");
    }
    joint.getProperties().stream()
        .filter(each -> List.of("repeat", "scale").contains(each.getName()))
        .forEach(each -> copying.add(each.getName() + " " + draft.brief(each.getValue())));
    if (joint.isTerminal()) {
      copying.add("terminal");
    }
    if (!copying.isEmpty()) {
      lines.add(String.join(" · ", copying));
    }
    joint.getMuscles().forEach(muscle -> lines.add("muscle " + muscle.getName()));
    return lines;
  }
}
