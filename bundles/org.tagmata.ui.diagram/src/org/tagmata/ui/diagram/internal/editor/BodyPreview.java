package org.tagmata.ui.diagram.internal.editor;

import org.eclipse.swt.widgets.Composite;
import org.eclipse.ui.IWorkbenchPage;
import org.tagmata.ui.preview.ScriptFollower;
import org.tagmata.ui.replay.BodyHighlight;
import org.tagmata.ui.replay.ReplayPlayer;
import org.tagmata.ui.viewport.CameraFraming;
import org.tagmata.ui.viewport.SceneViewport;

/** Plays the grown creature beside the Body page's diagram while the Creature view is hidden. */
final class BodyPreview implements ReplayPlayer.Listener {
  private final ReplayPlayer player = ReplayPlayer.get();
  private final SceneViewport viewport;
  private final CameraFraming framing;

  BodyPreview(Composite parent, IWorkbenchPage page) {
    viewport = new SceneViewport(parent);
    framing = new CameraFraming(viewport);
    viewport.onPick(item -> player.pick(item.map(BodyHighlight::on).orElse(BodyHighlight.NONE)));
    ScriptFollower.join(page, viewport, () -> {});
    player.watch(viewport, this);
    playbackChanged();
    frameChanged();
  }

  @Override
  public void playbackChanged() {
    player.clip().ifPresent(framing::frame);
  }

  @Override
  public void frameChanged() {
    if (viewport.isVisible()) {
      player
          .clip()
          .ifPresent(
              clip ->
                  viewport.show(
                      player.highlight().sceneAt(clip, player.time()),
                      clip.focusAt(player.time())));
    }
  }
}
