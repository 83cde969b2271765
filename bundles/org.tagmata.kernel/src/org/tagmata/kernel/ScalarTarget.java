package org.tagmata.kernel;

import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/** The target that compiles kernels to plain float or double arithmetic, one lane wide. */
record ScalarTarget(boolean isDouble) implements KernelTarget {
  /**
   * The internal name of the class with the float functions that {@link Math} lacks or may compute
   * slowly.
   */
  private static final String KERNEL = Kernel.class.getName().replace('.', '/');

  @Override
  public int width() {
    return 1;
  }

  /** Keeps methods short enough for HotSpot, which compiles no method of more than 8,000 bytes. */
  @Override
  public int maxOperationsPerMethod() {
    return 400;
  }

  @Override
  public int storeOpcode(boolean condition) {
    return condition ? Opcodes.ISTORE : typed(Opcodes.FSTORE);
  }

  @Override
  public int loadOpcode(boolean condition) {
    return condition ? Opcodes.ILOAD : typed(Opcodes.FLOAD);
  }

  @Override
  public void constant(MethodVisitor code, double value) {
    if (isDouble) {
      code.visitLdcInsn(value);
    } else {
      code.visitLdcInsn((float) value);
    }
  }

  @Override
  public void read(MethodVisitor code, Runnable address) {
    address.run();
    code.visitInsn(typed(Opcodes.FALOAD));
  }

  @Override
  public void write(MethodVisitor code, Runnable address, Runnable value) {
    address.run();
    value.run();
    code.visitInsn(typed(Opcodes.FASTORE));
  }

  @Override
  public void apply(MethodVisitor code, FormulaOp op, List<Runnable> inputs) {
    if (op == FormulaOp.SELECT) {
      inputs.get(0).run();
      branch(code, Opcodes.IFEQ, inputs.get(1), inputs.get(2));
      return;
    }
    inputs.forEach(Runnable::run);
    switch (op) {
      case ADD -> code.visitInsn(typed(Opcodes.FADD));
      case SUB -> code.visitInsn(typed(Opcodes.FSUB));
      case MUL -> code.visitInsn(typed(Opcodes.FMUL));
      case DIV -> code.visitInsn(typed(Opcodes.FDIV));
      case NEG -> code.visitInsn(typed(Opcodes.FNEG));
      case AND -> code.visitInsn(Opcodes.IAND);
      case OR -> code.visitInsn(Opcodes.IOR);
      case NOT -> {
        code.visitInsn(Opcodes.ICONST_1);
        code.visitInsn(Opcodes.IXOR);
      }
      case LESS, EQUAL -> {
        code.visitInsn(isDouble ? Opcodes.DCMPG : Opcodes.FCMPG);
        branch(
            code,
            op == FormulaOp.LESS ? Opcodes.IFGE : Opcodes.IFNE,
            () -> code.visitInsn(Opcodes.ICONST_1),
            () -> code.visitInsn(Opcodes.ICONST_0));
      }
      default -> call(code, op, inputs.size());
    }
  }

  @Override
  public void reduce(MethodVisitor code, Runnable value, boolean condition) {
    value.run();
    if (condition || isDouble) {
      code.visitInsn(condition ? Opcodes.I2F : Opcodes.D2F);
    }
  }

  /**
   * Returns the opcode for this target's type. The JVM numbers each opcode for doubles right after
   * that for floats.
   */
  private int typed(int floatOpcode) {
    return isDouble ? floatOpcode + 1 : floatOpcode;
  }

  private void call(MethodVisitor code, FormulaOp op, int arity) {
    var type = isDouble ? "D" : "F";
    // For these operations Math is as exact as StrictMath, and compiles to single instructions.
    var exact =
        Set.of(
            FormulaOp.ABS,
            FormulaOp.SQRT,
            FormulaOp.MIN,
            FormulaOp.MAX,
            FormulaOp.RINT,
            FormulaOp.FLOOR,
            FormulaOp.SIGNUM);
    var owner = exact.contains(op) ? "java/lang/Math" : "java/lang/StrictMath";
    code.visitMethodInsn(
        Opcodes.INVOKESTATIC,
        isDouble || op == FormulaOp.ABS ? owner : KERNEL,
        op.name().toLowerCase(Locale.ROOT),
        "(" + type.repeat(arity) + ")" + type,
        false);
  }

  private static void branch(MethodVisitor code, int jump, Runnable fallThrough, Runnable taken) {
    var other = new Label();
    var end = new Label();
    code.visitJumpInsn(jump, other);
    fallThrough.run();
    code.visitJumpInsn(Opcodes.GOTO, end);
    code.visitLabel(other);
    taken.run();
    code.visitLabel(end);
  }
}
