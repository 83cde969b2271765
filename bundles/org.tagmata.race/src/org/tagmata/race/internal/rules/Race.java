package org.tagmata.race.internal.rules;

import java.time.Instant;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.Stream;

/**
 * Two runners, a countdown and a clock. The caller tells it how much real time has passed, and it
 * makes as many fixed steps as fit, so the frame rate changes nothing.
 */
public final class Race implements AutoCloseable {
  /** In seconds. */
  public static final double COUNTDOWN = 3;

  /** Seconds beyond which a gap is not made up, or a slow computer would never catch up. */
  private static final double LONGEST_GAP = 1;

  /** Seconds for which the creatures move on after the race. */
  private static final double COASTING = 1.5;

  private final Venue venue;
  private final List<Lane> lanes;
  private final double step;
  private Phase phase = Phase.READY;
  private double countdown;
  private double owed;
  private int steps;
  private int coasted;

  /** What is going on. */
  public enum Phase {
    READY,
    COUNTDOWN,
    RUNNING,
    PAUSED,
    OVER
  }

  /** Who is to drive a creature. */
  public sealed interface Entrant {
    /** For people. */
    String name();
  }

  /** Someone at the keyboard. */
  public record Person(String name, Hand hand) implements Entrant {}

  /** The creature's own brain. */
  public record Brain() implements Entrant {
    @Override
    public String name() {
      return "Brain";
    }
  }

  /** The key presses of an earlier attempt. */
  public record Ghost(Attempt attempt) implements Entrant {
    @Override
    public String name() {
      return "Ghost of " + attempt.player();
    }
  }

  /** An entrant and its creature. */
  public record Lane(Entrant entrant, Runner runner) {}

  /** Sets both at the start line. The race lasts until the first and every person have ended. */
  public Race(Venue venue, Entrant first, Entrant second) {
    this.venue = venue;
    step = venue.track().physics().step();
    lanes = List.of(lane(first), lane(second));
  }

  public Venue venue() {
    return venue;
  }

  public List<Lane> lanes() {
    return lanes;
  }

  public Phase phase() {
    return phase;
  }

  /** The seconds that are left of the countdown. */
  public double countdown() {
    return countdown;
  }

  /** Seconds since the start. */
  public double time() {
    return steps * step;
  }

  /** How far real time has got into the next step, from 0 to 1. */
  public double share() {
    return Math.max(0, Math.min(1, owed / step));
  }

  /** Whether time matters to it now. */
  public boolean isMoving() {
    return phase == Phase.COUNTDOWN
        || phase == Phase.RUNNING
        || (phase == Phase.OVER && coasted * step < COASTING);
  }

  /** Counts down to the start, or to the end of a pause. */
  public void start() {
    if (phase == Phase.READY || phase == Phase.PAUSED) {
      phase = Phase.COUNTDOWN;
      countdown = COUNTDOWN;
    }
  }

  /** Stops the clock. */
  public void pause() {
    if (phase == Phase.COUNTDOWN || phase == Phase.RUNNING) {
      phase = steps == 0 ? Phase.READY : Phase.PAUSED;
    }
  }

  /**
   * Ends it for all who are still on their way. Before the first step it only ends the countdown.
   */
  public void giveUp() {
    pause();
    if (phase == Phase.PAUSED) {
      deciding().forEach(lane -> lane.runner().giveUp());
      phase = Phase.OVER;
    }
  }

  /**
   * Lets real time pass. Call it before each change of a hand too, so that the change falls on its
   * step.
   */
  public void advance(double seconds) {
    double left = Math.min(seconds, LONGEST_GAP);
    if (phase == Phase.COUNTDOWN) {
      countdown -= left;
      if (countdown > 0) {
        return;
      }
      left = -countdown;
      phase = Phase.RUNNING;
      for (var lane : lanes) {
        if (lane.entrant() instanceof Person person) {
          person.hand().forgetTaps();
        }
      }
    }
    for (owed += isMoving() ? left : 0; owed >= step && isMoving(); owed -= step) {
      step();
    }
  }

  /** The index of the faster lane, once it is over; none for a dead heat. */
  public OptionalInt winner() {
    int order = Double.compare(result(0).speed(), result(1).speed());
    return order == 0 ? OptionalInt.empty() : OptionalInt.of(order > 0 ? 0 : 1);
  }

  /** How a lane has ended, once the race is over; for a brain or a ghost, how it would. */
  public Finish result(int lane) {
    var entrant = lanes.get(lane).entrant();
    if (entrant instanceof Ghost ghost) {
      return ghost.attempt().finish();
    }
    return entrant instanceof Brain
        ? venue.brainFinish()
        : lanes.get(lane).runner().finish().orElseThrow();
  }

  /** What the people did, once it is over. */
  public List<Attempt> attempts(Instant date) {
    return lanes.stream()
        .filter(lane -> lane.entrant() instanceof Person)
        .map(
            lane ->
                new Attempt(
                    lane.entrant().name(),
                    date.toString(),
                    venue.track(),
                    lane.runner().presses(),
                    lane.runner().finish().orElseThrow()))
        .toList();
  }

  @Override
  public void close() {
    lanes.forEach(lane -> lane.runner().close());
  }

  private void step() {
    for (var lane : lanes) {
      lane.runner().step();
      if (lane.entrant() instanceof Ghost ghost
          && lane.runner().steps() >= ghost.attempt().finish().steps()) {
        lane.runner().giveUp();
      }
    }
    if (phase == Phase.OVER) {
      coasted++;
    } else {
      steps++;
      phase = deciding().allMatch(lane -> lane.runner().finish().isPresent()) ? Phase.OVER : phase;
    }
  }

  private Stream<Lane> deciding() {
    return lanes.stream().filter(lane -> lane == lanes.get(0) || lane.entrant() instanceof Person);
  }

  private Lane lane(Entrant entrant) {
    if (entrant instanceof Person person) {
      return new Lane(entrant, venue.runner(person.hand()));
    }
    return new Lane(
        entrant,
        entrant instanceof Ghost ghost
            ? venue.runner(Press.script(ghost.attempt().presses()))
            : venue.brain());
  }
}
