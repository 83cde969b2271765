package org.tagmata.gltf.internal;

import de.javagl.jgltf.impl.v2.MeshPrimitive;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.tagmata.core.math.Pose;
import org.tagmata.gltf.internal.Puppet.Piece;
import org.tagmata.render.internal.scene.Item;
import org.tagmata.render.internal.scene.Mesh;

/**
 * Writes the meshes of an {@link AnimatedRig} as one glTF mesh, with a primitive for each colour and for each soft muscle.
 */
final class Shapes {
  private Shapes() {}

  /**
   * Adds the data of some meshes to a document, and returns the glTF mesh. Its morph targets are those of the given meshes, in their order.
   * @param frame the origin of the glTF mesh in the creature's frame, which must not be rotated if any mesh has morph targets
   * @param skinned whether each vertex gets the index of its bone
   */
  static de.javagl.jgltf.impl.v2.Mesh mesh(
      Document document, List<Piece> pieces, Pose frame, boolean skinned) {
    var groups = new LinkedHashMap<List<Integer>, List<Piece>>();
    for (var piece : pieces) {
      var key = List.of(piece.colour(), piece.morphs().targets().isEmpty() ? -1 : piece.bone());
      groups.computeIfAbsent(key, unused -> new ArrayList<>()).add(piece);
    }
    var mesh = new de.javagl.jgltf.impl.v2.Mesh();
    for (var group : groups.values()) {
      var meshes =
          group.stream().map(p -> Puppet.moved(p.mesh(), frame.inverse(), Item.UNSCALED)).toList();
      var positions = joined(meshes, Mesh::positions);
      var primitive = new MeshPrimitive();
      primitive.addAttributes(Patch.POSITION, document.positions(positions));
      primitive.addAttributes(
          Patch.NORMAL, document.attribute(joined(meshes, Mesh::normals).units()));
      primitive.setIndices(document.indices(triangles(meshes), positions.count()));
      primitive.setMaterial(document.material(group.get(0).colour()));
      if (skinned) {
        bind(document, group, positions.count(), primitive);
      }
      addTargets(document, pieces, group.get(0), positions.count(), primitive);
      mesh.addPrimitives(primitive);
    }
    return mesh;
  }

  /**
   * Adds the morph targets to a primitive. glTF requires every primitive of a mesh to have every target, if only as zeros.
   */
  private static void addTargets(
      Document document, List<Piece> all, Piece own, int vertices, MeshPrimitive primitive) {
    int zeros = -1;
    for (var piece : all) {
      for (var target : piece.morphs().targets()) {
        var attributes = new LinkedHashMap<String, Integer>();
        if (piece.bone() == own.bone()) {
          attributes.put(Patch.POSITION, document.positions(Axes.out(target.positions())));
          attributes.put(Patch.NORMAL, document.attribute(Axes.out(target.normals())));
        } else {
          zeros = zeros < 0 ? document.zeros(vertices) : zeros;
          attributes.put(Patch.POSITION, zeros);
          attributes.put(Patch.NORMAL, zeros);
        }
        primitive.addTargets(attributes);
      }
    }
  }

  private static void bind(
      Document document, List<Piece> group, int vertices, MeshPrimitive primitive) {
    var bones = new int[4 * vertices];
    var weights = new float[bones.length];
    int at = 0;
    for (var piece : group) {
      for (int i = 0; i < piece.mesh().positions().length; i += 3, at += 4) {
        bones[at] = piece.bone();
        weights[at] = 1;
      }
    }
    primitive.addAttributes("JOINTS_0", document.joints(bones));
    primitive.addAttributes("WEIGHTS_0", document.attribute(new Values(weights, 4)));
  }

  private static Values joined(List<Mesh> meshes, Function<Mesh, float[]> vectors) {
    var all = new float[meshes.stream().mapToInt(mesh -> mesh.positions().length).sum()];
    int at = 0;
    for (var mesh : meshes) {
      System.arraycopy(vectors.apply(mesh), 0, all, at, mesh.positions().length);
      at += mesh.positions().length;
    }
    return Axes.out(all);
  }

  private static int[] triangles(List<Mesh> meshes) {
    var all = IntStream.builder();
    int vertices = 0;
    for (var mesh : meshes) {
      int before = vertices;
      Arrays.stream(mesh.triangles()).forEach(index -> all.add(before + index));
      vertices += mesh.positions().length / 3;
    }
    return all.build().toArray();
  }
}
