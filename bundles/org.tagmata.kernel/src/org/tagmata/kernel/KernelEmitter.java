package org.tagmata.kernel;

import java.lang.invoke.MethodHandles;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicInteger;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/**
 * Generates the bytecode of a {@link Kernel} subclass from a {@link KernelSchedule}, with ASM. Each
 * instance emits one method of that class.
 */
final class KernelEmitter {
  private static final String KERNEL = Kernel.class.getName().replace('.', '/');
  private static final String SIGNATURE = "()F";
  private static final AtomicInteger CLASS_COUNTER = new AtomicInteger();

  private final String className;
  private final MethodVisitor code;
  private final KernelTarget target;
  private final KernelSchedule schedule;
  private final int spillOperand;
  private final Map<Num, Integer> variables = new IdentityHashMap<>();
  private final Map<Integer, Integer> arrayVariables = new HashMap<>();
  private int nextVariable = 1;

  private KernelEmitter(
      String className,
      MethodVisitor code,
      KernelTarget target,
      KernelSchedule schedule,
      int spillOperand) {
    this.className = className;
    this.code = code;
    this.target = target;
    this.schedule = schedule;
    this.spillOperand = spillOperand;
  }

  /**
   * Generates and loads a kernel, and returns an instance that is bound to nothing yet.
   *
   * @param label the part of the class's name that a profiler shows
   * @param operands the number of tables that the kernel takes
   */
  static Kernel compile(String label, KernelSchedule schedule, int operands, KernelTarget target) {
    var name = KERNEL + "$" + label + CLASS_COUNTER.incrementAndGet();
    var writer = new ClassWriter(ClassWriter.COMPUTE_FRAMES);
    writer.visit(Opcodes.V17, Opcodes.ACC_FINAL | Opcodes.ACC_SUPER, name, null, KERNEL, null);
    var constructor = writer.visitMethod(0, "<init>", "()V", null, null);
    constructor.visitVarInsn(Opcodes.ALOAD, 0);
    constructor.visitMethodInsn(Opcodes.INVOKESPECIAL, KERNEL, "<init>", "()V", false);
    endMethod(constructor, Opcodes.RETURN);
    emitOperands(writer, name, operands + 1, arrayType(target));

    int count = schedule.methods.size();
    for (int i = 0; i < count; i++) {
      var method =
          writer.visitMethod(
              Opcodes.ACC_PUBLIC, count == 1 ? "run" : "runPart" + i, SIGNATURE, null, null);
      new KernelEmitter(name, method, target, schedule, operands).emit(schedule.methods.get(i));
    }
    if (count > 1) {
      // Every part returns 0 except the one that computes the result, so their sum is the result.
      var run = writer.visitMethod(Opcodes.ACC_PUBLIC, "run", SIGNATURE, null, null);
      for (int i = 0; i < count; i++) {
        run.visitVarInsn(Opcodes.ALOAD, 0);

        run.visitMethodInsn(Opcodes.INVOKEVIRTUAL, name, "runPart" + i, SIGNATURE, false);
        if (i > 0) {
          run.visitInsn(Opcodes.FADD);
        }
      }
      endMethod(run, Opcodes.FRETURN);
    }
    try {
      var type = MethodHandles.lookup().defineClass(writer.toByteArray());
      return (Kernel) type.getDeclaredConstructor().newInstance();
    } catch (ReflectiveOperationException e) {
      throw new IllegalStateException(e);
    }
  }

  /** Emits a field for the array of each operand, and the {@link Kernel#bind} that sets them. */
  private static void emitOperands(ClassWriter writer, String name, int count, String arrayType) {
    var bind = writer.visitMethod(0, "bind", "([Ljava/lang/Object;)L" + KERNEL + ";", null, null);
    bind.visitTypeInsn(Opcodes.NEW, name);
    bind.visitInsn(Opcodes.DUP);
    bind.visitMethodInsn(Opcodes.INVOKESPECIAL, name, "<init>", "()V", false);
    for (int i = 0; i < count; i++) {
      writer.visitField(Opcodes.ACC_PRIVATE, "operand" + i, arrayType, null, null);
      bind.visitInsn(Opcodes.DUP);
      bind.visitVarInsn(Opcodes.ALOAD, 1);
      bind.visitLdcInsn(i);
      bind.visitInsn(Opcodes.AALOAD);
      bind.visitTypeInsn(Opcodes.CHECKCAST, arrayType);
      bind.visitFieldInsn(Opcodes.PUTFIELD, name, "operand" + i, arrayType);
    }
    endMethod(bind, Opcodes.ARETURN);
  }

  private static String arrayType(KernelTarget target) {
    return target.isDouble() ? "[D" : "[F";
  }

  private static void endMethod(MethodVisitor method, int opcode) {
    method.visitInsn(opcode);
    method.visitMaxs(0, 0);
    method.visitEnd();
  }

  private void emit(List<KernelSchedule.Instruction> steps) {

    Runnable result = () -> code.visitInsn(Opcodes.FCONST_0);
    for (var step : steps) {
      var value = step.value();
      var address = step.address();
      if (address != null) {
        target.write(code, pushAddress(address), fetch(value));
      } else if (step.isResult()) {
        var pushed = fetch(value);
        result = () -> target.reduce(code, pushed, value.op.isCondition());
      } else {
        compute(value);
        if (schedule.spills.containsKey(value)) {
          target.write(code, pushSpillAddress(value), fetch(value));
        }
      }
    }
    result.run();
    endMethod(code, Opcodes.FRETURN);
  }

  /**
   * Makes sure that a value is in a local variable, and returns an action that emits the code to
   * push it.
   */
  private Runnable fetch(Num node) {
    if (!variables.containsKey(node)) {
      if (KernelSchedule.isRecomputed(node)) {
        compute(node);
      } else {
        target.read(code, pushSpillAddress(node));
        storeInLocal(node);
      }
    }
    int variable = Objects.requireNonNull(variables.get(node));
    return () -> code.visitVarInsn(target.loadOpcode(node.op.isCondition()), variable);
  }

  private void compute(Num node) {
    var inputs = node.inputs.stream().map(this::fetch).toList();
    switch (node.op) {
      case CONSTANT -> target.constant(code, node.constant);
      case LOAD -> target.read(code, pushAddress(Objects.requireNonNull(node.address)));
      case COPY -> inputs.get(0).run();
      default -> target.apply(code, node.op, inputs);
    }
    storeInLocal(node);
  }

  private void storeInLocal(Num node) {
    variables.put(node, nextVariable);
    code.visitVarInsn(target.storeOpcode(node.op.isCondition()), nextVariable);
    nextVariable += target.isDouble() ? 2 : 1;
  }

  private Runnable pushSpillAddress(Num node) {
    return pushAddress(
        new FieldAddress(spillOperand, Objects.requireNonNull(schedule.spills.get(node))));
  }

  /** Returns an action that emits the code to push a field's array and its index in that array. */
  private Runnable pushAddress(FieldAddress address) {
    int array = arrayVariables.computeIfAbsent(address.operand(), this::loadOperandArray);
    return () -> {
      code.visitVarInsn(Opcodes.ALOAD, array);
      code.visitLdcInsn(address.field() * target.width());
    };
  }

  private int loadOperandArray(int operand) {
    code.visitVarInsn(Opcodes.ALOAD, 0);
    code.visitFieldInsn(Opcodes.GETFIELD, className, "operand" + operand, arrayType(target));
    code.visitVarInsn(Opcodes.ASTORE, nextVariable);
    return nextVariable++;
  }
}
