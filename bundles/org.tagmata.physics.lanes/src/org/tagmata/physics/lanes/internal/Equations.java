package org.tagmata.physics.lanes.internal;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.tagmata.physics.lanes.internal.kernel.Call;
import org.tagmata.physics.lanes.internal.kernel.Formula;
import org.tagmata.physics.lanes.internal.kernel.Lanes;
import org.tagmata.physics.lanes.internal.kernel.Layout;
import org.tagmata.physics.lanes.internal.kernel.Layout.Field;
import org.tagmata.physics.lanes.internal.kernel.Layout.SixField;
import org.tagmata.physics.lanes.internal.kernel.Num;
import org.tagmata.physics.lanes.internal.kernel.Six;
import org.tagmata.physics.lanes.internal.kernel.Table;
import org.tagmata.physics.lanes.internal.kernel.Trace;

/**
 * The linear equations of one answer, in joint coordinates: the composite rigid body algorithm,
 * then elimination from the leaves to the root.
 *
 * <p>Contacts between bodies link freedoms that the tree does not. A link that only another lane
 * needs is an exact zero in this one, and so changes none of its bits.
 */
final class Equations {
  private static final Layout SINGLE = new Layout();
  private static final Field VALUE = SINGLE.number();
  private static final Layout COLUMN = new Layout();
  private static final SixField WRENCH = COLUMN.six();

  private static final Formula ROW = new Formula("Row", Equations::row);
  private static final Formula COUPLE = new Formula("Couple", Equations::couple);
  private static final Formula UNLINK = new Formula("Unlink", t -> t.next().set(VALUE, Num.ZERO));
  private static final Formula PRESS = new Formula("Press", Equations::press);
  private static final Formula LINK = new Formula("Link", Equations::link);
  private static final Formula PIVOT = new Formula("Pivot", Equations::pivot);
  private static final Formula REDUCE = new Formula("Reduce", Equations::reduce);
  private static final Formula FILL = new Formula("Fill", Equations::fill);
  private static final Formula ROOT = new Formula("Root", Equations::root);
  private static final Formula SUBSTITUTE = new Formula("Substitute", Equations::substitute);
  private static final Formula FOLLOW = new Formula("Follow", Equations::follow);

  private final Lanes lanes;
  private final Table common;
  private final Body root;
  private final List<Freedom> freedoms;
  private final @Nullable Table[][] entries;
  private final Table column;
  private final Table plus;
  private final Table minus;
  private final Map<List<Patch>, List<Call>> plans = new HashMap<>();

  /** Takes freedoms among which parents come before their children. */
  Equations(Lanes lanes, Table common, Body root, List<Freedom> freedoms) {
    this.lanes = lanes;
    this.common = common;
    this.root = root;
    this.freedoms = freedoms;
    entries = new Table[freedoms.size()][freedoms.size()];
    column = lanes.table(COLUMN);
    plus = lanes.table(SINGLE);
    plus.fill(VALUE, 1);
    minus = lanes.table(SINGLE);
    minus.fill(VALUE, -1);
  }

  /** The calls that turn the carriers' masses and momenta into the bodies' twists. */
  List<Call> solving(List<Patch> between) {
    var plan = plans.get(between);
    if (plan == null) {
      if (plans.size() > 64) {
        plans.clear();
      }
      plan = plan(between);
      plans.put(List.copyOf(between), plan);
    }
    return plan;
  }

  private List<Call> plan(List<Patch> between) {
    var linked = new boolean[freedoms.size()][freedoms.size()];
    var calls = new ArrayList<Call>();
    for (int i = freedoms.size() - 1; i >= 0; i--) {
      var own = freedoms.get(i);
      calls.add(lanes.call(ROW, own.table, own.body.table));
      for (var above : own.body.chain.subList(0, own.body.chain.indexOf(own))) {
        linked[i][above.index] = true;
        calls.add(lanes.call(COUPLE, entry(i, above.index), own.table, above.table));
      }
      if (!own.base.equals(own.body)) {
        calls.add(lanes.call(Carrier.GATHER, own.base.table, own.body.table));
      }
    }
    between.forEach(patch -> addPatch(patch, linked, calls));
    eliminate(linked, calls);
    calls.add(lanes.call(ROOT, root.table, common));
    for (var own : freedoms) {
      for (int k = 0; k < own.index; k++) {
        if (linked[own.index][k]) {
          calls.add(lanes.call(SUBSTITUTE, own.table, entry(own.index, k), freedoms.get(k).table));
        }
      }
      calls.add(lanes.call(FOLLOW, own.table, root.table, common, own.base.table, own.body.table));
    }
    return calls;
  }

  private void addPatch(Patch patch, boolean[][] linked, List<Call> calls) {
    // What moves both bodies alike does no work against a contact between them.
    var first = patch.first.chain;
    var second = Objects.requireNonNull(patch.second).chain;
    var path = freedoms.stream().filter(f -> first.contains(f) != second.contains(f)).toList();
    for (var own : path) {
      var sign = first.contains(own) ? plus : minus;
      calls.add(lanes.call(PRESS, own.table, sign, patch.carrier, column));
      for (var other : path.subList(0, path.indexOf(own))) {
        var entry = link(own.index, other.index, linked, calls);
        calls.add(
            lanes.call(LINK, entry, other.table, first.contains(other) ? plus : minus, column));
      }
    }
  }

  private void eliminate(boolean[][] linked, List<Call> calls) {
    for (int k = freedoms.size() - 1; k >= 0; k--) {
      var own = freedoms.get(k).table;
      calls.add(lanes.call(PIVOT, own, root.table));
      for (int i = 0; i < k; i++) {
        if (linked[k][i]) {
          calls.add(lanes.call(REDUCE, own, entry(k, i), freedoms.get(i).table));
          for (int j = 0; j < i; j++) {
            if (linked[k][j]) {
              var entry = link(i, j, linked, calls);
              calls.add(lanes.call(FILL, own, entry(k, i), entry(k, j), entry));
            }
          }
        }
      }
    }
  }

  /** An entry, which starts from 0 if nothing has linked its two freedoms so far. */
  private Table link(int row, int other, boolean[][] linked, List<Call> calls) {
    if (!linked[row][other]) {
      linked[row][other] = true;
      calls.add(lanes.call(UNLINK, entry(row, other)));
    }
    return entry(row, other);
  }

  private Table entry(int row, int other) {
    var entry = entries[row][other];
    if (entry == null) {
      entry = lanes.table(SINGLE);
      entries[row][other] = entry;
    }
    return entry;
  }

  private static void row(Trace trace) {
    var own = trace.next();
    var body = trace.next();
    var motion = own.get(Freedom.MOTION);
    var wrench = body.times(Carrier.MASSES, motion);
    own.set(Freedom.ROOT, wrench);
    own.set(Freedom.DIAGONAL, motion.dot(wrench).plus(Drive.stiffness(own)));
    own.set(Freedom.MOMENTUM, motion.dot(body.get(Carrier.MOMENTUM)).plus(Drive.impulse(own)));
  }

  private static void couple(Trace trace) {
    trace.next().set(VALUE, trace.next().get(Freedom.ROOT).dot(trace.next().get(Freedom.MOTION)));
  }

  private static void press(Trace trace) {
    var own = trace.next();
    var motion = own.get(Freedom.MOTION).times(trace.next().get(VALUE));
    var carrier = trace.next();
    var wrench = carrier.times(Carrier.MASSES, motion);
    trace.next().set(WRENCH, wrench);
    own.add(Freedom.DIAGONAL, motion.dot(wrench));
    own.add(Freedom.MOMENTUM, motion.dot(carrier.get(Carrier.MOMENTUM)));
  }

  private static void link(Trace trace) {
    var entry = trace.next();
    var motion = trace.next().get(Freedom.MOTION);
    var sign = trace.next().get(VALUE);
    entry.add(VALUE, motion.dot(trace.next().get(WRENCH)).times(sign));
  }

  private static void pivot(Trace trace) {
    var own = trace.next();
    var root = trace.next();
    own.set(Freedom.DIAGONAL, Num.ONE.over(own.get(Freedom.DIAGONAL)));
    var row = own.get(Freedom.ROOT);
    var share = row.times(own.get(Freedom.DIAGONAL).negate());
    root.add(Carrier.MASSES, (i, k) -> share.get(i).times(row.get(k)));
    root.add(Carrier.MOMENTUM, share.times(own.get(Freedom.MOMENTUM)));
  }

  private static void reduce(Trace trace) {
    var own = trace.next();
    var entry = trace.next().get(VALUE);
    var other = trace.next();
    var share = entry.times(own.get(Freedom.DIAGONAL)).negate();
    other.add(Freedom.ROOT, own.get(Freedom.ROOT).times(share));
    other.add(Freedom.DIAGONAL, entry.times(share));
    other.add(Freedom.MOMENTUM, own.get(Freedom.MOMENTUM).times(share));
  }

  private static void fill(Trace trace) {
    var share = trace.next().get(Freedom.DIAGONAL).times(trace.next().get(VALUE));
    var change = share.times(trace.next().get(VALUE));
    trace.next().add(VALUE, change.negate());
  }

  private static void root(Trace trace) {
    var root = trace.next();
    var open = trace.next().is(Common.OPEN);
    int[] live =
        IntStream.range(0, 6).filter(i -> !trace.isPlanar() || Layout.isInPlane(i)).toArray();
    var rows = new Num[live.length][live.length + 1];
    var inverses = new Num[live.length];
    for (int i = 0; i < live.length; i++) {
      for (int k = 0; k <= i; k++) {
        rows[i][k] = root.get(Carrier.MASSES.get(live[i], live[k]));
      }
      rows[i][live.length] = root.get(Carrier.MOMENTUM).get(live[i]);
    }
    for (int k = live.length - 1; k >= 0; k--) {
      inverses[k] = Num.ONE.over(rows[k][k]);
      for (int i = 0; i < k; i++) {
        var share = rows[k][i].times(inverses[k]);
        for (int j = 0; j <= i; j++) {
          rows[i][j] = rows[i][j].minus(share.times(rows[k][j]));
        }
        rows[i][live.length] = rows[i][live.length].minus(share.times(rows[k][live.length]));
      }
    }
    var twist = new Num[6];
    Arrays.fill(twist, Num.ZERO);
    for (int k = 0; k < live.length; k++) {
      var rest = rows[k][live.length];
      for (int i = 0; i < k; i++) {
        rest = rest.minus(rows[k][i].times(twist[live[i]]));
      }
      twist[live[k]] = rest.times(inverses[k]);
    }
    root.set(Carrier.TWIST, Six.of(i -> open.pick(twist[i], root.get(Carrier.TWIST).get(i))));
  }

  private static void substitute(Trace trace) {
    var own = trace.next();
    own.add(
        Freedom.MOMENTUM, trace.next().get(VALUE).times(trace.next().get(Freedom.ANSWER)).negate());
  }

  /** The last two may be one table, since each number is read before it is written. */
  private static void follow(Trace trace) {
    var own = trace.next();
    var moved = own.get(Freedom.ROOT).dot(trace.next().get(Carrier.TWIST));
    var speed = own.get(Freedom.MOMENTUM).minus(moved).times(own.get(Freedom.DIAGONAL));
    own.set(Freedom.ANSWER, trace.next().is(Common.OPEN).pick(speed, own.get(Freedom.ANSWER)));
    var base = trace.next().get(Carrier.TWIST);
    trace
        .next()
        .set(Carrier.TWIST, base.plus(own.get(Freedom.MOTION).times(own.get(Freedom.ANSWER))));
  }
}
