package org.tagmata.ui.diagram.internal.editor;

import org.eclipse.swt.widgets.Composite;
import org.eclipse.ui.IWorkbenchPage;
import org.tagmata.ui.internal.creature.Framing;
import org.tagmata.ui.internal.creature.ScriptFollower;
import org.tagmata.ui.internal.replay.Player;
import org.tagmata.ui.internal.replay.Spotlight;
import org.tagmata.ui.internal.viewport.Viewport;

/**
 * Plays the grown creature beside the Body page's diagram while the Creature view is hidden.
 */
final class Preview implements Player.Listener {
  private final Player player = Player.get();
  private final Viewport viewport;
  private final Framing framing;

  Preview(Composite parent, IWorkbenchPage page) {
    viewport = new Viewport(parent);
    framing = new Framing(viewport);
    viewport.onPick(item -> player.pick(item.map(Spotlight::on).orElse(Spotlight.NONE)));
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
                      player.spotlight().sceneAt(clip, player.time()),
                      clip.focusAt(player.time())));
    }
  }
}
