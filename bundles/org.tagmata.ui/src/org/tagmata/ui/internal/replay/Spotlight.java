package org.tagmata.ui.internal.replay;

import java.util.ArrayList;
import java.util.Set;
import org.tagmata.core.body.Form;
import org.tagmata.core.math.Pose;
import org.tagmata.render.internal.scene.Clip;
import org.tagmata.render.internal.scene.Item;
import org.tagmata.render.internal.scene.Mesh;
import org.tagmata.render.internal.scene.Meshes;
import org.tagmata.render.internal.scene.Scene;

/**
 * The parts, joints and muscles that are highlighted on the creature in the player, as indices into its anatomy.
 * @param joints the indices of the parts whose joints are highlighted
 */
public record Spotlight(Set<Integer> parts, Set<Integer> joints, Set<Integer> muscles) {
  public static final Spotlight NONE = new Spotlight(Set.of(), Set.of(), Set.of());

  private static final Mesh BALL = Meshes.of(new Form.Sphere(1), 6);
  private static final int BALL_COLOUR = 0xA855F7;

  /**
   * Returns the highlight for a part or a muscle that was clicked.
   */
  public static Spotlight on(Item item) {
    var index = Set.of(item.index());
    return item.role() == Item.Role.MUSCLE
        ? new Spotlight(Set.of(), Set.of(), index)
        : new Spotlight(index, Set.of(), Set.of());
  }

  /**
   * Returns a clip's scene at a time, with this highlight applied. A highlighted joint is marked with a ball, and the part that it moves is highlighted too.
   */
  public Scene sceneAt(Clip clip, double time) {
    var scene =
        clip.sceneAt(time)
            .highlighting(
                item ->
                    item.role() == Item.Role.MUSCLE
                        ? muscles.contains(item.index())
                        : item.role() == Item.Role.PART
                            && (parts.contains(item.index()) || joints.contains(item.index())));
    var anatomy = clip.anatomy();
    var items = new ArrayList<>(scene.items());
    for (var joint : anatomy.joints()) {
      if (joints.contains(joint.part())) {
        var half = anatomy.parts().get(joint.part()).half();
        var anchor =
            clip.frameAt(time)
                .bodies()
                .get(joint.childBody())
                .apply(joint.anchor().minus(anatomy.bodies().get(joint.childBody()).centre()));
        double radius = 1.4 * Math.min(half.x(), Math.min(half.y(), half.z()));
        items.add(
            new Item(
                BALL,
                Pose.at(anchor),
                Item.UNSCALED.times(radius),
                BALL_COLOUR,
                Item.Role.MARKER,
                joint.part()));
      }
    }
    return new Scene(items, scene.ground(), scene.centre(), scene.radius());
  }
}
