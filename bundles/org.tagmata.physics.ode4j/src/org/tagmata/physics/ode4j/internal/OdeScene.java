package org.tagmata.physics.ode4j.internal;

import java.util.ArrayList;
import java.util.List;
import org.ode4j.ode.DWorld;
import org.ode4j.ode.OdeHelper;
import org.tagmata.core.engine.CreatureState;
import org.tagmata.core.engine.World;
import org.tagmata.core.internal.physics.Worlds;
import org.tagmata.core.math.Vec3;

/** One world. */
final class OdeScene implements Worlds.Scene {
  /** How often a step is made at most, to find the loads that bound its friction. */
  private static final int MOST_ATTEMPTS = 4;

  private final DWorld world = OdeHelper.createWorld();
  private final List<Figure> figures = new ArrayList<>();
  private final List<Link> links = new ArrayList<>();
  private final Contacts contacts;
  private final Vec3 gravity;
  private final double step;

  OdeScene(World description, double step) {
    this.step = step;
    gravity = description.landscape().gravity();
    for (var occupant : description.creatures()) {
      figures.add(new Figure(world, occupant, step));
    }
    figures.forEach(figure -> links.addAll(figure.links));
    contacts = new Contacts(world, description.landscape(), figures, step);
  }

  @Override
  public List<CreatureState> states() {
    return figures.stream().map(figure -> figure.state).toList();
  }

  @Override
  public void step() {
    for (var figure : figures) {
      figure.prepare(gravity);
    }
    contacts.find();
    // Stepping would swallow the interrupt.
    boolean interrupted = Thread.interrupted();
    solve();
    if (interrupted) {
      Thread.currentThread().interrupt();
    }
    contacts.report();
    for (var figure : figures) {
      figure.report();
    }
  }

  private void solve() {
    for (int attempt = 1; ; attempt++) {
      contacts.constrain();
      links.forEach(Link::load);
      world.step(step);
      if (contacts.review() || attempt == MOST_ATTEMPTS) {
        return;
      }
      links.forEach(Link::rewind);
    }
  }
}
