package org.tagmata.physics.lanes.internal.dynamics;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.tagmata.kernel.Formula;
import org.tagmata.kernel.FormulaTrace;
import org.tagmata.kernel.KernelCall;
import org.tagmata.kernel.LaneContext;
import org.tagmata.kernel.LaneLayout;
import org.tagmata.kernel.LaneLayout.SpatialField;
import org.tagmata.kernel.LaneTable;

/**
 * The off-diagonal blocks of the linear system that join two links which are not parent and child,
 * as a contact between them does. Eliminating a link hands its couplings on to its parent, until
 * both ends meet at a common ancestor. So a contact costs time in proportion to the loop that it
 * closes. Of two links, the "higher" is the one with the greater index.
 *
 * <p>A coupling that only another lane needs is all zeros in this one, and changes none of its
 * bits.
 */
public final class LinkCouplings {
  private static final LaneLayout LAYOUT = new LaneLayout();

  /** The block, which maps the twist of the lower link to a momentum of the higher. */
  public static final SpatialMatrix.SpatialMatrixFields BLOCK =
      new SpatialMatrix.SpatialMatrixFields(LAYOUT, false);

  /** The row of the block that belongs to the higher link's axis. */
  private static final SpatialField ROW = LAYOUT.spatial();

  private static final Formula ELIMINATE =
      new Formula("EliminateCoupling", LinkCouplings::eliminateAxis);
  private static final Formula PASS = new Formula("PassCoupling", trace -> pass(trace, false));
  private static final Formula PASS_BACK =
      new Formula("PassCouplingBack", trace -> pass(trace, true));
  private static final Formula CLOSE = new Formula("CloseLoop", LinkCouplings::close);
  private static final Formula FILL = new Formula("FillCoupling", LinkCouplings::fill);
  private static final Formula CLEAR =
      new Formula("ClearCoupling", trace -> BLOCK.set(trace.next(), SpatialMatrix.ZERO));
  private static final Formula LOAD = new Formula("CouplingLoad", LinkCouplings::load);

  private final LaneContext lanes;
  private final List<Link> links;

  /**
   * The couplings, by the higher and then the lower index. Each is created when it is first needed.
   */
  private final @Nullable Coupling[][] couplings;

  /** For each link, the lower links that it is coupled to in this iteration. */
  private final BitSet[] active;

  private final class Coupling {
    final LaneTable table = lanes.table(LAYOUT);
    final KernelCall eliminate;
    final KernelCall load;
    final KernelCall clear;
    @Nullable KernelCall pass;

    /**
     * The calls that add fill-in, by the index of a still lower link that the same higher one is
     * coupled to.
     */
    final @Nullable KernelCall[] fills;

    Coupling(Link high, Link low) {
      eliminate = lanes.call(ELIMINATE, table, high.table, high.axis, low.table);
      load = lanes.call(LOAD, table, high.axis, low.table);
      clear = lanes.call(CLEAR, table);
      fills = new KernelCall[low.index];
    }
  }

  LinkCouplings(LaneContext lanes, List<Link> links) {
    this.lanes = lanes;
    this.links = links;
    couplings = new Coupling[links.size()][0];
    active = new BitSet[links.size()];
    Arrays.setAll(active, BitSet::new);
  }

  /**
   * Returns the table of the coupling between two links, which then takes part in the next solve.
   * It is the same table each time, and starts each iteration at zero.
   */
  public LaneTable open(int high, int low) {
    var coupling = coupling(high, low);
    if (!active[high].get(low)) {
      active[high].set(low);
      coupling.clear.run();
    }
    return coupling.table;
  }

  /** Hands on the couplings of a link that has just been eliminated. */
  void eliminate(int high) {
    var lows = active[high];
    for (int low = lows.nextSetBit(0); low >= 0; low = lows.nextSetBit(low + 1)) {
      var coupling = coupling(high, low);
      coupling.eliminate.run();
      passToParent(coupling, Objects.requireNonNull(links.get(high).parent), low);
      for (int lower = lows.nextSetBit(0); lower < low; lower = lows.nextSetBit(lower + 1)) {
        var between = open(low, lower);
        var fill = coupling.fills[lower];
        if (fill == null) {
          var other = coupling(high, lower).table;
          fill = lanes.call(FILL, between, coupling.table, other, links.get(high).axis);
          coupling.fills[lower] = fill;
        }
        fill.run();
      }
    }
  }

  /** Adds the load of a link's couplings to its axis, once the lower links have been solved. */
  void substitute(int high) {
    var lows = active[high];
    for (int low = lows.nextSetBit(0); low >= 0; low = lows.nextSetBit(low + 1)) {
      coupling(high, low).load.run();
    }
    lows.clear();
  }

  private void passToParent(Coupling coupling, Link parent, int low) {
    if (parent.isStatic()) {
      return;
    }
    int above = parent.index;
    var target = above == low ? parent.table : open(Math.max(above, low), Math.min(above, low));
    if (coupling.pass == null) {
      coupling.pass =
          lanes.call(above == low ? CLOSE : above > low ? PASS : PASS_BACK, coupling.table, target);
    }
    coupling.pass.run();
  }

  private Coupling coupling(int high, int low) {
    if (couplings[high].length == 0) {
      couplings[high] = new Coupling[high];
    }
    var coupling = couplings[high][low];
    if (coupling == null) {
      coupling = new Coupling(links.get(high), links.get(low));
      couplings[high][low] = coupling;
    }
    return coupling;
  }

  /** Takes the higher link's axis out of the block, and moves the block to that link's parent. */
  private static void eliminateAxis(FormulaTrace trace) {
    var coupling = trace.next();
    var high = trace.next();
    var axis = trace.next();
    var low = trace.next();
    var block = BLOCK.get(coupling);
    var row = block.transposed().times(high.get(Link.MOTION));
    var yielding = row.times(axis.get(JointAxis.COMPLIANCE).negate());
    coupling.set(ROW, row);
    low.add(Link.ADDED_MOMENTUM, row.times(axis.get(JointAxis.FREE_SPEED).negate()));
    Link.ADDED_INERTIA.add(low, SpatialMatrix.outer(row, yielding));
    var rest = block.plus(SpatialMatrix.outer(high.get(Link.PROJECTED_INERTIA), yielding));
    BLOCK.set(coupling, rest.wrenchesFrom(high.get(Link.SHIFT)));
  }

  private static void pass(FormulaTrace trace, boolean transposed) {
    var block = BLOCK.get(trace.next());
    BLOCK.add(trace.next(), transposed ? block.transposed() : block);
  }

  private static void close(FormulaTrace trace) {
    var block = BLOCK.get(trace.next());
    Link.ADDED_INERTIA.add(trace.next(), block.plus(block.transposed()));
  }

  /** Adds the fill-in between two links that were both coupled to an eliminated one. */
  private static void fill(FormulaTrace trace) {
    var between = trace.next();
    var higher = trace.next().get(ROW);
    var lower = trace.next().get(ROW);
    var compliance = trace.next().get(JointAxis.COMPLIANCE);
    BLOCK.add(between, SpatialMatrix.outer(higher.times(compliance.negate()), lower));
  }

  private static void load(FormulaTrace trace) {
    var row = trace.next().get(ROW);
    var axis = trace.next();
    axis.add(JointAxis.COUPLED_LOAD, row.dot(trace.next().get(Link.TWIST)));
  }
}
