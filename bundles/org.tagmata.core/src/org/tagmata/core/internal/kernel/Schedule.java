package org.tagmata.core.internal.kernel;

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
 * Orders the operations of a kernel, and splits them into methods. The split is needed because the JIT keeps vectors in registers only while it inlines the whole Vector API, which it stops doing in a long method.
 * <p>Constants, loads and conditions are recomputed in each method that uses them. A field is therefore written only after the last use of its old value.
 */
final class Schedule {
  final List<List<Step>> methods = new ArrayList<>();

  /**
   * For each value that a later method uses, its index in the array of spills.
   */
  final Map<Num, Integer> spills = new IdentityHashMap<>();

  private final List<Step> steps = new ArrayList<>();
  private final Set<Num> placed = identitySet();

  /**
   * One instruction, which computes a value, or writes it to a field, or makes it the kernel's result.
   * @param address the field to write, or null
   */
  record Step(Num value, @Nullable Cell cell, boolean isResult) {
    boolean computes() {
      return cell == null && !isResult;
    }
  }

  /**
   * Schedules a trace.
   * @param maxOperations about how many operations, loads and stores one method may have
   */
  Schedule(Trace trace, int longest) {
    var writes = new ArrayList<Step>();
    var computedAt = new ArrayList<Integer>();
    trace.writes.forEach(
        (cell, given) -> {
          var value = given.op == Op.LOAD ? Num.node(Op.COPY, given) : given;
          place(value);
          writes.add(new Step(value, cell, false));
          computedAt.add(steps.size());
        });
    if (trace.result != null) {
      place(trace.result);
      steps.add(new Step(trace.result, null, true));
    }
    cut(interleave(writes, computedAt), longest);
    methods.forEach(this::findSpills);
  }

  static boolean isRecomputed(Num node) {
    return node.op == Op.CONSTANT || node.op == Op.LOAD || node.op.isCondition();
  }

  private void place(Num node) {
    if (placed.add(node)) {
      node.inputs.forEach(this::place);
      if (!isRecomputed(node)) {
        steps.add(new Step(node, null, false));
      }
    }
  }

  /**
   * Inserts each write among the computations, at the earliest position after the last read of its field.
   */
  private List<Step> interleave(List<Step> writes, List<Integer> computedAt) {
    var lastRead = new HashMap<Cell, Integer>();
    for (int i = 0; i < steps.size(); i++) {
      int after = i + 1;
      visitNeeds(steps.get(i), used -> lastRead.put(used.cell, after));
    }
    var byPlace = new TreeMap<Integer, List<Step>>(Comparator.reverseOrder());
    for (int i = 0; i < writes.size(); i++) {
      int place = Math.max(computedAt.get(i), lastRead.getOrDefault(writes.get(i).cell(), 0));
      byPlace.computeIfAbsent(place, key -> new ArrayList<>()).add(writes.get(i));
    }
    var all = new ArrayList<>(steps);
    byPlace.forEach(all::addAll);
    return all;
  }

  private void cut(List<Step> all, int longest) {
    var present = identitySet();
    int from = 0;
    int stores = 0;
    for (int i = 0; i < all.size(); i++) {
      if (present.size() + stores >= longest) {
        methods.add(all.subList(from, i));
        from = i;
        stores = 0;
        present.clear();
      }
      var step = all.get(i);
      visitNeeds(step, present::add);
      present.add(step.value());
      stores += step.cell() == null ? 0 : 1;
    }
    methods.add(all.subList(from, all.size()));
  }

  private void findSpills(List<Step> method) {
    var own = identitySet();
    for (var step : method) {
      visitNeeds(
          step,
          used -> {
            if (!isRecomputed(used) && !own.contains(used)) {
              spills.putIfAbsent(used, spills.size());
            }
          });
      if (step.computes()) {
        own.add(step.value());
      }
    }
  }

  /**
   * Visits the values that an instruction reads, including the inputs of any conditions among them.
   */
  private static void visitNeeds(Step step, Consumer<Num> visitor) {
    for (var input : step.computes() ? step.value().inputs : List.of(step.value())) {
      visit(input, visitor);
    }
  }

  private static void visit(Num node, Consumer<Num> visitor) {
    visitor.accept(node);
    if (node.op.isCondition()) {
      node.inputs.forEach(input -> visit(input, visitor));
    }
  }

  private static Set<Num> identitySet() {
    return Collections.newSetFromMap(new IdentityHashMap<>());
  }
}
