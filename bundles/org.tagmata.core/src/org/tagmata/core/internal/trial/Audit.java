package org.tagmata.core.internal.trial;

import static org.tagmata.core.engine.CreatureState.POSITION;
import static org.tagmata.core.engine.CreatureState.ROTATION;
import static org.tagmata.core.engine.CreatureState.SPIN;
import static org.tagmata.core.engine.CreatureState.STRIDE;
import static org.tagmata.core.engine.CreatureState.VELOCITY;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.tagmata.core.body.Inertia;
import org.tagmata.core.math.Vec3;
import org.tagmata.model.value.Numbers;

/**
 * Notices energy from nowhere. The energy of a world less the work of its actuators can only fall,
 * so any rise from its lowest value so far is the solver's gift. Losses earn next to no credit.
 */
final class Audit {
  /** In J/kg: a rise that an honest solver's corrections stay below. It would lift by 10 cm. */
  private static final double SLACK = 1;

  /** The share by which work and the energy of motion may be misjudged. */
  private static final double MARGIN = 0.25;

  /**
   * The share of the greatest energy of motion that may return, as a hard landing is lifted out of
   * the ground.
   */
  private static final double REBOUND = 0.1;

  /**
   * The share of what soft muscles hold when contracted that may be misjudged, since their meshes
   * run ahead of the bones.
   */
  private static final double UNSEEN = 0.03;

  /** Steps from one reckoning to the next. Work is counted at each. */
  private static final int PERIOD = 4;

  private final Actor[] actors;
  private final Vec3 gravity;
  private final double slack;
  private double work;
  private double liveliest;
  private double lowest = Double.POSITIVE_INFINITY;
  private double ceiling = Double.POSITIVE_INFINITY;
  private int steps;

  Audit(List<Actor> actors, Vec3 gravity) {
    this.actors = actors.toArray(Actor[]::new);
    this.gravity = gravity;
    double mass = 0;
    double strain = 0;
    for (var actor : actors) {
      mass += actor.anatomy.mass();
      for (var muscle : actor.anatomy.muscles()) {
        double stretch = muscle.length() - muscle.slack();
        strain += muscle.isSoft() ? muscle.stiffness() * stretch * stretch / 2 : 0;
      }
    }
    slack = SLACK * mass + UNSEEN * strain;
    reckon();
  }

  /** Takes the work of one step, and says what is wrong, or null. */
  @Nullable String fault(double stepWork) {
    work += stepWork;
    return ++steps % PERIOD == 0 ? reckon() : null;
  }

  private @Nullable String reckon() {
    double lively = 0;
    double height = 0;
    double stored = 0;
    for (var actor : actors) {
      lively += ofMotion(actor) + ofAxes(actor);
      height += ofHeight(actor);
      for (double energy : actor.state.stored) {
        stored += energy;
      }
    }
    double balance = lively + height + stored - (1 + MARGIN) * work;
    lowest = Math.min(lowest, balance);
    liveliest = Math.max(liveliest, lively);
    ceiling = Math.min(ceiling, balance + slack + MARGIN * lively + REBOUND * liveliest);
    return balance <= ceiling
        ? null
        : "it gained %s J more than its actuators gave; try a smaller step"
            .formatted(Numbers.format(balance - lowest, 3));
  }

  private double ofHeight(Actor actor) {
    var bodies = actor.state.bodies;
    double energy = 0;
    for (int i = 0; i < actor.anatomy.bodies().size(); i++) {
      int at = STRIDE * i + POSITION;
      energy -=
          actor.anatomy.bodies().get(i).mass()
              * (gravity.x() * bodies[at]
                  + gravity.y() * bodies[at + 1]
                  + gravity.z() * bodies[at + 2]);
    }
    return energy;
  }

  private static double ofMotion(Actor actor) {
    var bodies = actor.state.bodies;
    double twice = 0;
    for (int i = 0; i < actor.anatomy.bodies().size(); i++) {
      var body = actor.anatomy.bodies().get(i);
      twice +=
          body.mass() * Guard.square(bodies, STRIDE * i + VELOCITY)
              + ofSpin(body.inertia(), bodies, STRIDE * i);
    }
    return twice / 2;
  }

  /** Twice the energy, with the spin turned back into the body's frame. */
  private static double ofSpin(Inertia inertia, double[] bodies, int at) {
    double w = -bodies[at + ROTATION];
    double a = bodies[at + ROTATION + 1];
    double b = bodies[at + ROTATION + 2];
    double c = bodies[at + ROTATION + 3];
    double tx = 2 * (b * bodies[at + SPIN + 2] - c * bodies[at + SPIN + 1]);
    double ty = 2 * (c * bodies[at + SPIN] - a * bodies[at + SPIN + 2]);
    double tz = 2 * (a * bodies[at + SPIN + 1] - b * bodies[at + SPIN]);
    double x = bodies[at + SPIN] + w * tx + b * tz - c * ty;
    double y = bodies[at + SPIN + 1] + w * ty + c * tx - a * tz;
    double z = bodies[at + SPIN + 2] + w * tz + a * ty - b * tx;
    return inertia.xx() * x * x
        + inertia.yy() * y * y
        + inertia.zz() * z * z
        + 2 * (inertia.xy() * x * y + inertia.xz() * x * z + inertia.yz() * y * z);
  }

  /** In springs and armatures. */
  private static double ofAxes(Actor actor) {
    double twice = 0;
    for (int i = 0; i < actor.state.position.length; i++) {
      var axis = actor.anatomy.axes().get(i);
      double stretch = actor.state.position[i] - axis.rest();
      double speed = actor.state.speed[i];
      twice += axis.spring() * stretch * stretch + axis.armature() * speed * speed;
    }
    return twice / 2;
  }
}
