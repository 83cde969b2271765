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
   * @param first the number of the first variant to run, from 1. A search sees those up to the
   *     trial's repeats
   * @param count how many consecutive variants to run
   * @param opponent in a contest; with none, a creature meets its own twin
   */
  public record Draw(long seed, int first, int count, @Nullable Genotype opponent) {}

  /** The world's physics step in seconds, which a variant may shorten. */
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
    return with(new Draw(seed(), draw.first(), draw.count(), opponent));
  }

  /** One of the repeats alone, counted from 1. */
  public Conditions only(int repeat) {
    return variants(repeat, 1);
  }

  /** Returns the conditions of so many consecutive variants, which are counted from 1. */
  public Conditions variants(int first, int count) {
    return with(new Draw(seed(), first, count, draw.opponent()));
  }

  /** Returns the conditions of the variants that choose among the finalists. */
  public Conditions forFinalists() {
    return variants(rules.repeats() + 1, rules.finalRepeats());
  }

  /** Returns the conditions of so many variants that neither a search nor the finalists meet. */
  public Conditions heldOut(int count) {
    return variants(rules.repeats() + rules.finalRepeats() + 1, count);
  }

  /** Draws the first of the variants that are to be run. */
  public TrialVariant variant() {
    return new TrialVariant(this);
  }

  /** Whether the variants lie beyond the trial's repeats, where no search sees them. */
  public boolean isUnseen() {
    return draw.first() > rules.repeats();
  }

  /** Whether this is the single trial of {@code repeats 1}, to which no spread applies. */
  boolean isPlain() {
    return rules.repeats() == 1 && !isUnseen();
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
    return rules.fresh()
        ? with(new Draw(fresh, draw.first(), draw.count(), draw.opponent()))
        : this;
  }

  /** The conditions of each repeat that is to be run. */
  public List<Conditions> repeats() {
    return IntStream.range(0, draw.count()).mapToObj(i -> only(draw.first() + i)).toList();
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
    return variant().vary(plainLandscape());
  }

  /**
   * Returns the same landscape with the friction that the script gives it.
   *
   * @throws Failure if the terrain throws
   */
  public Landscape plainLandscape() {
    try {
      return terrain.create(Terrain.class).build(RandomStream.of(repeatSeed()));
    } catch (RuntimeException e) {
      throw new Failure(Failure.name(terrain.word()) + " " + Failure.thrown(e));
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
    return draw.first() - 1;
  }

  /** The first repeat has the terrain, the places and the noise of the plain trial. */
  long repeatSeed() {
    return turn() == 0 ? seed() : RandomStream.of(seed(), -turn()).nextLong();
  }

  long freezeSteps() {
    return Math.round(freeze / variant().step());
  }

  long settleSteps() {
    return Math.round(settle / variant().step());
  }

  long runSteps() {
    return Math.max(1, Math.round(run / variant().step()));
  }

  public Conditions with(Draw other) {
    return new Conditions(
        engine, terrain, placements, freeze, settle, run, rules, scoring, other, replaced);
  }
}
