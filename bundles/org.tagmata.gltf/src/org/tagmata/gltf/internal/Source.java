package org.tagmata.gltf.internal;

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
 * Reads the accessors and buffer views of a user's .glb file. It checks every index and length, and opens no other file.
 */
final class Source {
  /**
   * The greatest number of components to read from all accessors together. One accessor may have a quarter as many elements, up to which floats hold indices exactly.
   */
  private static final long MOST_NUMBERS = 1 << 26;

  private final Container container;
  private final Map<Integer, ByteBuffer> buffers = new HashMap<>();
  private long numbersRead;

  Source(Container container) {
    this.container = container;
  }

  GlTF gltf() {
    return container.gltf();
  }

  /**
   * Returns a list, or an empty one for the null with which JglTF represents that.
   */
  static <T> List<T> all(@Nullable List<T> list) {
    return list == null ? List.of() : list;
  }

  /**
   * Returns the element to which an index in the file refers.
   * @param kind the name of the list in glTF's JSON, for the message if the index is missing or out of range
   */
  static <T> T pick(@Nullable List<T> list, @Nullable Integer index, String kind) throws Unfit {
    if (index == null) {
      throw new Unfit("a reference to one of its " + kind + " is missing");
    } else if (index < 0 || index >= all(list).size()) {
      throw new Unfit("it refers to /" + kind + "/" + index + ", which it does not have");
    }
    return all(list).get(index);
  }

  /**
   * Returns the bytes in a {@code data:} URI, and rejects any other URI.
   */
  static byte[] embedded(String uri) throws Unfit {
    if (!uri.startsWith("data:")) {
      throw new Unfit("it needs the file '" + uri + "'; save the model with everything embedded");
    }
    try {
      return Base64.getDecoder().decode(uri.substring(uri.indexOf(',') + 1));
    } catch (IllegalArgumentException e) {
      throw new Unfit("some of its embedded data is not in Base64");
    }
  }

  ByteBuffer view(@Nullable Integer index) throws Unfit {
    var view = pick(gltf().getBufferViews(), index, "bufferViews");
    var buffer = pick(gltf().getBuffers(), view.getBuffer(), "buffers");
    var whole = buffers.get(view.getBuffer());
    if (whole == null) {
      whole =
          buffer.getUri() == null ? container.binary() : ByteBuffer.wrap(embedded(buffer.getUri()));
      buffers.put(view.getBuffer(), whole);
    }
    int offset = orZero(view.getByteOffset());
    int length = orZero(view.getByteLength());
    if ((long) offset + length > whole.limit()) {
      throw new Unfit("/bufferViews/" + index + " runs past the end of its buffer");
    }
    return whole.slice(offset, length).order(ByteOrder.LITTLE_ENDIAN);
  }

  /**
   * Returns an accessor's components as floats, however they are stored. The number of components in each element must lie within two bounds.
   */
  Values values(@Nullable Integer index, int narrowest, int widest) throws Unfit {
    var accessor = pick(gltf().getAccessors(), index, "accessors");
    var name = "/accessors/" + index;
    int type = Values.TYPES.indexOf(String.valueOf(accessor.getType()));
    int width = type == 0 ? 16 : type;
    int count = orZero(accessor.getCount());
    if (width < narrowest || width > widest || count == 0) {
      throw new Unfit(name + " has the wrong type or count for its use");
    }
    numbersRead += (long) count * width;
    if (numbersRead > MOST_NUMBERS || count > MOST_NUMBERS / 4) {
      throw new Unfit("it is too large: a skin may have about 3 million vertices");
    }
    var values = new Values(new float[count * width], width);
    if (accessor.getBufferView() != null) {
      fill(values, accessor, accessor.getBufferView(), accessor.getByteOffset(), name);
    }
    if (accessor.getSparse() != null) {
      patch(values, accessor, name);
    }
    for (float number : values.numbers()) {
      if (!Float.isFinite(number)) {
        throw new Unfit(name + " holds a number that is not finite");
      }
    }
    return values;
  }

  private void patch(Values values, Accessor accessor, String name) throws Unfit {
    var sparse = accessor.getSparse();
    var where = sparse.getIndices();
    var what = sparse.getValues();
    int count = orZero(sparse.getCount());
    if (where == null || what == null || count > values.count()) {
      throw new Unfit(name + "/sparse is broken");
    }
    var layout = new Accessor();
    layout.setComponentType(Objects.requireNonNullElse(where.getComponentType(), Document.FLOAT));
    var places = new Values(new float[count], 1);
    fill(places, layout, where.getBufferView(), where.getByteOffset(), name);
    int width = values.width();
    var others = new Values(new float[count * width], width);
    fill(others, accessor, what.getBufferView(), what.getByteOffset(), name);
    for (int i = 0; i < count; i++) {
      int place = (int) places.get(i, 0);
      if (place < 0 || place >= values.count()) {
        throw new Unfit(name + "/sparse is broken");
      }
      System.arraycopy(others.numbers(), i * width, values.numbers(), place * width, width);
    }
  }

  private void fill(
      Values values, Accessor layout, Integer view, @Nullable Integer offset, String name)
      throws Unfit {
    var bytes = view(view);
    int type = orZero(layout.getComponentType());
    int size = type >= Document.UNSIGNED_INT ? 4 : type >= Document.SHORT ? 2 : 1;
    int element = size * values.width();
    int stride =
        Objects.requireNonNullElse(gltf().getBufferViews().get(view).getByteStride(), element);
    if (type == 0) {
      throw new Unfit(name + " has no componentType");
    } else if (orZero(offset) + (values.count() - 1L) * stride + element > bytes.limit()) {
      throw new Unfit(name + " runs past the end of its data");
    }
    boolean normalised = Boolean.TRUE.equals(layout.isNormalized());
    for (int i = 0; i < values.numbers().length; i++) {
      int at = orZero(offset) + i / values.width() * stride + i % values.width() * size;
      values.numbers()[i] =
          switch (type) {
            case Document.BYTE -> scaled(bytes.get(at), 0x7F, normalised);
            case Document.UNSIGNED_BYTE -> scaled(bytes.get(at) & 0xFF, 0xFF, normalised);
            case Document.SHORT -> scaled(bytes.getShort(at), 0x7FFF, normalised);
            case Document.UNSIGNED_SHORT -> scaled(bytes.getShort(at) & 0xFFFF, 0xFFFF, normalised);
            case Document.UNSIGNED_INT -> (float) Integer.toUnsignedLong(bytes.getInt(at));
            default -> bytes.getFloat(at);
          };
    }
  }

  private static float scaled(int value, int most, boolean normalised) {
    return normalised ? Math.max(-1, (float) value / most) : value;
  }

  private static int orZero(@Nullable Integer value) {
    return value == null ? 0 : value;
  }
}
