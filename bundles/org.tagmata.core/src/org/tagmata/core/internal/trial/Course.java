package org.tagmata.core.internal.trial;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.tagmata.core.body.Anatomy;
import org.tagmata.core.engine.CreatureState;
import org.tagmata.core.engine.World;
import org.tagmata.core.internal.check.Failure;
import org.tagmata.core.math.Vec3;
import org.tagmata.core.measure.TrialView;
import org.tagmata.core.search.Result;
import org.tagmata.model.value.Numbers;

/**
 * The progress of one creature through one variant of a trial, in one lane. It moves through the phases (frozen, settling and scored), applies the guards after each step, and feeds the measures.
 */
final class Course {
  /**
   * The interval at which poses enter the trajectory's hash when the tables hold floats. With doubles every pose enters it, which stored runs rely on. In vectors that would cost as much as the physics, so only these steps count, and the last step of a trial that runs its full time.
   */
  private static final int STEPS_BETWEEN_HASHES = 64;

  private final VariantSetup setup;
  private final Actor creature;

  /**
   * The creature, followed by its opponent and the cube if the trial has them.
   */
  private final Actor[] actors;

  private final Whereabouts whereabouts;
  private final Observation view;
  private final Scorer scorer;
  private final Settling settling;
  private final @Nullable Audit audit;
  private final @Nullable Cutoff cutoff;
  private final boolean hashesEveryStep;
  private final double[] pose = new double[CreatureState.VELOCITY];
  private int period = Integer.MIN_VALUE;
  private long steps;
  private long lastStep;
  private long hash;

  /**
   * The creature's centre of mass when scoring started, or null while it is still settling.
   */
  private @Nullable Vec3 start;

  private @Nullable Result result;

  /**
   * Starts the trial in one lane of a world that a {@link WorldBuilder} has made.
   */
  Course(Start entry, World world, List<ActorLanes> occupants, int lane) {
    setup = entry.setup();
    var entrant = entry.entrant();
    var conditions = setup.conditions();
    boolean contest = entrant.opponent() != null;
    actors = new Actor[occupants.size()];
    creature = new Actor(occupants.get(0), lane, this, entrant.phenotype(), entrant.controller());
    actors[0] = creature;
    for (int i = 1; i < actors.length; i++) {
      actors[i] = new Actor(occupants.get(i), lane, this, i == 1 ? entrant.opponent() : null, null);
    }
    var cube = actors.length > (contest ? 2 : 1) ? actors[actors.length - 1] : null;
    whereabouts = new Whereabouts(conditions, creature, contest ? actors[1] : null, cube);
    creature.perceive(whereabouts);
    if (contest) {
      actors[1].perceive(new OpponentView(whereabouts, creature, conditions));
    }
    view = new Observation(creature, world.landscape(), whereabouts, conditions);
    scorer = new Scorer(conditions.scoring(), view);
    settling = new Settling(creature, conditions);
    audit = conditions.rules().audit() ? new Audit(actors) : null;
    cutoff = Cutoff.of(creature, conditions);
    hashesEveryStep = creature.lanes.world.lanes().isDouble();
    startIfSettled();
  }

  /**
   * Mixes some bits into a hash. Stored runs hold these hashes, so this arithmetic must never change.
   */
  static long mix(long hash, long bits) {
    return Long.rotateLeft((hash ^ bits) * 0x9e3779b97f4a7c15L, 29) + 1;
  }

  /**
   * Returns the result, or null until the trial is over.
   */
  @Nullable Result result() {
    return result;
  }

  TrialView view() {
    return view;
  }

  Actor actor(int occupant) {
    return actors[occupant];
  }

  /** Returns the seed of the trial's noise. */
  long seed() {
    return setup.conditions().repeatSeed();
  }

  /**
   * Returns the number of physics steps made so far.
   */
  long steps() {
    return steps;
  }

  double time() {
    return (double) steps * view.step();
  }

  double scoredTime() {
    return view.time();
  }

  /**
   * Returns whether the trial is still running, and holds the skeleton in its next step.
   */
  boolean isFrozen() {
    return steps < setup.freezeSteps() && result == null;
  }

  /**
   * Returns whether the creature has settled and the trial is still running.
   */
  boolean isScoring() {
    return start != null && result == null;
  }

  /**
   * Returns whether {@link #afterStep} will read the actors' energies.
   */
  boolean isAuditDue() {
    return audit != null && audit.isDue();
  }

  double distance() {
    return start == null ? 0 : view.centre().minus(start).groundLength();
  }

  /**
   * Returns the anatomies of the other actors: the opponent and the cube, if the trial has them.
   */
  List<Anatomy> others() {
    return Arrays.stream(actors).skip(1).map(actor -> actor.anatomy).toList();
  }

  void beforeStep() {
    try {
      if (start != null && steps == lastStep - setup.runSteps()) {
        creature.lanes.actuation.forgetWork(creature.lane);
        scorer.start();
        for (var actor : actors) {
          actor.lanes.actuation.wake(actor.lane);
        }
      }
      renewOffsets();
      if (start != null) {
        creature.control();
      }
    } catch (Failure e) {
      fail(Failure.reason(e));
    }
  }

  void afterStep() {
    steps++;
    var fault = fault();
    if (fault != null) {
      fail(fault);
      return;
    }
    if (hashesEveryStep || steps % STEPS_BETWEEN_HASHES == 0 || steps == lastStep) {
      hashPoses();
    }
    if (start == null) {
      startIfSettled();
      return;
    }
    view.advance();
    whereabouts.update();
    try {
      scorer.observe();
      if (steps == lastStep
          || view.isEnded()
          || (cutoff != null && cutoff.ends(steps - lastStep + setup.runSteps(), start))) {
        end(scorer.finish(hash));
      }
    } catch (Failure e) {
      fail(Failure.reason(e));
    }
  }

  void fail(String reason) {
    end(Result.failed(reason, hash));
  }

  Frame frame() {
    boolean scored = start != null;
    var others =
        Arrays.stream(actors).skip(1).map(each -> each.frame(time(), scored, Map.of(), List.of()));
    return creature.frame(time(), scored, whereabouts.moving(), others.toList());
  }

  private void end(Result outcome) {
    result = outcome;
    creature.lanes.world.retire(creature.lane);
  }

  private void renewOffsets() {
    int now = setup.variant().period(start != null, start == null ? time() : view.time());
    if (now != period) {
      period = now;
      for (int i = 0; i < actors.length; i++) {
        actors[i].lanes.actuation.disturb(creature.lane, setup.variant(), i, period);
      }
    }
  }

  private void startIfSettled() {
    if (settling.isOver(steps)) {
      start = view.centre();
      lastStep = steps + setup.runSteps();
    }
  }

  /**
   * Returns why the last step forfeits the score, or null if it passes all guards.
   */
  private @Nullable String fault() {
    double supplied = 0;
    for (var actor : actors) {
      var blowUp = actor.isSuspect() ? Guard.fault(actor.snapshot()) : null;
      if (blowUp != null) {
        return "the simulation blew up " + when() + ": " + blowUp;
      }
      supplied += actor.lanes.actuation.takeSupplied(actor.lane);
    }
    double topSpeed = setup.conditions().rules().topSpeed();
    if (creature.isSuspect() && Guard.speeds(creature.snapshot(), topSpeed)) {
      return "%s a part moved faster than the trial's 'topSpeed' of %s m/s"
          .formatted(when(), Numbers.format(topSpeed, 4));
    }
    var gift = audit == null ? null : audit.fault(supplied);
    return gift == null ? null : when() + " " + gift;
  }

  private String when() {
    return "at " + Numbers.format(time(), 4) + " s";
  }

  private void hashPoses() {
    for (int body = 0; body < creature.anatomy.bodies().size(); body++) {
      creature.readPose(body, pose, 0);
      for (double value : pose) {
        hash = mix(hash, Double.doubleToRawLongBits(value + 0.0));
      }
    }
  }
}
