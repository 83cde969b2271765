package org.tagmata.gltf;

import de.javagl.jgltf.impl.v2.Mesh;
import de.javagl.jgltf.impl.v2.MeshPrimitive;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import org.tagmata.core.body.Anatomy;

/**
 * A user's own glTF model, which an export binds to the creature's bones in place of the creature's
 * shapes. Everything that the model's default scene shows becomes one mesh.
 */
public final class CustomSkin {
  private static final long MAX_FILE_BYTES = 1L << 29;
  private static final String QUANTISATION_EXTENSION = "KHR_mesh_quantization";

  private final List<SkinPrimitive> primitives = new ArrayList<>();
  private final SkinMaterials materials;
  private final Set<String> omittedFeatures = new LinkedHashSet<>();

  private CustomSkin(AccessorReader source) throws InvalidSkinException {
    var gltf = source.gltf();
    for (var name : AccessorReader.orEmpty(gltf.getExtensionsRequired())) {
      if (name.contains("draco") || name.contains("meshopt")) {
        throw new InvalidSkinException(
            "it is compressed with " + name + "; save the model uncompressed");
      } else if (!isSupported(name) && !name.startsWith("KHR_lights_")) {
        throw new InvalidSkinException(
            "it needs the extension " + name + "; save the model without it");
      }
    }
    materials = new SkinMaterials(source);
    var nodes = new NodeHierarchy(source);
    for (int index : nodes.visibleNodes()) {
      var node = gltf.getNodes().get(index);
      noteOmitted(node.getCamera() != null, "cameras");
      noteOmitted(node.getSkin() != null, "bones");
      if (node.getMesh() != null) {
        var joints = nodes.jointMatrices(node);
        var mesh = AccessorReader.lookUp(gltf.getMeshes(), node.getMesh(), "meshes");
        for (var primitive : AccessorReader.orEmpty(mesh.getPrimitives())) {
          noteOmitted(primitive.getTargets() != null, "morph targets");
          if (primitive.getAttributes() != null
              && primitive.getAttributes().containsKey(SkinPrimitive.POSITION)) {
            add(SkinPrimitive.read(source, primitive, nodes.worldMatrix(index), joints));
          }
        }
      }
    }
    if (primitives.isEmpty()) {
      throw new InvalidSkinException("its scene has no mesh");
    } else if (!(AxisAlignedBox.of(primitives).diagonal() > 0)) {
      throw new InvalidSkinException("all its vertices are at one point");
    }
    noteOmitted(gltf.getAnimations() != null, "animations");
    noteOmitted(AccessorReader.orEmpty(gltf.getScenes()).size() > 1, "other scenes");
    AccessorReader.orEmpty(gltf.getExtensionsUsed())
        .forEach(name -> noteOmitted(!isSupported(name), name));
  }

  /**
   * Reads a model from a .glb file. No other file is opened, even if the model refers to one.
   *
   * @throws InvalidSkinException if the file is malformed, too large, or needs something that is
   *     not supported
   */
  public static CustomSkin read(Path file) throws IOException, InvalidSkinException {
    if (Files.exists(file) && !Files.isRegularFile(file)) {
      throw new InvalidSkinException("it is not a regular file");
    } else if (Files.size(file) > MAX_FILE_BYTES) {
      throw new InvalidSkinException("it is larger than " + (MAX_FILE_BYTES >> 20) + " MB");
    }
    return new CustomSkin(new AccessorReader(GlbFile.read(Files.readAllBytes(file))));
  }

  /**
   * Adds the model's data to a document, and returns its mesh with weights for the bones of a
   * {@link BoneHierarchy}.
   */
  Mesh toSkinnedMesh(Anatomy anatomy, GltfBuilder document, Consumer<String> warnings) {
    if (!omittedFeatures.isEmpty()) {
      warnings.accept(
          "these parts of the skin's file are left out: " + String.join(", ", omittedFeatures));
    }
    materials.copyTo(document);
    var binder = new SkinBinder(anatomy, AxisAlignedBox.of(primitives), warnings);
    var mesh = new Mesh();
    for (var skinPrimitive : primitives) {
      var primitive = new MeshPrimitive();
      skinPrimitive
          .attributes()
          .forEach(
              (name, values) -> {
                if (!name.equals(SkinPrimitive.POSITION)) {
                  primitive.addAttributes(name, document.addAttribute(values));
                }
              });
      binder.bind(skinPrimitive.positions(), primitive, document);
      primitive.setIndices(
          document.addIndices(skinPrimitive.indices(), skinPrimitive.positions().count()));
      primitive.setMode(skinPrimitive.mode());
      primitive.setMaterial(skinPrimitive.original().getMaterial());
      primitive.setExtensions(
          SkinMaterials.surfaceExtensions(skinPrimitive.original().getExtensions()));
      mesh.addPrimitives(primitive);
    }
    binder.warnIfLoose(warnings);
    return mesh;
  }

  private void add(SkinPrimitive skinPrimitive) throws InvalidSkinException {
    materials.check(skinPrimitive);
    if (skinPrimitive.indices().length > 0) {
      primitives.add(skinPrimitive);
    }
  }

  private void noteOmitted(boolean present, String feature) {
    if (present) {
      omittedFeatures.add(feature);
    }
  }

  private static boolean isSupported(String extension) {
    return SkinMaterials.isSurfaceExtension(extension) || extension.equals(QUANTISATION_EXTENSION);
  }
}
