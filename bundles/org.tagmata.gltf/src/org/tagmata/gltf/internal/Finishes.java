package org.tagmata.gltf.internal;

import com.fasterxml.jackson.databind.JsonNode;
import de.javagl.jgltf.impl.v2.GlTF;
import de.javagl.jgltf.impl.v2.Image;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * The materials, textures and images of a user's model. They are checked, and then copied into the export with their indices and bytes unchanged.
 */
final class Finishes {
  /**
   * The MIME type of each image format, by a regular expression for the first bytes of its files.
   */
  private static final Map<String, String> FORMATS =
      new TreeMap<>(
          Map.of(
              "\u0089PNG", "image/png",
              "\u00FF\u00D8\u00FF", "image/jpeg",
              "RIFF....WEBP", "image/webp",
              "\u00ABKTX 20", "image/ktx2",
              "....ftypavif", "image/avif"));

  private record Picture(@Nullable String name, String type, byte[] bytes) {}

  private final GlTF from;
  private final List<Picture> pictures = new ArrayList<>();

  Finishes(Source source) throws Unfit {
    from = source.gltf();
    for (var image : Source.all(from.getImages())) {
      byte[] bytes = bytes(source, image);
      pictures.add(new Picture(image.getName(), type(bytes, pictures.size()), bytes));
    }
    for (var texture : Source.all(from.getTextures())) {
      for (var image : Container.tree(texture).findValues("source")) {
        Source.pick(from.getImages(), image.asInt(-1), "images");
      }
      if (texture.getSampler() != null) {
        Source.pick(from.getSamplers(), texture.getSampler(), "samplers");
      }
    }
    for (var material : Source.all(from.getMaterials())) {
      for (var use : textures(material)) {
        Source.pick(from.getTextures(), use.path("index").asInt(-1), "textures");
      }
    }
  }

  /**
   * Returns whether a glTF extension is about materials or textures, and so is copied into the export.
   */
  static boolean keeps(String extension) {
    return extension.matches("[A-Z0-9]+_(materials?|texture)_.*");
  }

  /**
   * Returns those of an object's extensions that are copied into the export, or null if there are none, as JglTF expects.
   */
  static @Nullable Map<String, Object> kept(@Nullable Map<String, Object> extensions) {
    var kept = new LinkedHashMap<>(extensions == null ? Map.of() : extensions);
    kept.keySet().removeIf(name -> !keeps(name));
    return kept.isEmpty() ? null : kept;
  }

  /**
   * Rejects a primitive whose material does not exist, or that lacks the coordinates for one of the material's textures.
   */
  void check(Patch patch) throws Unfit {
    var index = patch.original().getMaterial();
    if (index != null) {
      for (var use : textures(Source.pick(from.getMaterials(), index, "materials"))) {
        var needed = "TEXCOORD_" + use.path("texCoord").asInt();
        if (!patch.attributes().containsKey(needed)) {
          throw new Unfit("/materials/" + index + " has a texture, but its mesh has no " + needed);
        }
      }
    }
  }

  /**
   * Copies the materials, textures, images and copyright into a document that has none of its own yet.
   */
  void copyTo(Document document) {
    var gltf = document.gltf();
    gltf.getAsset().setCopyright(from.getAsset() == null ? null : from.getAsset().getCopyright());
    gltf.setMaterials(from.getMaterials());
    gltf.setTextures(from.getTextures());
    gltf.setSamplers(from.getSamplers());
    gltf.setExtensions(kept(from.getExtensions()));
    for (var picture : pictures) {
      var image = new Image();
      image.setName(picture.name());
      image.setMimeType(picture.type());
      image.setBufferView(document.view(picture.bytes(), null));
      gltf.addImages(image);
    }
    var carried = Container.tree(gltf);
    for (var name : Source.all(from.getExtensionsUsed())) {
      if (carried.findValue(name) != null) {
        gltf.addExtensionsUsed(name);
        if (Source.all(from.getExtensionsRequired()).contains(name)) {
          gltf.addExtensionsRequired(name);
        }
      }
    }
  }

  /**
   * Returns a material's references to textures, including those in its extensions.
   */
  private static List<JsonNode> textures(Object material) {
    var found = new ArrayList<JsonNode>();
    collect(Container.tree(material), found);
    return found;
  }

  private static void collect(JsonNode node, List<JsonNode> found) {
    for (var property : node.properties()) {
      if (property.getKey().endsWith("Texture") && property.getValue().isObject()) {
        found.add(property.getValue());
      } else if (!property.getKey().equals("extras")) {
        collect(property.getValue(), found);
      }
    }
  }

  private static byte[] bytes(Source source, Image image) throws Unfit {
    if (image.getUri() != null) {
      return Source.embedded(image.getUri());
    }
    var view = source.view(image.getBufferView());
    var bytes = new byte[view.remaining()];
    view.get(bytes);
    return bytes;
  }

  private static String type(byte[] bytes, int index) throws Unfit {
    var start = new String(bytes, 0, Math.min(16, bytes.length), StandardCharsets.ISO_8859_1);
    for (var format : FORMATS.entrySet()) {
      if (start.matches("(?s)" + format.getKey() + ".*")) {
        return format.getValue();
      }
    }
    throw new Unfit("/images/" + index + " is not a PNG, JPEG, WebP, AVIF or KTX2 image");
  }
}
