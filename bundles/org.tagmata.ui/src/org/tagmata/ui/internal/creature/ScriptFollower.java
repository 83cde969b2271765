package org.tagmata.ui.internal.creature;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.eclipse.jface.text.DocumentEvent;
import org.eclipse.jface.text.IDocumentListener;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Display;
import org.eclipse.ui.IPartListener2;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.IWorkbenchPart;
import org.eclipse.ui.IWorkbenchPartReference;
import org.jspecify.annotations.Nullable;
import org.tagmata.core.internal.plugins.Installation;
import org.tagmata.render.internal.scene.Item;
import org.tagmata.ui.internal.replay.Latest;
import org.tagmata.ui.internal.replay.Player;

/**
 * Keeps the replay player showing the creature of a workbench page's active script editor. It compiles the script again after each edit, saved or not.
 */
public final class ScriptFollower {
  /**
   * The delay from an edit to compiling it. It is long enough to skip fast typing, and short enough to feel immediate.
   */
  private static final int PAUSE_MILLIS = 60;

  private static final Map<IWorkbenchPage, ScriptFollower> FOLLOWERS = new HashMap<>();

  static {
    Installation.onChange(
        () ->
            Display.getDefault()
                .asyncExec(() -> FOLLOWERS.values().forEach(ScriptFollower::wordsChanged)));
  }

  private final IWorkbenchPage page;
  private final Display display = Display.getCurrent();
  private final Player player = Player.get();
  private final List<Runnable> members = new ArrayList<>();
  private final Changes changes = new Changes();
  private final Runnable read = this::read;
  private final Latest reader = new Latest("Read the script");
  private @Nullable OpenScript script;
  private @Nullable Reading good;
  private @Nullable String problem;

  private ScriptFollower(IWorkbenchPage page) {
    this.page = page;
    page.addPartListener(changes);
    if (player.requested().isEmpty()) {
      follow(page.getActiveEditor());
    }
  }

  /**
   * Returns the page's follower, creating it if necessary, and adds a listener that is called whenever the script's error may have changed. The follower stops when the controls of all its listeners are disposed.
   */
  public static ScriptFollower join(IWorkbenchPage page, Control control, Runnable member) {
    var follower = FOLLOWERS.computeIfAbsent(page, ScriptFollower::new);
    follower.members.add(member);
    control.addListener(SWT.Dispose, event -> follower.leave(member));
    return follower;
  }

  /**
   * Compiles the script that a page follows again. Call this when the editor's {@link PreviewAlteration} has changed.
   */
  public static void refresh(IWorkbenchPage page) {
    Optional.ofNullable(FOLLOWERS.get(page)).ifPresent(ScriptFollower::read);
  }

  /**
   * Returns the error that keeps the script from giving a creature, unless the player now shows something else.
   */
  Optional<String> problem() {
    return player.requested().isEmpty() || isShown()
        ? Optional.ofNullable(problem)
        : Optional.empty();
  }

  /**
   * Selects the declaration of a part or a muscle in its editor, if the creature on show came from a script.
   */
  void select(Item item) {
    var reading = good;
    if (reading != null && isShown()) {
      player
          .clip()
          .flatMap(clip -> reading.source(clip.anatomy(), item))
          .ifPresent(source -> source.reveal(page));
    }
  }

  private boolean isShown() {
    return good != null && player.requested().orElse(null) == good.showing();
  }

  private void leave(Runnable member) {
    members.remove(member);
    if (members.isEmpty()) {
      FOLLOWERS.remove(page);
      page.removePartListener(changes);
      release();
      player.clear();
    }
  }

  private void follow(@Nullable IWorkbenchPart part) {
    OpenScript.in(part)
        .ifPresent(
            found -> {
              release();
              script = found;
              found.document().addDocumentListener(changes);
              read();
            });
  }

  /**
   * Compiles again after plug-ins have changed, since the same text may now be valid, invalid or a different trial.
   */
  private void wordsChanged() {
    if (isShown() || player.requested().isEmpty()) {
      good = null;
      read();
    }
  }

  private void release() {
    display.timerExec(-1, read);
    reader.cancel();
    if (script != null) {
      script.document().removeDocumentListener(changes);
      script = null;
    }
  }

  private void read() {
    if (script != null) {
      var path = script.path();
      var texts = OpenScript.unsaved(page);
      texts.put(path, script.document().get());
      var before = player.requested().orElse(null);
      var alteration = script.part().getAdapter(Alteration.class);
      reader.run(
          turn -> {
            var reading = Reading.of(path, texts).altered(alteration);
            turn.publish(
                () -> {
                  // A replay that the user requested while the script was compiling takes
                  // precedence.
                  if (player.requested().orElse(null) == before) {
                    take(reading);
                  }
                });
          });
    }
  }

  private void take(Reading reading) {
    var last = isShown() ? good : null;
    boolean sameScript = last != null && last.path().equals(reading.path());
    var showing = reading.showing();
    problem = reading.problem();
    if (showing == null) {
      if (!sameScript) {
        player.clear();
      }
    } else if (last == null || !sameScript || !last.isSameAs(reading)) {
      good = reading;
      player.load(showing, !sameScript);
    }
    List.copyOf(members).forEach(Runnable::run);
  }

  /**
   * Listens for editors being activated or closed, and for edits to the followed document.
   */
  private final class Changes implements IPartListener2, IDocumentListener {
    @Override
    public void partActivated(IWorkbenchPartReference reference) {
      follow(reference.getPart(false));
    }

    @Override
    public void partBroughtToTop(IWorkbenchPartReference reference) {
      follow(reference.getPart(false));
    }

    @Override
    public void partInputChanged(IWorkbenchPartReference reference) {
      if (script != null && script.part() == reference.getPart(false)) {
        follow(script.part());
      }
    }

    @Override
    public void partClosed(IWorkbenchPartReference reference) {
      if (script != null && script.part() == reference.getPart(false)) {
        release();
        problem = null;
        if (isShown() || player.requested().isEmpty()) {
          player.clear();
        }
      }
    }

    @Override
    public void documentAboutToBeChanged(DocumentEvent event) {}

    @Override
    public void documentChanged(DocumentEvent event) {
      display.timerExec(PAUSE_MILLIS, read);
    }
  }
}
