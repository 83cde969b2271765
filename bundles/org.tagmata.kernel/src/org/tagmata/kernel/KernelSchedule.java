package org.tagmata.kernel;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Orders the operations of a kernel, and splits them into methods. The split is needed because the
 * JIT keeps vectors in registers only while it inlines the whole Vector API, which it stops doing
 * in a long method.
 *
 * <p>Constants, loads, negated loads and conditions are recomputed in each method that uses them. A
 * field is therefore written only after the last use of its old value.
 */
final class KernelSchedule {
  final List<List<Instruction>> methods = new ArrayList<>();

  /** For each value that a later method uses, its index in the array of spills. */
  final Map<Num, Integer> spills = new IdentityHashMap<>();

  private final List<Instruction> instructions = new ArrayList<>();
  private final Set<Num> placed = identitySet();

  /**
   * One instruction, which computes a value, or writes it to a field, or makes it the kernel's
   * result.
   *
   * @param address the field to write, or null
   */
  record Instruction(Num value, @Nullable FieldAddress address, boolean isResult) {
    boolean computes() {
      return address == null && !isResult;
    }
  }

  /**
   * Schedules a trace.
   *
   * @param maxOperations about how many operations, loads and stores one method may have
   */
  KernelSchedule(FormulaTrace trace, int maxOperations) {
    var writes = new ArrayList<Instruction>();
    var computedAt = new ArrayList<Integer>();
    trace.writes.forEach(
        (address, given) -> {
          var value = given.op == FormulaOp.LOAD ? Num.node(FormulaOp.COPY, given) : given;
          placeAfterInputs(value);
          writes.add(new Instruction(value, address, false));
          computedAt.add(instructions.size());
        });
    if (trace.result != null) {
      placeAfterInputs(trace.result);
      instructions.add(new Instruction(trace.result, null, true));
    }
    splitIntoMethods(interleave(writes, computedAt), maxOperations);
    methods.forEach(this::findSpills);
  }

  static boolean isRecomputed(Num node) {
    return node.op == FormulaOp.CONSTANT
        || node.op == FormulaOp.LOAD
        || node.op.isCondition()
        || (node.op == FormulaOp.NEG && node.inputs.get(0).op == FormulaOp.LOAD);
  }

  private void placeAfterInputs(Num node) {
    if (placed.add(node)) {
      node.inputs.forEach(this::placeAfterInputs);
      if (!isRecomputed(node)) {
        instructions.add(new Instruction(node, null, false));
      }
    }
  }

  /**
   * Inserts each write among the computations, at the earliest position after the last read of its
   * field.
   */
  private List<Instruction> interleave(List<Instruction> writes, List<Integer> computedAt) {
    var lastRead = new HashMap<FieldAddress, Integer>();
    for (int i = 0; i < instructions.size(); i++) {
      int after = i + 1;
      visitInputs(instructions.get(i), used -> lastRead.put(used.address, after));
    }
    var byPosition = new TreeMap<Integer, List<Instruction>>(Comparator.reverseOrder());
    for (int i = 0; i < writes.size(); i++) {
      int position = Math.max(computedAt.get(i), lastRead.getOrDefault(writes.get(i).address(), 0));
      byPosition.computeIfAbsent(position, key -> new ArrayList<>()).add(writes.get(i));
    }
    var all = new ArrayList<>(instructions);
    byPosition.forEach(all::addAll);
    return all;
  }

  private void splitIntoMethods(List<Instruction> all, int maxOperations) {
    var present = identitySet();
    int from = 0;
    int stores = 0;
    for (int i = 0; i < all.size(); i++) {
      if (present.size() + stores >= maxOperations) {
        methods.add(all.subList(from, i));
        from = i;
        stores = 0;
        present.clear();
      }
      var instruction = all.get(i);
      visitInputs(instruction, present::add);
      present.add(instruction.value());
      stores += instruction.address() == null ? 0 : 1;
    }
    methods.add(all.subList(from, all.size()));
  }

  private void findSpills(List<Instruction> method) {
    var computedHere = identitySet();
    for (var instruction : method) {
      visitInputs(
          instruction,
          used -> {
            if (!isRecomputed(used) && !computedHere.contains(used)) {
              spills.putIfAbsent(used, spills.size());
            }
          });
      if (instruction.computes()) {
        computedHere.add(instruction.value());
      }
    }
  }

  /**
   * Visits the values that an instruction reads, including the inputs of those that are recomputed.
   */
  private static void visitInputs(Instruction instruction, Consumer<Num> visitor) {
    for (var input :
        instruction.computes() ? instruction.value().inputs : List.of(instruction.value())) {
      visit(input, visitor);
    }
  }

  private static void visit(Num node, Consumer<Num> visitor) {
    visitor.accept(node);
    if (isRecomputed(node)) {
      node.inputs.forEach(input -> visit(input, visitor));
    }
  }

  private static Set<Num> identitySet() {
    return Collections.newSetFromMap(new IdentityHashMap<>());
  }
}
