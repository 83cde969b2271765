package org.tagmata.ui.viewport;

import java.util.List;
import org.eclipse.jface.action.Action;
import org.eclipse.jface.action.IAction;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Event;
import org.jspecify.annotations.Nullable;
import org.tagmata.core.math.Interval;
import org.tagmata.render.scene.OrbitCamera;
import org.tagmata.render.scene.TrialClip;
import org.tagmata.ui.widgets.BundleIcons;

/**
 * Positions a viewport's camera so that the creature fits in the picture, and provides the camera's
 * tool bar actions and keys.
 */
public final class CameraFraming {
  private static final BundleIcons ICONS = new BundleIcons(CameraFraming.class, "icons/creature");

  /**
   * The camera keeps its distance through edits as long as the ideal distance, divided by the
   * current one, stays in this interval.
   */
  private static final Interval TOLERATED_DISTANCE_RATIO = new Interval(0.65, 1.03);

  private final SceneViewport viewport;
  private final CameraRig rig;
  private final Action follow =
      ICONS.toggle("Follow the Creature (F)", "follow", this::updateFollowing);
  private final Action side = ICONS.toggle("Side View (S)", "side", this::reset);
  private final Action fit = ICONS.action("Reset the Camera (R)", "fit", this::reset);
  private @Nullable TrialClip clip;

  /** Takes control of a viewport's camera. */
  public CameraFraming(SceneViewport viewport) {
    this.viewport = viewport;
    rig = viewport.rig();
    follow.setChecked(true);
    viewport.addListener(SWT.Resize, event -> refit(true));
    viewport.addListener(SWT.KeyDown, this::handleKey);
  }

  /**
   * Returns the tool bar actions that follow the creature, show it from the side and reset the
   * camera.
   */
  public List<Action> actions() {
    return List.of(follow, side, fit);
  }

  /**
   * Fits the camera to a clip. The user's viewing angles are kept, unless the creature changes
   * between 2D and 3D.
   */
  public void frame(TrialClip next) {
    var previous = clip;
    clip = next;
    if (previous == null || previous.anatomy().planar() != next.anatomy().planar()) {
      side.setChecked(next.anatomy().planar());
      reset();
    } else {
      refit(!previous.anatomy().name().equals(next.anatomy().name()));
    }
  }

  private void refit(boolean always) {
    if (clip != null) {
      double distance = clip.fitCamera(presetView(), viewport.aspect()).distance();
      if (always || !TOLERATED_DISTANCE_RATIO.contains(distance / rig.distance())) {
        rig.setDistance(distance);
      }
    }
  }

  private OrbitCamera presetView() {
    return side.isChecked() ? OrbitCamera.SIDE : OrbitCamera.OBLIQUE;
  }

  private void reset() {
    rig.reset(presetView());
    refit(true);
  }

  private void updateFollowing() {
    rig.setFollowing(follow.isChecked());
  }

  private void handleKey(Event event) {
    var action =
        switch (Character.toLowerCase(event.character)) {
          case 'f' -> follow;
          case 's' -> side;
          case 'r' -> fit;
          default -> null;
        };
    if (action != null) {
      if (action.getStyle() == IAction.AS_CHECK_BOX) {
        action.setChecked(!action.isChecked());
      }
      action.run();
    }
  }
}
