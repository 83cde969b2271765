package org.tagmata.trial.internal;

import java.util.Arrays;
import java.util.List;
import org.tagmata.core.engine.World;
import org.tagmata.kernel.KernelCall;
import org.tagmata.physics.vector.WorldTables;

/**
 * The trials that share one set of tables, each in its own lane. Work that is the same for all of
 * them runs as kernels, and each {@link TrialState} then does what its own lane needs.
 */
final class LaneGroup {
  private static final KernelCall[] NO_CALLS = {};

  private final ActorLanes[] actors;
  private final TrialState[] trials;
  private final ExpressionReaders expressions;
  private final KernelCall[] opponentViewCalls;

  /** Starts one trial in each of the worlds, which were built from the starts. */
  LaneGroup(WorldTables tables, List<TrialStart> starts, List<World> worlds) {
    var conditions = starts.stream().map(start -> start.setup().conditions()).toList();
    double[] steps = starts.stream().mapToDouble(start -> start.setup().step()).toArray();
    actors = new ActorLanes[worlds.get(0).creatures().size()];
    Arrays.setAll(actors, i -> new ActorLanes(tables, i, worlds, steps, conditions.get(0).rules()));
    if (conditions.get(0).rules().audit()) {
      updateEnergies();
    }
    expressions = new ExpressionReaders(actors[0].ports(actors[0].state));
    trials = new TrialState[starts.size()];
    Arrays.setAll(
        trials,
        lane ->
            new TrialState(starts.get(lane), worlds.get(lane), List.of(actors), expressions, lane));
    actors[0].addBrains(actorsAt(0), actors[0].state);
    if (starts.get(0).entrant().opponent() == null) {
      opponentViewCalls = NO_CALLS;
    } else {
      var turned = OpponentView.rotateBodies(tables.lanes(), actors[1].state, conditions);
      actors[1].addBrains(actorsAt(1), turned.state());
      opponentViewCalls = turned.calls();
    }
  }

  List<TrialState> trials() {
    return List.of(trials);
  }

  boolean isRunning() {
    for (var trial : trials) {
      if (trial.result() == null) {
        return true;
      }
    }
    return false;
  }

  /** Returns whether a lane's skeleton is held in its next step. */
  boolean isFrozen(int lane) {
    return lane < trials.length && trials[lane].isFrozen();
  }

  boolean isAnyFrozen() {
    for (var trial : trials) {
      if (trial.isFrozen()) {
        return true;
      }
    }
    return false;
  }

  /**
   * Sets the controls for the coming step.
   *
   * @param frozen whether only the frozen lanes make this step, while the others wait
   */
  void beforeStep(boolean frozen) {
    for (var trial : trials) {
      if (takesPart(trial, frozen)) {
        trial.beforeStep();
      }
    }
    KernelCall.run(opponentViewCalls);
    for (var actor : actors) {
      actor.beforeStep(frozen);
    }
  }

  /** Updates the actors and the trials after a physics step. */
  void afterStep(boolean frozen) {
    for (var actor : actors) {
      actor.afterStep();
    }
    expressions.outdate();
    boolean energiesUpdated = false;
    for (var trial : trials) {
      if (takesPart(trial, frozen)) {
        if (!energiesUpdated && trial.isAuditDue()) {
          energiesUpdated = true;
          updateEnergies();
        }
        trial.afterStep();
      }
    }
  }

  private static boolean takesPart(TrialState trial, boolean frozen) {
    return frozen ? trial.isFrozen() : trial.result() == null;
  }

  private void updateEnergies() {
    for (var actor : actors) {
      actor.monitor.updateEnergies();
    }
  }

  private List<TrialActor> actorsAt(int occupant) {
    return Arrays.stream(trials).map(trial -> trial.actor(occupant)).toList();
  }
}
