package org.tagmata.cli.commands;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.tagmata.gltf.CustomSkin;
import org.tagmata.gltf.InvalidSkinException;

/** Tests {@code export --skin} with the user's own model, both valid and broken. */
class GltfSkinTest {
  /**
   * A glTF model of a strip on the Flapper's back, with vertices over the body's end, the hinge and
   * the flap's end.
   */
  private static final String MODEL =
      """
      {"asset": {"version": "2.0", "copyright": "CC0"},
       "extensionsUsed": ["KHR_materials_sheen"],
       "scenes": [{"nodes": [0]}],
       "nodes": [{"children": [1], "translation": [0, 0.1, 0]}, {"mesh": 0, "scale": [1, 1, 1]}],
       "meshes": [{"primitives": [
         {"attributes": {"POSITION": 0, "TEXCOORD_0": 1}, "mode": 5, "material": 0}]}],
       "materials": [{"name": "Fur", "doubleSided": true, "extras": {"mine": null},
         "pbrMetallicRoughness": {"baseColorTexture": {"index": 0}, "roughnessFactor": 0.3},
         "extensions": {"KHR_materials_sheen": {"sheenColorTexture": {"index": 0}}}}],
       "textures": [{"source": 0, "sampler": 0}],
       "samplers": [{"wrapS": 33071}],
       "images": [{"bufferView": 1, "mimeType": "image/png"}],
       "accessors": [
         {"bufferView": 0, "componentType": 5126, "type": "VEC3", "count": 6},
         {"bufferView": 0, "byteOffset": 12, "componentType": 5123, "normalized": true,
          "type": "VEC2", "count": 6}],
       "bufferViews": [
         {"buffer": 0, "byteLength": 96, "byteStride": 16},
         {"buffer": 0, "byteOffset": 96, "byteLength": 8}],
       "buffers": [{"byteLength": 104}]}
      """;

  private static final byte[] IMAGE = "\u0089PNG\r\n\u001A\n".getBytes(StandardCharsets.ISO_8859_1);

  private final CommandShell shell;
  private final Path model;
  private JsonObject printed;

  GltfSkinTest(@TempDir Path folder) throws IOException {
    shell = new CommandShell(folder);
    shell.experiment("trial settle 0.2s, run 0.5s");
    model = folder.resolve("model.glb");
  }

  @Test
  void verticesFollowTheNearestSegmentAndShareTheJoint() throws IOException {
    var file = exportWithSkin(MODEL);
    assertThat(printed.getAsJsonArray("problems")).isEmpty();
    var attributes = primitive(file).getAsJsonObject("attributes");
    double[] joints = file.accessor(attributes.get("JOINTS_0"));
    double[] weights = file.accessor(attributes.get("WEIGHTS_0"));
    assertThat(List.of(joints[0], weights[0])).containsExactly((double) file.node("body"), 1.0);
    assertThat(List.of(joints[16], weights[16])).containsExactly((double) file.node("hinge"), 1.0);
    assertThat(Arrays.copyOfRange(weights, 8, 12))
        .containsExactly(new double[] {0.5, 0.5, 0, 0}, within(1e-3));
    assertThat(file.vertices(-1).get(4).distance(-0.25, 0.1, 0.6)).isLessThan(1e-6);
    var tip = file.world(file.node("hinge"), 7).transformPosition(new Vector3d(-0.25, 0.05, 0.4));
    assertThat(file.vertices(7).get(4).distance(tip)).isLessThan(1e-5);
  }

  @Test
  void materialsTexturesAndImagesSurvive() throws IOException {
    var file = exportWithSkin(MODEL);
    var original = JsonParser.parseString(MODEL).getAsJsonObject();
    for (var key : List.of("materials", "textures", "samplers", "extensionsUsed")) {
      assertThat(file.json().get(key)).isEqualTo(original.get(key));
    }
    assertThat(file.json().get("asset").toString()).contains("CC0");
    assertThat(file.view(file.all("images").get(0).get("bufferView")))
        .isEqualTo(ByteBuffer.wrap(IMAGE));
    assertThat(file.accessor(primitive(file).getAsJsonObject("attributes").get("TEXCOORD_0")))
        .startsWith(0, 0, 1, 0);
  }

  @ParameterizedTest
  @ValueSource(strings = {"[1, 1, 1]", "[-1, 1, 1]"})
  void trianglesKeepTheirSideThoughANodeMirrorsThem(String scale) throws IOException {
    var file = exportWithSkin(MODEL.replace("[1, 1, 1]", scale));
    var points = file.vertices(-1);
    double[] corners = file.accessor(primitive(file).get("indices"));
    assertThat(corners).hasSize(12);
    for (int i = 0; i < corners.length; i += 3) {
      var first = points.get((int) corners[i]);
      var side = new Vector3d(points.get((int) corners[i + 1])).sub(first);
      assertThat(side.cross(new Vector3d(points.get((int) corners[i + 2])).sub(first)).y)
          .isNegative();
    }
  }

  @Test
  void aModelInCentimetresIsFittedWithAWarning() throws IOException {
    var points = exportWithSkin(MODEL.replace("[1, 1, 1]", "[100, 100, 100]")).vertices(-1);
    assertThat(printed.get("problems").toString()).contains("scaled by 0.01");
    assertThat(points.get(4).distance(-0.25, 0.05, 0.6)).isLessThan(0.01);
  }

  @Test
  void aModelThatStandsOnEndIsWarnedOf() throws IOException {
    exportWithSkin(MODEL.replace("\"scale\": [1, 1, 1]", "\"rotation\": [0.7071, 0, 0, 0.7071]"));
    assertThat(printed.get("problems").toString()).contains("far from every segment");
  }

  @Test
  void aRiggedModelKeepsItsShapeAndLosesItsOwnBones() throws IOException {
    shell.json("export x.experiment --skin -o model.glb");
    var rigged = GlbPlayback.read(model);
    rigged.all("nodes").get(0).add("translation", JsonParser.parseString("[0, 0.02, 0]"));
    Files.write(model, GlbPlayback.file(rigged.json().toString(), rigged.binary()));
    var points = exportWithSkin().vertices(-1);
    assertThat(printed.get("problems").toString()).contains("left out: bones, animations");
    var before = rigged.vertices(-1);
    assertThat(points).hasSameSizeAs(before);
    for (int i = 0; i < points.size(); i++) {
      assertThat(points.get(i).distance(before.get(i))).isLessThan(1e-5);
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          "scenes":             | "scenes"                       | its JSON is broken at byte
          [1, 1, 1]             | [1, 1]                         | /nodes/1/scale has a value
          [1, 1, 1]             | [0, 0, 0]                      | all its vertices are at one point
          [1, 1, 1]             | [1e39, 1, 1]                   | a position that is not finite
          "children": [1]       | "children": [null]             | /nodes/0/children/0 is null
          "children": [1]       | "children": [1, 0]             | their own ancestors
          "children": [1]       | "children": [1, 1]             | two parents
          "mesh": 0             | "mesh": 4                      | refers to /meshes/4
          "mesh": 0,            | ''                             | its scene has no mesh
          "count": 6}           | "count": 7}                    | runs past the end of its data
          "count": 6}           | "count": 2000000000}           | too large
          "VEC3"                | "VEC2"                         | wrong type
          "byteLength": 8       | "byteLength": 80               | past the end of its buffer
          "byteOffset": 96      | "byteOffset": 0                | /images/0 is not a PNG
          "bufferView": 1       | "uri": "fur.png"               | needs the file 'fur.png'
          "byteLength": 104     | "uri": "model.bin"             | needs the file 'model.bin'
          "source": 0           | "source": 1                    | refers to /images/1
          ColorTexture": {"index": 0}}}} | ColorTexture": {"index": 2}}}} | refers to /textures/2
          , "TEXCOORD_0": 1     | ''                             | has no TEXCOORD_0
          "extensionsUsed": [   | "extensionsRequired": ["KHR_draco_mesh_compression", | uncompressed
          """)
  void aBrokenModelIsRefusedWithItsCause(String good, String bad, String cause) throws IOException {
    assertThat(MODEL).contains(good);
    assertThat(refusal(GlbPlayback.file(MODEL.replace(good, bad), binary()))).contains(cause);
  }

  @Test
  void whatIsNoModelIsRefused() throws IOException {
    assertThat(shell.refused(1, "export x.experiment -o out.glb --skin none.glb"))
        .contains("none.glb as a skin: no such file");
    assertThat(refusal(new byte[0])).contains("not a binary glTF");
    assertThat(refusal(MODEL.getBytes(StandardCharsets.UTF_8))).contains("it is text");
    assertThat(refusal(Arrays.copyOf(GlbPlayback.file(MODEL, binary()), 200)))
        .contains("cut short");
    assertThat(shell.refused(2, "export x.experiment -o model.glb --skin model.glb"))
        .contains("is an input");
  }

  @Test
  void damageToAnyByteIsRefusedOrHarmless() throws IOException {
    var random = new Random(1);
    int refused = 0;
    for (int i = 0; i < 600; i++) {
      byte[] bytes = GlbPlayback.file(MODEL.replace(" ", "").replace("\n", ""), binary());
      bytes[random.nextInt(bytes.length)] = (byte) (i % 2 == 0 ? random.nextInt() : '0' + i % 10);
      try {
        CustomSkin.read(Files.write(model, bytes));
      } catch (InvalidSkinException e) {
        refused++;
      }
    }
    assertThat(refused).isBetween(100, 580);
  }

  private String refusal(byte[] bytes) throws IOException {
    Files.write(model, bytes);
    var message = shell.refused(1, "export x.experiment -o out.glb --skin model.glb");
    assertThat(message).contains("cannot use model.glb as a skin: ");
    assertThat(shell.directory().resolve("out.glb")).doesNotExist();
    return message;
  }

  private GlbPlayback exportWithSkin(String json) throws IOException {
    Files.write(model, GlbPlayback.file(json, binary()));
    return exportWithSkin();
  }

  private GlbPlayback exportWithSkin() throws IOException {
    printed = shell.json("export x.experiment -o out.glb --skin model.glb");
    return GlbPlayback.read(shell.directory().resolve("out.glb"));
  }

  private static JsonObject primitive(GlbPlayback file) {
    return file.primitives(file.node("Flapper_skin")).get(0);
  }

  /**
   * Returns the model's buffer: interleaved positions and texture coordinates, followed by the
   * image.
   */
  private static byte[] binary() {
    var bytes = ByteBuffer.allocate(104).order(ByteOrder.LITTLE_ENDIAN);
    for (float z : new float[] {-0.6f, 0.2f, 0.6f}) {
      bytes.putFloat(-0.25f).putFloat(0).putFloat(z).putInt(0);
      bytes.putFloat(0.25f).putFloat(0).putFloat(z).putInt(0xFFFF);
    }
    return bytes.put(IMAGE).array();
  }
}
