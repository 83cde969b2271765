package org.tagmata.core.internal.trial;

import org.tagmata.core.catalog.Arguments;

/**
 * The settings of a trial clause besides its phases.
 *
 * @param size the greatest extent of a body, in metres
 * @param topSpeed of any part, in m/s
 * @param audit whether energy from nowhere fails a creature
 * @param repeats how many variations of the trial make one score
 * @param worst whether the worst of them counts, and not their mean
 * @param fresh whether each generation gets other variations
 * @param jitter the most that a repeat after the first turns the body at its start, in radians
 * @param contest whether there is an opponent
 * @param cubeSize the cube's edge, in metres
 * @param grasp how near a creature must come to the food or the nest, in metres
 * @param onOff whether the brain can only switch its actuators, as a key does
 * @param still seconds without motion that end a trial, or 0
 * @param pace in m/s: a trial ends once the creature has fallen behind it; 0 if there is none
 */
public record Rules(
    double size,
    double topSpeed,
    boolean audit,
    int repeats,
    boolean worst,
    boolean fresh,
    double jitter,
    boolean contest,
    double cubeSize,
    double grasp,
    boolean onOff,
    double still,
    double pace) {

  /** Reads the {@code trial} block, with the repeats that hold if it names none. */
  public static Rules of(Arguments trial, int usualRepeats) {
    return new Rules(
        trial.number("size"),
        trial.number("topSpeed"),
        trial.flag("audit"),
        trial.has("repeats") ? trial.integer("repeats") : usualRepeats,
        trial.text("score").equals("worst"),
        trial.text("seeds").equals("fresh"),
        trial.number("jitter"),
        trial.text("opponent").equals("champion"),
        trial.number("cubeSize"),
        trial.number("grasp"),
        trial.text("outputs").equals("onOff"),
        trial.has("still") ? trial.number("still") : 0,
        trial.has("pace") ? trial.number("pace") : 0);
  }
}
