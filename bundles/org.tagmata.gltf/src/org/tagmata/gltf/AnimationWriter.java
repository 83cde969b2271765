package org.tagmata.gltf;

import de.javagl.jgltf.impl.v2.Animation;
import de.javagl.jgltf.impl.v2.AnimationChannel;
import de.javagl.jgltf.impl.v2.AnimationChannelTarget;
import de.javagl.jgltf.impl.v2.AnimationSampler;
import java.util.List;
import org.tagmata.core.math.Pose;
import org.tagmata.core.math.Vec3;

/** Writes the channels of a document's one animation. All channels share their keyframe times. */
final class AnimationWriter {
  /**
   * The distance from its rest position that a bone must exceed to get a translation channel, in
   * metres.
   */
  private static final double MIN_TRANSLATION = 1e-5;

  private final GltfBuilder document;
  private final Animation animation = new Animation();
  private final int keyCount;
  private final int timeAccessor;

  AnimationWriter(GltfBuilder document, SampledMotion motion) {
    this.document = document;
    keyCount = motion.frames().size();
    var seconds = new float[keyCount];
    for (int key = 0; key < keyCount; key++) {
      seconds[key] = (float) motion.time(key);
    }
    timeAccessor = document.addTimes(new AccessorData(seconds, 1));
    animation.setName(motion.loop() ? "loop" : "trial");
    document.gltf().addAnimations(animation);
  }

  Animation animation() {
    return animation;
  }

  /** Adds the channels that move a bone. The bone's node has the same index as the bone. */
  void addBoneChannels(AnimatedRig rig, int bone) {
    var rest = rig.skeleton().localRestPose(bone).position();
    var positions = rig.poses(bone).stream().map(Pose::position).toList();
    if (positions.stream().anyMatch(position -> position.minus(rest).length() > MIN_TRANSLATION)) {
      addChannel(bone, "translation", GltfAxes.points(positions));
    }
    if (bone != BoneHierarchy.ROOT) {
      addChannel(
          bone,
          "rotation",
          GltfAxes.rotations(rig.poses(bone).stream().map(Pose::rotation).toList()));
    }
    List<Vec3> scales = rig.scales(bone);
    if (!scales.isEmpty()) {
      addChannel(bone, "scale", GltfAxes.points(scales));
    }
  }

  /**
   * Adds the channel that animates the morph weights of a node's meshes, if they have any targets.
   */
  void addMorphChannel(int node, List<AnimatedRig.BoneMesh> boneMeshes) {
    var targets =
        boneMeshes.stream().flatMap(boneMesh -> boneMesh.morphs().weights().stream()).toList();
    var weights = new float[keyCount * targets.size()];
    for (int i = 0; i < weights.length; i++) {
      weights[i] = (float) targets.get(i % targets.size())[i / targets.size()];
    }
    if (weights.length > 0) {
      addChannel(node, "weights", new AccessorData(weights, 1));
    }
  }

  private void addChannel(int node, String path, AccessorData values) {
    var sampler = new AnimationSampler();
    sampler.setInput(timeAccessor);
    sampler.setOutput(document.addData(values));
    animation.addSamplers(sampler);
    var target = new AnimationChannelTarget();
    target.setNode(node);
    target.setPath(path);
    var channel = new AnimationChannel();
    channel.setSampler(animation.getSamplers().size() - 1);
    channel.setTarget(target);
    animation.addChannels(channel);
  }
}
