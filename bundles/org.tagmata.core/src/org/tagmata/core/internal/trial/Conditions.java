package org.tagmata.core.internal.trial;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.tagmata.core.catalog.Arguments;
import org.tagmata.core.engine.Landscape;
import org.tagmata.core.engine.Terrain;
import org.tagmata.core.internal.check.Failure;
import org.tagmata.core.math.RandomStream;
import org.tagmata.core.math.Vec3;
import org.tagmata.core.search.Genotype;

/**
 * All that a trial depends on besides the creature. A score may be reused under equal conditions.
 *
 * @param placements of the goal, the reference point, the light, and what else has been placed
 * @param freeze seconds at the start in which only soft muscles move
 * @param settle the least seconds with the brain off, before scoring
 * @param run seconds that are scored
 * @param draw what differs between the trials of one stage
 * @param replaced the script's own engine, if a command has put a stand-in in its place
 */
public record Conditions(
    Arguments engine,
    Arguments terrain,
    Map<String, Placement> placements,
    double freeze,
    double settle,
    double run,
    Rules rules,
    Scoring scoring,
    Draw draw,
    @Nullable Arguments replaced) {

  /**
   * The chance and the company of a trial.
   *
   * @param seed of the terrain, the places and noise
   * @param repeat the one repeat to run, from 1, or 0 for all
   * @param opponent in a contest; with none, a creature meets its own twin
   */
  public record Draw(long seed, int repeat, @Nullable Genotype opponent) {}

  /** The physics step, in seconds. */
  public double step() {
    return engine.number("step");
  }

  public long seed() {
    return draw.seed();
  }

  public Conditions withStep(double step) {
    return withEngine(engine.with("step", step));
  }

  public Conditions withEngine(Arguments other) {
    return new Conditions(
        other, terrain, placements, freeze, settle, run, rules, scoring, draw, replaced);
  }

  public Conditions against(Genotype opponent) {
    return with(new Draw(seed(), draw.repeat(), opponent));
  }

  /** One of the repeats alone, counted from 1. */
  public Conditions only(int repeat) {
    return with(new Draw(seed(), repeat, draw.opponent()));
  }

  /** The same at half the step, to tell a gait from an artefact of the solver. */
  public Conditions halved() {
    return withStep(step() / 2);
  }

  /** Whether each generation has conditions of its own, so that scores of two do not compare. */
  public boolean shifting() {
    return rules.contest() || rules.fresh();
  }

  /** These with the seed of one generation of a run. */
  public Conditions inGeneration(int generation) {
    // 53 bits, which any reader of JSON keeps whole.
    long fresh = RandomStream.of(seed(), generation).nextLong() >>> 11;
    return rules.fresh() ? with(new Draw(fresh, draw.repeat(), draw.opponent())) : this;
  }

  /** The conditions of each repeat that is to be run. Viewers show the first. */
  public List<Conditions> repeats() {
    return draw.repeat() > 0
        ? List.of(this)
        : IntStream.rangeClosed(1, rules.repeats()).mapToObj(this::only).toList();
  }

  /** Where the places are when the first repeat starts. */
  public Map<String, Vec3> places() {
    var places = new LinkedHashMap<String, Vec3>();
    placements.keySet().forEach(name -> places.put(name, place(name, 0)));
    return Collections.unmodifiableMap(places);
  }

  /**
   * The landscape of the first repeat.
   *
   * @throws Failure if the terrain throws
   */
  public Landscape landscape() {
    try {
      return terrain.create(Terrain.class).build(RandomStream.of(repeatSeed()));
    } catch (RuntimeException e) {
      throw new Failure(Failure.name(terrain.word()) + " threw " + e);
    }
  }

  /** Where a place is after it has been renewed so often. */
  Vec3 place(String name, int renewals) {
    var random = RandomStream.of(repeatSeed(), name.hashCode(), renewals);
    return Objects.requireNonNull(placements.get(name))
        .at(turn() + renewals, rules.repeats(), random);
  }

  /** The repeat, from 0. */
  int turn() {
    return Math.max(0, draw.repeat() - 1);
  }

  /** The first repeat is the plain trial. */
  long repeatSeed() {
    return turn() == 0 ? seed() : RandomStream.of(seed(), -turn()).nextLong();
  }

  long freezeSteps() {
    return Math.round(freeze / step());
  }

  long settleSteps() {
    return Math.round(settle / step());
  }

  long runSteps() {
    return Math.max(1, Math.round(run / step()));
  }

  public Conditions with(Draw other) {
    return new Conditions(
        engine, terrain, placements, freeze, settle, run, rules, scoring, other, replaced);
  }
}
