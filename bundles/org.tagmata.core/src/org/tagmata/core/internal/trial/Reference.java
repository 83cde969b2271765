package org.tagmata.core.internal.trial;

import java.util.Optional;
import org.tagmata.core.catalog.Arguments;
import org.tagmata.core.catalog.Catalog;
import org.tagmata.core.catalog.WordKind;
import org.tagmata.core.engine.Engine;
import org.tagmata.core.search.Genotype;

/**
 * Moves a trial to its reference engine. A fast engine may name a reference: an independent engine whose results it approximates, and which can check them.
 */
public final class Reference {
  private Reference() {}

  /**
   * Returns the same trial on the reference engine, if the current engine names one that can simulate this creature. If a command has replaced the script's engine, the script's engine is the reference, with its settings.
   * @throws IllegalArgumentException if the named engine is not installed
   */
  public static Optional<Conditions> conditions(Genotype genotype, Conditions conditions) {
    return engine(genotype, conditions)
        .filter(engine -> refusalBy(engine, genotype).isEmpty())
        .map(conditions::withEngine);
  }

  /**
   * Returns a clause that says why the reference engine cannot simulate this creature, if it cannot.
   */
  public static Optional<String> refusal(Genotype genotype, Conditions conditions) {
    return engine(genotype, conditions).flatMap(engine -> refusalBy(engine, genotype));
  }

  private static Optional<String> refusalBy(Arguments engine, Genotype genotype) {
    return Scrutiny.refusal(engine.create(Engine.class), Phenotype.of(genotype).anatomy())
        .map(why -> engine.word().name() + " cannot simulate it: " + why);
  }

  private static Optional<Arguments> engine(Genotype genotype, Conditions conditions) {
    var engine = conditions.engine();
    var replaced = conditions.replaced();
    return name(genotype, engine)
        .map(
            name ->
                replaced != null
                    ? replaced
                    : Arguments.of(Catalog.installed().get(WordKind.ENGINE, name)))
        .map(reference -> carry(engine, reference));
  }

  /**
   * Returns the second engine's arguments with every setting of the first that it has a parameter for and accepts.
   */
  public static Arguments carry(Arguments from, Arguments to) {
    var carried = to;
    for (var given : from.asMap().entrySet()) {
      var parameter = to.word().parameter(given.getKey()).orElse(null);
      var own = from.word().parameter(given.getKey()).orElseThrow();
      if (parameter != null
          && parameter.type() == own.type()
          && parameter.choices().equals(own.choices())
          && (!(given.getValue() instanceof Double number) || parameter.range().contains(number))) {
        carried = carried.with(given.getKey(), given.getValue());
      }
    }
    return carried;
  }

  /**
   * Returns the name of an engine's reference for this creature, if the engine has one.
   */
  public static Optional<String> name(Genotype genotype, Arguments engine) {
    return engine.create(Engine.class).reference(Phenotype.of(genotype).anatomy());
  }
}
