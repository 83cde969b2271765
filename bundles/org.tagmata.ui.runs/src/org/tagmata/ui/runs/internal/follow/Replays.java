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

/** Sends the creatures of runs to the Creature view. Use it on the UI thread alone. */
public final class Replays {
  /** A champion plays for so long before a better one takes its place. */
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

  /** Whether the champion that was last loaded had its true score by then. */
  private boolean measured;

  /** Finds a creature of a run, off the UI thread. */
  public interface Finder {
    long id() throws RunException;
  }

  /**
   * What the player was last given.
   *
   * @param followed whether it came as a run's champion, and not by a click on it
   */
  public record Shown(Run run, long id, boolean followed, Showing showing, long nanos) {}

  private record Halved(long id, double score, boolean fragile) {}

  private Replays() {}

  public static Replays get() {
    return SHARED;
  }

  /** Replays one creature. */
  public void show(Run run, Finder finder) {
    followed = null;
    load(run, finder, true);
  }

  /**
   * Replays a folder's champion, and then each new one, until something else is shown. If there is
   * none yet, it waits for the first.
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

  /** The creature of a run that the Creature view shows, if it shows one. */
  public Optional<Shown> shown() {
    return Optional.ofNullable(shown)
        .filter(last -> Player.get().requested().orElse(null) == last.showing());
  }

  /**
   * The one of the selected runs for a view that shows only one: that whose creature was last
   * clicked, else the one that is running, else the best.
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
   * The champion's score at half the step, NaN if it fails there; none if it has not been tried.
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

  /** Whether the champion is known to keep too little of its gain at half the step. */
  public boolean isFragile(Entry.Single entry) {
    var status = entry.status();
    var tried = halved.get(entry.run());
    return status.recheck() != null
        ? status.fragile()
        : tried != null && tried.id() == status.champion() && tried.fragile();
  }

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

  /** Unless the user has just asked for it, a replay neither raises the view nor ends a pause. */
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
    // A click on a chart asks for the trial that the chart shows.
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
