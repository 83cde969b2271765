package org.tagmata.trial;

import java.util.Optional;
import org.tagmata.compiler.Phenotype;
import org.tagmata.core.catalog.Arguments;
import org.tagmata.core.catalog.Catalog;
import org.tagmata.core.catalog.WordKind;
import org.tagmata.core.engine.Engine;
import org.tagmata.core.search.Genotype;
import org.tagmata.trial.conditions.TrialConditions;
import org.tagmata.trial.internal.TrialEntrant;

/**
 * Moves a trial to its reference engine. A fast engine may name a reference: an independent engine
 * whose results it approximates, and which can check them.
 */
public final class ReferenceEngine {
  private ReferenceEngine() {}

  /**
   * Returns the same trial on the reference engine, if the current engine names one that can
   * simulate this creature. If a command has replaced the script's engine, the script's engine is
   * the reference, with its settings.
   *
   * @throws IllegalArgumentException if the named engine is not installed
   */
  public static Optional<TrialConditions> conditions(
      Genotype genotype, TrialConditions conditions) {
    return referenceFor(genotype, conditions)
        .filter(engine -> refusalBy(engine, genotype, conditions).isEmpty())
        .map(conditions::withEngine);
  }

  /**
   * Returns a clause that says why the reference engine cannot simulate this creature, if it
   * cannot.
   */
  public static Optional<String> refusal(Genotype genotype, TrialConditions conditions) {
    return referenceFor(genotype, conditions)
        .flatMap(engine -> refusalBy(engine, genotype, conditions));
  }

  private static Optional<String> refusalBy(
      Arguments engine, Genotype genotype, TrialConditions conditions) {
    return TrialEntrant.refusal(
        engine.create(Engine.class),
        engine.word(),
        Phenotype.of(genotype).anatomy(),
        conditions.rules().start());
  }

  private static Optional<Arguments> referenceFor(Genotype genotype, TrialConditions conditions) {
    var engine = conditions.engine();
    var replaced = conditions.replacedEngine();
    return name(genotype, engine)
        .map(
            name ->
                replaced != null
                    ? replaced
                    : Arguments.of(Catalog.installed().get(WordKind.ENGINE, name)))
        .map(reference -> copySettings(engine, reference));
  }

  /**
   * Returns the second engine's arguments with every setting of the first that it has a parameter
   * for and accepts.
   */
  public static Arguments copySettings(Arguments from, Arguments to) {
    var copied = to;
    for (var given : from.asMap().entrySet()) {
      var parameter = to.word().parameter(given.getKey()).orElse(null);
      var sourceParameter = from.word().parameter(given.getKey()).orElseThrow();
      if (parameter != null
          && parameter.type() == sourceParameter.type()
          && parameter.choices().equals(sourceParameter.choices())
          && (!(given.getValue() instanceof Double number) || parameter.range().contains(number))) {
        copied = copied.with(given.getKey(), given.getValue());
      }
    }
    return copied;
  }

  /** Returns the name of an engine's reference for this creature, if the engine has one. */
  public static Optional<String> name(Genotype genotype, Arguments engine) {
    return engine.create(Engine.class).reference(Phenotype.of(genotype).anatomy());
  }
}
