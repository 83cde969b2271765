package org.tagmata.core.search;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.List;
import java.util.Set;

/**
 * A way to find better creatures, contributed to {@code org.tagmata.core.searches}. Its word should
 * have a parameter {@code population}, which {@code --population} replaces. If it ranks creatures
 * by fitness alone, it may declare a share {@code fullyTried}: only so many of a generation then
 * get all variants of the trial, and the others come back ranked below them.
 *
 * <p>One instance serves one stage on one thread: {@link #start}, then {@link #load} if the run is
 * being resumed, then {@link #ask}, {@link #tell} and {@link #save} for each generation. The
 * constructor should only read its arguments, because checking a script calls it too.
 *
 * <p>What it asks for must depend on nothing but its arguments, the stage and what it was told. So
 * it draws from {@link Stage#random}, uses {@link StrictMath}, and never orders by hash. It does
 * not know its budget, so a run that is continued equals one that was longer from the start.
 */
public interface Search {
  /** What it is able to vary. A script that asks for more is refused. */
  default Set<Aspect> aspects() {
    return Set.of(Aspect.PARAMETERS, Aspect.WEIGHTS);
  }

  /** Whether it ranks by the first objective alone. A script that gives it more is warned. */
  default boolean ignoresFurtherObjectives() {
    return false;
  }

  /** Gives it the stage that it serves. */
  void start(Stage stage);

  /**
   * The creatures that need a score; at least one. Ask for the survivors that children will compete
   * with too: they cost nothing while the conditions stay the same, and are tried again otherwise.
   *
   * @param generation counted from 0 in each stage
   */
  List<Candidate> ask(int generation);

  /**
   * Takes the results and chooses who lives on.
   *
   * @param scored one for each candidate, in the same order; some may have failed, but not all
   * @return the population as it now stands, of any size but 0: a generation, a front or the elites
   *     of a map. The run records it, describes it, tests the stage's ending on it and hands it to
   *     the next stage.
   */
  List<Member> tell(int generation, List<Individual> scored);

  /**
   * Writes all that it has learnt since {@link #start}. Write an individual as its id. This is
   * stored in run folders, so begin with a version, and keep reading the old ones.
   */
  void save(DataOutput out) throws IOException;

  /** Reads what {@link #save} wrote. {@link Stage#individual} turns ids back into individuals. */
  void load(DataInput in) throws IOException;
}
