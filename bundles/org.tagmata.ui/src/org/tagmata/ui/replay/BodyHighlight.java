package org.tagmata.ui.replay;

import java.util.ArrayList;
import java.util.Set;
import org.tagmata.core.body.Form;
import org.tagmata.core.math.Pose;
import org.tagmata.render.scene.PrimitiveMeshes;
import org.tagmata.render.scene.RenderScene;
import org.tagmata.render.scene.SceneItem;
import org.tagmata.render.scene.TrialClip;
import org.tagmata.render.scene.TriangleMesh;

/**
 * The parts, joints and muscles that are highlighted on the creature in the player, as indices into
 * its anatomy.
 *
 * @param joints the indices of the parts whose joints are highlighted
 */
public record BodyHighlight(Set<Integer> parts, Set<Integer> joints, Set<Integer> muscles) {
  /** The highlight of nothing. */
  public static final BodyHighlight NONE = new BodyHighlight(Set.of(), Set.of(), Set.of());

  private static final TriangleMesh JOINT_MARKER = PrimitiveMeshes.of(new Form.Sphere(1), 6);
  private static final int JOINT_MARKER_COLOUR = 0xA855F7;

  /** Returns the highlight for a part or a muscle that was clicked. */
  public static BodyHighlight on(SceneItem item) {
    var index = Set.of(item.index());
    return item.role() == SceneItem.Role.MUSCLE
        ? new BodyHighlight(Set.of(), Set.of(), index)
        : new BodyHighlight(index, Set.of(), Set.of());
  }

  /**
   * Returns a clip's scene at a time, with this highlight applied. A highlighted joint is marked
   * with a ball, and the part that it moves is highlighted too.
   */
  public RenderScene sceneAt(TrialClip clip, double time) {
    var scene =
        clip.sceneAt(time)
            .highlighting(
                item ->
                    item.role() == SceneItem.Role.MUSCLE
                        ? muscles.contains(item.index())
                        : item.role() == SceneItem.Role.PART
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
            new SceneItem(
                JOINT_MARKER,
                Pose.at(anchor),
                SceneItem.UNSCALED.times(radius),
                JOINT_MARKER_COLOUR,
                SceneItem.Role.MARKER,
                joint.part()));
      }
    }
    return new RenderScene(items, scene.ground(), scene.centre(), scene.radius());
  }
}
