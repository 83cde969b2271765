package org.tagmata.kernel;

/**
 * A symbolic condition in a {@link Formula}, with one truth value in each lane. Lanes cannot
 * branch, so a formula computes both cases and selects one by a mask.
 */
public final class Mask {
  public static final Mask ALWAYS = Num.ZERO.below(Num.ONE);
  public static final Mask NEVER = Num.ONE.below(Num.ZERO);

  final Num node;

  Mask(Num node) {
    this.node = node;
  }

  public Mask and(Mask other) {
    return new Mask(Num.node(FormulaOp.AND, node, other.node));
  }

  public Mask or(Mask other) {
    return new Mask(Num.node(FormulaOp.OR, node, other.node));
  }

  public Mask not() {
    return new Mask(Num.node(FormulaOp.NOT, node));
  }

  /** Returns the first number where the condition holds, and the second elsewhere. */
  public Num select(Num yes, Num no) {
    return Num.node(FormulaOp.SELECT, node, yes, no);
  }

  /** Returns the first vector where the condition holds, and the second elsewhere. */
  public Vec select(Vec yes, Vec no) {
    return Vec.of(i -> select(yes.get(i), no.get(i)));
  }

  /** Returns the first matrix where the condition holds, and the second elsewhere. */
  public Mat select(Mat yes, Mat no) {
    return Mat.of(i -> select(yes.column(i), no.column(i)));
  }

  /** Returns the first spatial vector where the condition holds, and the second elsewhere. */
  public SpatialVec select(SpatialVec yes, SpatialVec no) {
    return SpatialVec.of(i -> select(yes.get(i), no.get(i)));
  }

  /** Returns a number where the condition holds, and 0 elsewhere. */
  public Num keep(Num number) {
    return select(number, Num.ZERO);
  }

  /** Returns a vector where the condition holds, and zero elsewhere. */
  public Vec keep(Vec vector) {
    return select(vector, Vec.ZERO);
  }

  /** Returns 1 where the condition holds, and 0 elsewhere. */
  public Num toNumber() {
    return keep(Num.ONE);
  }
}
