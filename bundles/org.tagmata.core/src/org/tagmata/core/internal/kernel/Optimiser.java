package org.tagmata.core.internal.kernel;

import java.util.Arrays;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Optimises the expression graph of a formula. It always eliminates common subexpressions, by hash-consing. For floats it also substitutes the {@link FloatApproximations}, folds constants, and fuses multiplications with additions. Folding zeros and ones is what reduces a 3D formula to a planar one.
 */
final class Optimiser {
  private final boolean folding;
  private final Map<Num, Num> rewritten = new IdentityHashMap<>();
  private final Map<Key, Num> known = new HashMap<>();
  private final Map<Num, Integer> uses = new IdentityHashMap<>();
  private final Map<Num, Num> fused = new IdentityHashMap<>();

  private record Key(Op op, List<Num> inputs, double constant, @Nullable Cell cell) {}

  private Optimiser(boolean folding) {
    this.folding = folding;
  }

  /**
   * Optimises a trace in place.
   */
  static void optimise(Trace trace, Target target) {
    var optimiser = new Optimiser(!target.isDouble());
    rewriteOutputs(trace, optimiser::simplify);
    trace.writes.entrySet().removeIf(write -> write.getKey().equals(write.getValue().cell));
    if (optimiser.folding) {
      rewriteOutputs(trace, optimiser::countUses);
      rewriteOutputs(trace, optimiser::fuse);
    }
  }

  private static void rewriteOutputs(Trace trace, UnaryOperator<Num> rewrite) {
    trace.writes.replaceAll((cell, value) -> rewrite.apply(value));
    if (trace.result != null) {
      trace.result = rewrite.apply(trace.result);
    }
  }

  private Num simplify(Num node) {
    var done = rewritten.get(node);
    if (done == null) {
      var inputs = new Num[node.inputs.size()];
      Arrays.setAll(inputs, i -> simplify(node.inputs.get(i)));
      done = inputs.length == 0 ? shared(node) : make(node.op, inputs);
      rewritten.put(node, done);
    }
    return done;
  }

  private Num shared(Num node) {
    var first =
        known.computeIfAbsent(new Key(node.op, node.inputs, node.constant, node.cell), k -> node);
    rewritten.put(first, first);
    return first;
  }

  private Num constant(double value) {
    return shared(Num.of(value + 0.0));
  }

  /**
   * Returns the simplest node for an operation whose inputs are already simplified.
   */
  private Num make(Op op, Num... inputs) {
    if (!folding) {
      return shared(Num.node(op, inputs));
    }
    var approximation = Approximations.of(op, List.of(inputs));
    var folded = approximation == null ? fold(op, inputs) : simplify(approximation);
    return folded == null ? shared(Num.node(op, inputs)) : folded;
  }

  private @Nullable Num fold(Op op, Num... inputs) {
    var a = inputs[0];
    var b = inputs[Math.min(1, inputs.length - 1)];
    boolean constants = a.op == Op.CONSTANT && b.op == Op.CONSTANT;
    return switch (op) {
      case ADD -> constants ? constant((float) a.constant + (float) b.constant) : foldSum(a, b);
      case SUB -> foldDifference(a, b, constants);
      case MUL -> constants ? constant(a.constant * b.constant) : foldProduct(a, b);
      case DIV -> a.is(0) ? a : b.op == Op.CONSTANT ? times(a, 1 / b.constant) : null;
      case NEG -> constants ? constant(-a.constant) : a.op == Op.NEG ? a.inputs.get(0) : null;
      case ABS -> constants ? constant(Math.abs(a.constant)) : null;
      case SQRT -> isSquare(a) ? make(Op.ABS, a.inputs.get(0)) : null;
      case SELECT -> foldSelection(a, b, inputs[2]);
      case AND -> isAlways(a, true) || isAlways(b, false) ? b : isDecided(a, b) ? a : null;
      case OR -> isAlways(a, false) || isAlways(b, true) ? b : isDecided(a, b) ? a : null;
      case NOT -> a.op == Op.NOT ? a.inputs.get(0) : null;
      default -> null;
    };
  }

  private Num times(Num a, double factor) {
    return make(Op.MUL, a, constant(factor));
  }

  private @Nullable Num foldSum(Num a, Num b) {
    if (a.is(0) || b.is(0)) {
      return a.is(0) ? b : a;
    } else if (b.op == Op.NEG) {
      return make(Op.SUB, a, b.inputs.get(0));
    }
    return a.op == Op.NEG ? make(Op.SUB, b, a.inputs.get(0)) : null;
  }

  private @Nullable Num foldDifference(Num a, Num b, boolean constants) {
    if (constants) {
      return constant((float) a.constant - (float) b.constant);
    } else if (a.is(0) || b.is(0)) {
      return a.is(0) ? make(Op.NEG, b) : a;
    }
    return b.op == Op.NEG ? make(Op.ADD, a, b.inputs.get(0)) : null;
  }

  private @Nullable Num foldProduct(Num a, Num b) {
    if (a.is(0) || b.is(0)) {
      return constant(0);
    } else if (a.is(1) || b.is(1)) {
      return a.is(1) ? b : a;
    } else if (a.op == Op.NEG || a.is(-1)) {
      return make(Op.NEG, make(Op.MUL, make(Op.NEG, a), b));
    } else if (b.op == Op.NEG || b.is(-1)) {
      return make(Op.NEG, make(Op.MUL, a, make(Op.NEG, b)));
    }
    return known.get(new Key(Op.MUL, List.of(b, a), 0, null));
  }

  private @Nullable Num foldSelection(Num condition, Num yes, Num no) {
    if (yes.equals(no) || isAlways(condition, true)) {
      return yes;
    } else if (isAlways(condition, false)) {
      return no;
    }
    return condition.op == Op.NOT ? make(Op.SELECT, condition.inputs.get(0), no, yes) : null;
  }

  private static boolean isSquare(Num node) {
    return node.op == Op.MUL && node.inputs.get(0).equals(node.inputs.get(1));
  }

  private static boolean isDecided(Num a, Num b) {
    return isAlways(a, true) || isAlways(a, false) || isAlways(b, true) || isAlways(b, false);
  }

  private static boolean isAlways(Num condition, boolean value) {
    if (condition.op == Op.NOT) {
      return isAlways(condition.inputs.get(0), !value);
    }
    var a = condition.inputs.get(0);
    var b = condition.inputs.get(1);
    return condition.op == Op.LESS
        && a.op == Op.CONSTANT
        && b.op == Op.CONSTANT
        && a.constant < b.constant == value;
  }

  private Num countUses(Num node) {
    if (uses.merge(node, 1, Integer::sum) == 1) {
      node.inputs.forEach(this::countUses);
    }
    return node;
  }

  private Num fuse(Num node) {
    var done = fused.get(node);
    if (done == null) {
      done = node.inputs.isEmpty() ? node : fuseOperation(node);
      fused.put(node, done);
    }
    return done;
  }

  private Num fuseOperation(Num node) {
    if (node.op == Op.ADD || node.op == Op.SUB) {
      for (int side = 1; side >= 0; side--) {
        var product = node.inputs.get(side);
        if (product.op == Op.MUL && uses.getOrDefault(product, 0) == 1) {
          var fusion = fuseProduct(node.op, side, product, fuse(node.inputs.get(1 - side)));
          if (fusion != null) {
            return fusion;
          }
        }
      }
    }
    return Num.node(node.op, node.inputs.stream().map(this::fuse).toArray(Num[]::new));
  }

  /**
   * Returns a sum or difference with a product as one fused multiply-add, or null if that would not pay. Java has no fused multiply-subtract, so a subtracted product is fused only if one of its factors is used often enough to pay for negating it once.
   */
  private @Nullable Num fuseProduct(Op op, int side, Num product, Num other) {
    var a = product.inputs.get(0);
    var b = product.inputs.get(1);
    if (op == Op.ADD) {
      return Num.node(Op.FMA, fuse(a), fuse(b), other);
    }
    boolean swap = b.op == Op.CONSTANT || uses.getOrDefault(b, 0) > uses.getOrDefault(a, 0);
    var common = swap ? b : a;
    return side == 1 && (common.op == Op.CONSTANT || uses.getOrDefault(common, 0) >= 3)
        ? Num.node(Op.FMA, negated(fuse(common)), fuse(swap ? a : b), other)
        : null;
  }

  private Num negated(Num node) {
    return node.op == Op.CONSTANT ? constant(-node.constant) : shared(Num.node(Op.NEG, node));
  }
}
