package org.tagmata.physics.lanes.internal;

import java.util.function.IntToDoubleFunction;
import org.jspecify.annotations.Nullable;
import org.tagmata.core.body.Form;
import org.tagmata.core.body.Solid;
import org.tagmata.core.engine.CreatureState;
import org.tagmata.core.internal.physics.Silhouette;
import org.tagmata.core.math.Pose;
import org.tagmata.core.math.Quat;
import org.tagmata.core.math.Vec3;
import org.tagmata.physics.lanes.internal.kernel.Call;
import org.tagmata.physics.lanes.internal.kernel.Formula;
import org.tagmata.physics.lanes.internal.kernel.Layout;
import org.tagmata.physics.lanes.internal.kernel.Layout.Field;
import org.tagmata.physics.lanes.internal.kernel.Layout.MatField;
import org.tagmata.physics.lanes.internal.kernel.Layout.VecField;
import org.tagmata.physics.lanes.internal.kernel.Table;
import org.tagmata.physics.ode4j.internal.Casing;

/** A solid in every lane, taken as a box, perhaps flat, with a round coat. */
final class Shape {
  static final Layout LAYOUT = new Layout();

  /** Its centre, from the first root's, and its axes, as of the last {@link #place}. */
  static final VecField CENTRE = LAYOUT.polar();

  static final MatField AXES = LAYOUT.rotation();
  static final VecField HALF = LAYOUT.polar();
  static final Field COAT = LAYOUT.number();

  /** The radius of the ball around it. */
  static final Field REACH = LAYOUT.number();

  private static final VecField OWN_CENTRE = LAYOUT.polar();
  private static final MatField OWN_AXES = LAYOUT.rotation();

  private static final Formula PLACE =
      new Formula(
          "Place",
          trace -> {
            var shape = trace.next();
            var body = trace.next();
            var axes = body.get(Body.AXES);
            shape.set(CENTRE, body.get(Body.ARM).plus(axes.times(shape.get(OWN_CENTRE))));
            shape.set(AXES, axes.times(shape.get(OWN_AXES)));
          });

  final Stock stock;
  final Body body;
  final CreatureState[] states;
  final int part;
  final Table table;
  private final int index;
  private final Outline[] outlines;
  private final @Nullable Casing[] casings;

  /** A solid in its body's frame, or in a planar creature its silhouette. */
  record Outline(Form form, Pose pose) {
    static Outline of(Solid solid, boolean planar) {
      if (!planar) {
        return new Outline(solid.form(), solid.pose());
      }
      var seen = Silhouette.of(solid);
      return new Outline(
          seen.form(), new Pose(solid.pose().position(), Quat.about(Vec3.Y, seen.angle())));
    }

    Vec3 half() {
      if (form instanceof Form.Box box) {
        return box.half();
      }
      return form instanceof Form.Capsule capsule ? Vec3.X.times(capsule.length() / 2) : Vec3.ZERO;
    }

    double coat() {
      return form instanceof Form.Box ? 0 : form.reach(Vec3.Z);
    }
  }

  Shape(Stock stock, int index, Body body, CreatureState[] states) {
    this.stock = stock;
    this.index = index;
    this.body = body;
    this.states = states;
    part = solid(0).part();
    table = stock.lanes().table(LAYOUT);
    outlines = new Outline[states.length];
    casings = new Casing[states.length];
    boolean planar = stock.lanes().isPlanar();
    for (int lane = 0; lane < states.length; lane++) {
      var outline = Outline.of(solid(lane), planar);
      outlines[lane] = outline;
      var half = outline.half();
      table.set(OWN_CENTRE, lane, outline.pose().position());
      table.set(OWN_AXES, lane, outline.pose().rotation());
      table.set(HALF, lane, half);
      table.set(COAT, lane, outline.coat());
      table.set(
          REACH,
          lane,
          new Vec3(half.x(), planar ? 0 : half.y(), half.z()).length() + outline.coat());
    }
  }

  Solid solid(int lane) {
    return stock.anatomies().get(lane).solids().get(index);
  }

  Outline outline(int lane) {
    return outlines[lane];
  }

  boolean isBox() {
    return outlines[0].form() instanceof Form.Box;
  }

  /** The call that makes it follow its body. */
  Call place() {
    return stock.lanes().call(PLACE, table, body.table);
  }

  /** One lane's solid where its state says it is, for ode4j's collider. */
  Casing casing(int lane) {
    var casing = casings[lane];
    if (casing == null) {
      casing = new Casing(solid(lane), stock.lanes().isPlanar());
      casings[lane] = casing;
    }
    var pose = states[lane].bodyPose(solid(lane).body());
    casing.moveTo(pose.position(), pose.rotation());
    return casing;
  }

  /** Gives a new contact the constants of this solid, against another's friction in each lane. */
  void describe(Contact contact, IntToDoubleFunction friction) {
    stock.describe(
        (lane, anatomy) ->
            contact.describe(
                lane,
                Math.sqrt(solid(lane).friction() * friction.applyAsDouble(lane)),
                anatomy.mass(),
                stock.step()));
  }
}
