package org.tagmata.core.search;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.List;
import java.util.Set;

/**
 * An optimisation algorithm with an ask-and-tell interface, contributed to the extension point
 * {@code org.tagmata.core.searches}. The search proposes creatures, and the run scores them.
 *
 * <p><b>Parameters.</b> Its word should declare a parameter {@code population}, which {@code
 * --population} replaces. If it ranks creatures by fitness alone, it may also declare a share
 * {@code fullyTried}. Only that share of a generation then gets all variants of the trial, and the
 * others come back ranked below them. A search that asks for {@linkplain Candidate#asProbe probes}
 * declares a count {@code probeVariants} instead. Its trials then have fresh seeds unless the
 * script says otherwise.
 *
 * <p><b>Life cycle.</b> One instance serves one stage, on one thread. The run calls {@link #start},
 * then {@link #load} if it is being resumed, and then {@link #ask}, {@link #tell} and {@link #save}
 * for each generation. The constructor should only read its arguments, because checking a script
 * calls it too.
 *
 * <p><b>Determinism.</b> What a search asks for must depend only on its arguments, the stage and
 * the results that it was told. So it draws from {@link Stage#random}, uses {@link StrictMath}, and
 * never iterates in the order of hash codes. It is not told its budget, so a run that is continued
 * equals one that was longer from the start.
 */
public interface Search {
  /**
   * Says what this search is able to vary. A script that asks it to evolve anything else has an
   * error.
   *
   * @return the aspects; the default is parameters and weights
   */
  default Set<Aspect> aspects() {
    return Set.of(Aspect.PARAMETERS, Aspect.WEIGHTS);
  }

  /**
   * Says whether this search ranks by the first objective alone. A script that gives it further
   * objectives then gets a warning.
   *
   * @return true if further objectives have no effect; the default is false
   */
  default boolean ignoresFurtherObjectives() {
    return false;
  }

  /**
   * Prepares the search for its stage. This is called once, before any generation.
   *
   * @param stage the founders, the aspects to vary and the source of random numbers
   */
  void start(Stage stage);

  /**
   * Proposes the creatures to score in a generation. Include the {@linkplain Candidate#survivor
   * survivors} that the children will compete with: they cost nothing while the conditions stay the
   * same, and are scored again when the conditions change.
   *
   * @param generation the generation, counted from 0 in each stage
   * @return at least one candidate
   */
  List<Candidate> ask(int generation);

  /**
   * Receives the results of a generation, and selects the population. The run records that
   * population, tests on it whether the stage has ended, and hands the last one to the next stage.
   *
   * @param generation the generation that was passed to {@link #ask}
   * @param scored an individual for each candidate, in the same order; some may have failed, but
   *     not all
   * @return the population as it now stands, such as a generation, a Pareto front or the elites of
   *     a grid; it may have any size but 0
   */
  List<Member> tell(int generation, List<Individual> scored);

  /**
   * Writes all the state that the search has gathered since {@link #start}. Write an individual as
   * its id. The bytes are stored in run folders, so begin with a version number, and keep reading
   * older versions.
   *
   * @param out where to write
   * @throws IOException if writing fails
   */
  void save(DataOutput out) throws IOException;

  /**
   * Restores the state that {@link #save} wrote. {@link Stage#individual} turns ids back into
   * individuals.
   *
   * @param in the bytes that were saved after the last complete generation
   * @throws IOException if the bytes cannot be read
   */
  void load(DataInput in) throws IOException;
}
