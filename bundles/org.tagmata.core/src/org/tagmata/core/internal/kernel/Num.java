package org.tagmata.core.internal.kernel;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A symbolic number in a {@link Formula}, which stands for one value in each lane. Its methods compute nothing: each adds a node to the formula's expression graph.
 */
public final class Num {
  public static final Num ZERO = of(0);
  public static final Num ONE = of(1);

  final Op op;
  final List<Num> inputs;
  final double constant;

  /**
   * The field that this node reads if it is a load, and null for every other operation.
   */
  final @Nullable Cell cell;

  private Num(Op op, List<Num> inputs, double constant, @Nullable Cell cell) {
    this.op = op;
    this.inputs = inputs;
    this.constant = constant;
    this.cell = cell;
  }

  public static Num of(double constant) {
    return new Num(Op.CONSTANT, List.of(), constant, null);
  }

  static Num load(Cell cell) {
    return new Num(Op.LOAD, List.of(), 0, cell);
  }

  static Num node(Op op, Num... inputs) {
    return new Num(op, List.of(inputs), 0, null);
  }

  public Num plus(Num other) {
    return node(Op.ADD, this, other);
  }

  public Num plus(double other) {
    return plus(of(other));
  }

  public Num minus(Num other) {
    return node(Op.SUB, this, other);
  }

  public Num minus(double other) {
    return minus(of(other));
  }

  public Num times(Num other) {
    return node(Op.MUL, this, other);
  }

  public Num times(double other) {
    return times(of(other));
  }

  /**
   * Returns this number divided by another.
   */
  public Num over(Num other) {
    return node(Op.DIV, this, other);
  }

  public Num over(double other) {
    return over(of(other));
  }

  public Num reciprocal() {
    return ONE.over(this);
  }

  public Num square() {
    return times(this);
  }

  public Num negate() {
    return node(Op.NEG, this);
  }

  public Num abs() {
    return node(Op.ABS, this);
  }

  public Num sqrt() {
    return node(Op.SQRT, this);
  }

  /** Returns the lesser number, or NaN if this one is NaN. */
  public Num min(Num other) {
    return node(Op.MIN, this, other);
  }

  public Num min(double other) {
    return min(of(other));
  }

  /** Returns the greater number, or NaN if this one is NaN. */
  public Num max(Num other) {
    return node(Op.MAX, this, other);
  }

  public Num max(double other) {
    return max(of(other));
  }

  /**
   * Returns this number limited to the range between two bounds. NaN stays NaN.
   */
  public Num clamp(Num low, Num high) {
    return below(low).select(low, above(high).select(high, this));
  }

  public Num clamp(double low, double high) {
    return clamp(of(low), of(high));
  }

  /** Returns the nearest whole number. */
  public Num rint() {
    return node(Op.RINT, this);
  }

  public Num floor() {
    return node(Op.FLOOR, this);
  }

  public Num signum() {
    return node(Op.SIGNUM, this);
  }

  /** Returns -1 for a negative number, and 1 for any other. */
  public Num side() {
    return below(0).select(of(-1), ONE);
  }

  /**
   * Returns the equivalent of this angle between -π and π.
   */
  public Num wrapped() {
    return minus(over(2 * Math.PI).rint().times(2 * Math.PI));
  }

  public Num sin() {
    return node(Op.SIN, this);
  }

  public Num cos() {
    return node(Op.COS, this);
  }

  public Num asin() {
    return node(Op.ASIN, this);
  }

  public Num atan() {
    return node(Op.ATAN, this);
  }

  /**
   * Returns the polar angle of the point whose y is this number and whose x is the argument.
   */
  public Num atan2(Num x) {
    return node(Op.ATAN2, this, x);
  }

  public Num exp() {
    return node(Op.EXP, this);
  }

  public Num log() {
    return node(Op.LOG, this);
  }

  public Mask below(Num other) {
    return new Mask(node(Op.LESS, this, other));
  }

  public Mask below(double other) {
    return below(of(other));
  }

  public Mask above(Num other) {
    return other.below(this);
  }

  public Mask above(double other) {
    return above(of(other));
  }

  public Mask equalTo(Num other) {
    return new Mask(node(Op.EQUAL, this, other));
  }

  public Mask equalTo(double other) {
    return equalTo(of(other));
  }

  boolean is(double value) {
    return op == Op.CONSTANT && constant == value;
  }
}
