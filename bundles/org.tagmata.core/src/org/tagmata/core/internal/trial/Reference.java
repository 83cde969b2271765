package org.tagmata.core.internal.trial;

import java.util.Optional;
import org.tagmata.core.catalog.Arguments;
import org.tagmata.core.catalog.Catalog;
import org.tagmata.core.catalog.WordKind;
import org.tagmata.core.engine.Engine;
import org.tagmata.core.search.Genotype;

/** Moves a trial from an engine that is a stand-in to the engine that it stands in for. */
public final class Reference {
  private Reference() {}

  /**
   * The same trial on the reference engine, if the engine names one for this creature.
   *
   * @throws IllegalArgumentException if the one that it names is not installed
   */
  public static Optional<Conditions> conditions(Genotype genotype, Conditions conditions) {
    var engine = conditions.engine();
    return name(genotype, engine)
        .map(name -> Arguments.of(Catalog.installed().get(WordKind.ENGINE, name)))
        .map(reference -> conditions.withEngine(carry(engine, reference)));
  }

  /** Whether one of two engines stands in for the other with this creature. */
  public static boolean paired(Genotype genotype, Arguments one, Arguments other) {
    return name(genotype, one).filter(other.word().name()::equals).isPresent()
        || name(genotype, other).filter(one.word().name()::equals).isPresent();
  }

  /** Hands over each value that the other engine has a parameter for, and accepts. */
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

  private static Optional<String> name(Genotype genotype, Arguments engine) {
    return engine.create(Engine.class).reference(Phenotype.of(genotype).anatomy());
  }
}
