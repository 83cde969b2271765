package org.tagmata.gltf;

import de.javagl.jgltf.impl.v2.Mesh;
import de.javagl.jgltf.impl.v2.MeshPrimitive;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.tagmata.core.math.Pose;
import org.tagmata.gltf.AnimatedRig.BoneMesh;
import org.tagmata.render.scene.SceneItem;
import org.tagmata.render.scene.TriangleMesh;

/**
 * Writes the meshes of an {@link AnimatedRig} as one glTF mesh, with a primitive for each colour
 * and for each soft muscle.
 */
final class RigMeshWriter {
  private RigMeshWriter() {}

  /**
   * Adds the data of some meshes to a document, and returns the glTF mesh. Its morph targets are
   * those of the given meshes, in their order.
   *
   * @param frame the origin of the glTF mesh in the creature's frame, which must not be rotated if
   *     any mesh has morph targets
   * @param skinned whether each vertex gets the index of its bone
   */
  static Mesh write(GltfBuilder document, List<BoneMesh> boneMeshes, Pose frame, boolean skinned) {
    var groups = new LinkedHashMap<List<Integer>, List<BoneMesh>>();
    for (var boneMesh : boneMeshes) {
      var key =
          List.of(boneMesh.colour(), boneMesh.morphs().targets().isEmpty() ? -1 : boneMesh.bone());
      groups.computeIfAbsent(key, unused -> new ArrayList<>()).add(boneMesh);
    }
    var mesh = new Mesh();
    for (var group : groups.values()) {
      var meshes =
          group.stream()
              .map(p -> AnimatedRig.transformed(p.mesh(), frame.inverse(), SceneItem.UNSCALED))
              .toList();
      var positions = concatenate(meshes, TriangleMesh::positions);
      var primitive = new MeshPrimitive();
      primitive.addAttributes(SkinPrimitive.POSITION, document.addPositions(positions));
      primitive.addAttributes(
          SkinPrimitive.NORMAL,
          document.addAttribute(concatenate(meshes, TriangleMesh::normals).normalised()));
      primitive.setIndices(document.addIndices(concatenateTriangles(meshes), positions.count()));
      primitive.setMaterial(document.materialFor(group.get(0).colour()));
      if (skinned) {
        addSkinWeights(document, group, positions.count(), primitive);
      }
      addTargets(document, boneMeshes, group.get(0), positions.count(), primitive);
      mesh.addPrimitives(primitive);
    }
    return mesh;
  }

  /**
   * Adds the morph targets to a primitive. glTF requires every primitive of a mesh to have every
   * target, if only as zeros.
   */
  private static void addTargets(
      GltfBuilder document,
      List<BoneMesh> allMeshes,
      BoneMesh current,
      int vertexCount,
      MeshPrimitive primitive) {
    int zeros = -1;
    for (var boneMesh : allMeshes) {
      for (var target : boneMesh.morphs().targets()) {
        var attributes = new LinkedHashMap<String, Integer>();
        if (boneMesh.bone() == current.bone()) {
          attributes.put(
              SkinPrimitive.POSITION, document.addPositions(GltfAxes.toGltf(target.positions())));
          attributes.put(
              SkinPrimitive.NORMAL, document.addAttribute(GltfAxes.toGltf(target.normals())));
        } else {
          zeros = zeros < 0 ? document.addZeros(vertexCount) : zeros;
          attributes.put(SkinPrimitive.POSITION, zeros);
          attributes.put(SkinPrimitive.NORMAL, zeros);
        }
        primitive.addTargets(attributes);
      }
    }
  }

  private static void addSkinWeights(
      GltfBuilder document, List<BoneMesh> group, int vertexCount, MeshPrimitive primitive) {
    var bones = new int[4 * vertexCount];
    var weights = new float[bones.length];
    int at = 0;
    for (var boneMesh : group) {
      for (int i = 0; i < boneMesh.mesh().positions().length; i += 3, at += 4) {
        bones[at] = boneMesh.bone();
        weights[at] = 1;
      }
    }
    document.setSkinWeights(primitive, bones, weights);
  }

  private static AccessorData concatenate(
      List<TriangleMesh> meshes, Function<TriangleMesh, float[]> vectors) {
    var numbers = new float[meshes.stream().mapToInt(mesh -> mesh.positions().length).sum()];
    int at = 0;
    for (var mesh : meshes) {
      System.arraycopy(vectors.apply(mesh), 0, numbers, at, mesh.positions().length);
      at += mesh.positions().length;
    }
    return GltfAxes.toGltf(numbers);
  }

  private static int[] concatenateTriangles(List<TriangleMesh> meshes) {
    var indices = IntStream.builder();
    int vertexCount = 0;
    for (var mesh : meshes) {
      int before = vertexCount;
      Arrays.stream(mesh.triangles()).forEach(index -> indices.add(before + index));
      vertexCount += mesh.positions().length / 3;
    }
    return indices.build().toArray();
  }
}
