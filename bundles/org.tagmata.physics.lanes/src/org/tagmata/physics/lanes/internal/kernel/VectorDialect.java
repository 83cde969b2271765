package org.tagmata.physics.lanes.internal.kernel;

import com.sun.management.HotSpotDiagnosticMXBean;
import java.lang.management.ManagementFactory;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.tagmata.core.internal.physics.VectorModule;
import org.tagmata.physics.lanes.internal.kernel.Num.Op;

/** The Vector API, at the width that the processor prefers. */
record VectorDialect(int width) implements Dialect {
  private static final String VECTOR = "jdk/incubator/vector/DoubleVector";
  private static final String MASK = "jdk/incubator/vector/VectorMask";
  private static final String SPECIES = "Ljdk/incubator/vector/VectorSpecies;";
  private static final String ANY_VECTOR = "Ljdk/incubator/vector/Vector;";
  private static final String A_VECTOR = "L" + VECTOR + ";";
  private static final String A_MASK = "L" + MASK + ";";

  /**
   * Empty if Java was started without the module, or without the optimising compiler, with which
   * alone the API is faster than plain code.
   */
  static Optional<Dialect> ofThisMachine() {
    if (!VectorModule.load()) {
      return Optional.empty();
    }
    try {
      var species = Class.forName(VECTOR.replace('/', '.')).getField("SPECIES_PREFERRED");
      int width = (Integer) species.getType().getMethod("length").invoke(species.get(null));
      var machine = ManagementFactory.getPlatformMXBean(HotSpotDiagnosticMXBean.class);
      boolean optimises =
          machine.getVMOption("TieredStopAtLevel").getValue().equals("4")
              && machine.getVMOption("UseCompiler").getValue().equals("true");
      return optimises && width > 1 ? Optional.of(new VectorDialect(width)) : Optional.empty();
    } catch (ReflectiveOperationException | LinkageError | IllegalArgumentException e) {
      return Optional.empty();
    }
  }

  @Override
  public int storeOpcode(boolean flag) {
    return Opcodes.ASTORE;
  }

  @Override
  public int loadOpcode(boolean flag) {
    return Opcodes.ALOAD;
  }

  @Override
  public void constant(MethodVisitor code, double value) {
    species(code);
    code.visitLdcInsn(value);
    code.visitMethodInsn(
        Opcodes.INVOKESTATIC, VECTOR, "broadcast", "(" + SPECIES + "D)" + A_VECTOR, false);
  }

  @Override
  public void read(MethodVisitor code, Runnable place) {
    species(code);
    place.run();
    code.visitMethodInsn(
        Opcodes.INVOKESTATIC, VECTOR, "fromArray", "(" + SPECIES + "[DI)" + A_VECTOR, false);
  }

  @Override
  public void write(MethodVisitor code, Runnable place, Runnable value) {
    value.run();
    place.run();
    call(code, VECTOR, "intoArray", "[DI", "V");
  }

  @Override
  public void apply(MethodVisitor code, Op op, List<Runnable> inputs) {
    if (op == Op.PICK) {
      List.of(inputs.get(2), inputs.get(1), inputs.get(0)).forEach(Runnable::run);
    } else {
      inputs.forEach(Runnable::run);
    }
    var name = op.name().toLowerCase(Locale.ROOT);
    switch (op) {
      case ADD, SUB, MUL, DIV -> call(code, VECTOR, name, ANY_VECTOR, A_VECTOR);
      case NEG, ABS, SQRT -> call(code, VECTOR, name, "", A_VECTOR);
      case PICK -> call(code, VECTOR, "blend", ANY_VECTOR + A_MASK, A_VECTOR);
      case LESS -> call(code, VECTOR, "lt", ANY_VECTOR, A_MASK);
      case AND, OR -> call(code, MASK, name, A_MASK, A_MASK);
      case NOT -> call(code, MASK, name, "", A_MASK);
      default -> throw new IllegalArgumentException(op + " takes no inputs");
    }
  }

  @Override
  public void any(MethodVisitor code) {
    call(code, MASK, "anyTrue", "", "Z");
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
