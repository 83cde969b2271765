package org.tagmata.race.rules;

import java.time.Instant;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.Stream;

/**
 * One race between two lanes, with its countdown and clock. The caller reports how much real time
 * has passed, and the race makes as many fixed physics steps as fit, so the frame rate does not
 * affect the result.
 */
public final class Race implements AutoCloseable {
  /** The length of the countdown, in seconds. */
  static final double COUNTDOWN = 3;

  /**
   * The most real time that one call makes up for. Without this limit a slow computer would never
   * catch up.
   */
  private static final double MAX_CATCH_UP_SECONDS = 1;

  /** How long the creatures keep moving after the race has ended. */
  private static final double COASTING_SECONDS = 1.5;

  private final PreparedTrack preparedTrack;
  private final List<Lane> lanes;
  private final double stepSeconds;
  private Phase phase = Phase.READY;
  private double countdown;
  private double unsimulatedSeconds;
  private int steps;
  private int coastedSteps;

  /** The state that a race is in. */
  public enum Phase {
    READY,
    COUNTDOWN,
    RUNNING,
    PAUSED,
    OVER
  }

  /** Who or what drives the creature in a lane. */
  public sealed interface Entrant {
    /** Returns the name that users see. */
    String name();
  }

  /** A person at the keyboard. */
  public record Person(String name, HeldKeys keys) implements Entrant {}

  /** The creature's own brain. */
  public record Brain() implements Entrant {
    @Override
    public String name() {
      return "Brain";
    }
  }

  /** A replay of the key presses of an earlier attempt. */
  public record Ghost(RaceAttempt attempt) implements Entrant {
    @Override
    public String name() {
      return "Ghost of " + attempt.player();
    }
  }

  /** An entrant, and the simulation of the creature that it drives. */
  public record Lane(Entrant entrant, LaneSimulation simulation) {}

  /**
   * Puts both entrants at the start line. The race lasts until the run of the first entrant, and
   * that of every person, has ended.
   */
  public Race(PreparedTrack preparedTrack, Entrant first, Entrant second) {
    this.preparedTrack = preparedTrack;
    stepSeconds = preparedTrack.track().physics().step();
    lanes = List.of(createLane(first), createLane(second));
  }

  /** Returns the track that the race is run on. */
  public PreparedTrack preparedTrack() {
    return preparedTrack;
  }

  /** Returns the two lanes, that of the first entrant first. */
  public List<Lane> lanes() {
    return lanes;
  }

  /** Returns the state that the race is in now. */
  public Phase phase() {
    return phase;
  }

  /** Returns the seconds that are left of the countdown. */
  public double countdown() {
    return countdown;
  }

  /** Returns the simulated seconds since the start. */
  public double time() {
    return steps * stepSeconds;
  }

  /** Returns how far real time has got into the next physics step, from 0 to 1. */
  public double stepFraction() {
    return Math.max(0, Math.min(1, unsimulatedSeconds / stepSeconds));
  }

  /**
   * Returns whether the passing of time changes the race now, so that {@link #advance} must be
   * called.
   */
  public boolean isMoving() {
    return phase == Phase.COUNTDOWN
        || phase == Phase.RUNNING
        || (phase == Phase.OVER && coastedSteps * stepSeconds < COASTING_SECONDS);
  }

  /** Starts the countdown, before the race or after a pause. */
  public void start() {
    if (phase == Phase.READY || phase == Phase.PAUSED) {
      phase = Phase.COUNTDOWN;
      countdown = COUNTDOWN;
    }
  }

  /** Stops the clock. Before the first step, this returns the race to {@code READY}. */
  public void pause() {
    if (phase == Phase.COUNTDOWN || phase == Phase.RUNNING) {
      phase = steps == 0 ? Phase.READY : Phase.PAUSED;
    }
  }

  /**
   * Ends the race for all who have not finished. Before the first step, this only cancels the
   * countdown.
   */
  public void giveUp() {
    pause();
    if (phase == Phase.PAUSED) {
      decidingLanes().forEach(lane -> lane.simulation().giveUp());
      phase = Phase.OVER;
    }
  }

  /**
   * Lets real time pass. Also call this before each change of a person's keys, so that the change
   * falls on the right step.
   */
  public void advance(double seconds) {
    double remaining = Math.min(seconds, MAX_CATCH_UP_SECONDS);
    if (phase == Phase.COUNTDOWN) {
      countdown -= remaining;
      if (countdown > 0) {
        return;
      }
      remaining = -countdown;
      phase = Phase.RUNNING;
      for (var lane : lanes) {
        if (lane.entrant() instanceof Person person) {
          person.keys().forgetTaps();
        }
      }
    }
    for (unsimulatedSeconds += isMoving() ? remaining : 0;
        unsimulatedSeconds >= stepSeconds && isMoving();
        unsimulatedSeconds -= stepSeconds) {
      step();
    }
  }

  /** Returns the index of the faster lane, or nothing for a dead heat. The race must be over. */
  public OptionalInt winner() {
    int order = Double.compare(result(0).speed(), result(1).speed());
    return order == 0 ? OptionalInt.empty() : OptionalInt.of(order > 0 ? 0 : 1);
  }

  /**
   * Returns the result of a lane once the race is over. For a brain or a ghost, this is the result
   * of its whole run, even if the race ended sooner.
   */
  public LaneResult result(int lane) {
    var entrant = lanes.get(lane).entrant();
    if (entrant instanceof Ghost ghost) {
      return ghost.attempt().finish();
    }
    return entrant instanceof Brain
        ? preparedTrack.brainResult()
        : lanes.get(lane).simulation().result().orElseThrow();
  }

  /** Returns an attempt for each person. The race must be over. */
  public List<RaceAttempt> attempts(Instant date) {
    return lanes.stream()
        .filter(lane -> lane.entrant() instanceof Person)
        .map(
            lane ->
                new RaceAttempt(
                    lane.entrant().name(),
                    date.toString(),
                    preparedTrack.track(),
                    lane.simulation().presses(),
                    lane.simulation().result().orElseThrow()))
        .toList();
  }

  @Override
  public void close() {
    lanes.forEach(lane -> lane.simulation().close());
  }

  private void step() {
    for (var lane : lanes) {
      lane.simulation().step();
      if (lane.entrant() instanceof Ghost ghost
          && lane.simulation().steps() >= ghost.attempt().finish().steps()) {
        lane.simulation().giveUp();
      }
    }
    if (phase == Phase.OVER) {
      coastedSteps++;
    } else {
      steps++;
      phase =
          decidingLanes().allMatch(lane -> lane.simulation().result().isPresent())
              ? Phase.OVER
              : phase;
    }
  }

  /** Returns the lanes whose runs must end before the race is over. */
  private Stream<Lane> decidingLanes() {
    return lanes.stream().filter(lane -> lane == lanes.get(0) || lane.entrant() instanceof Person);
  }

  private Lane createLane(Entrant entrant) {
    if (entrant instanceof Person person) {
      return new Lane(entrant, preparedTrack.simulateKeys(person.keys()));
    }
    return new Lane(
        entrant,
        entrant instanceof Ghost ghost
            ? preparedTrack.simulateKeys(KeyPress.toMasks(ghost.attempt().presses()))
            : preparedTrack.simulateBrain());
  }
}
