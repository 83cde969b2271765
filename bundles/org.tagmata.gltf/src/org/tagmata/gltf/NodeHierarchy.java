package org.tagmata.gltf;

import de.javagl.jgltf.impl.v2.Node;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.joml.Matrix4d;
import org.joml.Quaterniond;

/** The tree of nodes in a user's model, checked for cycles, with each node's world matrix. */
final class NodeHierarchy {
  private final AccessorReader source;
  private final List<Node> nodes;
  private final Matrix4d[] worldMatrices;
  private final int[] parents;

  NodeHierarchy(AccessorReader source) throws InvalidSkinException {
    this.source = source;
    nodes = AccessorReader.orEmpty(source.gltf().getNodes());
    worldMatrices = new Matrix4d[nodes.size()];
    parents = new int[nodes.size()];
    Arrays.fill(parents, -1);
    for (int node = 0; node < nodes.size(); node++) {
      for (int child : AccessorReader.orEmpty(nodes.get(node).getChildren())) {
        AccessorReader.lookUp(nodes, child, "nodes");
        if (parents[child] >= 0) {
          throw new InvalidSkinException("/nodes/" + child + " has two parents");
        }
        parents[child] = node;
      }
    }
    var order = breadthFirst(roots());
    if (order.size() < nodes.size()) {
      throw new InvalidSkinException("some of its nodes are their own ancestors");
    }
    for (int node : order) {
      var parentMatrix =
          parents[node] < 0 ? new Matrix4d() : new Matrix4d(worldMatrices[parents[node]]);
      worldMatrices[node] = parentMatrix.mul(localMatrix(nodes.get(node)));
    }
  }

  /**
   * Returns the indices of the nodes in the model's default scene, or of all nodes if it has no
   * scene.
   */
  List<Integer> visibleNodes() throws InvalidSkinException {
    var gltf = source.gltf();
    if (gltf.getScenes() == null) {
      return breadthFirst(roots());
    }
    int scene = Objects.requireNonNullElse(gltf.getScene(), 0);
    var roots =
        AccessorReader.orEmpty(AccessorReader.lookUp(gltf.getScenes(), scene, "scenes").getNodes());
    for (int root : roots) {
      AccessorReader.lookUp(nodes, root, "nodes");
    }
    return breadthFirst(roots).stream().distinct().toList();
  }

  Matrix4d worldMatrix(int node) {
    return worldMatrices[node];
  }

  /**
   * Returns the skinning matrix of each joint of a node's skin, or none if the node has no skin.
   */
  List<Matrix4d> jointMatrices(Node node) throws InvalidSkinException {
    if (node.getSkin() == null) {
      return List.of();
    }
    var skin = AccessorReader.lookUp(source.gltf().getSkins(), node.getSkin(), "skins");
    var accessor = skin.getInverseBindMatrices();
    var inverseBinds = accessor == null ? null : source.readAccessor(accessor, 16, 16);
    var matrices = new ArrayList<Matrix4d>();
    for (int joint : AccessorReader.orEmpty(skin.getJoints())) {
      AccessorReader.lookUp(nodes, joint, "nodes");
      if (inverseBinds != null && inverseBinds.count() == matrices.size()) {
        throw new InvalidSkinException(
            "/skins/" + node.getSkin() + " has fewer matrices than joints");
      }
      var inverseBind = new Matrix4d();
      if (inverseBinds != null) {
        inverseBind.set(inverseBinds.numbers(), 16 * matrices.size());
      }
      matrices.add(new Matrix4d(worldMatrices[joint]).mul(inverseBind));
    }
    return matrices;
  }

  private List<Integer> roots() {
    return IntStream.range(0, parents.length).filter(node -> parents[node] < 0).boxed().toList();
  }

  /** Returns some nodes and all their descendants, with parents before their children. */
  private List<Integer> breadthFirst(List<Integer> roots) {
    var found = new ArrayList<Integer>();
    var queue = new ArrayDeque<>(roots);
    while (!queue.isEmpty()) {
      int node = queue.remove();
      found.add(node);
      queue.addAll(AccessorReader.orEmpty(nodes.get(node).getChildren()));
    }
    return found;
  }

  private static Matrix4d localMatrix(Node node) {
    if (node.getMatrix() != null) {
      return new Matrix4d().set(node.getMatrix());
    }
    float[] translation =
        Objects.requireNonNullElse(node.getTranslation(), node.defaultTranslation());
    float[] rotation = Objects.requireNonNullElse(node.getRotation(), node.defaultRotation());
    float[] scale = Objects.requireNonNullElse(node.getScale(), node.defaultScale());
    return new Matrix4d()
        .translation(translation[0], translation[1], translation[2])
        .rotate(new Quaterniond(rotation[0], rotation[1], rotation[2], rotation[3]).normalize())
        .scale(scale[0], scale[1], scale[2]);
  }
}
