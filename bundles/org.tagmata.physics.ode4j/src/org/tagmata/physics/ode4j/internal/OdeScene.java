package org.tagmata.physics.ode4j.internal;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.ode4j.ode.DWorld;
import org.ode4j.ode.OdeHelper;
import org.tagmata.core.engine.CreatureState;
import org.tagmata.core.engine.World;
import org.tagmata.core.internal.physics.Worlds;
import org.tagmata.core.math.Vec3;

/**
 * One world of the ode4j engine. A step moves the soft muscles, applies the controls, finds the contacts, solves the constraints until friction obeys Coulomb's law, and writes the states.
 */
final class OdeScene implements Worlds.Scene {
  /**
   * The most times that one step is solved, to find the normal forces that bound its friction.
   */
  private static final int MOST_ATTEMPTS = 4;

  private final DWorld world = OdeHelper.createWorld();
  private final List<Figure> figures = new ArrayList<>();
  private final List<Link> links = new ArrayList<>();
  private final Contacts contacts;
  private final Vec3 gravity;
  private final Solver solver;

  // Both fields are null in a world without soft muscles.
  private final @Nullable Musculature musculature;
  private final @Nullable Slumber slumber;

  OdeScene(World description, double step, boolean tree) {
    gravity = description.landscape().gravity();
    for (var occupant : description.creatures()) {
      figures.add(new Figure(world, occupant, step));
    }
    figures.forEach(figure -> links.addAll(figure.links));
    boolean soft = figures.stream().anyMatch(figure -> figure.anatomy.hasSoftMuscles());
    musculature = soft ? new Musculature(world, description.landscape(), figures, step) : null;
    slumber = musculature == null ? null : new Slumber(figures, links, musculature, step);
    contacts = new Contacts(world, description.landscape(), figures, step);
    solver = tree ? new TreeSolver(links, step) : new StepSolver(world, links, step);
  }

  @Override
  public List<CreatureState> states() {
    return figures.stream().map(figure -> figure.state).toList();
  }

  @Override
  public void stepFrozen() {
    if (musculature != null) {
      musculature.stepFrozen();
    }
  }

  @Override
  public void step() {
    if (slumber != null && slumber.lasts()) {
      return;
    }
    if (musculature != null) {
      musculature.prepare();
    }
    for (var figure : figures) {
      figure.prepare(gravity);
    }
    contacts.find();
    solver.begin();
    int attempts = 0;
    do {
      contacts.constrain();
      solver.solve();
    } while (!contacts.review() && ++attempts < MOST_ATTEMPTS);
    solver.finish();
    contacts.report();
    for (var figure : figures) {
      figure.report();
    }
    if (musculature != null) {
      musculature.report();
    }
  }
}
