package org.tagmata.core.internal.kernel;

import java.util.List;
import org.objectweb.asm.MethodVisitor;

/** A kind of number that kernels are compiled for, with the bytecode for each operation on it. */
interface Target {
  /** Returns how many lanes a table has. */
  int width();

  boolean isDouble();

  /** Returns about how many operations one method may have, and still be compiled well. */
  int longestMethod();

  /** Returns the opcode that stores a number or a condition in a local variable. */
  int storeOpcode(boolean condition);

  /** Returns the opcode that loads a number or a condition from a local variable. */
  int loadOpcode(boolean condition);

  void constant(MethodVisitor code, double value);

  /** Reads a number from the array and the index that {@code place} pushes. */
  void read(MethodVisitor code, Runnable place);

  /** Writes the number that {@code value} pushes. */
  void write(MethodVisitor code, Runnable place, Runnable value);

  /** Applies an operation to the values that the inputs push. */
  void apply(MethodVisitor code, Op op, List<Runnable> inputs);

  /**
   * Reduces the value that is pushed to one float: the greatest number in any lane, or for a
   * condition 1 if it holds in any lane and else 0.
   */
  void reduce(MethodVisitor code, Runnable value, boolean condition);
}
