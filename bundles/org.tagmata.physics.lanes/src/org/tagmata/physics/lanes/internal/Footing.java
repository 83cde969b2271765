package org.tagmata.physics.lanes.internal;

import java.util.List;
import org.tagmata.core.body.Form;
import org.tagmata.core.engine.World;
import org.tagmata.core.math.Vec3;
import org.tagmata.physics.lanes.internal.kernel.Call;
import org.tagmata.physics.lanes.internal.kernel.Formula;
import org.tagmata.physics.lanes.internal.kernel.Layout;
import org.tagmata.physics.lanes.internal.kernel.Layout.Field;
import org.tagmata.physics.lanes.internal.kernel.Layout.VecField;
import org.tagmata.physics.lanes.internal.kernel.Num;
import org.tagmata.physics.lanes.internal.kernel.Trace;
import org.tagmata.physics.lanes.internal.kernel.Vec;

/**
 * Where a solid can meet the ground: under a ball's centre, under each end of a capsule, and at the
 * lower end of each diagonal of a box.
 */
final class Footing {
  private static final Layout LAYOUT = new Layout(Coulomb.LAYOUT);
  private static final VecField CENTRE = LAYOUT.polar();
  private static final VecField DIAGONAL = LAYOUT.polar();
  private static final Field COAT = LAYOUT.number();

  /** In m/s: how much a corner may speed up in one step and still be stopped at the ground. */
  private static final double SUDDEN_SPEED = 1;

  private static final Formula CORNER = new Formula("Corner", trace -> locate(trace, true));
  private static final Formula ROUND = new Formula("Round", trace -> locate(trace, false));

  private final Contact[] contacts;
  private final Call[] locating;
  private final Feeler feeler;

  Footing(Shape shape, List<World> worlds) {
    var stock = shape.stock;
    var patch = new Patch(stock.lanes(), shape.body, null);
    int count =
        shape.outline(0).form() instanceof Form.Sphere
            ? 1
            : shape.isBox() && !stock.lanes().isPlanar() ? 4 : 2;
    contacts = new Contact[count];
    locating = new Call[count];
    for (int i = 0; i < count; i++) {
      var table = stock.lanes().table(LAYOUT);
      contacts[i] = new Contact(stock, table, patch.carrier, true);
      shape.describe(contacts[i], lane -> worlds.get(lane).landscape().friction());
      for (int lane = 0; lane < worlds.size(); lane++) {
        var outline = shape.outline(lane);
        var half = outline.half();
        var corner =
            new Vec3(i % 2 == 0 ? half.x() : -half.x(), i < 2 ? half.y() : -half.y(), half.z());
        var way = outline.pose().rotation().rotate(corner);
        table.set(CENTRE, lane, outline.pose().position().plus(shape.isBox() ? Vec3.ZERO : way));
        table.set(DIAGONAL, lane, way);
        table.set(COAT, lane, outline.coat());
        table.set(Contact.NORMAL, lane, Vec3.Z);
      }
      locating[i] =
          stock
              .lanes()
              .call(shape.isBox() ? CORNER : ROUND, table, shape.body.table, stock.common());
      patch.contacts.add(contacts[i]);
    }
    feeler = new Feeler(shape, patch);
  }

  /** Adds the points that could land within the step. */
  void find(Agenda agenda) {
    boolean any = false;
    for (int i = 0; i < contacts.length; i++) {
      if (locating[i].run()) {
        agenda.add(contacts[i]);
        any = true;
      } else {
        contacts[i].release();
      }
    }
    if (any) {
      agenda.feelers.add(feeler);
    }
  }

  private static void locate(Trace trace, boolean box) {
    var point = trace.next();
    var body = trace.next();
    var common = trace.next();
    var axes = body.get(Body.AXES);
    var offset = axes.times(point.get(CENTRE));
    if (box) {
      var diagonal = axes.times(point.get(DIAGONAL));
      offset = offset.plus(diagonal.times(diagonal.z().above(0).pick(Num.of(-1), Num.ONE)));
    } else {
      offset = offset.minus(Vec.Z.times(point.get(COAT)));
    }
    var gap = body.get(Body.POSITION).z().plus(offset.z());
    var rise = body.get(Body.VELOCITY).plus(body.get(Body.SPIN).cross(offset)).z();
    var reach = Num.of(SUDDEN_SPEED).minus(rise.min(Num.ZERO)).times(common.get(Common.STEP));
    var near = gap.below(reach).and(common.is(Common.ALIVE));
    point.set(Contact.ARM, body.get(Body.ARM).plus(offset));
    point.set(Contact.GAP, near.pick(gap, Num.of(Contact.NONE)));
    trace.answer(near);
  }
}
