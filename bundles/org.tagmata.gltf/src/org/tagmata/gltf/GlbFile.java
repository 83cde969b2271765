package org.tagmata.gltf;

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
 * A binary glTF (.glb) file: a chunk of JSON and a chunk of binary data. JglTF's classes hold the
 * JSON. JglTF's own reader and writer are not used, since they log faults instead of throwing them,
 * and drop parts of materials.
 */
record GlbFile(GlTF gltf, ByteBuffer binary) {
  private static final int MAGIC = 0x46546C67;
  private static final int JSON_CHUNK = 0x4E4F534A;
  private static final int BINARY_CHUNK = 0x004E4942;
  private static final int HEADER_BYTES = 12;
  private static final int CHUNK_HEADER_BYTES = 8;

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

  static GlbFile read(byte[] bytes) throws InvalidSkinException {
    var file = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
    if (bytes.length < HEADER_BYTES || file.getInt() != MAGIC) {
      throw new InvalidSkinException(
          bytes.length > 0 && bytes[0] == '{'
              ? "it is text; save the model as binary glTF (.glb)"
              : "it is not a binary glTF (.glb) file");
    }
    int version = file.getInt();
    long length = Integer.toUnsignedLong(file.getInt());
    if (version != 2) {
      throw new InvalidSkinException("it is glTF " + version + "; save the model as glTF 2");
    } else if (length > bytes.length) {
      throw new InvalidSkinException(
          "it is cut short: " + bytes.length + " of " + length + " bytes");
    }
    var json = readChunk(file, JSON_CHUNK);
    var binary = readChunk(file, BINARY_CHUNK);
    return new GlbFile(parse(json), binary);
  }

  /** Returns any of JglTF's objects as a JSON tree. */
  static JsonNode toJsonTree(Object gltfObject) {
    return MAPPER.valueToTree(gltfObject);
  }

  void write(OutputStream out) throws IOException {
    byte[] json = MAPPER.writeValueAsBytes(gltf);
    int jsonBytes = padded(json.length);
    int binaryBytes = padded(binary.remaining());
    var file = ByteBuffer.allocate(HEADER_BYTES + 2 * CHUNK_HEADER_BYTES + jsonBytes + binaryBytes);
    file.order(ByteOrder.LITTLE_ENDIAN).putInt(MAGIC).putInt(2).putInt(file.capacity());
    file.putInt(jsonBytes).putInt(JSON_CHUNK).put(json);
    while (file.position() % 4 != 0) {
      file.put((byte) ' ');
    }
    out.write(file.putInt(binaryBytes).putInt(BINARY_CHUNK).put(binary.duplicate()).array());
  }

  /** Rounds a length up to a multiple of 4 bytes, to which glTF aligns its data. */
  static int padded(int length) {
    return (length + 3) & ~3;
  }

  /** Reads the next chunk if it has the given type, and otherwise returns an empty buffer. */
  private static ByteBuffer readChunk(ByteBuffer file, int type) throws InvalidSkinException {
    if (file.remaining() < CHUNK_HEADER_BYTES || file.getInt(file.position() + 4) != type) {
      return ByteBuffer.allocate(0);
    }
    int length = file.getInt();
    int start = file.position() + 4;
    if (length < 0 || length > file.limit() - start) {
      throw new InvalidSkinException("a chunk runs past the end of the file");
    }
    return file.position(start + length).slice(start, length);
  }

  private static GlTF parse(ByteBuffer json) throws InvalidSkinException {
    try {
      var tree = MAPPER.readTree(json.array(), json.arrayOffset(), json.remaining());
      if (!tree.isObject()) {
        throw new InvalidSkinException("it has no JSON object that describes the model");
      }
      rejectNulls(tree, "");
      return MAPPER.treeToValue(tree, GlTF.class);
    } catch (JsonMappingException e) {
      var path =
          e.getPath().stream()
              .map(step -> step.getFieldName() == null ? "" + step.getIndex() : step.getFieldName())
              .collect(Collectors.joining("/", "/", ""));
      throw new InvalidSkinException(path + " has a value that glTF does not allow");
    } catch (JsonProcessingException e) {
      var location = e.getLocation();
      throw new InvalidSkinException(
          "its JSON is broken" + (location == null ? "" : " at byte " + location.getByteOffset()));
    } catch (IOException e) {
      throw new InvalidSkinException("its JSON is not in UTF-8");
    }
  }

  /** Rejects any null in the JSON. glTF allows none outside of extras and extensions. */
  private static void rejectNulls(JsonNode node, String path) throws InvalidSkinException {
    if (node.isNull()) {
      throw new InvalidSkinException(path + " is null, which glTF does not allow");
    }
    for (var property : node.properties()) {
      if (!property.getKey().equals("extras") && !property.getKey().equals("extensions")) {
        rejectNulls(property.getValue(), path + "/" + property.getKey());
      }
    }
    for (int i = 0; node.isArray() && i < node.size(); i++) {
      rejectNulls(node.get(i), path + "/" + i);
    }
  }
}
