package org.tagmata.ui.internal.creature;

import java.util.ArrayList;
import java.util.Objects;
import java.util.Optional;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.StackLayout;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.ui.part.ViewPart;
import org.jspecify.annotations.Nullable;
import org.tagmata.render.internal.scene.Item;
import org.tagmata.ui.internal.replay.Notice;
import org.tagmata.ui.internal.replay.Player;
import org.tagmata.ui.internal.replay.Scrubbing;
import org.tagmata.ui.internal.replay.Spotlight;
import org.tagmata.ui.internal.viewport.Viewport;

/**
 * The Creature view, which replays the creature that is being edited, or one that another view has requested.
 */
public final class CreatureView extends ViewPart {
  private static final String EMPTY =
      "Open a .creature or an .experiment file to see its creature here, or click a creature in the Fitness or Population view.";

  private final Player player = Player.get();
  private @Nullable Page page;

  @Override
  public void createPartControl(Composite parent) {
    page = new Page(parent);
  }

  @Override
  public void setFocus() {
    page().stack.topControl.setFocus();
  }

  /**
   * Returns the widget that draws the creature.
   */
  public Viewport viewport() {
    return page().viewport;
  }

  /**
   * Returns the text that the view shows: the title, caption and warnings, or the reason why it is empty.
   */
  public String text() {
    return page().stack.topControl == page().notice
        ? page().notice.getText()
        : page().heading.getText();
  }

  private Page page() {
    return Objects.requireNonNull(page);
  }

  /**
   * The view's widgets and their state, which exist only once the workbench has created the view's control.
   */
  private final class Page implements Player.Listener {
    private final StackLayout stack = new StackLayout();
    private final Composite parent;
    private final Notice notice;
    private final Composite content;
    private final Heading heading;
    private final Viewport viewport;
    private final Framing framing;
    private final SavePicture save;
    private final ScriptFollower follower;

    Page(Composite parent) {
      this.parent = parent;
      parent.setLayout(stack);
      notice = new Notice(parent);
      content = new Composite(parent, SWT.NONE);
      GridLayoutFactory.fillDefaults().spacing(0, 0).applyTo(content);
      heading = new Heading(content);
      GridDataFactory.fillDefaults().grab(true, false).applyTo(heading);
      viewport = new Viewport(content);
      GridDataFactory.fillDefaults().grab(true, true).applyTo(viewport);
      GridDataFactory.fillDefaults().applyTo(new Transport(content));
      framing = new Framing(viewport);
      save = new SavePicture(content);
      var toolBar = getViewSite().getActionBars().getToolBarManager();
      framing.actions().forEach(toolBar::add);
      toolBar.add(save);
      Scrubbing.byKeys(viewport, false);
      viewport.onPick(this::pick);
      follower = ScriptFollower.join(getSite().getPage(), parent, this::describe);
      player.watch(viewport, this);
      playbackChanged();
      frameChanged();
    }

    @Override
    public void playbackChanged() {

      describe();
      player.clip().ifPresent(framing::frame);
      save.setEnabled(player.clip().filter(clip -> clip.times().width() > 0).isPresent());
    }

    @Override
    public void frameChanged() {
      player
          .clip()
          .ifPresent(
              clip ->
                  viewport.show(
                      player.spotlight().sceneAt(clip, player.time()),
                      clip.focusAt(player.time())));
    }

    private void describe() {
      var warnings = new ArrayList<String>();
      follower.problem().ifPresent(warnings::add);
      player.playback().ifPresent(playback -> warnings.addAll(playback.warnings()));
      if (player.clip().isEmpty()) {
        notice.setText(warnings.isEmpty() ? EMPTY : String.join("\n", warnings));
        stack.topControl = notice;
      } else {
        var playback = player.playback().orElseThrow();
        follower
            .problem()
            .ifPresent(problem -> warnings.set(0, "Showing the last good body. " + problem));
        heading.set(playback.showing().title(), playback.caption(), warnings);
        stack.topControl = content;
      }
      parent.layout(true, true);
    }

    private void pick(Optional<Item> item) {
      item.ifPresent(follower::select);
      player.pick(item.map(Spotlight::on).orElse(Spotlight.NONE));
    }
  }
}
