package org.tagmata.physics.lanes.internal.kernel;

/** A yes or no of each lane. Lanes cannot branch, so they compute both ways and pick. */
public final class Flag {
  /** Holds everywhere. It can only pick. */
  public static final Flag ALWAYS = new Flag(Num.ONE);

  final Num node;

  Flag(Num node) {
    this.node = node;
  }

  public Flag and(Flag other) {
    return new Flag(Num.node(Num.Op.AND, node, other.node));
  }

  public Flag or(Flag other) {
    return new Flag(Num.node(Num.Op.OR, node, other.node));
  }

  public Flag not() {
    return new Flag(node.op == Num.Op.NOT ? node.inputs.get(0) : Num.node(Num.Op.NOT, node));
  }

  /** The first where it holds, and the second elsewhere. */
  public Num pick(Num yes, Num no) {
    if (equals(ALWAYS) || yes.equals(no) || (yes.op == Num.Op.CONSTANT && no.is(yes.constant))) {
      return yes;
    }
    return node.op == Num.Op.NOT ? not().pick(no, yes) : Num.node(Num.Op.PICK, node, yes, no);
  }

  public Vec pick(Vec yes, Vec no) {
    return Vec.of(i -> pick(yes.get(i), no.get(i)));
  }

  /** A number where it holds, and 0 elsewhere. */
  public Num keep(Num number) {
    return pick(number, Num.ZERO);
  }

  public Vec keep(Vec vector) {
    return pick(vector, Vec.ZERO);
  }

  /** 1 or 0. */
  public Num count() {
    return keep(Num.ONE);
  }
}
