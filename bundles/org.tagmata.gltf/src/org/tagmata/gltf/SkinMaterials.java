package org.tagmata.gltf;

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
 * The materials, textures and images of a user's model. They are checked, and then copied into the
 * export with their indices and bytes unchanged.
 */
final class SkinMaterials {
  /**
   * The MIME type of each image format, by a regular expression for the first bytes of its files.
   */
  private static final Map<String, String> MIME_TYPES_BY_SIGNATURE =
      new TreeMap<>(
          Map.of(
              "\u0089PNG", "image/png",
              "\u00FF\u00D8\u00FF", "image/jpeg",
              "RIFF....WEBP", "image/webp",
              "\u00ABKTX 20", "image/ktx2",
              "....ftypavif", "image/avif"));

  private record EmbeddedImage(@Nullable String name, String mimeType, byte[] imageBytes) {}

  private final GlTF model;
  private final List<EmbeddedImage> images = new ArrayList<>();

  SkinMaterials(AccessorReader source) throws InvalidSkinException {
    model = source.gltf();
    for (var image : AccessorReader.orEmpty(model.getImages())) {
      byte[] bytes = imageBytes(source, image);
      images.add(new EmbeddedImage(image.getName(), detectMimeType(bytes, images.size()), bytes));
    }
    for (var texture : AccessorReader.orEmpty(model.getTextures())) {
      for (var image : GlbFile.toJsonTree(texture).findValues("source")) {
        AccessorReader.lookUp(model.getImages(), image.asInt(-1), "images");
      }
      if (texture.getSampler() != null) {
        AccessorReader.lookUp(model.getSamplers(), texture.getSampler(), "samplers");
      }
    }
    for (var material : AccessorReader.orEmpty(model.getMaterials())) {
      for (var reference : textureReferences(material)) {
        AccessorReader.lookUp(model.getTextures(), reference.path("index").asInt(-1), "textures");
      }
    }
  }

  /**
   * Returns whether a glTF extension is about materials or textures, and so is copied into the
   * export.
   */
  static boolean isSurfaceExtension(String extension) {
    return extension.matches("[A-Z0-9]+_(materials?|texture)_.*");
  }

  /**
   * Returns those of an object's extensions that are copied into the export, or null if there are
   * none, as JglTF expects.
   */
  static @Nullable Map<String, Object> surfaceExtensions(@Nullable Map<String, Object> extensions) {
    var kept = new LinkedHashMap<>(extensions == null ? Map.of() : extensions);
    kept.keySet().removeIf(name -> !isSurfaceExtension(name));
    return kept.isEmpty() ? null : kept;
  }

  /**
   * Rejects a primitive whose material does not exist, or that lacks the coordinates for one of the
   * material's textures.
   */
  void check(SkinPrimitive primitive) throws InvalidSkinException {
    var index = primitive.original().getMaterial();
    if (index != null) {
      for (var reference :
          textureReferences(AccessorReader.lookUp(model.getMaterials(), index, "materials"))) {
        var needed = "TEXCOORD_" + reference.path("texCoord").asInt();
        if (!primitive.attributes().containsKey(needed)) {
          throw new InvalidSkinException(
              "/materials/" + index + " has a texture, but its mesh has no " + needed);
        }
      }
    }
  }

  /**
   * Copies the materials, textures, images and copyright into a document that has none of its own
   * yet.
   */
  void copyTo(GltfBuilder document) {
    var gltf = document.gltf();
    gltf.getAsset().setCopyright(model.getAsset() == null ? null : model.getAsset().getCopyright());
    gltf.setMaterials(model.getMaterials());
    gltf.setTextures(model.getTextures());
    gltf.setSamplers(model.getSamplers());
    gltf.setExtensions(surfaceExtensions(model.getExtensions()));
    for (var embedded : images) {
      var image = new Image();
      image.setName(embedded.name());
      image.setMimeType(embedded.mimeType());
      image.setBufferView(document.addBufferView(embedded.imageBytes(), null));
      gltf.addImages(image);
    }
    var copied = GlbFile.toJsonTree(gltf);
    for (var name : AccessorReader.orEmpty(model.getExtensionsUsed())) {
      if (copied.findValue(name) != null) {
        gltf.addExtensionsUsed(name);
        if (AccessorReader.orEmpty(model.getExtensionsRequired()).contains(name)) {
          gltf.addExtensionsRequired(name);
        }
      }
    }
  }

  /** Returns a material's references to textures, including those in its extensions. */
  private static List<JsonNode> textureReferences(Object material) {
    var found = new ArrayList<JsonNode>();
    collectTextureReferences(GlbFile.toJsonTree(material), found);
    return found;
  }

  private static void collectTextureReferences(JsonNode node, List<JsonNode> found) {
    for (var property : node.properties()) {
      if (property.getKey().endsWith("Texture") && property.getValue().isObject()) {
        found.add(property.getValue());
      } else if (!property.getKey().equals("extras")) {
        collectTextureReferences(property.getValue(), found);
      }
    }
  }

  private static byte[] imageBytes(AccessorReader source, Image image) throws InvalidSkinException {
    if (image.getUri() != null) {
      return AccessorReader.decodeDataUri(image.getUri());
    }
    var view = source.readBufferView(image.getBufferView());
    var bytes = new byte[view.remaining()];
    view.get(bytes);
    return bytes;
  }

  private static String detectMimeType(byte[] bytes, int index) throws InvalidSkinException {
    var start = new String(bytes, 0, Math.min(16, bytes.length), StandardCharsets.ISO_8859_1);
    for (var format : MIME_TYPES_BY_SIGNATURE.entrySet()) {
      if (start.matches("(?s)" + format.getKey() + ".*")) {
        return format.getValue();
      }
    }
    throw new InvalidSkinException(
        "/images/" + index + " is not a PNG, JPEG, WebP, AVIF or KTX2 image");
  }
}
