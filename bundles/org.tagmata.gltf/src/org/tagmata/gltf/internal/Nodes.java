package org.tagmata.gltf.internal;

import de.javagl.jgltf.impl.v2.Node;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.joml.Matrix4d;
import org.joml.Quaterniond;

/**
 * The tree of nodes in a user's model, checked for cycles, with each node's world matrix.
 */
final class Nodes {
  private final Source source;
  private final List<Node> nodes;
  private final Matrix4d[] places;
  private final int[] parents;

  Nodes(Source source) throws Unfit {
    this.source = source;
    nodes = Source.all(source.gltf().getNodes());
    places = new Matrix4d[nodes.size()];
    parents = new int[nodes.size()];
    Arrays.fill(parents, -1);
    for (int node = 0; node < nodes.size(); node++) {
      for (int child : Source.all(nodes.get(node).getChildren())) {
        Source.pick(nodes, child, "nodes");
        if (parents[child] >= 0) {
          throw new Unfit("/nodes/" + child + " has two parents");
        }
        parents[child] = node;
      }
    }
    var order = below(roots());
    if (order.size() < nodes.size()) {
      throw new Unfit("some of its nodes are their own ancestors");
    }
    for (int node : order) {
      var outer = parents[node] < 0 ? new Matrix4d() : new Matrix4d(places[parents[node]]);
      places[node] = outer.mul(local(nodes.get(node)));
    }
  }

  /**
   * Returns the indices of the nodes in the model's default scene, or of all nodes if it has no scene.
   */
  List<Integer> shown() throws Unfit {
    var gltf = source.gltf();
    if (gltf.getScenes() == null) {
      return below(roots());
    }
    int scene = Objects.requireNonNullElse(gltf.getScene(), 0);
    var roots = Source.all(Source.pick(gltf.getScenes(), scene, "scenes").getNodes());
    for (int root : roots) {
      Source.pick(nodes, root, "nodes");
    }
    return below(roots).stream().distinct().toList();
  }

  Matrix4d place(int node) {
    return places[node];
  }

  /**
   * Returns the skinning matrix of each joint of a node's skin, or none if the node has no skin.
   */
  List<Matrix4d> joints(Node node) throws Unfit {
    if (node.getSkin() == null) {
      return List.of();
    }
    var skin = Source.pick(source.gltf().getSkins(), node.getSkin(), "skins");
    var given = skin.getInverseBindMatrices();
    var binds = given == null ? null : source.values(given, 16, 16);
    var joints = new ArrayList<Matrix4d>();
    for (int joint : Source.all(skin.getJoints())) {
      Source.pick(nodes, joint, "nodes");
      if (binds != null && binds.count() == joints.size()) {
        throw new Unfit("/skins/" + node.getSkin() + " has fewer matrices than joints");
      }
      var bind = new Matrix4d();
      if (binds != null) {
        bind.set(binds.numbers(), 16 * joints.size());
      }
      joints.add(new Matrix4d(places[joint]).mul(bind));
    }
    return joints;
  }

  private List<Integer> roots() {
    return IntStream.range(0, parents.length).filter(node -> parents[node] < 0).boxed().toList();
  }

  /**
   * Returns some nodes and all their descendants, with parents before their children.
   */
  private List<Integer> below(List<Integer> roots) {
    var found = new ArrayList<Integer>();
    var open = new ArrayDeque<>(roots);
    while (!open.isEmpty()) {
      int node = open.remove();
      found.add(node);
      open.addAll(Source.all(nodes.get(node).getChildren()));
    }
    return found;
  }

  private static Matrix4d local(Node node) {
    if (node.getMatrix() != null) {
      return new Matrix4d().set(node.getMatrix());
    }
    float[] move = Objects.requireNonNullElse(node.getTranslation(), node.defaultTranslation());
    float[] turn = Objects.requireNonNullElse(node.getRotation(), node.defaultRotation());
    float[] size = Objects.requireNonNullElse(node.getScale(), node.defaultScale());
    return new Matrix4d()
        .translation(move[0], move[1], move[2])
        .rotate(new Quaterniond(turn[0], turn[1], turn[2], turn[3]).normalize())
        .scale(size[0], size[1], size[2]);
  }
}
