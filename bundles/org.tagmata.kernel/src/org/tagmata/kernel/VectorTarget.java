package org.tagmata.kernel;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/**
 * The target that compiles kernels to float vectors of the Vector API, at the width that the
 * processor prefers.
 */
record VectorTarget(int width) implements KernelTarget {
  private static final String VECTOR = "jdk/incubator/vector/FloatVector";
  private static final String MASK = "jdk/incubator/vector/VectorMask";
  private static final String OPERATORS = "jdk/incubator/vector/VectorOperators";
  private static final String SPECIES = "Ljdk/incubator/vector/VectorSpecies;";
  private static final String ANY_VECTOR = "Ljdk/incubator/vector/Vector;";
  private static final String A_VECTOR = "L" + VECTOR + ";";
  private static final String A_MASK = "L" + MASK + ";";

  /**
   * Returns this machine's vector target. The result is empty if the API's module, the optimising
   * compiler or a fused multiply-add is missing, since the API is then far slower than scalar code.
   */
  static Optional<KernelTarget> ofThisMachine() {
    if (!VectorModule.load()
        || !JvmCapabilities.HAS_OPTIMISING_COMPILER
        || !JvmCapabilities.HAS_FMA) {
      return Optional.empty();
    }
    try {
      var species = Class.forName(VECTOR.replace('/', '.')).getField("SPECIES_PREFERRED");
      int width = (Integer) species.getType().getMethod("length").invoke(species.get(null));
      return width >= 4 ? Optional.of(new VectorTarget(width)) : Optional.empty();
    } catch (ReflectiveOperationException | LinkageError e) {
      return Optional.empty();
    }
  }

  @Override
  public boolean isDouble() {
    return false;
  }

  /**
   * Keeps methods short. At about 200 operations HotSpot stops inlining, and the code is ten times
   * slower.
   */
  @Override
  public int maxOperationsPerMethod() {
    return 110;
  }

  @Override
  public int storeOpcode(boolean condition) {
    return Opcodes.ASTORE;
  }

  @Override
  public int loadOpcode(boolean condition) {
    return Opcodes.ALOAD;
  }

  @Override
  public void constant(MethodVisitor code, double value) {
    species(code);
    code.visitLdcInsn((float) value);
    code.visitMethodInsn(
        Opcodes.INVOKESTATIC, VECTOR, "broadcast", "(" + SPECIES + "F)" + A_VECTOR, false);
  }

  @Override
  public void read(MethodVisitor code, Runnable address) {
    species(code);
    address.run();
    code.visitMethodInsn(
        Opcodes.INVOKESTATIC, VECTOR, "fromArray", "(" + SPECIES + "[FI)" + A_VECTOR, false);
  }

  @Override
  public void write(MethodVisitor code, Runnable address, Runnable value) {
    value.run();
    address.run();
    call(code, VECTOR, "intoArray", "[FI", "V");
  }

  @Override
  public void apply(MethodVisitor code, FormulaOp op, List<Runnable> inputs) {
    if (op == FormulaOp.SELECT) {
      List.of(inputs.get(2), inputs.get(1), inputs.get(0)).forEach(Runnable::run);
    } else {
      inputs.forEach(Runnable::run);
    }
    var name = op.name().toLowerCase(Locale.ROOT);
    switch (op) {
      case ADD, SUB, MUL, DIV -> call(code, VECTOR, name, ANY_VECTOR, A_VECTOR);
      case NEG, ABS, SQRT -> call(code, VECTOR, name, "", A_VECTOR);
      case FMA -> call(code, VECTOR, name, ANY_VECTOR + ANY_VECTOR, A_VECTOR);
      case SELECT -> call(code, VECTOR, "blend", ANY_VECTOR + A_MASK, A_VECTOR);
      case LESS -> call(code, VECTOR, "lt", ANY_VECTOR, A_MASK);
      case EQUAL -> call(code, VECTOR, "eq", ANY_VECTOR, A_MASK);
      case AND, OR -> call(code, MASK, name, A_MASK, A_MASK);
      case NOT -> call(code, MASK, name, "", A_MASK);
      default -> throw new IllegalArgumentException(op + " has no vector instruction");
    }
  }

  @Override
  public void reduce(MethodVisitor code, Runnable value, boolean condition) {
    value.run();
    if (condition) {
      call(code, MASK, "anyTrue", "", "Z");
      code.visitInsn(Opcodes.I2F);
    } else {
      var operator = "L" + OPERATORS + "$Associative;";
      code.visitFieldInsn(Opcodes.GETSTATIC, OPERATORS, "MAX", operator);
      call(code, VECTOR, "reduceLanes", operator, "F");
    }
  }

  private static void species(MethodVisitor code) {
    code.visitFieldInsn(Opcodes.GETSTATIC, VECTOR, "SPECIES_PREFERRED", SPECIES);
  }

  private static void call(
      MethodVisitor code, String owner, String name, String parameters, String result) {
    code.visitMethodInsn(
        Opcodes.INVOKEVIRTUAL, owner, name, "(" + parameters + ")" + result, false);
  }
}
