package org.tagmata.ui.runs.internal.follow;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalLong;
import java.util.WeakHashMap;
import java.util.concurrent.CancellationException;
import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Display;
import org.jspecify.annotations.Nullable;
import org.tagmata.core.internal.trial.IdleTrials;
import org.tagmata.core.internal.trial.Trials;
import org.tagmata.runs.internal.store.Grid;
import org.tagmata.runs.internal.store.RecordedTrial;
import org.tagmata.runs.internal.store.ReferenceScore;
import org.tagmata.runs.internal.store.Run;
import org.tagmata.runs.internal.store.RunException;
import org.tagmata.runs.internal.store.Status;
import org.tagmata.ui.internal.replay.Latest;
import org.tagmata.ui.internal.replay.Player;
import org.tagmata.ui.internal.replay.Showing;

/**
 * Replays the creatures of runs in the Creature view, either one that the user has clicked or each new champion of a run in progress. Use it only on the UI thread.
 */
public final class Replays {
  /**
   * The shortest time for which a champion plays before a better one replaces it.
   */
  private static final long HOLD_MILLIS = 4000;

  private static final Replays SHARED = new Replays();

  private final Latest work = new Latest("Load the creature");
  private final Runnable advance = this::advance;
  private final Map<Run, Halved> halved = new WeakHashMap<>();
  private @Nullable Path followed;
  private @Nullable Shown shown;
  private boolean fresh;
  private boolean loading;
  private boolean watching;

  /**
   * Whether the champion that was last loaded already had its score on unseen variants. When that score arrives, the champion is loaded again.
   */
  private boolean measured;

  /**
   * Looks up the id of a creature in a run. It is called off the UI thread.
   */
  public interface Finder {
    long id() throws RunException;
  }

  /**
   * The creature that was last given to the player.
   * @param followed whether it was loaded as a run's champion, rather than because the user clicked it
   */
  public record Shown(Run run, long id, boolean followed, Showing showing, long nanos) {}

  private record Halved(long id, double score, boolean fragile) {}

  private Replays() {}

  public static Replays get() {
    return SHARED;
  }

  /**
   * Replays one creature, and stops following any champion.
   */
  public void show(Run run, Finder finder) {
    followed = null;
    load(run, finder, true);
  }

  /**
   * Replays a folder's champion, and then each new champion, until something else is shown. If the folder has no champion yet, this waits for the first.
   */
  public void follow(Path folder) {
    if (folder.equals(followed) && fresh && loading) {
      return;
    }
    followed = folder;
    fresh = true;
    loading = false;
    work.cancel();
    if (!watching) {
      watching = true;
      var shell = Ui.page().getWorkbenchWindow().getShell();
      shell.addListener(SWT.Dispose, event -> watching = false);
      RunList.get().watch(shell, advance);
    }
    advance();
  }

  /**
   * Returns the creature of a run that the Creature view shows, or nothing if it shows something else.
   */
  public Optional<Shown> shown() {
    return Optional.ofNullable(shown)
        .filter(last -> Player.get().requested().orElse(null) == last.showing());
  }

  /**
   * Returns the selected run that a view shows if it can show only one. That is the run whose creature was last clicked, or else one that is running, or else the one with the best champion.
   */
  public Optional<Entry.Single> focus() {
    var last = shown;
    return RunList.get().selectedRuns().stream()
        .filter(each -> each.status().generations() > 0)
        .max(
            Comparator.comparing(
                    (Entry.Single each) ->
                        last != null && !last.followed() && last.run() == each.run())
                .thenComparing(Entry::isBusy)
                .thenComparing(Entry.Single::status, Status.BY_CHAMPION));
  }

  /**
   * Returns the champion's score at half the physics step. It is NaN if the champion fails there, and empty if that has not been tried.
   */
  public OptionalDouble halfStepScore(Entry.Single entry) {
    var recorded = entry.status().recheck();
    if (recorded != null) {
      return OptionalDouble.of(recorded.score());
    }
    var tried = halved.get(entry.run());
    return tried != null && tried.id() == entry.status().champion()
        ? OptionalDouble.of(tried.score())
        : OptionalDouble.empty();
  }

  /**
   * Returns whether the champion is known to lose too much of its gain at half the physics step.
   */
  public boolean isFragile(Entry.Single entry) {
    var status = entry.status();
    var tried = halved.get(entry.run());
    return status.recheck() != null
        ? status.fragile()
        : tried != null && tried.id() == status.champion() && tried.fragile();
  }

  /**
   * Loads the followed folder's champion if it has changed, once the current one has played for long enough.
   */
  private void advance() {
    var last = shown().orElse(null);
    if (last == null && !fresh) {
      followed = null;
    }
    var leader =
        Optional.ofNullable(followed)
            .flatMap(RunList.get()::find)
            .flatMap(Entry::leader)
            .orElse(null);
    if (leader == null || loading) {
      return;
    }
    long champion = leader.status().champion();
    if (last != null
        && last.run() == leader.run()
        && last.id() == champion
        && measured == (leader.status().trueScore() != null)) {
      fresh = false;
      return;
    }
    long wait =
        fresh || last == null ? 0 : HOLD_MILLIS - (System.nanoTime() - last.nanos()) / 1_000_000;
    if (wait > 0 || !(fresh || Player.get().isPlaying())) {
      Display.getCurrent().timerExec((int) (wait > 0 ? wait : HOLD_MILLIS), advance);
    } else {
      measured = leader.status().trueScore() != null;
      load(leader.run(), () -> champion, fresh);
    }
  }

  /**
   * Loads a creature in the background and plays it. Only a replay that the user has just requested raises the view or ends a pause.
   */
  private void load(Run run, Finder finder, boolean asked) {
    loading = true;
    boolean champion = followed != null;
    work.run(
        turn -> {
          try {
            long id = finder.id();
            var showing = showing(run, id, champion, turn);
            turn.publish(
                () -> present(new Shown(run, id, champion, showing, System.nanoTime()), asked));
          } catch (RunException e) {
            turn.publish(
                () -> {
                  followed = null;
                  MessageDialog.openError(null, "Replay", e.getMessage());
                });
          } catch (CancellationException overtaken) {
            return;
          }
        });
  }

  private void present(Shown next, boolean asked) {
    loading = false;
    var player = Player.get();
    if (asked) {
      player.show(Ui.page(), next.showing());
    } else if (shown().isEmpty()) {
      return;
    } else {
      player.load(next.showing(), true);
    }
    fresh = false;
    shown = next;
    next.showing()
        .halfStepScore()
        .ifPresent(
            score ->
                halved.put(next.run(), new Halved(next.id(), score, next.showing().fragile())));
    RunList.get().announce();
  }

  private static Showing showing(Run run, long id, boolean wasChampion, Latest.Turn turn)
      throws RunException {
    var creature = run.creature(id);
    var genotype = run.genotype(id);
    // A click on a chart replays the training trial, since that is the score which the chart shows.
    var recorded = wasChampion ? run.typical(id) : run.training(id);
    var conditions = recorded.conditions();
    var status = run.status();
    var recheck = status.champion() == id ? status.recheck() : null;
    boolean champion = wasChampion || status.champion() == id;
    double own = recheck == null ? creature.result().fitness() : status.best();
    if (recheck == null && champion) {
      var halved = conditions.halved();
      var idle = IdleTrials.run(genotype, conditions, turn::isOver).join(conditions);
      recheck =
          Status.Recheck.of(
              halved.step(),
              Trials.run(List.of(genotype), halved, turn::isOver).get(0),
              idle.failure() == null ? idle.fitness() : Double.NaN);
    }
    var notes = new ArrayList<String>();
    if (status.champion() == id && status.trueScore() != null) {
      notes.add(Ui.brief(status.best()) + " " + status.basis());
    }
    run.reference(id).map(Replays::note).ifPresent(notes::add);
    notes.add("generation " + creature.generation());
    if (!recorded.exact()) {
      notes.add(RecordedTrial.APPROXIMATE);
    }
    return new Showing(
        (champion ? "Champion" : "Creature " + id) + " of " + name(run.folder()),
        String.join("  ·  ", notes),
        genotype,
        conditions,
        recheck == null ? OptionalDouble.empty() : OptionalDouble.of(recheck.score()),
        recheck != null && !recheck.holds(own),
        recorded.exact() ? OptionalLong.of(recorded.hash()) : OptionalLong.empty());
  }

  private static String note(ReferenceScore there) {
    var score = there.failure() == null ? Ui.brief(there.score()) : "fails";
    return score + " on " + there.engine();
  }

  private static String name(Path folder) {
    var parent = folder.resolveSibling("");
    return (Grid.isGrid(parent) ? parent.getFileName() + "/" : "") + folder.getFileName();
  }
}
