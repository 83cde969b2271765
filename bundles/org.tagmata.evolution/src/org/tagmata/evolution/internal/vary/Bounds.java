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
 * The limits within which a child must stay. One whose parent is past a limit may not go further.
 */
public record Bounds(Repertoire repertoire, Phenotype parent) {
  /** The thinnest part, as a share of the greatest size. Recursion would otherwise grow dust. */
  private static final double THINNEST = 0.01;

  /** Whether a child grows, and its body is within the limits and does not overlap itself. */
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

  /** Null if its genes give no body. */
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
