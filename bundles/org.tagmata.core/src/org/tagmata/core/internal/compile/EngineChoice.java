package org.tagmata.core.internal.compile;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.tagmata.core.catalog.Arguments;
import org.tagmata.core.catalog.Word;
import org.tagmata.core.catalog.WordKind;
import org.tagmata.core.engine.Engine;
import org.tagmata.core.internal.trial.Phenotype;
import org.tagmata.core.internal.trial.Scrutiny;
import org.tagmata.core.internal.value.Binder;
import org.tagmata.core.search.Genotype;
import org.tagmata.model.Call;

/**
 * Selects the physics engine for a {@code world} clause. An engine that the clause names is taken as it is. Otherwise the fast engine, {@code lanes}, is chosen if it can simulate all stages of the experiment. Failing that, a library engine is chosen: {@code jbox2d} for planar creatures, and {@code ode4j} for others.
 * @param growsSoftMuscles whether evolution may add soft muscles in any stage
 */
record EngineChoice(Binder binder, List<Genotype> founders, boolean growsSoftMuscles) {
  /**
   * The name of the engine that is preferred.
   */
  static final String FAST = "lanes";

  /**
   * The name that a {@code world} clause gives in place of an engine's to leave the choice open.
   */
  private static final String AUTO = "auto";

  /**
   * Returns the selected engine with its arguments.
   * @param call the engine's call in the {@code world} clause, or null if there is no such clause
   */
  Arguments of(@Nullable Call call) {
    var catalog = binder.catalog();
    boolean named =
        call != null
            && (!call.getName().equals(AUTO) || catalog.find(WordKind.ENGINE, AUTO).isPresent());
    var bound = call == null ? null : binder.call(named ? WordKind.ENGINE : WordKind.BLOCK, call);
    if (named && bound != null) {
      return bound.fixed();
    }
    var auto = bound == null ? Arguments.of(catalog.get(WordKind.BLOCK, AUTO)) : bound.fixed();
    var engine =
        Arguments.of(
            catalog
                .find(WordKind.ENGINE, FAST)
                .filter(fast -> auto.flag("fast") && canSimulate(fast))
                .orElseGet(this::library));
    return auto.has("step") ? engine.with("step", auto.number("step")) : engine;
  }

  /**
   * Returns whether all the creatures that the experiment starts from are planar.
   */
  boolean isPlanar() {
    return !founders.isEmpty()
        && founders.stream().allMatch(each -> Phenotype.of(each).anatomy().planar());
  }

  /**
   * Returns whether the library engine can simulate all stages.
   */
  boolean suitsLibrary() {
    return canSimulate(library());
  }

  private Word library() {
    return binder.catalog().get(WordKind.ENGINE, isPlanar() ? "jbox2d" : "ode4j");
  }

  private boolean canSimulate(Word word) {
    var engine = Arguments.of(word).create(Engine.class);
    return (engine.softMuscles() || !growsSoftMuscles)
        && founders.stream()
            .allMatch(each -> Scrutiny.refusal(engine, Phenotype.of(each).anatomy()).isEmpty());
  }
}
