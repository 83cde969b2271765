package org.tagmata.evolution.internal.vary;

import org.jspecify.annotations.Nullable;
import org.tagmata.core.body.Anatomy;
import org.tagmata.core.body.Part;
import org.tagmata.core.internal.check.Malformed;
import org.tagmata.core.internal.trial.Phenotype;
import org.tagmata.core.internal.trial.Scrutiny;
import org.tagmata.core.math.Vec3;
import org.tagmata.core.search.Genotype;
import org.tagmata.core.search.Repertoire;

/**
 * The limits on the size and complexity of a child. Where the parent already exceeds a limit of the repertoire, the child may go as far as the parent and no further.
 */
public record Bounds(Repertoire repertoire, Phenotype parent) {
  /**
   * The least thickness of a part, as a fraction of the greatest size of a body. Without it, recursion would grow ever tinier parts.
   */
  private static final double THINNEST = 0.01;

  /**
   * Returns whether a child grows into a body that is within the limits and does not overlap itself.
   */
  public boolean admitBody(Genotype child) {
    var grown = grown(child);
    if (grown == null) {
      return false;
    }
    var old = parent.anatomy();
    var body = grown.anatomy();
    return body.parts().size() <= mostParts()
        && (!body.joints().isEmpty() || old.joints().isEmpty())
        && size(body) <= Math.max(repertoire.maxSize(), size(old))
        && thinnest(body) >= Math.min(THINNEST * repertoire.maxSize(), thinnest(old))
        && (Scrutiny.overlap(body) == null || Scrutiny.overlap(old) != null);
  }

  int mostParts() {
    return Math.max(repertoire.maxParts(), parent.anatomy().parts().size());
  }

  int mostNeurons() {
    return Math.max(repertoire.maxNeurons(), parent.neurons());
  }

  /**
   * Returns the phenotype of a genotype, or null if its genes give no valid body.
   */
  public static @Nullable Phenotype grown(Genotype genotype) {
    try {
      return Phenotype.of(genotype);
    } catch (Malformed e) {
      return null;
    }
  }

  private static double size(Anatomy anatomy) {
    return Math.max(anatomy.length(), anatomy.extent(Vec3.Z));
  }

  private static double thinnest(Anatomy anatomy) {
    return anatomy.parts().stream()
        .map(Part::half)
        .mapToDouble(half -> 2 * Math.min(half.x(), Math.min(half.y(), half.z())))
        .min()
        .orElseThrow();
  }
}
