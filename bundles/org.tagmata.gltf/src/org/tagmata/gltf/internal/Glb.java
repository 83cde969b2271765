package org.tagmata.gltf.internal;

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
import org.tagmata.render.internal.scene.Clip;

/**
 * Exports the creature of a clip as binary glTF 2.0, with its bones, its meshes and one animation.
 */
public final class Glb {
  /**
   * A summary of an export.
   * @param seconds the length of the animation
   * @param keys the number of keyframes in each animation channel
   * @param stride the stride, or null unless the animation is a loop
   * @param warnings what the user should know of the result
   */
  public record Report(double seconds, int keys, @Nullable Stride stride, List<String> warnings) {}

  /**
   * The stride that a looping animation shows.
   * @param from the time at which the stride starts, in seconds from the end of settling
   * @param length the distance that the creature travels, in metres
   * @param speed the speed at which a game should move a creature that walks in place, in m/s
   * @param mismatch how much the stride's ends differed before they were joined, relative to the motion between them: near 0 for a true cycle, and null if nothing moves
   * @param cyclic whether the motion really repeats
   */
  public record Stride(
      double from, double length, double speed, @Nullable Double mismatch, boolean cyclic) {}

  private final Document document = new Document();
  private final Puppet puppet;
  private final Tracks tracks;
  private final Scene scene = new Scene();

  /**
   * The names of the bones' nodes, followed by the name of the skinned mesh's node.
   */
  private final List<String> names;

  private Glb(Puppet puppet, Take take) {
    this.puppet = puppet;
    var paths =
        new ArrayList<>(puppet.skeleton().bones().stream().map(Skeleton.Bone::name).toList());
    paths.add(paths.get(Skeleton.ROOT) + " skin");
    names = NodeNames.of(paths);
    tracks = new Tracks(document, take);
    scene.addNodes(Skeleton.ROOT);
    document.gltf().addScenes(scene);
    document.gltf().setScene(0);
  }

  /**
   * Writes a clip as a .glb file. The same clip and options always give the same bytes.
   */
  public static Report write(Clip clip, Settings settings, OutputStream out) throws IOException {
    var warnings = new ArrayList<String>();
    var times = settings.span().in(clip);
    /**
     * Returns the stretch to loop, or null if the times are too short for one. Warns if the motion does not repeat.
     */
    var cycle = settings.loop() ? cycle(clip, times, warnings::add) : null;
    var take =
        cycle == null ? Take.of(clip, times, settings.fps()) : Take.of(clip, cycle, settings.fps());
    var puppet = new Puppet(clip.anatomy(), take, settings.inPlace());
    var costume = settings.costume();
    if (costume == null) {
      puppet.flesh();
    }
    var glb = new Glb(puppet, take);
    glb.addBones();
    if (costume != null) {
      glb.addSkin(costume.dress(clip.anatomy(), glb.document, warnings::add));
    } else if (settings.skinned()) {
      glb.addSkin(Shapes.mesh(glb.document, puppet.pieces(), Pose.IDENTITY, true));
    } else {
      glb.addPieces();
    }
    var stride = cycle == null ? null : glb.describe(cycle, take, clip.scoredTimes().low());
    glb.document.write(out);
    return new Report(take.seconds(), take.frames().size(), stride, warnings);
  }

  private static @Nullable Cycle cycle(Clip clip, Interval times, Consumer<String> warnings) {
    if (times.width() < Cycle.PERIODS.low()) {
      warnings.accept(
          "there is no gait cycle in only %s s, so this is no loop"
              .formatted(Numbers.format(times.width(), 2)));
      return null;
    }
    var best = Cycle.best(clip, times);
    if (best.isEmpty()) {
      warnings.accept("there is no gait cycle: the creature holds one pose");
    } else if (!best.get().repeats()) {
      warnings.accept(
          ("there is no gait cycle: the ends of the best stretch differ by %s%% of its motion, and"
                  + " were bent to meet")
              .formatted(Math.round(100 * best.get().mismatch())));
    }
    return best.orElse(new Cycle(times, Vec3.ZERO, Double.NaN));
  }

  /**
   * Returns the stride of a loop, and stores its length and speed in the animation's extras for games to read.
   */
  private Stride describe(Cycle cycle, Take take, double start) {
    var stride =
        new Stride(
            cycle.times().low() - start,
            take.distance(),
            take.distance() / take.seconds(),
            Double.isNaN(cycle.mismatch()) ? null : cycle.mismatch(),
            cycle.repeats());
    var extras = new LinkedHashMap<String, Object>();
    extras.put("strideLength", stride.length());
    extras.put("strideSpeed", stride.speed());
    tracks.animation().setExtras(extras);
    return stride;
  }

  private void addBones() {
    var bones = puppet.skeleton().bones();
    for (int bone = 0; bone < bones.size(); bone++) {
      var node = new Node();
      var rest = puppet.skeleton().local(bone);
      node.setName(names.get(bone));
      node.setExtras(Map.of("path", bones.get(bone).name()));
      node.setTranslation(Axes.points(List.of(rest.position())).numbers());
      node.setRotation(Axes.rotations(List.of(rest.rotation())).numbers());
      document.gltf().addNodes(node);
      if (bone != Skeleton.ROOT) {
        document.gltf().getNodes().get(bones.get(bone).parent()).addChildren(bone);
      }
      tracks.move(puppet, bone);
    }
  }

  private void addPieces() {
    var bones = puppet.skeleton().bones();
    for (int i = 0; i < bones.size(); i++) {
      int bone = i;
      var pieces = puppet.pieces().stream().filter(piece -> piece.bone() == bone).toList();
      if (!pieces.isEmpty()) {
        var mesh = Shapes.mesh(document, pieces, bones.get(bone).rest(), false);
        carry(document.gltf().getNodes().get(bone), mesh);
        tracks.morph(bone, pieces);
      }
    }
  }

  private void addSkin(Mesh mesh) {
    var bones = puppet.skeleton().bones();
    var binds = new Values(new float[16 * bones.size()], 16);
    var columns = new Values(binds.numbers(), 4);
    for (int bone = 0; bone < bones.size(); bone++) {
      var back = bones.get(bone).rest().inverse();
      columns.set(4 * bone, Axes.out(back.rotation().rotate(Axes.in(Vec3.X))));
      columns.set(4 * bone + 1, Axes.out(back.rotation().rotate(Axes.in(Vec3.Y))));
      columns.set(4 * bone + 2, Axes.out(back.rotation().rotate(Axes.in(Vec3.Z))));
      columns.set(4 * bone + 3, Axes.out(back.position()));
      binds.numbers()[16 * bone + 15] = 1;
    }
    var skin = new Skin();
    skin.setJoints(IntStream.range(0, bones.size()).boxed().toList());
    skin.setSkeleton(Skeleton.ROOT);
    skin.setInverseBindMatrices(document.data(binds));
    document.gltf().addSkins(skin);
    var node = new Node();
    node.setName(names.get(bones.size()));
    node.setSkin(0);
    carry(node, mesh);
    document.gltf().addNodes(node);
    scene.addNodes(bones.size());
    tracks.morph(bones.size(), puppet.pieces());
  }

  private void carry(Node node, Mesh mesh) {
    mesh.setName(node.getName());
    document.gltf().addMeshes(mesh);
    node.setMesh(document.gltf().getMeshes().size() - 1);
  }
}
