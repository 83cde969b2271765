package org.tagmata.physics.jbox2d.internal;

import java.util.Arrays;
import org.jbox2d.dynamics.World;
import org.tagmata.core.body.Anatomy;
import org.tagmata.core.engine.CreatureState;
import org.tagmata.core.engine.World.Occupant;

/**
 * One planar creature in a jbox2d world: its bodies, joints and muscles, and the state that a trial reads and controls.
 */
final class Figure {
  final Anatomy anatomy;
  final CreatureState state;
  final Link[] links;
  final double step;
  private final Articulation[] joints;
  private final Muscle[] muscles;

  Figure(World world, Occupant occupant, double step) {
    this.step = step;
    anatomy = occupant.anatomy();
    if (!anatomy.planar()) {
      throw new IllegalArgumentException(anatomy.name() + " is not planar");
    }
    state = new CreatureState(anatomy);
    links = new Link[anatomy.bodies().size()];
    Arrays.setAll(links, i -> new Link(world, anatomy.bodies().get(i), occupant.start()));
    joints = new Articulation[anatomy.joints().size()];
    muscles = new Muscle[anatomy.muscles().size()];
    anatomy.solids().forEach(solid -> Shape.build(this, solid));
    Arrays.setAll(joints, i -> new Articulation(world, this, anatomy.joints().get(i)));
    Arrays.setAll(muscles, i -> new Muscle(this, i));
    for (var joint : joints) {
      joint.attach(muscles);
    }
    report();
  }

  /**
   * Reads the controls from the state, and prepares the bodies and joints for the coming step.
   */
  void prepare() {
    Arrays.fill(state.contacts, 0);
    for (int i = 0; i < links.length; i++) {
      links[i].push(state.pushes, CreatureState.PUSH * i);
    }

    for (var joint : joints) {
      joint.prepare();
    }
  }

  /**
   * Writes the motion of the bodies, muscles and joints into the state.
   */
  void report() {
    for (int i = 0; i < links.length; i++) {
      links[i].report(state.bodies, CreatureState.STRIDE * i);
    }
    for (var muscle : muscles) {
      muscle.report();
    }
    for (var joint : joints) {
      joint.report();
    }
  }
}
