package org.tagmata.cli.commands;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Matrix4d;
import org.joml.Quaterniond;
import org.joml.Vector3d;

/**
 * Reads a .glb file and evaluates its keyframes as the glTF specification says, with none of the
 * exporter's code.
 */
record GlbPlayback(JsonObject json, byte[] binary) {
  static GlbPlayback read(Path file) throws IOException {
    byte[] bytes = Files.readAllBytes(file);
    int text = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN).getInt(12);
    return new GlbPlayback(
        JsonParser.parseString(new String(bytes, 20, text, StandardCharsets.UTF_8))
            .getAsJsonObject(),
        Arrays.copyOfRange(bytes, 28 + text, bytes.length));
  }

  /** Returns the bytes of a .glb file with the given JSON and binary chunks. */
  static byte[] file(String json, byte[] binary) {
    byte[] text = (json + " ".repeat(-json.length() & 3)).getBytes(StandardCharsets.US_ASCII);
    var file = ByteBuffer.allocate(28 + text.length + binary.length).order(ByteOrder.LITTLE_ENDIAN);
    file.put("glTF".getBytes(StandardCharsets.US_ASCII)).putInt(2).putInt(file.capacity());
    file.putInt(text.length).put("JSON".getBytes(StandardCharsets.US_ASCII)).put(text);
    file.putInt(binary.length).put("BIN\0".getBytes(StandardCharsets.US_ASCII)).put(binary);
    return file.array();
  }

  List<JsonObject> all(String name) {
    return objects(json, name);
  }

  static List<JsonObject> objects(JsonObject owner, String name) {
    var array = owner.has(name) ? owner.getAsJsonArray(name) : new JsonArray();
    return array.asList().stream().map(JsonElement::getAsJsonObject).toList();
  }

  int node(String name) {
    return all("nodes").stream().map(node -> node.get("name").getAsString()).toList().indexOf(name);
  }

  int parent(int node) {
    return IntStream.range(0, all("nodes").size())
        .filter(
            i -> Arrays.stream(numbers(all("nodes").get(i), "children")).anyMatch(c -> c == node))
        .findAny()
        .orElse(-1);
  }

  ByteBuffer view(JsonElement index) {
    var view = all("bufferViews").get(index.getAsInt());
    return ByteBuffer.wrap(binary)
        .slice(view.get("byteOffset").getAsInt(), view.get("byteLength").getAsInt())
        .order(ByteOrder.LITTLE_ENDIAN);
  }

  /**
   * Returns an accessor's values, or an empty array if it has no buffer view and so is all zeros.
   */
  double[] accessor(JsonElement index) {
    var accessor = json.getAsJsonArray("accessors").get(index.getAsInt()).getAsJsonObject();
    if (!accessor.has("bufferView")) {
      return new double[0];
    }
    var bytes = view(accessor.get("bufferView"));
    boolean floats = accessor.get("componentType").getAsInt() == 5126;
    return IntStream.range(0, bytes.limit() / (floats ? 4 : 2))
        .mapToDouble(i -> floats ? bytes.getFloat(4 * i) : bytes.getChar(2 * i))
        .toArray();
  }

  double[] times() {
    return accessor(objects(all("animations").get(0), "samplers").get(0).get("input"));
  }

  /** Returns a property of a node at a keyframe, or at rest if the key is -1. */
  double[] value(int node, String path, int key) {
    var animation = all("animations").get(0);
    for (var channel : objects(animation, "channels")) {
      var target = channel.getAsJsonObject("target");
      if (key >= 0
          && target.get("node").getAsInt() == node
          && target.get("path").getAsString().equals(path)) {
        var sampler = objects(animation, "samplers").get(channel.get("sampler").getAsInt());
        double[] all = accessor(sampler.get("output"));
        int width = all.length / times().length;
        return Arrays.copyOfRange(all, key * width, (key + 1) * width);
      }
    }
    return numbers(all("nodes").get(node), path);
  }

  Matrix4d world(int node, int key) {
    var matrix = parent(node) < 0 ? new Matrix4d() : world(parent(node), key);
    double[] move = value(node, "translation", key);
    double[] turn = value(node, "rotation", key);
    double[] size = value(node, "scale", key);
    matrix.translate(new Vector3d(move));
    matrix.rotate(new Quaterniond(turn[0], turn[1], turn[2], turn[3]));
    return size.length == 0 ? matrix : matrix.scale(new Vector3d(size));
  }

  List<JsonObject> primitives(int node) {
    var mesh = all("nodes").get(node).get("mesh");
    return mesh == null ? List.of() : objects(all("meshes").get(mesh.getAsInt()), "primitives");
  }

  /** Returns the world position of every vertex at a keyframe, after morphing and skinning. */
  List<Vector3d> vertices(int key) {
    var vertices = new ArrayList<Vector3d>();
    for (int node = 0; node < all("nodes").size(); node++) {
      boolean skinned = all("nodes").get(node).has("skin");
      var bones = skinned ? bones(key) : List.of(world(node, key));
      for (var primitive : primitives(node)) {
        var attributes = primitive.getAsJsonObject("attributes");
        double[] points = morphed(primitive, value(node, "weights", key));
        double[] joints = skinned ? accessor(attributes.get("JOINTS_0")) : null;
        double[] weights = skinned ? accessor(attributes.get("WEIGHTS_0")) : null;
        for (int i = 0; i < points.length / 3; i++) {
          var sum = new Vector3d();
          for (int at = 4 * i; at < 4 * i + (skinned ? 4 : 1); at++) {
            var point = new Vector3d(points[3 * i], points[3 * i + 1], points[3 * i + 2]);
            var bone = bones.get(skinned ? (int) joints[at] : 0);
            sum.fma(skinned ? weights[at] : 1, bone.transformPosition(point));
          }
          vertices.add(sum);
        }
      }
    }
    return vertices;
  }

  private double[] morphed(JsonObject primitive, double[] weights) {
    double[] points = accessor(primitive.getAsJsonObject("attributes").get("POSITION"));
    for (int target = 0; target < weights.length; target++) {
      double[] offsets = accessor(objects(primitive, "targets").get(target).get("POSITION"));
      for (int i = 0; i < offsets.length; i++) {
        points[i] += weights[target] * offsets[i];
      }
    }
    return points;
  }

  private List<Matrix4d> bones(int key) {
    var skin = all("skins").get(0);
    double[] binds = accessor(skin.get("inverseBindMatrices"));
    double[] joints = numbers(skin, "joints");
    return IntStream.range(0, joints.length)
        .mapToObj(i -> world((int) joints[i], key).mul(new Matrix4d().set(binds, 16 * i)))
        .toList();
  }

  private static double[] numbers(JsonObject owner, String name) {
    var array = owner.has(name) ? owner.getAsJsonArray(name) : new JsonArray();
    return array.asList().stream().mapToDouble(JsonElement::getAsDouble).toArray();
  }
}
