package org.tagmata.evolution.internal.structure;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.tagmata.compiler.Phenotype;
import org.tagmata.core.math.RandomStream;
import org.tagmata.core.search.Genotype;
import org.tagmata.core.search.Repertoire;

/**
 * Mutates and recombines the structure of creatures, after Sims (1994). Each method tries random
 * changes until one gives a child that is valid, new and within the {@link OffspringLimits}, and
 * returns the parent if none does.
 *
 * @param repertoire the words and limits that the stage allows
 * @param bodyEvolves whether segments, joints and muscles may change
 * @param wiringEvolves whether neurons and wires may change
 */
public record StructuralVariation(
    Repertoire repertoire, boolean bodyEvolves, boolean wiringEvolves) {
  private static final int MAX_ATTEMPTS = 20;
  private static final List<BodyMutation> GROWTH_MUTATIONS =
      List.of(BodyMutation.ADD_SEGMENT, BodyMutation.ADD_JOINT, BodyMutation.ADD_RECURSION);

  /** Applies one structural mutation, and after each a further one with a probability of 20%. */
  public Genotype mutate(Genotype parent, RandomStream random) {
    var mutations = new ArrayList<StructuralMutation>();
    mutations.addAll(bodyEvolves ? List.of(BodyMutation.values()) : List.of());
    mutations.addAll(wiringEvolves ? List.of(WiringMutation.values()) : List.of());
    var child = parent;
    do {
      child =
          tryChange(
              child,
              random,
              draft -> StructuralMutation.pickByWeight(mutations, random).apply(draft));
    } while (random.chance(0.2));
    return child;
  }

  /**
   * Returns a random creature with the founder's name and settings, made from a new trunk by a few
   * growth mutations.
   */
  public Genotype randomCreature(Genotype founder, RandomStream random) {
    var creature =
        tryChange(
            founder,
            random,
            draft -> {
              draft.segments().clear();
              new SegmentFactory(draft).add(true);
            });
    int steps = 1 + random.nextInt(4);
    for (int i = 0; i < steps || (i < MAX_ATTEMPTS && isRigid(creature)); i++) {
      creature =
          tryChange(
              creature,
              random,
              draft -> StructuralMutation.pickByWeight(GROWTH_MUTATIONS, random).apply(draft));
    }
    return creature;
  }

  /** Returns the founder with random wiring for the actuators of every joint. */
  public Genotype withRandomWiring(Genotype founder, RandomStream random) {
    return tryChange(
        founder, random, draft -> draft.joints().forEach(new ActuatorWiring(draft)::rewire));
  }

  public Genotype cross(Genotype first, Genotype second, RandomStream random) {
    return tryChange(first, random, draft -> new GraphCrossover(draft).cross(second.toCreature()));
  }

  public Genotype graft(Genotype first, Genotype second, RandomStream random) {
    return tryChange(first, random, draft -> new GraphCrossover(draft).graft(second.toCreature()));
  }

  private static boolean isRigid(Genotype creature) {
    return Phenotype.of(creature).anatomy().joints().isEmpty();
  }

  private Genotype tryChange(
      Genotype parent, RandomStream random, Consumer<OffspringDraft> change) {
    var parentPhenotype = OffspringLimits.tryGrow(parent);
    if (parentPhenotype == null) {
      return parent;
    }
    var limits = new OffspringLimits(repertoire, parentPhenotype);
    for (int i = 0; i < MAX_ATTEMPTS; i++) {
      var draft = new OffspringDraft(parentPhenotype, repertoire, wiringEvolves, random);
      try {
        change.accept(draft);
      } catch (OffspringDraft.NotApplicableException e) {
        continue;
      }
      var child = new DraftRepair(draft, bodyEvolves).repair(limits.maxParts(), limits::allowsBody);
      if (child != null
          && Phenotype.of(child).neuronCount() <= limits.maxNeurons()
          && !EcoreUtil.equals(draft.creature, parent.toCreature())) {
        return child;
      }
    }
    return parent;
  }
}
