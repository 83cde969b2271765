package org.tagmata.gltf;

import de.javagl.jgltf.impl.v2.Mesh;
import de.javagl.jgltf.impl.v2.Node;
import de.javagl.jgltf.impl.v2.Scene;
import de.javagl.jgltf.impl.v2.Skin;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.tagmata.core.math.Interval;
import org.tagmata.core.math.Pose;
import org.tagmata.core.math.Vec3;
import org.tagmata.model.value.Numbers;
import org.tagmata.render.scene.TrialClip;

/**
 * Exports the creature of a clip as binary glTF 2.0, with its bones, its meshes and one animation.
 */
public final class GlbExporter {
  /**
   * A summary of an export.
   *
   * @param seconds the length of the animation
   * @param keys the number of keyframes in each animation channel
   * @param stride the stride, or null unless the animation is a loop
   * @param warnings what the user should know of the result
   */
  public record Report(double seconds, int keys, @Nullable Stride stride, List<String> warnings) {}

  /**
   * The stride that a looping animation shows.
   *
   * @param from the time at which the stride starts, in seconds from the end of settling
   * @param length the distance that the creature travels, in metres
   * @param speed the speed at which a game should move a creature that walks in place, in m/s
   * @param mismatch how much the stride's ends differed before they were joined, relative to the
   *     motion between them: near 0 for a true cycle, and null if nothing moves
   * @param cyclic whether the motion really repeats
   */
  public record Stride(
      double from, double length, double speed, @Nullable Double mismatch, boolean cyclic) {}

  private final GltfBuilder document = new GltfBuilder();
  private final AnimatedRig rig;
  private final AnimationWriter animationWriter;
  private final Scene scene = new Scene();

  /** The names of the bones' nodes, followed by the name of the skinned mesh's node. */
  private final List<String> nodeNames;

  private GlbExporter(AnimatedRig rig, SampledMotion motion) {
    this.rig = rig;
    var paths =
        new ArrayList<>(rig.skeleton().bones().stream().map(BoneHierarchy.Bone::name).toList());
    paths.add(paths.get(BoneHierarchy.ROOT) + " skin");
    nodeNames = NodeNames.of(paths);
    animationWriter = new AnimationWriter(document, motion);
    scene.addNodes(BoneHierarchy.ROOT);
    document.gltf().addScenes(scene);
    document.gltf().setScene(0);
  }

  /** Writes a clip as a .glb file. The same clip and options always give the same bytes. */
  public static Report write(TrialClip clip, GltfExportOptions options, OutputStream out)
      throws IOException {
    var warnings = new ArrayList<String>();
    var times = options.span().timesIn(clip);
    var cycle = options.loop() ? findCycle(clip, times, warnings::add) : null;
    var motion =
        cycle == null
            ? SampledMotion.of(clip, times, options.fps())
            : SampledMotion.of(clip, cycle, options.fps());
    var rig = new AnimatedRig(clip.anatomy(), motion, options.inPlace());
    var customSkin = options.customSkin();
    if (customSkin == null) {
      rig.addBodyMeshes();
    }
    var exporter = new GlbExporter(rig, motion);
    exporter.addBones();
    if (customSkin != null) {
      exporter.addSkinnedMesh(
          customSkin.toSkinnedMesh(clip.anatomy(), exporter.document, warnings::add));
    } else if (options.skinned()) {
      exporter.addSkinnedMesh(
          RigMeshWriter.write(exporter.document, rig.boneMeshes(), Pose.IDENTITY, true));
    } else {
      exporter.addRigidMeshes();
    }
    var stride =
        cycle == null ? null : exporter.recordStride(cycle, motion, clip.scoredTimes().low());
    exporter.document.write(out);
    return new Report(motion.seconds(), motion.frames().size(), stride, warnings);
  }

  /**
   * Returns the stretch to loop, or null if the times are too short for one. Warns if the motion
   * does not repeat.
   */
  private static @Nullable GaitCycle findCycle(
      TrialClip clip, Interval times, Consumer<String> warnings) {
    if (times.width() < GaitCycle.PERIODS.low()) {
      warnings.accept(
          "there is no gait cycle in only %s s, so the animation does not loop"
              .formatted(Numbers.format(times.width(), 2)));
      return null;
    }
    var best = GaitCycle.findBest(clip, times);
    if (best.isEmpty()) {
      warnings.accept("there is no gait cycle: the creature holds one pose");
    } else if (!best.get().repeats()) {
      warnings.accept(
          ("there is no gait cycle: the ends of the best stretch differ by %s%% of its motion, and"
                  + " were blended to meet")
              .formatted(Math.round(100 * best.get().mismatch())));
    }
    return best.orElse(new GaitCycle(times, Vec3.ZERO, Double.NaN));
  }

  /**
   * Returns the stride of a loop, and stores its length and speed in the animation's extras for
   * games to read.
   */
  private Stride recordStride(GaitCycle cycle, SampledMotion motion, double start) {
    var stride =
        new Stride(
            cycle.times().low() - start,
            motion.distance(),
            motion.distance() / motion.seconds(),
            Double.isNaN(cycle.mismatch()) ? null : cycle.mismatch(),
            cycle.repeats());
    var extras = new LinkedHashMap<String, Object>();
    extras.put("strideLength", stride.length());
    extras.put("strideSpeed", stride.speed());
    animationWriter.animation().setExtras(extras);
    return stride;
  }

  private void addBones() {
    var bones = rig.skeleton().bones();
    for (int bone = 0; bone < bones.size(); bone++) {
      var node = new Node();
      var rest = rig.skeleton().localRestPose(bone);
      node.setName(nodeNames.get(bone));
      node.setExtras(Map.of("path", bones.get(bone).name()));
      node.setTranslation(GltfAxes.points(List.of(rest.position())).numbers());
      node.setRotation(GltfAxes.rotations(List.of(rest.rotation())).numbers());
      document.gltf().addNodes(node);
      if (bone != BoneHierarchy.ROOT) {
        document.gltf().getNodes().get(bones.get(bone).parent()).addChildren(bone);
      }
      animationWriter.addBoneChannels(rig, bone);
    }
  }

  private void addRigidMeshes() {
    var bones = rig.skeleton().bones();
    for (int i = 0; i < bones.size(); i++) {
      int bone = i;
      var pieces = rig.boneMeshes().stream().filter(piece -> piece.bone() == bone).toList();
      if (!pieces.isEmpty()) {
        var mesh = RigMeshWriter.write(document, pieces, bones.get(bone).rest(), false);
        attachMesh(document.gltf().getNodes().get(bone), mesh);
        animationWriter.addMorphChannel(bone, pieces);
      }
    }
  }

  private void addSkinnedMesh(Mesh mesh) {
    var bones = rig.skeleton().bones();
    var inverseBindMatrices = new AccessorData(new float[16 * bones.size()], 16);
    var columns = new AccessorData(inverseBindMatrices.numbers(), 4);
    for (int bone = 0; bone < bones.size(); bone++) {
      var inverseRest = bones.get(bone).rest().inverse();
      columns.set(
          4 * bone, GltfAxes.toGltf(inverseRest.rotation().rotate(GltfAxes.fromGltf(Vec3.X))));
      columns.set(
          4 * bone + 1, GltfAxes.toGltf(inverseRest.rotation().rotate(GltfAxes.fromGltf(Vec3.Y))));
      columns.set(
          4 * bone + 2, GltfAxes.toGltf(inverseRest.rotation().rotate(GltfAxes.fromGltf(Vec3.Z))));
      columns.set(4 * bone + 3, GltfAxes.toGltf(inverseRest.position()));
      inverseBindMatrices.numbers()[16 * bone + 15] = 1;
    }
    var skin = new Skin();
    skin.setJoints(IntStream.range(0, bones.size()).boxed().toList());
    skin.setSkeleton(BoneHierarchy.ROOT);
    skin.setInverseBindMatrices(document.addData(inverseBindMatrices));
    document.gltf().addSkins(skin);
    var node = new Node();
    node.setName(nodeNames.get(bones.size()));
    node.setSkin(0);
    attachMesh(node, mesh);
    document.gltf().addNodes(node);
    scene.addNodes(bones.size());
    animationWriter.addMorphChannel(bones.size(), rig.boneMeshes());
  }

  private void attachMesh(Node node, Mesh mesh) {
    mesh.setName(node.getName());
    document.gltf().addMeshes(mesh);
    node.setMesh(document.gltf().getMeshes().size() - 1);
  }
}
