package org.tagmata.physics.lanes.internal.dynamics;

import java.util.Arrays;
import java.util.BitSet;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.tagmata.kernel.KernelCall;
import org.tagmata.kernel.LaneContext;
import org.tagmata.kernel.LaneTable;

/**
 * The {@link Coupling}s of a world. Eliminating a link hands its couplings on to its parent, until
 * both ends meet at a common ancestor. So a contact costs time in proportion to the loop that it
 * closes.
 */
public final class LinkCouplings {
  /** A block of zeros, which is never written. */
  final LaneTable zeros;

  /** Takes the block of a coupling that is handed on to no other. */
  final LaneTable scratch;

  private final LaneContext lanes;

  /**
   * The couplings, by the higher and then the lower index. Each is created when it is first needed.
   */
  private final @Nullable Coupling[][] couplings;

  /** For each link, the lower links that it is coupled to in this iteration. */
  private final BitSet[] lowerLinks;

  LinkCouplings(LaneContext lanes, int links) {
    this.lanes = lanes;
    zeros = lanes.table(Coupling.LAYOUT);
    scratch = lanes.table(Coupling.LAYOUT);
    couplings = new Coupling[links][0];
    lowerLinks = new BitSet[links];
    Arrays.setAll(lowerLinks, BitSet::new);
  }

  /** Returns the coupling between two links, in either order. It is the same object each time. */
  public Coupling between(Link one, Link other) {
    if (one.index < other.index) {
      return between(other, one);
    }
    if (couplings[one.index].length == 0) {
      couplings[one.index] = new Coupling[one.index];
    }
    var coupling = couplings[one.index][other.index];
    if (coupling == null) {
      coupling = new Coupling(this, lanes, one, other);
      couplings[one.index][other.index] = coupling;
    }
    return coupling;
  }

  /**
   * Makes a term's coupling take part in the coming solve, and returns the call that adds the term.
   * The caller runs it, so that the JIT learns which formula each place calls.
   */
  public KernelCall select(Coupling.Term term) {
    var lows = lowerLinks[term.high()];
    if (lows.get(term.low())) {
      return term.asFurther();
    }
    lows.set(term.low());
    return term.asFirst();
  }

  /** Hands on the couplings of a link that has just been eliminated. */
  void eliminate(int high) {
    var lows = lowerLinks[high];
    for (int low = lows.nextSetBit(0); low >= 0; low = lows.nextSetBit(low + 1)) {
      var coupling = existing(high, low);
      coupling.eliminate();
      for (int lower = lows.nextSetBit(0); lower < low; lower = lows.nextSetBit(lower + 1)) {
        select(coupling.fillWith(existing(high, lower))).run();
      }
    }
  }

  /** Adds the load of a link's couplings to its axis, once the lower links have been solved. */
  void substitute(int high) {
    var lows = lowerLinks[high];
    for (int low = lows.nextSetBit(0); low >= 0; low = lows.nextSetBit(low + 1)) {
      existing(high, low).load.run();
    }
    lows.clear();
  }

  private Coupling existing(int high, int low) {
    return Objects.requireNonNull(couplings[high][low]);
  }
}
