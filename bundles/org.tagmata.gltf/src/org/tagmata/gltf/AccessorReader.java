package org.tagmata.gltf;

import de.javagl.jgltf.impl.v2.Accessor;
import de.javagl.jgltf.impl.v2.GlTF;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Reads the accessors and buffer views of a user's .glb file. It checks every index and length, and
 * opens no other file.
 */
final class AccessorReader {
  /**
   * The greatest number of components to read from all accessors together. One accessor may have a
   * quarter as many elements, up to which floats hold indices exactly.
   */
  private static final long MAX_NUMBERS = 1 << 26;

  private final GlbFile file;
  private final Map<Integer, ByteBuffer> buffers = new HashMap<>();
  private long numbersRead;

  AccessorReader(GlbFile file) {
    this.file = file;
  }

  GlTF gltf() {
    return file.gltf();
  }

  /** Returns a list, or an empty one for the null with which JglTF represents that. */
  static <T> List<T> orEmpty(@Nullable List<T> list) {
    return list == null ? List.of() : list;
  }

  /**
   * Returns the element to which an index in the file refers.
   *
   * @param kind the name of the list in glTF's JSON, for the message if the index is missing or out
   *     of range
   */
  static <T> T lookUp(@Nullable List<T> list, @Nullable Integer index, String kind)
      throws InvalidSkinException {
    if (index == null) {
      throw new InvalidSkinException("a reference to one of its " + kind + " is missing");
    } else if (index < 0 || index >= orEmpty(list).size()) {
      throw new InvalidSkinException(
          "it refers to /" + kind + "/" + index + ", which it does not have");
    }
    return orEmpty(list).get(index);
  }

  /** Returns the bytes in a {@code data:} URI, and rejects any other URI. */
  static byte[] decodeDataUri(String uri) throws InvalidSkinException {
    if (!uri.startsWith("data:")) {
      throw new InvalidSkinException(
          "it needs the file '" + uri + "'; save the model with everything embedded");
    }
    try {
      return Base64.getDecoder().decode(uri.substring(uri.indexOf(',') + 1));
    } catch (IllegalArgumentException e) {
      throw new InvalidSkinException("some of its embedded data is not in Base64");
    }
  }

  ByteBuffer readBufferView(@Nullable Integer index) throws InvalidSkinException {
    var view = lookUp(gltf().getBufferViews(), index, "bufferViews");
    var buffer = lookUp(gltf().getBuffers(), view.getBuffer(), "buffers");
    var whole = buffers.get(view.getBuffer());
    if (whole == null) {
      whole =
          buffer.getUri() == null ? file.binary() : ByteBuffer.wrap(decodeDataUri(buffer.getUri()));
      buffers.put(view.getBuffer(), whole);
    }
    int offset = orZero(view.getByteOffset());
    int length = orZero(view.getByteLength());
    if ((long) offset + length > whole.limit()) {
      throw new InvalidSkinException("/bufferViews/" + index + " runs past the end of its buffer");
    }
    return whole.slice(offset, length).order(ByteOrder.LITTLE_ENDIAN);
  }

  /**
   * Returns an accessor's components as floats, however they are stored. The number of components
   * in each element must lie within two bounds.
   */
  AccessorData readAccessor(@Nullable Integer index, int minWidth, int maxWidth)
      throws InvalidSkinException {
    var accessor = lookUp(gltf().getAccessors(), index, "accessors");
    var name = "/accessors/" + index;
    int type = AccessorData.TYPES.indexOf(String.valueOf(accessor.getType()));
    int width = type == 0 ? 16 : type;
    int count = orZero(accessor.getCount());
    if (width < minWidth || width > maxWidth || count == 0) {
      throw new InvalidSkinException(name + " has the wrong type or count for its use");
    }
    numbersRead += (long) count * width;
    if (numbersRead > MAX_NUMBERS || count > MAX_NUMBERS / 4) {
      throw new InvalidSkinException("it is too large: a skin may have about 3 million vertices");
    }
    var values = new AccessorData(new float[count * width], width);
    if (accessor.getBufferView() != null) {
      readComponents(values, accessor, accessor.getBufferView(), accessor.getByteOffset(), name);
    }
    if (accessor.getSparse() != null) {
      applySparse(values, accessor, name);
    }
    for (float number : values.numbers()) {
      if (!Float.isFinite(number)) {
        throw new InvalidSkinException(name + " holds a number that is not finite");
      }
    }
    return values;
  }

  /** Overwrites those elements of an accessor that its {@code sparse} property replaces. */
  private void applySparse(AccessorData values, Accessor accessor, String name)
      throws InvalidSkinException {
    var sparse = accessor.getSparse();
    var sparseIndices = sparse.getIndices();
    var sparseValues = sparse.getValues();
    int count = orZero(sparse.getCount());
    if (sparseIndices == null || sparseValues == null || count > values.count()) {
      throw new InvalidSkinException(name + "/sparse is broken");
    }
    var layout = new Accessor();
    layout.setComponentType(
        Objects.requireNonNullElse(sparseIndices.getComponentType(), GltfBuilder.FLOAT));
    var indices = new AccessorData(new float[count], 1);
    readComponents(
        indices, layout, sparseIndices.getBufferView(), sparseIndices.getByteOffset(), name);
    int width = values.width();
    var replacements = new AccessorData(new float[count * width], width);
    readComponents(
        replacements, accessor, sparseValues.getBufferView(), sparseValues.getByteOffset(), name);
    for (int i = 0; i < count; i++) {
      int element = (int) indices.get(i, 0);
      if (element < 0 || element >= values.count()) {
        throw new InvalidSkinException(name + "/sparse is broken");
      }
      System.arraycopy(replacements.numbers(), i * width, values.numbers(), element * width, width);
    }
  }

  private void readComponents(
      AccessorData values, Accessor layout, Integer view, @Nullable Integer offset, String name)
      throws InvalidSkinException {
    var bytes = readBufferView(view);
    int type = orZero(layout.getComponentType());
    int componentBytes = type >= GltfBuilder.UNSIGNED_INT ? 4 : type >= GltfBuilder.SHORT ? 2 : 1;
    int elementBytes = componentBytes * values.width();
    int stride =
        Objects.requireNonNullElse(gltf().getBufferViews().get(view).getByteStride(), elementBytes);
    if (type == 0) {
      throw new InvalidSkinException(name + " has no componentType");
    } else if (orZero(offset) + (values.count() - 1L) * stride + elementBytes > bytes.limit()) {
      throw new InvalidSkinException(name + " runs past the end of its data");
    }
    boolean normalised = Boolean.TRUE.equals(layout.isNormalized());
    for (int i = 0; i < values.numbers().length; i++) {
      int at = orZero(offset) + i / values.width() * stride + i % values.width() * componentBytes;
      values.numbers()[i] =
          switch (type) {
            case GltfBuilder.BYTE -> dequantise(bytes.get(at), 0x7F, normalised);
            case GltfBuilder.UNSIGNED_BYTE -> dequantise(bytes.get(at) & 0xFF, 0xFF, normalised);
            case GltfBuilder.SHORT -> dequantise(bytes.getShort(at), 0x7FFF, normalised);
            case GltfBuilder.UNSIGNED_SHORT ->
                dequantise(bytes.getShort(at) & 0xFFFF, 0xFFFF, normalised);
            case GltfBuilder.UNSIGNED_INT -> (float) Integer.toUnsignedLong(bytes.getInt(at));
            default -> bytes.getFloat(at);
          };
    }
  }

  private static float dequantise(int value, int max, boolean normalised) {
    return normalised ? Math.max(-1, (float) value / max) : value;
  }

  private static int orZero(@Nullable Integer value) {
    return value == null ? 0 : value;
  }
}
