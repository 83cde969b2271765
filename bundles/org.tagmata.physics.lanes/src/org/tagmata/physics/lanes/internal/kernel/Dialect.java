package org.tagmata.physics.lanes.internal.kernel;

import java.util.List;
import org.objectweb.asm.MethodVisitor;
import org.tagmata.physics.lanes.internal.kernel.Num.Op;

/** The bytecode for each operation. Each method finds its inputs on the stack, in order. */
interface Dialect {
  /** How many lanes its numbers have. */
  int width();

  /** The opcode that stores a local variable that holds a number or a flag. */
  int storeOpcode(boolean flag);

  /** Likewise the one that loads it. */
  int loadOpcode(boolean flag);

  void constant(MethodVisitor code, double value);

  /** Reads a number from the array and the index that the place pushes. */
  void read(MethodVisitor code, Runnable place);

  /** Writes the number that the value pushes. */
  void write(MethodVisitor code, Runnable place, Runnable value);

  /** Applies an operation to what the inputs push. */
  void apply(MethodVisitor code, Op op, List<Runnable> inputs);

  /** Turns the flag on the stack into whether it holds in any lane. */
  void any(MethodVisitor code);
}
