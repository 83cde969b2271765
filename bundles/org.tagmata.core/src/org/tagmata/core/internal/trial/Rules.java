package org.tagmata.core.internal.trial;

import org.tagmata.core.catalog.Arguments;

/**
 * The settings of a trial clause besides its phases.
 *
 * @param size the greatest extent of a body, in metres
 * @param topSpeed of any part, in m/s
 * @param audit whether energy from nowhere fails a creature
 * @param repeats how many variants of the trial make one score
 * @param spreads how much the variants differ
 * @param tolerance the share of a creature's variants that may fail before it has no score
 * @param screening how many variants every creature gets before the hopeless are dropped, or 0
 * @param finalists the most creatures that further variants choose the champion from, or 0
 * @param finalRepeats how many variants choose the champion, and how many measure it
 * @param worst whether the worst of them counts, and not their mean
 * @param fresh whether each generation gets other variants
 * @param jitter the most that a repeat after the first turns the body at its start, in radians
 * @param contest whether there is an opponent
 * @param cubeSize the cube's edge, in metres
 * @param grasp how near a creature must come to the food or the nest, in metres
 * @param onOff whether the brain can only switch its actuators, as a key does
 * @param still seconds without motion that end a trial, or 0
 * @param pace in m/s: a trial ends once the creature has fallen behind it; 0 if there is none
 * @param countsRemainder whether the time after an early end counts in means over the trial
 */
public record Rules(
    double size,
    double topSpeed,
    boolean audit,
    int repeats,
    Spreads spreads,
    double tolerance,
    int screening,
    int finalists,
    int finalRepeats,
    boolean worst,
    boolean fresh,
    double jitter,
    boolean contest,
    double cubeSize,
    double grasp,
    boolean onOff,
    double still,
    double pace,
    boolean countsRemainder) {

  /** Reads the {@code trial} block. */
  public static Rules of(Arguments trial) {
    int repeats = trial.integer("repeats");
    return new Rules(
        trial.number("size"),
        trial.number("topSpeed"),
        trial.flag("audit"),
        repeats,
        Spreads.of(trial),
        trial.number("tolerance"),
        trial.integer("screening"),
        trial.integer("finalists"),
        (trial.integer("finalRepeats") + repeats - 1) / repeats * repeats,
        trial.text("score").equals("worst"),
        trial.text("seeds").equals("fresh"),
        trial.number("jitter"),
        trial.text("opponent").equals("champion"),
        trial.number("cubeSize"),
        trial.number("grasp"),
        trial.text("outputs").equals("onOff"),
        trial.has("still") ? trial.number("still") : 0,
        trial.has("pace") ? trial.number("pace") : 0,
        trial.text("remainder").equals("counted"));
  }

  /** Returns how many of so many variants may fail. One at least must have a score. */
  public int tolerated(int variants) {
    // 29% of 100 is a little under 29 in binary.
    return Math.min(variants - 1, (int) (tolerance * variants + 1e-9));
  }
}
