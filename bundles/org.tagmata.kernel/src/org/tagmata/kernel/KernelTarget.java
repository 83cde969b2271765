package org.tagmata.kernel;

import java.util.List;
import org.objectweb.asm.MethodVisitor;

/**
 * A back end of the kernel compiler: a type of number, and the bytecode for each operation on it.
 * Each {@link Runnable} parameter emits the code that pushes something onto the JVM's stack.
 */
interface KernelTarget {
  /** Returns how many lanes a table has. */
  int width();

  boolean isDouble();

  /**
   * Returns about how many operations one method may have and still be compiled well by the JIT.
   */
  int maxOperationsPerMethod();

  /** Returns the opcode that stores a number or a condition in a local variable. */
  int storeOpcode(boolean condition);

  /** Returns the opcode that loads a number or a condition from a local variable. */
  int loadOpcode(boolean condition);

  void constant(MethodVisitor code, double value);

  /** Emits the code that reads a number from the array and index that {@code address} pushes. */
  void read(MethodVisitor code, Runnable address);

  /** Emits the code that writes a value to the array and index that {@code address} pushes. */
  void write(MethodVisitor code, Runnable address, Runnable value);

  /** Emits the code that applies an operation to the values that the inputs push. */
  void apply(MethodVisitor code, FormulaOp op, List<Runnable> inputs);

  /**
   * Emits the code that reduces a value to one float. A number reduces to its greatest value in any
   * lane; a condition reduces to 1 if it holds in any lane, and otherwise to 0.
   */
  void reduce(MethodVisitor code, Runnable value, boolean condition);
}
