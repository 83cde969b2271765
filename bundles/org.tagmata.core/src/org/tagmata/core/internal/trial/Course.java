package org.tagmata.core.internal.trial;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;
import org.tagmata.core.body.Anatomy;
import org.tagmata.core.engine.CreatureState;
import org.tagmata.core.engine.World;
import org.tagmata.core.internal.brain.Controller;
import org.tagmata.core.internal.check.Failure;
import org.tagmata.core.internal.trial.Batch.Entrant;
import org.tagmata.core.math.Vec3;
import org.tagmata.core.measure.TrialView;
import org.tagmata.core.search.Result;
import org.tagmata.model.value.Numbers;

/** One creature's way through a trial: all that happens before and after each physics step. */
final class Course {
  private final Actor creature;

  /** The creature, and then its opponent and the cube, if there are any. */
  private final List<Actor> actors = new ArrayList<>();

  /** The same, for the loops of every step. */
  private final Actor[] cast;

  private final Whereabouts whereabouts;
  private final Observation view;
  private final Scorer scorer;
  private final Settling settling;
  private final @Nullable Audit audit;
  private final @Nullable Cutoff cutoff;
  private final double topSpeed;
  private final long runSteps;
  private final TrialVariant variant;
  private int period = Integer.MIN_VALUE;
  private long steps;
  private long lastStep;
  private long hash;

  /** Null while it settles. */
  private @Nullable Vec3 start;

  private @Nullable Result result;

  /** Sets out in a world that a {@link Lineup} has made, whose occupants have these states. */
  Course(Entrant entrant, World world, IntFunction<CreatureState> states, Conditions conditions) {
    variant = conditions.variant();
    var rival = entrant.opponent();
    creature = add(world, states, entrant.controller());
    var rivalBrain = rival == null ? Controller.IDLE : new Rival(rival, creature, conditions);
    var opponent = rival == null ? null : add(world, states, rivalBrain);
    boolean more = actors.size() < world.creatures().size();
    var cube = more ? add(world, states, Controller.IDLE) : null;
    cast = actors.toArray(Actor[]::new);
    whereabouts = new Whereabouts(conditions, creature, opponent, cube);
    entrant.controller().perceive(whereabouts);
    rivalBrain.perceive(whereabouts);
    view = new Observation(creature, world.landscape(), whereabouts, conditions);
    scorer = new Scorer(conditions.scoring(), view);
    settling = new Settling(creature, conditions);
    audit = conditions.rules().audit() ? new Audit(actors, world.landscape().gravity()) : null;
    cutoff = Cutoff.of(creature, conditions);
    topSpeed = conditions.rules().topSpeed();
    runSteps = conditions.runSteps();
    startIfSettled();
  }

  /** Stored runs hold hashes, so this arithmetic can never change. */
  static long mix(long hash, long bits) {
    return Long.rotateLeft((hash ^ bits) * 0x9e3779b97f4a7c15L, 29) + 1;
  }

  /** Null until the trial is over. */
  @Nullable Result result() {
    return result;
  }

  TrialView view() {
    return view;
  }

  /** Returns the physics steps that it has been through. */
  long steps() {
    return steps;
  }

  double time() {
    return (double) steps * view.step();
  }

  double distance() {
    return start == null ? 0 : view.centre().minus(start).groundLength();
  }

  /** The bodies of the world besides the creature. */
  List<Anatomy> others() {
    return actors.stream().skip(1).map(actor -> actor.anatomy).toList();
  }

  void beforeStep() {
    try {
      if (start != null && steps == lastStep - runSteps) {
        creature.actuation.forgetWork();
        scorer.start();
      }
      renewOffsets();
      for (var actor : cast) {
        actor.act(start != null, view.time());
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
    hashPoses();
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
          || (cutoff != null && cutoff.ends(steps - lastStep + runSteps, start))) {
        result = scorer.finish(hash);
      }
    } catch (Failure e) {
      fail(Failure.reason(e));
    }
  }

  void fail(String reason) {
    result = Result.failed(reason, hash);
  }

  Frame frame() {
    boolean scored = start != null;
    var others =
        actors.stream().skip(1).map(each -> each.frame(time(), scored, Map.of(), List.of()));
    return creature.frame(time(), scored, whereabouts.moving(), others.toList());
  }

  private Actor add(World world, IntFunction<CreatureState> states, Controller controller) {
    var anatomy = world.creatures().get(actors.size()).anatomy();
    var state = states.apply(actors.size());
    var actor = new Actor(anatomy, state, controller, world.landscape(), variant.step());
    actors.add(actor);
    return actor;
  }

  private void renewOffsets() {
    int now = variant.period(start != null, start == null ? time() : view.time());
    if (now != period) {
      period = now;
      for (int i = 0; i < cast.length; i++) {
        variant.offsets(cast[i].anatomy.actuators(), i, period, cast[i].actuation.offsets());
      }
    }
  }

  private void startIfSettled() {
    if (settling.isOver(steps)) {
      start = view.centre();
      lastStep = steps + runSteps;
    }
  }

  /** Counts the work of the step just made, and says why it forfeits the score, or null. */
  private @Nullable String fault() {
    boolean calm = Guard.isCalm(creature.state, topSpeed);
    double work = 0;
    for (var actor : cast) {
      var blowUp = calm && actor.equals(creature) ? null : Guard.fault(actor.state);
      if (blowUp != null) {
        return "the simulation blew up " + when() + ": " + blowUp;
      }
      work += actor.actuation.count();
    }
    if (!calm && Guard.speeds(creature.state, topSpeed)) {
      return "%s a part moved faster than the trial's 'topSpeed' of %s m/s"
          .formatted(when(), Numbers.format(topSpeed, 4));
    }
    var gift = audit == null ? null : audit.fault(work);
    return gift == null ? null : when() + " " + gift;
  }

  private String when() {
    return "at " + Numbers.format(time(), 4) + " s";
  }

  private void hashPoses() {
    long mixed = hash;
    var bodies = creature.state.bodies;
    for (int at = 0; at < bodies.length; at += CreatureState.STRIDE) {
      for (int i = 0; i < CreatureState.VELOCITY; i++) {
        mixed = mix(mixed, Double.doubleToRawLongBits(bodies[at + i] + 0.0));
      }
    }
    hash = mixed;
  }
}
