package org.tagmata.ui.internal.creature;

import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.jface.resource.LocalResourceManager;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Menu;
import org.eclipse.swt.widgets.MenuItem;
import org.eclipse.swt.widgets.ToolBar;
import org.eclipse.swt.widgets.ToolItem;
import org.tagmata.model.value.Numbers;
import org.tagmata.ui.internal.replay.PlaybackBindings;
import org.tagmata.ui.replay.ReplayPlayer;
import org.tagmata.ui.widgets.BundleIcons;

/**
 * The row of playback controls under the creature: the step and play buttons, the timeline and the
 * speed menu.
 */
final class PlaybackBar extends Composite implements ReplayPlayer.Listener {
  private static final BundleIcons ICONS = new BundleIcons(PlaybackBar.class, "icons/creature");

  private final ReplayPlayer player = ReplayPlayer.get();
  private final LocalResourceManager images =
      new LocalResourceManager(JFaceResources.getResources(), this);
  private final Image playImage = images.create(ICONS.get("play"));
  private final Image pauseImage = images.create(ICONS.get("pause"));
  private final ToolItem play;
  private final ToolItem speed;
  private final TimelineSlider timeline;

  PlaybackBar(Composite parent) {
    super(parent, SWT.NONE);
    GridLayoutFactory.fillDefaults().numColumns(3).margins(2, 1).spacing(4, 0).applyTo(this);
    var buttons = new ToolBar(this, SWT.FLAT);
    addButton(buttons, "back", "Step Back (,)", () -> player.step(-1));
    play =
        addButton(
            buttons, "play", "Play or Pause (Space)", () -> player.setPlaying(!player.isPlaying()));
    addButton(buttons, "forward", "Step Forward (.)", () -> player.step(1));
    timeline = new TimelineSlider(this);
    GridDataFactory.fillDefaults().grab(true, false).hint(60, 20).applyTo(timeline);
    speed = new ToolItem(new ToolBar(this, SWT.FLAT | SWT.RIGHT), SWT.PUSH);
    speed.setToolTipText("Speed ([ and ])");
    var menu = new Menu(this);
    for (double choice : PlaybackBindings.SPEEDS) {
      var item = new MenuItem(menu, SWT.RADIO);
      item.setText(label(choice));
      item.addListener(SWT.Selection, event -> choose(item, choice));
      menu.addListener(SWT.Show, event -> item.setSelection(choice == player.speed()));
    }
    speed.addListener(SWT.Selection, event -> menu.setVisible(true));
    addListener(SWT.Dispose, event -> menu.dispose());
    player.watch(timeline, this);
    frameChanged();
  }

  @Override
  public void frameChanged() {
    var image = player.isPlaying() ? pauseImage : playImage;
    if (!image.equals(play.getImage())) {
      play.setImage(image);
    }
    if (!speed.getText().equals(label(player.speed()))) {
      speed.setText(label(player.speed()));
      layout(true);
    }
    timeline.redraw();
  }

  private void choose(MenuItem item, double choice) {
    if (item.getSelection()) {
      player.setSpeed(choice);
    }
  }

  private ToolItem addButton(ToolBar bar, String icon, String tip, Runnable action) {
    var item = new ToolItem(bar, SWT.PUSH);
    item.setImage(images.create(ICONS.get(icon)));
    item.setToolTipText(tip);
    item.addListener(SWT.Selection, event -> action.run());
    return item;
  }

  private static String label(double speed) {
    return Numbers.format(speed) + "×";
  }
}
