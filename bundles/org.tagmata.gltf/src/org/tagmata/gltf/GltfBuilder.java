package org.tagmata.gltf;

import de.javagl.jgltf.impl.v2.Accessor;
import de.javagl.jgltf.impl.v2.Asset;
import de.javagl.jgltf.impl.v2.Buffer;
import de.javagl.jgltf.impl.v2.BufferView;
import de.javagl.jgltf.impl.v2.GlTF;
import de.javagl.jgltf.impl.v2.Material;
import de.javagl.jgltf.impl.v2.MaterialPbrMetallicRoughness;
import de.javagl.jgltf.impl.v2.MeshPrimitive;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.tagmata.render.scene.RgbColours;

/**
 * Builds a .glb file. Each {@code add} method appends its data to the file's one buffer, and
 * returns the index of the new accessor, buffer view or material.
 */
final class GltfBuilder {
  /** This constant and the next five are glTF's codes for the component type of an accessor. */
  static final int BYTE = 5120;

  static final int UNSIGNED_BYTE = 5121;
  static final int SHORT = 5122;
  static final int UNSIGNED_SHORT = 5123;
  static final int UNSIGNED_INT = 5125;
  static final int FLOAT = 5126;

  private static final int ARRAY_BUFFER = 34962;
  private static final int ELEMENT_ARRAY_BUFFER = 34963;

  private final GlTF gltf = new GlTF();
  private final ByteArrayOutputStream binary = new ByteArrayOutputStream();
  private final Map<Integer, Integer> materialsByColour = new HashMap<>();

  GltfBuilder() {
    var asset = new Asset();
    asset.setVersion("2.0");
    asset.setGenerator("Tagmata");
    gltf.setAsset(asset);
  }

  GlTF gltf() {
    return gltf;
  }

  /** Adds an accessor of keyframe values or matrices. */
  int addData(AccessorData values) {
    return addFloatAccessor(values, null);
  }

  int addTimes(AccessorData values) {
    return withBounds(addData(values), values);
  }

  int addAttribute(AccessorData values) {
    return addFloatAccessor(values, ARRAY_BUFFER);
  }

  int addPositions(AccessorData values) {
    return withBounds(addAttribute(values), values);
  }

  /**
   * Adds an accessor of zero vectors. glTF lets such an accessor go without data, but importers do
   * not.
   */
  int addZeros(int count) {
    return addPositions(new AccessorData(new float[3 * count], 3));
  }

  /** Gives a primitive four bone indices and four weights for each vertex. */
  void setSkinWeights(MeshPrimitive primitive, int[] bones, float[] weights) {
    int view = addBufferView(toShortBytes(bones), ARRAY_BUFFER);
    primitive.addAttributes(
        "JOINTS_0", addAccessor(view, UNSIGNED_SHORT, "VEC4", bones.length / 4));
    primitive.addAttributes("WEIGHTS_0", addAttribute(new AccessorData(weights, 4)));
  }

  int addIndices(int[] indices, int vertexCount) {
    if (vertexCount <= 0xFFFF) {
      return addAccessor(
          addBufferView(toShortBytes(indices), ELEMENT_ARRAY_BUFFER),
          UNSIGNED_SHORT,
          "SCALAR",
          indices.length);
    }
    var bytes = littleEndianBuffer(4 * indices.length);
    bytes.asIntBuffer().put(indices);
    return addAccessor(
        addBufferView(bytes.array(), ELEMENT_ARRAY_BUFFER), UNSIGNED_INT, "SCALAR", indices.length);
  }

  int addBufferView(byte[] bytes, @Nullable Integer target) {
    var view = new BufferView();
    view.setBuffer(0);
    view.setByteOffset(binary.size());
    view.setByteLength(bytes.length);
    view.setTarget(target);
    binary.writeBytes(bytes);
    binary.writeBytes(new byte[GlbFile.padded(bytes.length) - bytes.length]);
    gltf.addBufferViews(view);
    return gltf.getBufferViews().size() - 1;
  }

  /** Returns the index of the plain material of a colour, which is added on first use. */
  int materialFor(int colour) {
    return materialsByColour.computeIfAbsent(colour, this::addMaterial);
  }

  void write(OutputStream out) throws IOException {
    var buffer = new Buffer();
    buffer.setByteLength(binary.size());
    gltf.addBuffers(buffer);
    new GlbFile(gltf, ByteBuffer.wrap(binary.toByteArray())).write(out);
  }

  private int addMaterial(int colour) {
    float[] linear = {0, 0, 0, 1};
    for (int i = 0; i < 3; i++) {
      // glTF's colours are linear, so this inverts the sRGB curve of IEC 61966-2-1.
      double srgb = RgbColours.channel(colour, i);
      linear[i] =
          (float) (srgb <= 0.04045 ? srgb / 12.92 : StrictMath.pow((srgb + 0.055) / 1.055, 2.4));
    }
    var surface = new MaterialPbrMetallicRoughness();
    surface.setBaseColorFactor(linear);
    surface.setMetallicFactor(0f);
    surface.setRoughnessFactor(0.6f);
    var material = new Material();
    material.setName("#" + HexFormat.of().toHexDigits(colour, 6));
    material.setPbrMetallicRoughness(surface);
    gltf.addMaterials(material);
    return gltf.getMaterials().size() - 1;
  }

  private int addFloatAccessor(AccessorData values, @Nullable Integer target) {
    var bytes = littleEndianBuffer(4 * values.numbers().length);
    bytes.asFloatBuffer().put(values.numbers());
    return addAccessor(addBufferView(bytes.array(), target), FLOAT, values.type(), values.count());
  }

  private int addAccessor(int view, int component, String type, int count) {
    var accessor = new Accessor();
    accessor.setBufferView(view);
    accessor.setComponentType(component);
    accessor.setType(type);
    accessor.setCount(count);
    gltf.addAccessors(accessor);
    return gltf.getAccessors().size() - 1;
  }

  /**
   * Records the least and greatest values in an accessor, as glTF requires of positions and times,
   * and returns the accessor's index.
   */
  private int withBounds(int accessor, AccessorData values) {
    var min = new Number[values.width()];
    var max = new Number[values.width()];
    for (int component = 0; component < values.width(); component++) {
      float low = Float.POSITIVE_INFINITY;
      float high = Float.NEGATIVE_INFINITY;
      for (int i = 0; i < values.count(); i++) {
        low = Math.min(low, values.get(i, component));
        high = Math.max(high, values.get(i, component));
      }
      min[component] = (double) low;
      max[component] = (double) high;
    }
    gltf.getAccessors().get(accessor).setMin(min);
    gltf.getAccessors().get(accessor).setMax(max);
    return accessor;
  }

  private static byte[] toShortBytes(int[] values) {
    var bytes = littleEndianBuffer(2 * values.length);
    for (int value : values) {
      bytes.putShort((short) value);
    }
    return bytes.array();
  }

  private static ByteBuffer littleEndianBuffer(int size) {
    return ByteBuffer.allocate(size).order(ByteOrder.LITTLE_ENDIAN);
  }
}
