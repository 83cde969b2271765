package org.tagmata.physics.lanes.internal.kernel;

import java.util.List;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.tagmata.physics.lanes.internal.kernel.Num.Op;

/** Plain doubles: the twin of the vector code, one lane wide. */
final class ScalarDialect implements Dialect {
  @Override
  public int width() {
    return 1;
  }

  @Override
  public int storeOpcode(boolean flag) {
    return flag ? Opcodes.ISTORE : Opcodes.DSTORE;
  }

  @Override
  public int loadOpcode(boolean flag) {
    return flag ? Opcodes.ILOAD : Opcodes.DLOAD;
  }

  @Override
  public void constant(MethodVisitor code, double value) {
    code.visitLdcInsn(value);
  }

  @Override
  public void read(MethodVisitor code, Runnable place) {
    place.run();
    code.visitInsn(Opcodes.DALOAD);
  }

  @Override
  public void write(MethodVisitor code, Runnable place, Runnable value) {
    place.run();
    value.run();
    code.visitInsn(Opcodes.DASTORE);
  }

  @Override
  public void apply(MethodVisitor code, Op op, List<Runnable> inputs) {
    if (op == Op.PICK) {
      inputs.get(0).run();
      branch(code, Opcodes.IFEQ, inputs.get(1), inputs.get(2));
      return;
    }
    inputs.forEach(Runnable::run);
    switch (op) {
      case ADD -> code.visitInsn(Opcodes.DADD);
      case SUB -> code.visitInsn(Opcodes.DSUB);
      case MUL -> code.visitInsn(Opcodes.DMUL);
      case DIV -> code.visitInsn(Opcodes.DDIV);
      case NEG -> code.visitInsn(Opcodes.DNEG);
      case ABS -> math(code, "abs");
      case SQRT -> math(code, "sqrt");
      case AND -> code.visitInsn(Opcodes.IAND);
      case OR -> code.visitInsn(Opcodes.IOR);
      case NOT -> {
        code.visitInsn(Opcodes.ICONST_1);
        code.visitInsn(Opcodes.IXOR);
      }
      case LESS -> {
        code.visitInsn(Opcodes.DCMPG);
        branch(
            code,
            Opcodes.IFGE,
            () -> code.visitInsn(Opcodes.ICONST_1),
            () -> code.visitInsn(Opcodes.ICONST_0));
      }
      default -> throw new IllegalArgumentException(op + " takes no inputs");
    }
  }

  @Override
  public void any(MethodVisitor code) {
    // The one lane's flag is the answer.
  }

  private static void branch(MethodVisitor code, int jump, Runnable usual, Runnable jumped) {
    var other = new Label();
    var end = new Label();
    code.visitJumpInsn(jump, other);
    usual.run();
    code.visitJumpInsn(Opcodes.GOTO, end);
    code.visitLabel(other);
    jumped.run();
    code.visitLabel(end);
  }

  private static void math(MethodVisitor code, String name) {
    code.visitMethodInsn(Opcodes.INVOKESTATIC, "java/lang/Math", name, "(D)D", false);
  }
}
