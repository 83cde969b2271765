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
 * Everything that a trial depends on besides the creature. A score may be reused under equal conditions.
 * @param engine the physics engine and its settings
 * @param terrain the terrain and its settings
 * @param placements where the goal, the reference point, the light and any other places are, by name
 * @param freeze the seconds at the start in which only soft muscles move
 * @param settle the least number of seconds with the brain off, before scoring starts
 * @param run the seconds that are scored
 * @param rules the other settings of the trial clause
 * @param scoring the measures and the fitness expressions
 * @param selection the seed, the variants and the opponent, which differ between the trials of one stage
 * @param replacedEngine the script's own engine if a command has substituted another, or else null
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
   * Selects which variants of a trial are run, and against whom.
   * @param seed the seed of the terrain, the places and all noise
   * @param first the number of the first variant to run, from 1. A search sees the variants up to the trial's {@code repeats}
   * @param count how many consecutive variants to run
   * @param opponent the opponent in a contest, or null for the creature's own twin
   */
  public record Draw(long seed, int first, int count, @Nullable Genotype opponent) {}

  /**
   * Returns the world's physics step in seconds, which a variant may shorten.
   */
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

  /**
   * Returns these conditions with the given opponent in a contest.
   */
  public Conditions against(Genotype opponent) {
    return with(new Draw(seed(), draw.first(), draw.count(), opponent));
  }

  /**
   * Returns the conditions of a single variant. Variants are numbered from 1.
   */
  public Conditions only(int repeat) {
    return variants(repeat, 1);
  }

  /**
   * Returns the conditions of some consecutive variants. Variants are numbered from 1.
   */
  public Conditions variants(int first, int count) {
    return with(new Draw(seed(), first, count, draw.opponent()));
  }

  /**
   * Returns the conditions of the variants that choose the champion among the finalists.
   */
  public Conditions forFinalists() {
    return variants(rules.repeats() + 1, rules.finalRepeats());
  }

  /**
   * Returns the conditions of some held-out variants, which neither the search nor the choice of the champion sees.
   */
  public Conditions heldOut(int count) {
    return variants(rules.repeats() + rules.finalRepeats() + 1, count);
  }

  /**
   * Returns the first of the selected variants.
   */
  public TrialVariant variant() {
    return new TrialVariant(this);
  }

  /**
   * Returns whether the selected variants lie beyond the trial's {@code repeats}, where no search sees them.
   */
  public boolean isUnseen() {
    return draw.first() > rules.repeats();
  }

  /**
   * Returns whether this is the single trial of {@code repeats 1}, to which no spread applies.
   */
  boolean isPlain() {
    return rules.repeats() == 1 && !isUnseen();
  }

  /**
   * Returns these conditions at half the physics step, which tells a true gait from an artefact of the solver.
   */
  public Conditions halved() {
    return withStep(step() / 2);
  }

  /**
   * Returns whether each generation has conditions of its own, so that scores from two generations cannot be compared.
   */
  public boolean shifting() {
    return rules.contest() || rules.fresh();
  }

  /**
   * Returns the conditions of one generation of a run. They have a new seed if the trial asks for fresh seeds.
   */
  public Conditions inGeneration(int generation) {
    // The seed has 53 bits, which any reader of JSON keeps exactly.
    long fresh = RandomStream.of(seed(), generation).nextLong() >>> 11;
    return rules.fresh()
        ? with(new Draw(fresh, draw.first(), draw.count(), draw.opponent()))
        : this;
  }

  /**
   * Returns separate conditions for each selected variant.
   */
  public List<Conditions> repeats() {
    return IntStream.range(0, draw.count()).mapToObj(i -> only(draw.first() + i)).toList();
  }

  /**
   * Returns the position of each place at the start of the first selected variant.
   */
  public Map<String, Vec3> places() {
    var places = new LinkedHashMap<String, Vec3>();
    placements.keySet().forEach(name -> places.put(name, place(name, 0)));
    return Collections.unmodifiableMap(places);
  }

  /**
   * Returns the landscape of the first selected variant.
   * @throws Failure if the terrain throws
   */
  public Landscape landscape() {
    return variant().vary(plainLandscape());
  }

  /**
   * Returns the landscape of the first selected variant, but with the friction that the script gives it.
   * @throws Failure if the terrain throws
   */
  public Landscape plainLandscape() {
    try {
      return terrain.create(Terrain.class).build(RandomStream.of(repeatSeed()));
    } catch (RuntimeException e) {
      throw new Failure(Failure.name(terrain.word()) + " " + Failure.thrown(e));
    }
  }

  /**
   * Returns the position of a place after it has been renewed some number of times, as food is after each delivery.
   */
  Vec3 place(String name, int renewals) {
    var random = RandomStream.of(repeatSeed(), name.hashCode(), renewals);
    return Objects.requireNonNull(placements.get(name))
        .at(turn() + renewals, rules.repeats(), random);
  }

  /**
   * Returns the index of the first selected variant, from 0.
   */
  int turn() {
    return draw.first() - 1;
  }

  /**
   * Returns the seed of the first selected variant. Variant 1 keeps the trial's own seed, and so has the terrain, the places and the noise of the plain trial.
   */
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
