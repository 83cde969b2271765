package org.tagmata.physics.lanes.internal;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.tagmata.core.body.Anatomy;
import org.tagmata.core.math.Vec3;
import org.tagmata.physics.lanes.internal.kernel.Call;
import org.tagmata.physics.lanes.internal.kernel.Formula;
import org.tagmata.physics.lanes.internal.kernel.Layout;
import org.tagmata.physics.lanes.internal.kernel.Layout.Field;
import org.tagmata.physics.lanes.internal.kernel.Layout.VecField;
import org.tagmata.physics.lanes.internal.kernel.Num;
import org.tagmata.physics.lanes.internal.kernel.Table;
import org.tagmata.physics.lanes.internal.kernel.Trace;
import org.tagmata.physics.lanes.internal.kernel.Vec;
import org.tagmata.physics.ode4j.internal.Collider;

/** Finds the face of a part that a patch touches, as {@link CreatureState#touch} would. */
final class Feeler {
  private static final Layout LAYOUT = new Layout();

  /** Each takes a point of the body to its share of the way to the part's faces along one axis. */
  private static final List<VecField> SCALES =
      List.of(LAYOUT.polar(), LAYOUT.polar(), LAYOUT.polar());

  private static final List<Field> OFFSETS =
      List.of(LAYOUT.number(), LAYOUT.number(), LAYOUT.number());

  /** How far along the normal a touch is moved off an edge. */
  private static final Field NUDGE = LAYOUT.number();

  private static final Field FACE = LAYOUT.number();

  /** Of a part's least half-size. */
  private static final double NUDGE_SHARE = 0.01;

  /** By how many points there are. */
  private static final List<Formula> FEEL =
      IntStream.rangeClosed(0, Collider.MOST_POINTS)
          .mapToObj(count -> new Formula("Feel" + count, trace -> feel(trace, count)))
          .toList();

  private final Shape shape;
  private final Patch patch;
  private final Table table;
  private @Nullable Call call;
  private int points;

  /** That of one side of a patch. */
  Feeler(Shape shape, Patch patch) {
    this.shape = shape;
    this.patch = patch;
    table = shape.stock.lanes().table(LAYOUT);
    shape.stock.describe(this::describe);
  }

  /** Notes the touches of the step just solved, before the bodies move. */
  void report() {
    var feel = call;
    if (feel == null || points != patch.contacts.size()) {
      points = patch.contacts.size();
      var operands = new ArrayList<>(List.of(table, shape.body.table));
      patch.contacts.forEach(contact -> operands.add(contact.table));
      feel = shape.stock.lanes().call(FEEL.get(points), operands.toArray(Table[]::new));
      call = feel;
    }
    if (feel.run()) {
      for (int lane = 0; lane < shape.states.length; lane++) {
        shape.states[lane].contacts[shape.part] |= (int) table.get(FACE, lane);
      }
    }
  }

  private void describe(int lane, Anatomy anatomy) {
    var part = anatomy.parts().get(shape.part);
    var half = part.half();
    var centre = part.pose().apply(part.bounds());
    double depth = anatomy.planar() ? shape.solid(lane).pose().position().y() : 0;
    var axes = List.of(Vec3.X, Vec3.Y, Vec3.Z);
    for (int i = 0; i < 3; i++) {
      var scale = part.pose().rotation().rotate(axes.get(i)).times(1 / half.get(i));
      table.set(SCALES.get(i), lane, scale);
      table.set(OFFSETS.get(i), lane, scale.y() * depth - scale.dot(centre));
    }
    double nudge = NUDGE_SHARE * Math.min(half.x(), Math.min(half.y(), half.z()));
    table.set(NUDGE, lane, shape.body.equals(patch.first) ? -nudge : nudge);
  }

  private static void feel(Trace trace, int points) {
    var own = trace.next();
    var body = trace.next();
    var sum = Vec.ZERO;
    var count = Num.ZERO;
    var normal = Vec.ZERO;
    for (int i = 0; i < points; i++) {
      var point = trace.next();
      var touches = point.is(Contact.LOAD).or(point.get(Contact.GAP).below(Contact.SLOP));
      sum = sum.plus(touches.keep(point.get(Contact.ARM)));
      count = count.plus(touches.count());
      normal = i == 0 ? point.get(Contact.NORMAL) : normal;
    }
    // The corners of a face belong to other faces as well; their middle does not.
    var middle = sum.times(Num.ONE.over(count.max(1))).plus(normal.times(own.get(NUDGE)));
    var local = body.get(Body.AXES).transposed().times(middle.minus(body.get(Body.ARM)));
    var most = Num.ZERO;
    var face = Num.ONE;
    for (int i = 0; i < 3; i++) {
      var share = own.get(SCALES.get(i)).dot(local).plus(own.get(OFFSETS.get(i)));
      var nearer = share.abs().above(most);
      most = nearer.pick(share.abs(), most);
      face = nearer.pick(share.below(0).pick(Num.of(2 << 2 * i), Num.of(1 << 2 * i)), face);
    }
    own.set(FACE, count.above(0).keep(face));
    trace.answer(count.above(0));
  }
}
