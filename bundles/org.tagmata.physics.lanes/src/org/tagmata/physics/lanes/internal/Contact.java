package org.tagmata.physics.lanes.internal;

import java.util.function.Function;
import org.tagmata.physics.lanes.internal.Coulomb.Stage;
import org.tagmata.physics.lanes.internal.kernel.Call;
import org.tagmata.physics.lanes.internal.kernel.Formula;
import org.tagmata.physics.lanes.internal.kernel.Layout;
import org.tagmata.physics.lanes.internal.kernel.Layout.Field;
import org.tagmata.physics.lanes.internal.kernel.Layout.VecField;
import org.tagmata.physics.lanes.internal.kernel.Table;

/** A point of contact in every lane. Its formulas are those of {@link Coulomb}. */
final class Contact {
  /** The gap of a lane that has no point. */
  static final double NONE = 1e6;

  /** In metres: an overlap that is left alone, so that resting solids stay in touch. */
  static final double SLOP = 2e-4;

  static final Layout LAYOUT = new Layout();

  /** From the first root's centre. */
  static final VecField ARM = LAYOUT.polar();

  /** Towards the first body. */
  static final VecField NORMAL = LAYOUT.polar();

  static final Field GAP = LAYOUT.number();

  /** A speed along the normal that it asks for besides keeping the gap. */
  static final Field HASTE = LAYOUT.number();

  /** The impulse for each unit of speed that it lacks. */
  static final Field FIRMNESS = LAYOUT.number();

  static final Field FRICTION = LAYOUT.number();

  /** The mass that the point is guessed to stop. */
  static final Field HEFT = LAYOUT.number();

  /** The impulses along the normal and across it, in the latest attempt. */
  static final Field LOAD = LAYOUT.number();

  static final VecField GRIP = LAYOUT.polar();

  /** In 1/s, over the creature's mobility. It shares the load among points. */
  private static final double SOFTNESS = 1e-5;

  /** The share of its creature's mass that a point is guessed to stop. */
  private static final double SHARE = 0.1;

  final Table table;
  private final Call begin;
  private final Call retry;
  private final Call weigh;
  private final Walker walker;
  private final Call check;
  private boolean near;
  private boolean acts;

  /** A point with a table in the layout of {@link Coulomb}, or in one that goes on from it. */
  Contact(Stock stock, Table table, Table carrier, boolean ground) {
    this.table = table;
    table.fill(GAP, NONE);
    Function<Formula, Call> bind =
        formula -> stock.lanes().call(formula, table, carrier, stock.common());
    begin = bind.apply(Stage.BEGIN.formula(ground));
    retry = bind.apply(Stage.RETRY.formula(ground));
    weigh = bind.apply(Stage.WEIGH.formula(ground));
    check = bind.apply(Stage.CHECK.formula(ground));
    walker =
        new Walker(
            bind,
            Stage.TAKE.formula(ground),
            Stage.MEET.formula(ground),
            Stage.GLIDE.formula(ground),
            Stage.TURN.formula(ground));
  }

  /** Takes the friction, and the mass of the first body's creature. */
  void describe(int lane, double friction, double mass, double step) {
    table.set(FRICTION, lane, friction);
    table.set(HEFT, lane, SHARE * mass);
    table.set(FIRMNESS, lane, step * mass / SOFTNESS);
  }

  /** Begins the step, once some lane has been given a point. */
  void begin() {
    near = true;
    acts = begin.run();
  }

  /** Forgets the last step, as a lane with no point does anyway. */
  void release() {
    if (near) {
      near = false;
      table.fill(GAP, NONE);
      table.fill(LOAD, 0);
    }
  }

  void retry() {
    acts = retry.run();
  }

  void weigh() {
    if (acts) {
      weigh.run();
    }
  }

  void review() {
    walker.review();
  }

  void walk() {
    acts = walker.walk(acts);
  }

  void check() {
    check.run();
  }
}
