package org.tagmata.physics.lanes.internal.dynamics;

import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.tagmata.kernel.Formula;
import org.tagmata.kernel.FormulaTrace;
import org.tagmata.kernel.KernelCall;
import org.tagmata.kernel.LaneContext;
import org.tagmata.kernel.LaneLayout;
import org.tagmata.kernel.LaneLayout.SpatialField;
import org.tagmata.kernel.LaneTable;

/**
 * An off-diagonal block of the linear system. It joins two links which are not parent and child, as
 * a contact between them does. Of the two, the "higher" is the one with the greater index, and the
 * block maps the twist of the lower to a momentum of the higher.
 *
 * <p>A coupling that only another lane needs is all zeros in this one, and changes none of its
 * bits.
 */
public final class Coupling {
  static final LaneLayout LAYOUT = new LaneLayout();
  private static final SpatialMatrix.SpatialMatrixFields BLOCK =
      new SpatialMatrix.SpatialMatrixFields(LAYOUT, false);

  /** The row of the block that belongs to the higher link's axis. */
  private static final SpatialField ROW = LAYOUT.spatial();

  private static final Formula ELIMINATE =
      new Formula("EliminateCoupling", trace -> eliminate(trace, false));
  private static final Formula ELIMINATE_AND_TRANSPOSE =
      new Formula("EliminateCouplingBack", trace -> eliminate(trace, true));
  private static final Formula CLOSE = new Formula("CloseLoop", Coupling::close);
  private static final Formula FILL = new Formula("FillCoupling", Coupling::fill);
  private static final Formula LOAD = new Formula("CouplingLoad", Coupling::load);

  /** The call that adds this block's load to the higher axis, once the lower link is solved. */
  final KernelCall load;

  private final Link high;
  private final Link low;
  private final LinkCouplings all;
  private final LaneContext lanes;
  private final LaneTable table;

  /** The term that elimination hands on to the coupling of the higher link's parent, if any. */
  private final @Nullable Term handOn;

  /** The calls that eliminate a block which is handed on to no other coupling. */
  private final KernelCall[] lastCalls;

  /** The fill-in, by the index of a still lower link that the higher one is also coupled to. */
  private final @Nullable Term[] fills;

  /**
   * A formula that adds to a block, bound twice. A block is never cleared: its first term starts
   * from a table of zeros instead.
   */
  public record Term(int high, int low, KernelCall asFirst, KernelCall asFurther) {}

  Coupling(LinkCouplings all, LaneContext lanes, Link high, Link low) {
    this.all = all;
    this.lanes = lanes;
    this.high = high;
    this.low = low;
    table = lanes.table(LAYOUT);
    load = lanes.call(LOAD, table, high.axis, low.table);
    fills = new Term[low.index];
    var parent = Objects.requireNonNull(high.parent);
    if (parent.isStatic() || parent.equals(low)) {
      handOn = null;
      var eliminate =
          lanes.call(ELIMINATE, all.zeros, all.scratch, table, high.table, high.axis, low.table);
      lastCalls =
          parent.isStatic()
              ? new KernelCall[] {eliminate}
              : new KernelCall[] {eliminate, lanes.call(CLOSE, all.scratch, low.table)};
    } else {
      lastCalls = new KernelCall[0];
      var formula = parent.index > low.index ? ELIMINATE : ELIMINATE_AND_TRANSPOSE;
      handOn = all.between(parent, low).term(formula, table, high.table, high.axis, low.table);
    }
  }

  /** Binds a formula that begins with {@link #beginTerm}, and then takes the given tables. */
  public Term term(Formula formula, LaneTable... others) {
    var operands = new LaneTable[others.length + 2];
    System.arraycopy(others, 0, operands, 2, others.length);
    operands[0] = all.zeros;
    operands[1] = table;
    var asFirst = lanes.call(formula, operands);
    operands[0] = table;
    return new Term(high.index, low.index, asFirst, lanes.call(formula, operands));
  }

  /**
   * Declares the first two operands of a {@link Term}, and returns what adds a matrix to the block.
   */
  public static Consumer<SpatialMatrix> beginTerm(FormulaTrace trace) {
    return beginTerm(trace, BLOCK);
  }

  private static Consumer<SpatialMatrix> beginTerm(
      FormulaTrace trace, SpatialMatrix.SpatialMatrixFields block) {
    var before = block.get(trace.next());
    var after = trace.next();
    return term -> block.set(after, before.plus(term));
  }

  /** Takes the higher link's axis out of this block, and hands the rest on. */
  void eliminate() {
    if (handOn == null) {
      KernelCall.run(lastCalls);
    } else {
      all.select(handOn).run();
    }
  }

  /**
   * Returns the fill-in with another coupling of the higher link, whose lower link is lower still.
   */
  Term fillWith(Coupling other) {
    var fill = fills[other.low.index];
    if (fill == null) {
      fill = all.between(low, other.low).term(FILL, table, other.table, high.axis);
      fills[other.low.index] = fill;
    }
    return fill;
  }

  /**
   * Eliminates the higher link's axis, and adds the rest of the block to that of the link's parent.
   *
   * @param transposed whether the parent is the lower link of its own block
   */
  private static void eliminate(FormulaTrace trace, boolean transposed) {
    var addToNext = beginTerm(trace, transposed ? BLOCK.transposed() : BLOCK);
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
    addToNext.accept(rest.wrenchesFrom(high.get(Link.SHIFT)));
  }

  /** Adds a block whose two links have become one to the inertia of that link. */
  private static void close(FormulaTrace trace) {
    var block = BLOCK.get(trace.next());
    Link.ADDED_INERTIA.add(trace.next(), block.plus(block.transposed()));
  }

  /** Adds the fill-in between two links that were both coupled to an eliminated one. */
  private static void fill(FormulaTrace trace) {
    var addToBlock = beginTerm(trace);
    var higher = trace.next().get(ROW);
    var lower = trace.next().get(ROW);
    var compliance = trace.next().get(JointAxis.COMPLIANCE);
    addToBlock.accept(SpatialMatrix.outer(higher.times(compliance.negate()), lower));
  }

  private static void load(FormulaTrace trace) {
    var row = trace.next().get(ROW);
    var axis = trace.next();
    axis.add(JointAxis.COUPLED_LOAD, row.dot(trace.next().get(Link.TWIST)));
  }
}
