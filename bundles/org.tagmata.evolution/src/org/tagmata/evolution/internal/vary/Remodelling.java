package org.tagmata.evolution.internal.vary;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.tagmata.core.internal.trial.Phenotype;
import org.tagmata.core.math.RandomStream;
import org.tagmata.core.search.Genotype;
import org.tagmata.core.search.Repertoire;

/**
 * Mutates and recombines the structure of creatures, after Sims (1994). Each method tries random changes until one gives a child that is valid, new and within the {@link OffspringLimits}, and returns the parent if none does.
 * @param repertoire the words and limits that the stage allows
 * @param bodyEvolves whether segments, joints and muscles may change
 * @param wiringEvolves whether neurons and wires may change
 */
public record Remodelling(Repertoire repertoire, boolean body, boolean wiring) {
  private static final int ATTEMPTS = 20;
  private static final List<BodyStep> GROWTH =
      List.of(BodyStep.ADD_SEGMENT, BodyStep.ADD_JOINT, BodyStep.RECURSE);

  /**
   * Applies one structural mutation, and after each a further one with a probability of 20%.
   */
  public Genotype mutate(Genotype parent, RandomStream random) {
    var edits = new ArrayList<Edit>();
    edits.addAll(body ? List.of(BodyStep.values()) : List.of());
    edits.addAll(wiring ? List.of(WiringStep.values()) : List.of());
    var child = parent;
    do {
      child = attempt(child, random, draft -> Edit.draw(edits, random).apply(draft));
    } while (random.chance(0.2));
    return child;
  }

  /**
   * Returns a random creature with the founder's name and settings, made from a new trunk by a few growth mutations.
   */
  public Genotype invent(Genotype founder, RandomStream random) {
    var creature =
        attempt(
            founder,
            random,
            draft -> {
              draft.segments().clear();
              new Segments(draft).add(true);
            });
    int steps = 1 + random.nextInt(4);
    for (int i = 0; i < steps || (i < ATTEMPTS && isRigid(creature)); i++) {
      creature = attempt(creature, random, draft -> Edit.draw(GROWTH, random).apply(draft));
    }
    return creature;
  }

  /**
   * Returns the founder with random wiring for the actuators of every joint.
   */
  public Genotype animate(Genotype founder, RandomStream random) {
    return attempt(founder, random, draft -> draft.joints().forEach(new Drives(draft)::renew));
  }

  public Genotype cross(Genotype first, Genotype second, RandomStream random) {
    return attempt(first, random, draft -> new Mating(draft).cross(second.toCreature()));
  }

  public Genotype graft(Genotype first, Genotype second, RandomStream random) {
    return attempt(first, random, draft -> new Mating(draft).graft(second.toCreature()));
  }

  private static boolean isRigid(Genotype creature) {
    return Phenotype.of(creature).anatomy().joints().isEmpty();
  }

  private Genotype attempt(Genotype parent, RandomStream random, Consumer<Draft> change) {
    var grown = Bounds.grown(parent);
    if (grown == null) {
      return parent;
    }
    var bounds = new Bounds(repertoire, grown);
    for (int i = 0; i < ATTEMPTS; i++) {
      var draft = new Draft(grown, repertoire, wiring, random);
      try {
        change.accept(draft);
      } catch (Draft.Unfit e) {
        continue;
      }
      var child = new Pruning(draft, body).finish(bounds.mostParts(), bounds::admitBody);
      if (child != null
          && Phenotype.of(child).neurons() <= bounds.mostNeurons()
          && !EcoreUtil.equals(draft.creature, parent.toCreature())) {
        return child;
      }
    }
    return parent;
  }
}
