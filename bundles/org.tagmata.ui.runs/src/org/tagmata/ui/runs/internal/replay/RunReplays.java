package org.tagmata.ui.runs.internal.replay;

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
import org.tagmata.runs.chart.DisplayFormat;
import org.tagmata.runs.store.RecordedTrial;
import org.tagmata.runs.store.ReferenceScore;
import org.tagmata.runs.store.Run;
import org.tagmata.runs.store.RunException;
import org.tagmata.runs.store.RunGrid;
import org.tagmata.runs.store.RunStatus;
import org.tagmata.trial.IdleTrials;
import org.tagmata.trial.TrialRunner;
import org.tagmata.ui.jobs.LatestOnlyJob;
import org.tagmata.ui.replay.ReplayPlayer;
import org.tagmata.ui.replay.ReplayRequest;
import org.tagmata.ui.runs.chart.CreatureFinder;
import org.tagmata.ui.runs.tracking.RunEntry;
import org.tagmata.ui.runs.tracking.RunTracker;
import org.tagmata.ui.widgets.WorkbenchViews;

/**
 * Replays the creatures of runs in the Creature view, either one that the user has clicked or each
 * new champion of a run in progress. Use it only on the UI thread.
 */
public final class RunReplays {
  /** The shortest time for which a champion plays before a better one replaces it. */
  private static final long HOLD_MILLIS = 4000;

  private static final RunReplays SHARED = new RunReplays();

  private final LatestOnlyJob loader = new LatestOnlyJob("Load the creature");

  /**
   * The task of the timer that waits for the next champion. It is kept in a field because SWT
   * restarts or cancels a timer by the identity of its runnable.
   */
  private final Runnable followTask = this::updateFollowed;

  private final Map<Run, HalfStepResult> halfStepResults = new WeakHashMap<>();
  private @Nullable Path followed;
  private @Nullable ShownCreature shown;

  /** Whether the user has asked to follow a folder, and its champion has not been shown yet. */
  private boolean justRequested;

  private boolean loading;
  private boolean watching;

  /**
   * Whether the champion that was last loaded already had its score on unseen variants. When that
   * score arrives, the champion is loaded again.
   */
  private boolean hadHeldOutScore;

  /**
   * The creature that was last given to the player.
   *
   * @param followed whether it was loaded as a run's champion, rather than because the user clicked
   *     it
   */
  public record ShownCreature(
      Run run, long id, boolean followed, ReplayRequest request, long shownAtNanos) {}

  private record HalfStepResult(long id, double score, boolean fragile) {}

  private RunReplays() {}

  public static RunReplays get() {
    return SHARED;
  }

  /** Replays one creature, and stops following any champion. */
  public void show(Run run, CreatureFinder finder) {
    followed = null;
    load(run, finder, true);
  }

  /**
   * Replays a folder's champion, and then each new champion, until something else is shown. If the
   * folder has no champion yet, this waits for the first.
   */
  public void follow(Path folder) {
    if (folder.equals(followed) && justRequested && loading) {
      return;
    }
    followed = folder;
    justRequested = true;
    loading = false;
    loader.cancel();
    if (!watching) {
      watching = true;
      var shell = WorkbenchViews.activePage().getWorkbenchWindow().getShell();
      shell.addListener(SWT.Dispose, event -> watching = false);
      RunTracker.get().watch(shell, followTask);
    }
    updateFollowed();
  }

  /**
   * Returns the creature of a run that the Creature view shows, or nothing if it shows something
   * else.
   */
  public Optional<ShownCreature> shown() {
    return Optional.ofNullable(shown)
        .filter(last -> ReplayPlayer.get().requested().orElse(null) == last.request());
  }

  /**
   * Returns the selected run that a view shows if it can show only one. That is the run whose
   * creature was last clicked, or else one that is running, or else the one with the best champion.
   */
  public Optional<RunEntry.SingleRun> focusedRun() {
    var last = shown;
    return RunTracker.get().selectedRuns().stream()
        .filter(each -> each.status().generations() > 0)
        .max(
            Comparator.comparing(
                    (RunEntry.SingleRun each) ->
                        last != null && !last.followed() && last.run() == each.run())
                .thenComparing(RunEntry::isBusy)
                .thenComparing(RunEntry.SingleRun::status, RunStatus.BY_CHAMPION_SCORE));
  }

  /**
   * Returns the champion's score at half the physics step. It is NaN if the champion fails there,
   * and empty if that has not been tried.
   */
  public OptionalDouble halfStepScore(RunEntry.SingleRun entry) {
    var recorded = entry.status().recheck();
    if (recorded != null) {
      return OptionalDouble.of(recorded.score());
    }
    var result = halfStepResults.get(entry.run());
    return result != null && result.id() == entry.status().champion()
        ? OptionalDouble.of(result.score())
        : OptionalDouble.empty();
  }

  /**
   * Returns whether the champion is known to lose too much of its gain at half the physics step.
   */
  public boolean isFragile(RunEntry.SingleRun entry) {
    var status = entry.status();
    var result = halfStepResults.get(entry.run());
    return status.recheck() != null
        ? status.isStepSensitive()
        : result != null && result.id() == status.champion() && result.fragile();
  }

  /**
   * Loads the followed folder's champion if it has changed, once the current one has played for
   * long enough.
   */
  private void updateFollowed() {
    var last = shown().orElse(null);
    if (last == null && !justRequested) {
      followed = null;
    }
    var bestRun =
        Optional.ofNullable(followed)
            .flatMap(RunTracker.get()::find)
            .flatMap(RunEntry::bestRun)
            .orElse(null);
    if (bestRun == null || loading) {
      return;
    }
    long champion = bestRun.status().champion();
    if (last != null
        && last.run() == bestRun.run()
        && last.id() == champion
        && hadHeldOutScore == (bestRun.status().heldOutScore() != null)) {
      justRequested = false;
      return;
    }
    long wait =
        justRequested || last == null
            ? 0
            : HOLD_MILLIS - (System.nanoTime() - last.shownAtNanos()) / 1_000_000;
    if (wait > 0 || !(justRequested || ReplayPlayer.get().isPlaying())) {
      Display.getCurrent().timerExec((int) (wait > 0 ? wait : HOLD_MILLIS), followTask);
    } else {
      hadHeldOutScore = bestRun.status().heldOutScore() != null;
      load(bestRun.run(), () -> champion, justRequested);
    }
  }

  /**
   * Loads a creature in the background and plays it. Only a replay that the user has just requested
   * raises the view or ends a pause.
   */
  private void load(Run run, CreatureFinder finder, boolean requestedByUser) {
    loading = true;
    boolean champion = followed != null;
    loader.run(
        ticket -> {
          try {
            long id = finder.id();
            var request = createRequest(run, id, champion, ticket);
            ticket.publish(
                () ->
                    present(
                        new ShownCreature(run, id, champion, request, System.nanoTime()),
                        requestedByUser));
          } catch (RunException e) {
            ticket.publish(
                () -> {
                  followed = null;
                  MessageDialog.openError(null, "Replay", e.getMessage());
                });
          } catch (CancellationException superseded) {
            return;
          }
        });
  }

  private void present(ShownCreature next, boolean requestedByUser) {
    loading = false;
    var player = ReplayPlayer.get();
    if (requestedByUser) {
      player.show(WorkbenchViews.activePage(), next.request());
    } else if (shown().isEmpty()) {
      return;
    } else {
      player.load(next.request(), true);
    }
    justRequested = false;
    shown = next;
    next.request()
        .halfStepScore()
        .ifPresent(
            score ->
                halfStepResults.put(
                    next.run(), new HalfStepResult(next.id(), score, next.request().fragile())));
    RunTracker.get().notifyListeners();
  }

  private static ReplayRequest createRequest(
      Run run, long id, boolean wasChampion, LatestOnlyJob.Ticket ticket) throws RunException {
    var creature = run.creature(id);
    var genotype = run.genotype(id);
    // A click on a chart replays the training trial, since that is the score which the chart shows.
    var recorded = wasChampion ? run.representativeTrial(id) : run.trainingTrial(id);
    var conditions = recorded.conditions();
    var status = run.status();
    var recheck = status.champion() == id ? status.recheck() : null;
    boolean champion = wasChampion || status.champion() == id;
    double score = recheck == null ? creature.result().fitness() : status.best();
    if (recheck == null && champion) {
      var halved = conditions.withHalfStep();
      var idle = IdleTrials.run(genotype, conditions, ticket::isSuperseded).join(conditions);
      recheck =
          RunStatus.HalfStepRecheck.of(
              halved.step(),
              TrialRunner.run(List.of(genotype), halved, ticket::isSuperseded).get(0),
              idle.failure() == null ? idle.fitness() : Double.NaN);
    }
    var notes = new ArrayList<String>();
    if (status.champion() == id && status.heldOutScore() != null) {
      notes.add(DisplayFormat.score(status.best()) + " " + status.scoreBasis());
    }
    run.reference(id).map(RunReplays::describe).ifPresent(notes::add);
    notes.add("generation " + creature.generation());
    if (!recorded.exact()) {
      notes.add(RecordedTrial.APPROXIMATE_WARNING);
    }
    return new ReplayRequest(
        (champion ? "Champion" : "Creature " + id) + " of " + name(run.folder()),
        String.join("  ·  ", notes),
        genotype,
        conditions,
        recheck == null ? OptionalDouble.empty() : OptionalDouble.of(recheck.score()),
        recheck != null && !recheck.confirms(score),
        recorded.exact() ? OptionalLong.of(recorded.hash()) : OptionalLong.empty());
  }

  private static String describe(ReferenceScore reference) {
    var score = reference.failure() == null ? DisplayFormat.score(reference.score()) : "fails";
    return score + " on " + reference.engine();
  }

  private static String name(Path folder) {
    var parent = folder.resolveSibling("");
    return (RunGrid.isGrid(parent) ? parent.getFileName() + "/" : "") + folder.getFileName();
  }
}
