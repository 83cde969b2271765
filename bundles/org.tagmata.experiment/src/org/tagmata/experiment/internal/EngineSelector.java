package org.tagmata.experiment.internal;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.tagmata.compiler.BodyValidator;
import org.tagmata.compiler.Phenotype;
import org.tagmata.compiler.value.CallBinder;
import org.tagmata.core.catalog.Arguments;
import org.tagmata.core.catalog.Word;
import org.tagmata.core.catalog.WordKind;
import org.tagmata.core.engine.Engine;
import org.tagmata.core.search.Genotype;
import org.tagmata.model.Call;

/**
 * Selects the physics engine for a {@code world} clause. An engine that the clause names is taken
 * as it is. Otherwise the fast engine, {@code lanes}, is chosen if it can simulate all stages of
 * the experiment. Failing that, a library engine is chosen: {@code jbox2d} for planar creatures,
 * and {@code ode4j} for others.
 *
 * @param growsSoftMuscles whether evolution may add soft muscles in any stage
 */
public record EngineSelector(CallBinder binder, List<Genotype> founders, boolean growsSoftMuscles) {
  /** The name of the engine that is preferred. */
  public static final String FAST_ENGINE = "lanes";

  /**
   * The name that a {@code world} clause gives in place of an engine's to leave the choice open.
   */
  private static final String AUTO = "auto";

  /**
   * Returns the selected engine with its arguments.
   *
   * @param call the engine's call in the {@code world} clause, or null if there is no such clause
   */
  Arguments select(@Nullable Call call) {
    var catalog = binder.catalog();
    boolean named =
        call != null
            && (!call.getName().equals(AUTO) || catalog.find(WordKind.ENGINE, AUTO).isPresent());
    var bound =
        call == null ? null : binder.bindCall(named ? WordKind.ENGINE : WordKind.BLOCK, call);
    if (named && bound != null) {
      return bound.fixed();
    }
    var auto = bound == null ? Arguments.of(catalog.get(WordKind.BLOCK, AUTO)) : bound.fixed();
    var engine =
        Arguments.of(
            catalog
                .find(WordKind.ENGINE, FAST_ENGINE)
                .filter(fast -> auto.flag("fast") && canSimulate(fast))
                .orElseGet(this::libraryEngine));
    return auto.has("step") ? engine.with("step", auto.number("step")) : engine;
  }

  /** Returns whether all the creatures that the experiment starts from are planar. */
  boolean isPlanar() {
    return !founders.isEmpty()
        && founders.stream().allMatch(each -> Phenotype.of(each).anatomy().planar());
  }

  /** Returns whether the library engine can simulate all stages. */
  public boolean libraryEngineSuffices() {
    return canSimulate(libraryEngine());
  }

  private Word libraryEngine() {
    return binder.catalog().get(WordKind.ENGINE, isPlanar() ? "jbox2d" : "ode4j");
  }

  private boolean canSimulate(Word word) {
    var engine = Arguments.of(word).create(Engine.class);
    return (engine.softMuscles() || !growsSoftMuscles)
        && founders.stream()
            .allMatch(
                each ->
                    BodyValidator.engineRefusal(engine, Phenotype.of(each).anatomy()).isEmpty());
  }
}
