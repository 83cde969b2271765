package org.tagmata.physics.lanes.internal.kernel;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A number of each lane, as a node of a formula: its methods compute nothing, but note what a
 * kernel is to do. Zeros and ones fold away, so a formula written for space shrinks to the plane's.
 */
public final class Num {
  public static final Num ZERO = of(0);
  public static final Num ONE = of(1);

  /** Only operations that IEEE 754 defines to the bit, so that scalar and vector code agree. */
  enum Op {
    CONSTANT,
    LOAD,
    COPY,
    ADD,
    SUB,
    MUL,
    DIV,
    NEG,
    ABS,
    SQRT,
    /** Of a flag, the number where it holds, and the number elsewhere. */
    PICK,
    LESS,
    AND,
    OR,
    NOT;

    boolean isFlag() {
      return compareTo(LESS) >= 0;
    }
  }

  final Op op;
  final List<Num> inputs;
  final double constant;

  /** Where a load reads. */
  final @Nullable Cell cell;

  /** One field of one of a kernel's operands. */
  record Cell(int operand, int field) {}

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

  /** The sum. */
  public Num plus(Num other) {
    if (is(0) || other.is(0)) {
      return is(0) ? other : this;
    } else if (other.op == Op.NEG) {
      return minus(other.negate());
    }
    return op == Op.NEG ? other.minus(negate()) : node(Op.ADD, this, other);
  }

  public Num plus(double other) {
    return plus(of(other));
  }

  /** The difference. */
  public Num minus(Num other) {
    if (is(0) || other.is(0)) {
      return is(0) ? other.negate() : this;
    }
    return other.op == Op.NEG ? plus(other.negate()) : node(Op.SUB, this, other);
  }

  /** The product. */
  public Num times(Num other) {
    if (op == Op.CONSTANT && other.op == Op.CONSTANT) {
      return of(constant * other.constant);
    } else if (is(0) || other.is(0)) {
      return ZERO;
    } else if (is(1) || other.is(1)) {
      return is(1) ? other : this;
    } else if (op == Op.NEG || is(-1)) {
      return negate().times(other).negate();
    } else if (other.op == Op.NEG || other.is(-1)) {
      return times(other.negate()).negate();
    }
    return node(Op.MUL, this, other);
  }

  public Num times(double other) {
    return times(of(other));
  }

  public Num over(Num other) {
    return is(0) ? ZERO : node(Op.DIV, this, other);
  }

  /** Minus this. */
  public Num negate() {
    if (op == Op.CONSTANT) {
      return of(0 - constant);
    }
    return op == Op.NEG ? inputs.get(0) : node(Op.NEG, this);
  }

  public Num abs() {
    return is(0) ? ZERO : node(Op.ABS, this);
  }

  /** The square root, which of a square is the size. */
  public Num sqrt() {
    boolean square = op == Op.MUL && inputs.get(0).equals(inputs.get(1));
    return square ? inputs.get(0).abs() : node(Op.SQRT, this);
  }

  public Flag below(Num other) {
    return new Flag(node(Op.LESS, this, other));
  }

  public Flag below(double other) {
    return below(of(other));
  }

  public Flag above(Num other) {
    return other.below(this);
  }

  public Flag above(double other) {
    return above(of(other));
  }

  public Num min(Num other) {
    return other.below(this).pick(other, this);
  }

  public Num max(Num other) {
    return below(other).pick(other, this);
  }

  public Num max(double other) {
    return max(of(other));
  }

  public Num clamp(Num low, Num high) {
    return max(low).min(high);
  }

  /** The nearest whole number, by way of a sum that has no room for a fraction. */
  public Num rint() {
    var large = of(0x1.8p52);
    return plus(large).minus(large);
  }

  /** The angle of the point that has this height, to 1e-10. */
  public Num atan2(Num x) {
    var steep = x.abs().below(abs());
    var small = steep.pick(x.abs(), abs());
    var large = steep.pick(abs(), x.abs());
    var far = small.above(large.times(Math.sqrt(2) - 1));
    var tangent =
        far.pick(small.minus(large), small)
            .over(far.pick(small.plus(large), large).max(Double.MIN_NORMAL));
    var square = tangent.times(tangent);
    // The terms that add and those that subtract, as two chains that run side by side.
    var fourth = square.times(square);
    var adding = ZERO;
    var subtracting = ZERO;
    for (int power = 21; power > 0; power -= 4) {
      adding = adding.times(fourth).plus(1.0 / power);
      subtracting = subtracting.times(fourth).plus(1.0 / (power + 2));
    }
    var series = adding.minus(subtracting.times(square));
    var angle = series.times(tangent).plus(far.keep(of(Math.PI / 4)));
    angle = steep.pick(of(Math.PI / 2).minus(angle), angle);
    angle = x.below(0).pick(of(Math.PI).minus(angle), angle);
    return below(0).pick(angle.negate(), angle);
  }

  boolean is(double value) {
    return op == Op.CONSTANT && constant == value;
  }
}
