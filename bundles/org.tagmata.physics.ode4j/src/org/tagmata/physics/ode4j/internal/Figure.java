package org.tagmata.physics.ode4j.internal;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.ode4j.ode.DWorld;
import org.tagmata.core.body.Anatomy;
import org.tagmata.core.engine.CreatureState;
import org.tagmata.core.engine.World;
import org.tagmata.core.math.Vec3;

/**
 * One creature in an ode4j world: its bodies, joints and spring muscles, and the state that a trial reads and controls.
 */
final class Figure {
  final Anatomy anatomy;
  final CreatureState state;
  final List<Link> links = new ArrayList<>();
  final double step;

  /**
   * The inverse of the whole creature's mass. It scales the compliance of every translational constraint.
   */
  final double mobility;

  /**
   * An estimate of the inverse of the whole creature's moment of inertia. It scales the compliance of every rotational constraint.
   */
  final double turningMobility;

  private final List<Articulation> joints = new ArrayList<>();
  private final List<Muscle> muscles = new ArrayList<>();

  Figure(DWorld world, World.Occupant occupant, double step) {
    this.step = step;
    anatomy = occupant.anatomy();
    state = new CreatureState(anatomy);
    double size = Math.max(anatomy.length(), anatomy.extent(Vec3.Z));
    mobility = 1 / anatomy.mass();
    turningMobility = mobility / (size * size);
    for (var body : anatomy.bodies()) {
      links.add(new Link(world, body, occupant.start(), anatomy.planar()));
    }
    for (var joint : anatomy.joints()) {
      joints.add(new Articulation(world, this, joint));
    }
    for (int i = 0; i < anatomy.muscles().size(); i++) {
      if (!anatomy.muscles().get(i).isSoft()) {
        muscles.add(new Muscle(world, this, i));
      }
    }
    report();
  }

  /**
   * Returns the joint that connects two bodies, or null if there is none.
   */
  @Nullable Articulation jointBetween(Link one, Link other) {
    for (var joint : joints) {
      var ends = List.of(joint.linkage.parent, joint.linkage.child);
      if (ends.contains(one) && ends.contains(other)) {
        return joint;
      }
    }
    return null;
  }

  /**
   * Turns gravity and the controls in the state into forces and constraint rows for the coming step.
   */
  void prepare(Vec3 gravity) {
    Arrays.fill(state.contacts, 0);
    for (int i = 0; i < links.size(); i++) {
      var link = links.get(i);
      int at = CreatureState.PUSH * i;
      link.push(
          gravity.times(link.mass).plus(Vec3.of(state.pushes, at)), Vec3.of(state.pushes, at + 3));
    }
    for (var muscle : muscles) {
      muscle.prepare();
    }
    for (var joint : joints) {
      joint.prepare();
    }
  }

  /**
   * Writes the motion of the bodies, joints and spring muscles into the state.
   */
  void report() {
    for (int i = 0; i < links.size(); i++) {
      links.get(i).report(state.bodies, CreatureState.STRIDE * i);
    }
    for (var joint : joints) {
      joint.report();
    }
    for (var muscle : muscles) {
      muscle.report();
    }
  }
}
