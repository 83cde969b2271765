package org.tagmata.core.internal.kernel;

/** An operation in the expression graph of a formula. */
enum Op {
  CONSTANT,
  LOAD,
  COPY,

  // IEEE 754 defines these to the bit, so scalar and vector code agree on them.
  ADD,
  SUB,
  MUL,
  DIV,
  NEG,
  ABS,
  SQRT,
  /** The fused multiply-add, which only the {@link Optimiser} introduces. */
  FMA,
  /** Takes a condition, the number where it holds and the number elsewhere. */
  SELECT,

  // In doubles these call StrictMath's methods of the same names. In floats they are replaced by
  // their Approximations.
  MIN,
  MAX,
  RINT,
  FLOOR,
  SIGNUM,
  SIN,
  COS,
  ASIN,
  ATAN,
  ATAN2,
  EXP,
  LOG,

  LESS,
  EQUAL,
  AND,
  OR,
  NOT;

  /** Returns whether the result is a condition and not a number. */
  boolean isCondition() {
    return compareTo(LESS) >= 0;
  }
}
