package org.tagmata.physics.lanes.internal.kernel;

import java.lang.invoke.MethodHandles;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.tagmata.physics.lanes.internal.kernel.Num.Cell;
import org.tagmata.physics.lanes.internal.kernel.Num.Op;
import org.tagmata.physics.lanes.internal.kernel.Schedule.Step;

/** Writes a schedule as a class, in one dialect. An instance writes one of its methods. */
final class Emitter {
  /** How many numbers a kernel may pass from one of its methods to another. */
  static final int MOST_SPILLS = 256;

  private static final String KERNEL = Kernel.class.getName().replace('.', '/');
  private static final String SIGNATURE = "([[D[D)Z";

  private final MethodVisitor code;
  private final Dialect dialect;
  private final Map<Num, Integer> spills;
  private final Map<Num, Integer> variables = new IdentityHashMap<>();
  private final Map<Double, Num> constants = new HashMap<>();
  private final Map<Integer, Integer> arrays = new HashMap<>();
  private int nextVariable = 2;

  private Emitter(MethodVisitor code, Dialect dialect, Map<Num, Integer> spills) {
    this.code = code;
    this.dialect = dialect;
    this.spills = spills;
  }

  /** Makes a kernel. The name is what a profiler shows. */
  static Kernel compile(String label, Schedule schedule, Dialect dialect) {
    if (schedule.spills.size() > MOST_SPILLS) {
      throw new IllegalArgumentException("the formula " + label + " is too long");
    }
    var name = KERNEL + "$" + label;
    var writer = new ClassWriter(ClassWriter.COMPUTE_FRAMES);
    writer.visit(Opcodes.V17, Opcodes.ACC_FINAL | Opcodes.ACC_SUPER, name, null, KERNEL, null);
    var constructor = writer.visitMethod(0, "<init>", "()V", null, null);
    constructor.visitVarInsn(Opcodes.ALOAD, 0);
    constructor.visitMethodInsn(Opcodes.INVOKESPECIAL, KERNEL, "<init>", "()V", false);
    end(constructor, Opcodes.RETURN);
    var run = writer.visitMethod(0, "run", SIGNATURE, null, null);
    run.visitInsn(Opcodes.ICONST_0);
    for (int i = 0; i < schedule.methods.size(); i++) {
      var part = writer.visitMethod(Opcodes.ACC_STATIC, "part" + i, SIGNATURE, null, null);
      new Emitter(part, dialect, schedule.spills).emit(schedule.methods.get(i));
      run.visitVarInsn(Opcodes.ALOAD, 1);
      run.visitVarInsn(Opcodes.ALOAD, 2);
      run.visitMethodInsn(Opcodes.INVOKESTATIC, name, "part" + i, SIGNATURE, false);
      run.visitInsn(Opcodes.IOR);
    }
    end(run, Opcodes.IRETURN);
    try {
      var type = MethodHandles.lookup().defineClass(writer.toByteArray());
      return (Kernel) type.getDeclaredConstructor().newInstance();
    } catch (ReflectiveOperationException e) {
      throw new IllegalStateException(e);
    }
  }

  private static void end(MethodVisitor method, int opcode) {
    method.visitInsn(opcode);
    method.visitMaxs(0, 0);
    method.visitEnd();
  }

  private void emit(List<Step> steps) {
    Num answer = null;
    for (var step : steps) {
      var value = step.value();
      var cell = step.cell();
      if (cell != null) {
        dialect.write(code, place(cell), fetch(value));
      } else {
        compute(value);
        answer = value.op.isFlag() ? value : answer;
        if (spills.containsKey(value)) {
          dialect.write(code, spill(value), fetch(value));
        }
      }
    }
    if (answer == null) {
      code.visitInsn(Opcodes.ICONST_0);
    } else {
      fetch(answer).run();
      dialect.any(code);
    }
    end(code, Opcodes.IRETURN);
  }

  /** Brings a number into a variable of this method, and gives the code that pushes it. */
  private Runnable fetch(Num given) {
    var number =
        given.op == Op.CONSTANT ? constants.merge(given.constant, given, (a, b) -> a) : given;
    if (!variables.containsKey(number)) {
      if (Schedule.isRemade(number)) {
        compute(number);
      } else {
        dialect.read(code, spill(number));
        keep(number);
      }
    }
    int variable = Objects.requireNonNull(variables.get(number));
    return () -> code.visitVarInsn(dialect.loadOpcode(number.op.isFlag()), variable);
  }

  private void compute(Num number) {
    var inputs = number.inputs.stream().map(this::fetch).toList();
    switch (number.op) {
      case CONSTANT -> dialect.constant(code, number.constant);
      case LOAD -> dialect.read(code, place(Objects.requireNonNull(number.cell)));
      case COPY -> inputs.get(0).run();
      default -> dialect.apply(code, number.op, inputs);
    }
    keep(number);
  }

  private void keep(Num number) {
    variables.put(number, nextVariable);
    code.visitVarInsn(dialect.storeOpcode(number.op.isFlag()), nextVariable);
    nextVariable += 2;
  }

  private Runnable place(Cell cell) {
    return element(arrays.computeIfAbsent(cell.operand(), this::unpack), cell.field());
  }

  private int unpack(int operand) {
    code.visitVarInsn(Opcodes.ALOAD, 0);
    code.visitLdcInsn(operand);
    code.visitInsn(Opcodes.AALOAD);
    code.visitVarInsn(Opcodes.ASTORE, nextVariable);
    return nextVariable++;
  }

  private Runnable spill(Num number) {
    return element(1, Objects.requireNonNull(spills.get(number)));
  }

  private Runnable element(int array, int field) {
    return () -> {
      code.visitVarInsn(Opcodes.ALOAD, array);
      code.visitLdcInsn(field * dialect.width());
    };
  }
}
