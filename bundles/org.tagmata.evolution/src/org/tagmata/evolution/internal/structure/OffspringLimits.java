package org.tagmata.evolution.internal.structure;

import org.jspecify.annotations.Nullable;
import org.tagmata.compiler.BodyValidator;
import org.tagmata.compiler.Phenotype;
import org.tagmata.core.body.Anatomy;
import org.tagmata.core.body.Part;
import org.tagmata.core.failure.MalformedGenotypeException;
import org.tagmata.core.math.Vec3;
import org.tagmata.core.search.Genotype;
import org.tagmata.core.search.Repertoire;

/**
 * The limits on the size and complexity of a child. Where the parent already exceeds a limit of the
 * repertoire, the child may go as far as the parent and no further.
 */
public record OffspringLimits(Repertoire repertoire, Phenotype parent) {
  /**
   * The least thickness of a part, as a fraction of the greatest size of a body. Without it,
   * recursion would grow ever tinier parts.
   */
  private static final double MIN_THICKNESS_FRACTION = 0.01;

  /**
   * Returns whether a child grows into a body that is within the limits and does not overlap
   * itself.
   */
  public boolean allowsBody(Genotype child) {
    var phenotype = tryGrow(child);
    if (phenotype == null) {
      return false;
    }
    var parentBody = parent.anatomy();
    var body = phenotype.anatomy();
    return body.parts().size() <= maxParts()
        && (!body.joints().isEmpty() || parentBody.joints().isEmpty())
        && size(body) <= Math.max(repertoire.maxSize(), size(parentBody))
        && minThickness(body)
            >= Math.min(MIN_THICKNESS_FRACTION * repertoire.maxSize(), minThickness(parentBody))
        && (BodyValidator.selfIntersection(body) == null
            || BodyValidator.selfIntersection(parentBody) != null);
  }

  int maxParts() {
    return Math.max(repertoire.maxParts(), parent.anatomy().parts().size());
  }

  int maxNeurons() {
    return Math.max(repertoire.maxNeurons(), parent.neuronCount());
  }

  /** Returns the phenotype of a genotype, or null if its genes give no valid body. */
  public static @Nullable Phenotype tryGrow(Genotype genotype) {
    try {
      return Phenotype.of(genotype);
    } catch (MalformedGenotypeException e) {
      return null;
    }
  }

  private static double size(Anatomy anatomy) {
    return Math.max(anatomy.length(), anatomy.extent(Vec3.Z));
  }

  private static double minThickness(Anatomy anatomy) {
    return anatomy.parts().stream()
        .map(Part::half)
        .mapToDouble(half -> 2 * Math.min(half.x(), Math.min(half.y(), half.z())))
        .min()
        .orElseThrow();
  }
}
