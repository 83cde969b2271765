package org.tagmata.physics.lanes.internal.kernel;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.tagmata.physics.lanes.internal.kernel.Num.Cell;
import org.tagmata.physics.lanes.internal.kernel.Num.Op;

/**
 * Puts a trace's work in order and cuts it into methods. The JIT keeps vectors in registers only
 * while it inlines all of the Vector API, which it gives up in a long method.
 *
 * <p>Constants, loads and flags are made anew by each method that uses them. So a cell is written
 * only after the last use of what it held.
 */
final class Schedule {
  /** Steps in one method. */
  private static final int LONGEST = 70;

  final List<List<Step>> methods = new ArrayList<>();

  /** The place among the spills of each number that a later method uses. */
  final Map<Num, Integer> spills = new IdentityHashMap<>();

  private final List<Step> steps = new ArrayList<>();
  private final Set<Num> placed = Collections.newSetFromMap(new IdentityHashMap<>());

  /** Computes a number or, given a cell, writes it. That of a flag is the answer. */
  record Step(Num value, @Nullable Cell cell) {}

  Schedule(Trace trace) {
    var writes = new ArrayList<Step>();
    var made = new ArrayList<Integer>();
    trace.writes.forEach(
        (cell, given) -> {
          var value = isRemade(given) ? Num.node(Op.COPY, given) : given;
          place(value);
          writes.add(new Step(value, cell));
          made.add(steps.size());
        });
    if (trace.answer != null) {
      place(trace.answer.node);
      steps.add(new Step(trace.answer.node, null));
    }
    cut(interleave(writes, made));
  }

  static boolean isRemade(Num number) {
    return number.op == Op.CONSTANT || number.op == Op.LOAD || number.op.isFlag();
  }

  private void place(Num number) {
    if (placed.add(number)) {
      number.inputs.forEach(this::place);
      if (!isRemade(number)) {
        steps.add(new Step(number, null));
      }
    }
  }

  private List<Step> interleave(List<Step> writes, List<Integer> made) {
    var free = new HashMap<Cell, Integer>();
    for (int i = 0; i < steps.size(); i++) {
      int after = i + 1;
      uses(steps.get(i).value(), used -> free.put(used.cell, after));
    }
    var all = new ArrayList<>(steps);
    var order = new ArrayList<>(IntStream.range(0, writes.size()).boxed().toList());
    Function<Integer, Integer> due =
        i -> Math.max(made.get(i), free.getOrDefault(writes.get(i).cell(), 0));
    order.sort(Comparator.comparing(due));
    for (int i = 0; i < order.size(); i++) {
      all.add(due.apply(order.get(i)) + i, writes.get(order.get(i)));
    }
    return all;
  }

  private void cut(List<Step> all) {
    int count = Math.max(1, (all.size() + LONGEST - 1) / LONGEST);
    for (int i = 0; i < count; i++) {
      var method = all.subList(i * all.size() / count, (i + 1) * all.size() / count);
      methods.add(method);
      Set<Num> own = Collections.newSetFromMap(new IdentityHashMap<>());
      Consumer<Num> need =
          used -> {
            if (!isRemade(used) && !own.contains(used)) {
              spills.putIfAbsent(used, spills.size());
            }
          };
      for (var step : method) {
        if (step.cell() == null) {
          uses(step.value(), need);
          own.add(step.value());
        } else {
          need.accept(step.value());
        }
      }
    }
  }

  /** Visits the numbers that one is made from, through any flags. */
  private static void uses(Num number, Consumer<Num> visitor) {
    for (var input : number.inputs) {
      if (input.op.isFlag()) {
        uses(input, visitor);
      } else {
        visitor.accept(input);
      }
    }
  }
}
