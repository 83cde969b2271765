package org.tagmata.compiler.internal.growth;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.tagmata.compiler.body.BodyTree;
import org.tagmata.compiler.body.PartNode;
import org.tagmata.compiler.check.CheckFindings;
import org.tagmata.core.body.Collisions;
import org.tagmata.core.failure.ModelLocation;
import org.tagmata.model.Collision;

/** Compiles a creature's {@code collide} lines into a table of which pairs of its parts collide. */
public final class CollisionFilterCompiler {
  private static final List<String> MODES = List.of("all", "distant", "none");

  private CollisionFilterCompiler() {}

  /**
   * Returns the table, and reports errors in the lines. Without any line, all parts collide except
   * those of bodies that a joint connects.
   */
  public static Collisions compile(BodyTree tree, CheckFindings findings) {
    var lines = tree.graph().model().getCollisions();
    var mode = lines.isEmpty() ? "distant" : "";
    var pairs = new HashSet<List<String>>();
    for (var line : lines) {
      if (line.getSecond() != null) {
        resolveSegment(line, "first", line.getFirst(), tree, findings);
        resolveSegment(line, "second", line.getSecond(), tree, findings);
        pairs.add(List.of(line.getFirst(), line.getSecond()));
        pairs.add(List.of(line.getSecond(), line.getFirst()));
      } else if (tree.graph().segments().containsKey(line.getFirst())
          && !MODES.contains(line.getFirst())) {
        findings.error(
            ModelLocation.of(line),
            "this needs a second segment; write 'collide " + line.getFirst() + " with ...'");
      } else if (!MODES.contains(line.getFirst())) {
        findings.unknown(ModelLocation.of(line, "first"), "way to collide", line.getFirst(), MODES);
      } else if (lines.size() > 1) {
        findings.error(
            ModelLocation.of(line),
            "'collide "
                + line.getFirst()
                + "' must be the only such line; remove it or the others");
      } else {
        mode = line.getFirst();
      }
    }
    return buildTable(tree.nodes(), mode, pairs);
  }

  private static void resolveSegment(
      Collision line, String feature, String name, BodyTree tree, CheckFindings findings) {
    var segment = tree.graph().segments().get(name);
    if (segment == null) {
      findings.unknown(
          ModelLocation.of(line, feature), "segment", name, tree.graph().segments().keySet());
    } else {
      findings.link(ModelLocation.of(line, feature), segment.model());
    }
  }

  private static Collisions buildTable(List<PartNode> nodes, String mode, Set<List<String>> pairs) {
    // Each rigid body is identified by the index of its first part.
    var body = new ArrayList<Integer>();
    var parentBody = new ArrayList<Integer>();
    for (var node : nodes) {
      var edge = node.edge();
      boolean fused = edge != null && edge.joint().kind() == null;
      int parent = edge == null ? -1 : edge.parent().index();
      body.add(fused ? body.get(parent) : node.index());
      parentBody.add(fused ? parentBody.get(parent) : parent < 0 ? -1 : body.get(parent));
    }
    int count = nodes.size();
    var table = new BitSet();
    for (int a = 0; a < count; a++) {
      for (int b = 0; b < count; b++) {
        boolean jointed =
            parentBody.get(a).equals(body.get(b)) || parentBody.get(b).equals(body.get(a));
        boolean chosen =
            mode.isEmpty()
                ? pairs.contains(
                    List.of(nodes.get(a).segment().name(), nodes.get(b).segment().name()))
                : mode.equals("all") || (mode.equals("distant") && !jointed);
        table.set(a * count + b, chosen && !body.get(a).equals(body.get(b)));
      }
    }
    return table.isEmpty() ? Collisions.NONE : (first, second) -> table.get(first * count + second);
  }
}
