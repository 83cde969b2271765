package org.tagmata.gltf.internal;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.tagmata.core.body.Anatomy;
import org.tagmata.core.body.GrownActuator;
import org.tagmata.core.body.GrownMuscle;
import org.tagmata.core.math.Pose;
import org.tagmata.core.math.Quat;
import org.tagmata.core.math.Vec3;
import org.tagmata.render.internal.scene.Colours;
import org.tagmata.render.internal.scene.Figure;
import org.tagmata.render.internal.scene.Item;
import org.tagmata.render.internal.scene.Mesh;

/**
 * A creature as bones, the meshes that they carry, and their keyframes. Everything is still in Tagmata's axes.
 */
final class Puppet {
  /**
   * The greatest distance of a soft muscle's exported surface from the simulated one, as a share of the muscle's length.
   */
  private static final double TOLERANCE = 0.01;

  /**
   * A mesh that one bone carries, given in the creature's frame at rest.
   */
  record Piece(int bone, Mesh mesh, int colour, Morphs morphs) {}

  private final Anatomy anatomy;
  private final Take take;
  private final Skeleton skeleton;
  private final List<Piece> pieces = new ArrayList<>();

  /**
   * The pose of each bone at each keyframe, in its parent's frame.
   */
  private final List<List<Pose>> poses = new ArrayList<>();

  /**
   * The scale at each keyframe of those bones that carry a spring muscle, by the bone's index.
   */
  private final Map<Integer, List<Vec3>> scales = new HashMap<>();

  /**
   * Creates a rig with a bone for each part, and no meshes yet.
   * @param inPlace whether the root bone stays at the origin
   */
  Puppet(Anatomy anatomy, Take take, boolean inPlace) {
    this.anatomy = anatomy;
    this.take = take;
    skeleton = new Skeleton(anatomy);
    poses.add(keys(key -> inPlace ? Pose.IDENTITY : Pose.at(take.travel().get(key))));
    for (int i = 0; i < anatomy.parts().size(); i++) {
      int part = i;
      poses.add(closed(keys(key -> local(part, key))));
    }
  }

  /**
   * Adds the creature's own shapes and muscles as its pictures show them, with a new bone for each muscle.
   */
  void flesh() {
    var figure = new Figure(anatomy);
    var items = figure.items(Figure.atRest(anatomy));
    int next = 0;
    for (var solid : anatomy.solids()) {
      attach(Skeleton.ofPart(solid.part()), items.get(next++));
    }
    var moving =
        anatomy.hasSoftMuscles()
            ? take.frames().stream().map(figure::items).toList()
            : List.<List<Item>>of();
    var soft = new ArrayList<GrownMuscle>();
    for (int i = 0; i < anatomy.actuators().size(); i++) {
      var actuator = anatomy.actuators().get(i);
      if (actuator.kind() == GrownActuator.Kind.MUSCLE) {
        int index = next++;
        var muscle = anatomy.muscles().get(actuator.index());
        var item = items.get(index).coloured(meanColour(i));
        if (muscle.isSoft()) {
          soft.add(muscle);
          addSoft(actuator.name(), muscle, item, keys(key -> moving.get(key).get(index).mesh()));
        } else {
          addSpring(actuator.name(), muscle, item);
        }
      }
    }
    for (var muscle : soft) {
      attach(skeleton.ofBody(muscle.fromBody()), items.get(next++));
      attach(skeleton.ofBody(muscle.toBody()), items.get(next++));
    }
  }

  Skeleton skeleton() {
    return skeleton;
  }

  List<Piece> pieces() {
    return pieces;
  }

  List<Pose> poses(int bone) {
    return poses.get(bone);
  }

  /**
   * Returns a bone's scale at each keyframe, or an empty list if the bone keeps its size.
   */
  List<Vec3> scales(int bone) {
    return scales.getOrDefault(bone, List.of());
  }

  /**
   * Returns a mesh that is scaled along its own axes and then posed. Its normals are not normalised again.
   */
  static Mesh moved(Mesh mesh, Pose pose, Vec3 scale) {
    var positions = new float[mesh.positions().length];
    var normals = new float[positions.length];
    for (int i = 0; i < positions.length; i += 3) {
      var from = mesh.vertex(i / 3);
      float[] old = mesh.normals();
      var point =
          pose.apply(new Vec3(from.x() * scale.x(), from.y() * scale.y(), from.z() * scale.z()));
      var normal =
          pose.rotation()
              .rotate(new Vec3(old[i] / scale.x(), old[i + 1] / scale.y(), old[i + 2] / scale.z()));
      for (int axis = 0; axis < 3; axis++) {
        positions[i + axis] = (float) point.get(axis);
        normals[i + axis] = (float) normal.get(axis);
      }
    }
    return new Mesh(positions, normals, mesh.triangles());
  }

  private void attach(int bone, Item item) {
    attach(bone, item, Morphs.NONE);
  }

  private void attach(int bone, Item item, Morphs morphs) {
    pieces.add(
        new Piece(bone, moved(item.mesh(), item.pose(), item.scale()), item.colour(), morphs));
  }

  private void addSoft(String name, GrownMuscle muscle, Item item, List<Mesh> shapes) {
    int bone = skeleton.add(name, skeleton.ofBody(muscle.fromBody()), item.pose());
    poses.add(keys(key -> skeleton.local(bone)));
    var fit = Morphs.fit(item.mesh(), shapes, TOLERANCE * muscle.length());
    var weights = take.loop() ? fit.weights().stream().map(Seam::close).toList() : fit.weights();
    attach(bone, item, new Morphs(fit.targets(), weights).withUnitWeights());
  }

  /**
   * Adds a bone that stretches a spring muscle between its ends. It follows the bones and not the trial, so that it stays attached where closing a loop has moved them.
   */
  private void addSpring(String name, GrownMuscle muscle, Item item) {
    int from = skeleton.ofBody(muscle.fromBody());
    int to = skeleton.ofBody(muscle.toBody());
    int bone = skeleton.add(name, from, item.pose());
    var rest = skeleton.local(bone);
    var end = skeleton.onBone(muscle.toBody(), muscle.to());
    var spans =
        keys(
            key ->
                rest.inverse().apply(world(from, key).inverse().apply(world(to, key).apply(end))));
    poses.add(closed(keys(key -> rest.apply(new Pose(Vec3.ZERO, along(spans.get(key)))))));
    var sizes = keys(key -> stretched(spans.get(key).length() / item.scale().x()));
    scales.put(bone, take.loop() ? Seam.closePoints(sizes) : sizes);
    attach(bone, item);
  }

  private static Quat along(Vec3 span) {
    return span.length() > 0 ? Quat.facing(span) : Quat.IDENTITY;
  }

  private static Vec3 stretched(double stretch) {
    double girth = Figure.girth(stretch);
    return new Vec3(Math.max(1e-3, stretch), girth, girth);
  }

  /**
   * Returns a muscle's colour at its mean activation, since glTF cannot animate a colour without an extension.
   */
  private int meanColour(int actuator) {
    return Colours.muscle(
        take.frames().stream()
            .mapToDouble(frame -> frame.activations().get(actuator))
            .average()
            .orElse(0));
  }

  private Pose local(int part, int key) {
    var bodies = take.frames().get(key).bodies();
    int parent = anatomy.parts().get(part).parent();
    var view = parent < 0 ? take.views().get(key) : skeleton.place(parent, bodies).inverse();
    return view.apply(skeleton.place(part, bodies));
  }

  private Pose world(int bone, int key) {
    int parent = skeleton.bones().get(bone).parent();
    var own = poses.get(bone).get(key);
    return parent < 0 ? own : world(parent, key).apply(own);
  }

  private List<Pose> closed(List<Pose> keys) {
    return take.loop() ? Seam.closePoses(keys) : keys;
  }

  private <T> List<T> keys(IntFunction<T> value) {
    return IntStream.range(0, take.frames().size()).mapToObj(value).toList();
  }
}
