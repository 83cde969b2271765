package org.tagmata.physics.ode4j.internal;

import org.jspecify.annotations.Nullable;
import org.ode4j.ode.DWorld;
import org.tagmata.core.body.GrownMuscle;
import org.tagmata.core.internal.physics.Compliance;
import org.tagmata.core.math.Vec3;

/**
 * A spring muscle in the ode4j engine, modelled as a soft constraint along its line that can only pull.
 */
final class Muscle {
  private final Figure figure;
  private final int index;
  private final GrownMuscle muscle;
  private final Link from;
  private final Link to;
  private final Compliance compliance;

  /**
   * The muscle's constraint, or null if both ends are on one body, where the muscle moves nothing.
   */
  private final @Nullable Rows rows;

  private final @Nullable Articulation joint;
  private Vec3 start = Vec3.ZERO;
  private Vec3 end = Vec3.ZERO;
  private double length;
  private int row = -1;
  private double tension;

  Muscle(DWorld world, Figure figure, int index) {
    this.figure = figure;
    this.index = index;
    muscle = figure.anatomy.muscles().get(index);
    from = figure.links.get(muscle.fromBody());
    to = figure.links.get(muscle.toBody());
    compliance = new Compliance(figure.step);
    rows = muscle.fromBody() == muscle.toBody() ? null : new Rows(world, to, from);
    joint = figure.jointBetween(from, to);
  }

  void prepare() {
    double activation = figure.state.activation[index];
    tension = muscle.tension(activation, length, 0);
    row = -1;
    if (rows == null) {
      return;
    }
    rows.clear();
    if (tension == 0) {
      return;
    }
    var motion = Motion.sliding(to, from, end, end.minus(start).unit());
    compliance.ofMuscle(
        muscle, activation, length, motion.speed(to, from), motion.mobility(to, from));
    double give = 1 / compliance.resistance();
    if (Double.isFinite(give)) {
      row = rows.add(motion, compliance.force() * give, give, Double.NEGATIVE_INFINITY, 0);
    }
    if (joint != null) {
      var anchor = joint.linkage.anchor();
      double levers = start.minus(anchor).length() * end.minus(anchor).length();
      joint.brace(tension, tension * levers / length, tension / length);
    }
  }

  void report() {
    start = from.place(muscle.from());
    end = to.place(muscle.to());
    length = end.minus(start).length();
    figure.state.length[index] = length;
    figure.state.tension[index] = rows == null || row < 0 ? tension : Math.abs(rows.effort(row));
  }
}
