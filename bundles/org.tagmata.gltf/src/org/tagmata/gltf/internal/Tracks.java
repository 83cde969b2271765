package org.tagmata.gltf.internal;

import de.javagl.jgltf.impl.v2.Animation;
import de.javagl.jgltf.impl.v2.AnimationChannel;
import de.javagl.jgltf.impl.v2.AnimationChannelTarget;
import de.javagl.jgltf.impl.v2.AnimationSampler;
import java.util.List;
import org.tagmata.core.math.Pose;
import org.tagmata.core.math.Vec3;

/**
 * Writes the channels of a document's one animation. All channels share their keyframe times.
 */
final class Tracks {
  /**
   * The distance from its rest position that a bone must exceed to get a translation channel, in metres.
   */
  private static final double FIXED = 1e-5;

  private final Document document;
  private final Animation animation = new Animation();
  private final int keys;
  private final int times;

  Tracks(Document document, Take take) {
    this.document = document;
    keys = take.frames().size();
    var seconds = new float[keys];
    for (int key = 0; key < keys; key++) {
      seconds[key] = (float) take.time(key);
    }
    times = document.times(new Values(seconds, 1));
    animation.setName(take.loop() ? "loop" : "trial");
    document.gltf().addAnimations(animation);
  }

  Animation animation() {
    return animation;
  }

  /**
   * Adds the channels that move a bone. The bone's node has the same index as the bone.
   */
  void move(Puppet puppet, int bone) {
    var rest = puppet.skeleton().local(bone).position();
    var places = puppet.poses(bone).stream().map(Pose::position).toList();
    if (places.stream().anyMatch(place -> place.minus(rest).length() > FIXED)) {
      add(bone, "translation", Axes.points(places));
    }
    if (bone != Skeleton.ROOT) {
      add(
          bone,
          "rotation",
          Axes.rotations(puppet.poses(bone).stream().map(Pose::rotation).toList()));
    }
    List<Vec3> scales = puppet.scales(bone);
    if (!scales.isEmpty()) {
      add(bone, "scale", Axes.points(scales));
    }
  }

  /**
   * Adds the channel that animates the morph weights of a node's meshes, if they have any targets.
   */
  void morph(int node, List<Puppet.Piece> pieces) {
    var targets = pieces.stream().flatMap(piece -> piece.morphs().weights().stream()).toList();
    var weights = new float[keys * targets.size()];
    for (int i = 0; i < weights.length; i++) {
      weights[i] = (float) targets.get(i % targets.size())[i / targets.size()];
    }
    if (weights.length > 0) {
      add(node, "weights", new Values(weights, 1));
    }
  }

  private void add(int node, String path, Values values) {
    var sampler = new AnimationSampler();
    sampler.setInput(times);
    sampler.setOutput(document.data(values));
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
