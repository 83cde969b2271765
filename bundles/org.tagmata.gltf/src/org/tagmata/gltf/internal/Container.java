package org.tagmata.gltf.internal;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamWriteFeature;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.MapperFeature;
import com.fasterxml.jackson.databind.json.JsonMapper;
import de.javagl.jgltf.impl.v2.GlTF;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.stream.Collectors;

/**
 * A binary glTF (.glb) file: a chunk of JSON and a chunk of binary data. JglTF's classes hold the JSON. JglTF's own reader and writer are not used, since they log faults instead of throwing them, and drop parts of materials.
 */
record Container(GlTF gltf, ByteBuffer binary) {
  private static final int MAGIC = 0x46546C67;
  private static final int JSON = 0x4E4F534A;
  private static final int BINARY = 0x004E4942;
  private static final int HEADER = 12;
  private static final int CHUNK_HEADER = 8;

  private static final JsonMapper MAPPER =
      JsonMapper.builder()
          .defaultPropertyInclusion(
              JsonInclude.Value.construct(JsonInclude.Include.NON_NULL, JsonInclude.Include.ALWAYS))
          .enable(MapperFeature.SORT_PROPERTIES_ALPHABETICALLY)
          // Jackson's fast writer spells numbers the same way on every JDK, which the JDK's own
          // does not.
          .enable(StreamWriteFeature.USE_FAST_DOUBLE_WRITER)
          .disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
          .build();

  static Container read(byte[] bytes) throws Unfit {
    var file = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
    if (bytes.length < HEADER || file.getInt() != MAGIC) {
      throw new Unfit(
          bytes.length > 0 && bytes[0] == '{'
              ? "it is text; save the model as binary glTF (.glb)"
              : "it is not a binary glTF (.glb) file");
    }
    int version = file.getInt();
    long length = Integer.toUnsignedLong(file.getInt());
    if (version != 2) {
      throw new Unfit("it is glTF " + version + "; save the model as glTF 2");
    } else if (length > bytes.length) {
      throw new Unfit("it is cut short: " + bytes.length + " of " + length + " bytes");
    }
    var json = chunk(file, JSON);
    var binary = chunk(file, BINARY);
    return new Container(parse(json), binary);
  }

  /**
   * Returns any of JglTF's objects as a JSON tree.
   */
  static JsonNode tree(Object value) {
    return MAPPER.valueToTree(value);
  }

  void write(OutputStream out) throws IOException {
    byte[] json = MAPPER.writeValueAsBytes(gltf);
    int text = padded(json.length);
    int data = padded(binary.remaining());
    var file = ByteBuffer.allocate(HEADER + 2 * CHUNK_HEADER + text + data);
    file.order(ByteOrder.LITTLE_ENDIAN).putInt(MAGIC).putInt(2).putInt(file.capacity());
    file.putInt(text).putInt(JSON).put(json);
    while (file.position() % 4 != 0) {
      file.put((byte) ' ');
    }
    out.write(file.putInt(data).putInt(BINARY).put(binary.duplicate()).array());
  }

  /**
   * Rounds a length up to a multiple of 4 bytes, to which glTF aligns its data.
   */
  static int padded(int length) {
    return (length + 3) & ~3;
  }

  /**
   * Reads the next chunk if it has the given type, and otherwise returns an empty buffer.
   */
  private static ByteBuffer chunk(ByteBuffer file, int type) throws Unfit {
    if (file.remaining() < CHUNK_HEADER || file.getInt(file.position() + 4) != type) {
      return ByteBuffer.allocate(0);
    }
    int length = file.getInt();
    int start = file.position() + 4;
    if (length < 0 || length > file.limit() - start) {
      throw new Unfit("a chunk runs past the end of the file");
    }
    return file.position(start + length).slice(start, length);
  }

  private static GlTF parse(ByteBuffer json) throws Unfit {
    try {
      var tree = MAPPER.readTree(json.array(), json.arrayOffset(), json.remaining());
      if (!tree.isObject()) {
        throw new Unfit("it has no description in JSON");
      }
      refuseNulls(tree, "");
      return MAPPER.treeToValue(tree, GlTF.class);
    } catch (JsonMappingException e) {
      var path =
          e.getPath().stream()
              .map(step -> step.getFieldName() == null ? "" + step.getIndex() : step.getFieldName())
              .collect(Collectors.joining("/", "/", ""));
      throw new Unfit(path + " has a value that glTF does not allow");
    } catch (JsonProcessingException e) {
      var place = e.getLocation();
      throw new Unfit(
          "its JSON is broken" + (place == null ? "" : " at byte " + place.getByteOffset()));
    } catch (IOException e) {
      throw new Unfit("its JSON is not in UTF-8");
    }
  }

  /**
   * Rejects any null in the JSON. glTF allows none outside of extras and extensions.
   */
  private static void refuseNulls(JsonNode node, String path) throws Unfit {
    if (node.isNull()) {
      throw new Unfit(path + " is null, which glTF does not allow");
    }
    for (var property : node.properties()) {
      if (!property.getKey().equals("extras") && !property.getKey().equals("extensions")) {
        refuseNulls(property.getValue(), path + "/" + property.getKey());
      }
    }
    for (int i = 0; node.isArray() && i < node.size(); i++) {
      refuseNulls(node.get(i), path + "/" + i);
    }
  }
}
