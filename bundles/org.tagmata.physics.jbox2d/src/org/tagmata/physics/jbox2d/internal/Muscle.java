package org.tagmata.physics.jbox2d.internal;

import org.jbox2d.dynamics.SolverData;
import org.jbox2d.dynamics.World;
import org.jspecify.annotations.Nullable;
import org.tagmata.core.body.GrownMuscle;
import org.tagmata.core.internal.physics.Compliance;
import org.tagmata.core.math.Vec3;

/** A spring muscle, as a soft constraint that only pulls. */
final class Muscle {
  private final Figure figure;
  private final int index;
  private final GrownMuscle muscle;
  private final Link from;
  private final Link to;
  private final Compliance compliance;
  private final Motion motion;

  /** Null across a fixed joint, where the muscle moves nothing. */
  private final @Nullable Pull pull;

  private @Nullable Articulation joint;
  private Vec3 start = Vec3.ZERO;
  private Vec3 end = Vec3.ZERO;
  private double length;
  private double mobility;
  private double impulse;

  Muscle(World world, Figure figure, int index, Articulation[] joints) {
    this.figure = figure;
    this.index = index;
    muscle = figure.anatomy.muscles().get(index);
    from = figure.links[muscle.fromBody()];
    to = figure.links[muscle.toBody()];
    compliance = new Compliance(figure.step);
    motion = new Motion(to, from);
    pull = muscle.fromBody() == muscle.toBody() ? null : new Pull(world, to, from);
    for (var each : joints) {
      if ((each.parent.equals(from) && each.child.equals(to))
          || (each.parent.equals(to) && each.child.equals(from))) {
        joint = each;
      }
    }
  }

  void prepare() {
    double activation = figure.state.activation[index];
    double tension = muscle.tension(activation, length, 0);
    if (pull == null) {
      impulse = -tension * figure.step;
      return;
    }
    pull.unmark();
    var line = end.minus(start).unit();
    motion.slide(line.x(), line.z(), end.x(), end.z());
    mobility = motion.response(motion);
    compliance.ofMuscle(muscle, activation, length, motion.speed(), mobility);
    if (tension == 0) {
      impulse = 0;
    } else if (joint != null) {
      double levers = lever(start, joint) * lever(end, joint);
      joint.brace(tension * levers / length, tension / length);
    }
  }

  void report() {
    start = place(from, muscle.from());
    end = place(to, muscle.to());
    length = end.minus(start).length();
    figure.state.length[index] = length;
    figure.state.tension[index] = Math.abs(impulse) / figure.step;
  }

  private static double lever(Vec3 point, Articulation joint) {
    return point.minus(new Vec3(joint.anchorX, point.y(), joint.anchorZ)).length();
  }

  private static Vec3 place(Link link, Vec3 local) {
    return new Vec3(
        link.x + link.cos * local.x() - link.sin * local.z(),
        link.y + local.y(),
        link.z + link.sin * local.x() + link.cos * local.z());
  }

  private final class Pull extends Constraint {
    Pull(World world, Link child, Link parent) {
      super(world, child, parent);
      join(world);
    }

    @Override
    public void initVelocityConstraints(SolverData data) {
      var velocities = data.velocities;
      motion.push(velocities[to.body.m_islandIndex], velocities[from.body.m_islandIndex], impulse);
    }

    @Override
    public void solveVelocityConstraints(SolverData data) {
      var one = data.velocities[to.body.m_islandIndex];
      var other = data.velocities[from.body.m_islandIndex];
      double unforced = motion.speed(one, other) - mobility * impulse;
      double drag = figure.step * compliance.resistance();
      double next =
          Math.min(0, (figure.step * compliance.force() - drag * unforced) / (1 + drag * mobility));
      motion.push(one, other, next - impulse);
      impulse = next;
    }

    @Override
    public boolean solvePositionConstraints(SolverData data) {
      return true;
    }
  }
}
