package org.tagmata.experiment.internal;

import java.util.List;
import org.tagmata.compiler.GenotypeCompiler;
import org.tagmata.core.catalog.Catalog;
import org.tagmata.core.search.Aspect;
import org.tagmata.core.search.Genotype;
import org.tagmata.model.EvolveClause;
import org.tagmata.model.Experiment;
import org.tagmata.model.ModelFactory;
import org.tagmata.model.value.Quantity;

/**
 * Makes the founder of an experiment that names no creature. It is a single ball, which variation
 * replaces with random bodies.
 */
public final class PlaceholderCreature {
  private static final double RADIUS = 0.1;

  private PlaceholderCreature() {}

  /**
   * Returns whether an experiment's first stage evolves the body, and so needs no creature to start
   * from.
   */
  public static boolean isEnoughFor(Experiment experiment) {
    var stages = experiment.getStages();
    var firstStageClauses = stages.isEmpty() ? experiment.getClauses() : stages.get(0).getClauses();
    return new StageClauses(firstStageClauses, experiment.getClauses())
        .first(EvolveClause.class)
        .map(evolve -> List.copyOf(evolve.getAspects()))
        .orElse(List.of())
        .contains(Aspect.BODY.label());
  }

  static Genotype create(String name, Catalog catalog) {
    var factory = ModelFactory.eINSTANCE;
    var radius = factory.createLiteral();
    radius.setValue(Quantity.of(RADIUS));
    var argument = factory.createArgument();
    argument.setValue(radius);
    var shape = factory.createShape();
    shape.setCall(factory.createCall());
    shape.getCall().setName("sphere");
    shape.getCall().getArguments().add(argument);
    var segment = factory.createSegment();
    segment.setName("body");
    segment.getShapes().add(shape);
    var creature = factory.createCreature();
    creature.setName(name);
    creature.getSegments().add(segment);
    return GenotypeCompiler.compile(creature, catalog).orThrow();
  }
}
