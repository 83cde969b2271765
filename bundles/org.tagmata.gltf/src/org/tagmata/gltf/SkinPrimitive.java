package org.tagmata.gltf;

import de.javagl.jgltf.impl.v2.MeshPrimitive;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import org.joml.Matrix3d;
import org.joml.Matrix4d;
import org.joml.Vector3d;
import org.tagmata.core.math.Vec3;

/**
 * One mesh primitive of a user's model, with its vertices moved to where the model's scene shows
 * them, in glTF's axes.
 *
 * @param original the primitive as the file has it, which names the material
 * @param attributes the vertex attributes by name, without the original joints and weights
 * @param indices the vertex indices, which list separate triangles unless the original consists of
 *     points or lines
 */
record SkinPrimitive(MeshPrimitive original, Map<String, AccessorData> attributes, int[] indices) {
  static final String POSITION = "POSITION";
  static final String NORMAL = "NORMAL";
  private static final String TANGENT = "TANGENT";

  private static final int TRIANGLES = 4;
  private static final int TRIANGLE_STRIP = 5;
  private static final int TRIANGLE_FAN = 6;

  /**
   * Reads a primitive.
   *
   * @param worldMatrix the matrix of the primitive's node in the scene
   * @param jointMatrices the skinning matrices of that node, which replace its world matrix, or
   *     none if it has no skin
   */
  static SkinPrimitive read(
      AccessorReader source,
      MeshPrimitive primitive,
      Matrix4d worldMatrix,
      List<Matrix4d> jointMatrices)
      throws InvalidSkinException {
    var attributes = new LinkedHashMap<String, AccessorData>();
    for (var entry : primitive.getAttributes().entrySet()) {
      var name = entry.getKey();
      int width =
          switch (name.replaceFirst("_\\d+$", "")) {
            case POSITION, NORMAL -> 3;
            case TANGENT, "JOINTS", "WEIGHTS" -> 4;
            case "TEXCOORD" -> 2;
            default -> 0;
          };
      attributes.put(
          name, source.readAccessor(entry.getValue(), Math.max(1, width), width == 0 ? 4 : width));
    }
    if (attributes.values().stream().map(AccessorData::count).distinct().count() > 1) {
      throw new InvalidSkinException("the attributes of a mesh differ in their number of vertices");
    }
    int vertexCount = Objects.requireNonNull(attributes.get(POSITION)).count();
    boolean mirrored = worldMatrix.determinant3x3() < 0;
    var result =
        new SkinPrimitive(primitive, attributes, indices(source, primitive, vertexCount, mirrored));
    for (int vertex = 0; vertex < vertexCount; vertex++) {
      result.transformVertex(
          vertex,
          jointMatrices.isEmpty() ? worldMatrix : result.skinningMatrix(vertex, jointMatrices));
    }
    attributes.keySet().removeIf(name -> name.matches("(JOINTS|WEIGHTS)_\\d+"));
    attributes.computeIfPresent(NORMAL, (name, values) -> values.normalised());
    attributes.computeIfPresent(TANGENT, (name, values) -> values.normalised());
    return result;
  }

  AccessorData positions() {
    return Objects.requireNonNull(attributes.get(POSITION));
  }

  int mode() {
    return Math.min(TRIANGLES, mode(original));
  }

  /**
   * Returns the weighted mean of the matrices of a vertex's joints, as in linear blend skinning.
   */
  private Matrix4d skinningMatrix(int vertex, List<Matrix4d> jointMatrices)
      throws InvalidSkinException {
    var sum = new Matrix4d().zero();
    double total = 0;
    for (int set = 0; ; set++) {
      var bones = attributes.get("JOINTS_" + set);
      var weights = attributes.get("WEIGHTS_" + set);
      if (bones == null || weights == null) {
        return total > 0 ? new Matrix4d().zero().fma4x3(sum, 1 / total) : new Matrix4d();
      }
      for (int i = 0; i < 4; i++) {
        if (weights.get(vertex, i) > 0) {
          var joint = AccessorReader.lookUp(jointMatrices, (int) bones.get(vertex, i), "joints");
          sum.fma4x3(joint, weights.get(vertex, i));
          total += weights.get(vertex, i);
        }
      }
    }
  }

  private void transformVertex(int vertex, Matrix4d matrix) throws InvalidSkinException {
    var point = fromJoml(matrix.transformPosition(toJoml(positions().vector(vertex))));
    if (!Float.isFinite((float) point.length())) {
      throw new InvalidSkinException("its nodes move a vertex to a position that is not finite");
    }
    positions().set(vertex, point);
    var normals = attributes.get(NORMAL);
    if (normals != null) {
      var normalMatrix = matrix.get3x3(new Matrix3d()).invert().transpose();
      normals.set(vertex, fromJoml(normalMatrix.transform(toJoml(normals.vector(vertex)))));
    }
    var tangents = attributes.get(TANGENT);
    if (tangents != null) {
      tangents.set(vertex, fromJoml(matrix.transformDirection(toJoml(tangents.vector(vertex)))));
      tangents.numbers()[4 * vertex + 3] =
          tangents.get(vertex, 3) * matrix.determinant3x3() < 0 ? -1 : 1;
    }
  }

  private static int[] indices(
      AccessorReader source, MeshPrimitive primitive, int vertexCount, boolean mirrored)
      throws InvalidSkinException {
    int[] given = IntStream.range(0, vertexCount).toArray();
    if (primitive.getIndices() != null) {
      var values = source.readAccessor(primitive.getIndices(), 1, 1);
      given = IntStream.range(0, values.count()).map(i -> (int) values.get(i, 0)).toArray();
    }
    for (int index : given) {
      if (index < 0 || index >= vertexCount) {
        throw new InvalidSkinException(
            "a mesh of " + vertexCount + " vertices refers to vertex " + index);
      }
    }
    int mode = mode(primitive);
    if (mode < TRIANGLES) {
      return given;
    }
    var triangles = IntStream.builder();
    for (int i = 0; i + 2 < given.length; i += mode == TRIANGLES ? 3 : 1) {
      boolean reversed = mirrored ^ (mode == TRIANGLE_STRIP && i % 2 == 1);
      triangles.add(given[mode == TRIANGLE_FAN ? 0 : i]);
      triangles.add(given[reversed ? i + 2 : i + 1]).add(given[reversed ? i + 1 : i + 2]);
    }
    return triangles.build().toArray();
  }

  private static int mode(MeshPrimitive primitive) {
    return Objects.requireNonNullElse(primitive.getMode(), TRIANGLES);
  }

  private static Vector3d toJoml(Vec3 vector) {
    return new Vector3d(vector.x(), vector.y(), vector.z());
  }

  private static Vec3 fromJoml(Vector3d vector) {
    return new Vec3(vector.x, vector.y, vector.z);
  }
}
