package org.tagmata.gltf.internal;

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
 * A user's own glTF model, which an export binds to the creature's bones in place of the creature's shapes. Everything that the model's default scene shows becomes one mesh.
 */
public final class Costume {
  private static final long MOST_BYTES = 1L << 29;
  private static final String QUANTISED = "KHR_mesh_quantization";

  private final List<Patch> patches = new ArrayList<>();
  private final Finishes finishes;
  private final Set<String> leftOut = new LinkedHashSet<>();

  private Costume(Source source) throws Unfit {
    var gltf = source.gltf();
    for (var name : Source.all(gltf.getExtensionsRequired())) {
      if (name.contains("draco") || name.contains("meshopt")) {
        throw new Unfit("it is compressed with " + name + "; save the model uncompressed");
      } else if (!understood(name) && !name.startsWith("KHR_lights_")) {
        throw new Unfit("it needs the extension " + name + "; save the model without it");
      }
    }
    finishes = new Finishes(source);
    var nodes = new Nodes(source);
    for (int index : nodes.shown()) {
      var node = gltf.getNodes().get(index);
      note(node.getCamera() != null, "cameras");
      note(node.getSkin() != null, "bones");
      if (node.getMesh() != null) {
        var joints = nodes.joints(node);
        var mesh = Source.pick(gltf.getMeshes(), node.getMesh(), "meshes");
        for (var primitive : Source.all(mesh.getPrimitives())) {
          note(primitive.getTargets() != null, "morph targets");
          if (primitive.getAttributes() != null
              && primitive.getAttributes().containsKey(Patch.POSITION)) {
            add(Patch.read(source, primitive, nodes.place(index), joints));
          }
        }
      }
    }
    if (patches.isEmpty()) {
      throw new Unfit("its scene has no mesh");
    } else if (!(Bounds.of(patches).size() > 0)) {
      throw new Unfit("all its vertices are at one point");
    }
    note(gltf.getAnimations() != null, "animations");
    note(Source.all(gltf.getScenes()).size() > 1, "other scenes");
    Source.all(gltf.getExtensionsUsed()).forEach(name -> note(!understood(name), name));
  }

  /**
   * Reads a model from a .glb file. No other file is opened, even if the model refers to one.
   * @throws InvalidSkinException if the file is malformed, too large, or needs something that is not supported
   */
  public static Costume read(Path file) throws IOException, Unfit {
    if (Files.exists(file) && !Files.isRegularFile(file)) {
      throw new Unfit("it is no plain file");
    } else if (Files.size(file) > MOST_BYTES) {
      throw new Unfit("it is larger than " + (MOST_BYTES >> 20) + " MB");
    }
    return new Costume(new Source(Container.read(Files.readAllBytes(file))));
  }

  /**
   * Adds the model's data to a document, and returns its mesh with weights for the bones of a {@link BoneHierarchy}.
   */
  Mesh dress(Anatomy anatomy, Document document, Consumer<String> warnings) {
    if (!leftOut.isEmpty()) {
      warnings.accept("these parts of the skin's file are left out: " + String.join(", ", leftOut));
    }
    finishes.copyTo(document);
    var binding = new Binding(anatomy, Bounds.of(patches), warnings);
    var mesh = new Mesh();
    for (var patch : patches) {
      var primitive = new MeshPrimitive();
      patch
          .attributes()
          .forEach(
              (name, values) -> {
                if (!name.equals(Patch.POSITION)) {
                  primitive.addAttributes(name, document.attribute(values));
                }
              });
      binding.bind(patch.positions(), primitive, document);
      primitive.setIndices(document.indices(patch.indices(), patch.positions().count()));
      primitive.setMode(patch.mode());
      primitive.setMaterial(patch.original().getMaterial());
      primitive.setExtensions(Finishes.kept(patch.original().getExtensions()));
      mesh.addPrimitives(primitive);
    }
    binding.judge(warnings);
    return mesh;
  }

  private void add(Patch patch) throws Unfit {
    finishes.check(patch);
    if (patch.indices().length > 0) {
      patches.add(patch);
    }
  }

  private void note(boolean present, String what) {
    if (present) {
      leftOut.add(what);
    }
  }

  private static boolean understood(String extension) {
    return Finishes.keeps(extension) || extension.equals(QUANTISED);
  }
}
