package org.tagmata.physics.lanes.internal;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.tagmata.physics.lanes.internal.kernel.Call;
import org.tagmata.physics.lanes.internal.kernel.Flag;
import org.tagmata.physics.lanes.internal.kernel.Formula;
import org.tagmata.physics.lanes.internal.kernel.Layout;
import org.tagmata.physics.lanes.internal.kernel.Layout.Field;
import org.tagmata.physics.lanes.internal.kernel.Num;
import org.tagmata.physics.lanes.internal.kernel.Operand;
import org.tagmata.physics.lanes.internal.kernel.Table;
import org.tagmata.physics.lanes.internal.kernel.Trace;
import org.tagmata.physics.lanes.internal.kernel.Vec;
import org.tagmata.physics.ode4j.internal.Collider;

/**
 * Two solids that may collide. Kernels rule out nearly all steps; ode4j's collider gets the rest,
 * but for two {@link Rectangles}.
 */
final class Pair {
  private static final Layout LAYOUT = new Layout();

  /** 1 where no face parts them. */
  static final Field OVERLAP = LAYOUT.number();

  private static final Formula BALLS = new Formula("Balls", Pair::balls);
  private static final Formula FACES = new Formula("Faces", Pair::faces);

  private final Shape first;
  private final Shape second;
  private final Table table;
  private final Call balls;
  private final Call faces;

  // Most pairs never meet, so these are made when they do.
  private @Nullable Meeting meeting;
  private @Nullable Call clipping;

  Pair(Shape first, Shape second) {
    this.first = first;
    this.second = second;
    var stock = first.stock;
    table = stock.lanes().table(LAYOUT);
    balls = stock.lanes().call(BALLS, first.table, second.table, stock.common());
    faces = stock.lanes().call(FACES, first.table, second.table, stock.common(), table);
  }

  /** Adds the points at which they overlap, once both have been placed. */
  void find(Agenda agenda, Supplier<Collider> collider) {
    if (!balls.run() || !faces.run()) {
      if (meeting != null) {
        meeting.close(agenda);
      }
      return;
    }
    if (meeting == null) {
      meeting = new Meeting(first, second, lane -> second.solid(lane).friction());
    }
    var lanes = first.stock.lanes();
    if (lanes.isPlanar() && first.isBox() && second.isBox()) {
      if (clipping == null) {
        clipping =
            lanes.call(
                Rectangles.CLIP,
                first.table,
                second.table,
                table,
                meeting.contact(0).table,
                meeting.contact(1).table);
      }
      clipping.run();
      meeting.close(agenda, 2);
      return;
    }
    for (int lane = 0; lane < first.states.length; lane++) {
      if (table.get(OVERLAP, lane) > 0) {
        collider.get().meet(first.casing(lane), second.casing(lane), meeting.in(lane));
      }
    }
    meeting.close(agenda);
  }

  /** How far apart two solids are along an axis of the first, in the second's direction. */
  static Num gap(Operand one, Operand other, int axis) {
    var direction = one.get(Shape.AXES.column(axis));
    var turned = other.get(Shape.AXES).transposed().times(direction);
    var reach = Vec.of(i -> turned.get(i).abs()).dot(other.get(Shape.HALF));
    var apart = other.get(Shape.CENTRE).minus(one.get(Shape.CENTRE)).dot(direction).abs();
    return apart.minus(reach).minus(one.get(Shape.HALF).get(axis));
  }

  private static Flag isClose(Operand one, Operand other, Operand common) {
    var apart = other.get(Shape.CENTRE).minus(one.get(Shape.CENTRE));
    var reach = one.get(Shape.REACH).plus(other.get(Shape.REACH));
    return apart.dot(apart).below(reach.times(reach)).and(common.is(Common.ALIVE));
  }

  private static void balls(Trace trace) {
    trace.answer(isClose(trace.next(), trace.next(), trace.next()));
  }

  private static void faces(Trace trace) {
    var one = trace.next();
    var other = trace.next();
    var coats = one.get(Shape.COAT).plus(other.get(Shape.COAT));
    // The balls again, since a lane must not count as close because its neighbour is.
    var overlap = isClose(one, other, trace.next());
    for (int axis = 0; axis < 3; axis += trace.isPlanar() ? 2 : 1) {
      overlap = overlap.and(gap(one, other, axis).max(gap(other, one, axis)).below(coats));
    }
    trace.next().set(OVERLAP, overlap.count());
    trace.answer(overlap);
  }
}
