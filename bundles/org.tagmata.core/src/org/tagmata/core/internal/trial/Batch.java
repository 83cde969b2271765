package org.tagmata.core.internal.trial;

import java.util.ArrayList;
import java.util.List;
import org.tagmata.core.body.Anatomy;
import org.tagmata.core.engine.Engine;
import org.tagmata.core.engine.Landscape;
import org.tagmata.core.engine.Simulation;
import org.tagmata.core.engine.Terrain;
import org.tagmata.core.engine.World;
import org.tagmata.core.internal.brain.Controller;
import org.tagmata.core.internal.check.Failure;
import org.tagmata.core.math.Pose;
import org.tagmata.core.math.RandomStream;
import org.tagmata.core.math.Vec3;

/** Trials that one simulation steps together. A fault of the engine is thrown as a failure. */
final class Batch implements AutoCloseable {
  /** A creature starts this far above the ground, so that no contact can launch it. */
  private static final Pose START = Pose.at(new Vec3(0, 0, 0.002));

  private final Conditions conditions;
  private final Simulation simulation;
  private final List<Course> courses = new ArrayList<>();
  private int running;

  /** A body that the engine accepts, and what drives it. */
  record Entrant(Anatomy anatomy, Controller controller) {
    static Entrant of(
        Anatomy anatomy, Controller controller, Engine engine, Conditions conditions) {
      var refusal = engine.refusal(anatomy);
      if (refusal.isPresent()) {
        throw new Failure(
            conditions.engine().word().name() + " cannot simulate it: " + refusal.get());
      }
      return new Entrant(anatomy, controller);
    }
  }

  Batch(Engine engine, List<Entrant> entrants, Conditions conditions) {
    this.conditions = conditions;
    var landscape = landscape(conditions);
    var worlds =
        entrants.stream()
            .map(each -> new World(landscape, List.of(new World.Occupant(each.anatomy(), START))))
            .toList();
    try {
      simulation = engine.open(worlds, conditions.step());
    } catch (RuntimeException | AssertionError e) {
      throw blame(conditions, e);
    }
    for (var entrant : entrants) {
      var state = simulation.state(courses.size(), 0);
      courses.add(
          new Course(entrant.anatomy(), entrant.controller(), landscape, conditions, state));
    }
    running = courses.size();
  }

  static Landscape landscape(Conditions conditions) {
    try {
      return conditions.terrain().create(Terrain.class).build(RandomStream.of(conditions.seed()));
    } catch (RuntimeException e) {
      throw new Failure(Failure.name(conditions.terrain().word()) + " threw " + e);
    }
  }

  List<Course> courses() {
    return courses;
  }

  boolean isRunning() {
    return running > 0;
  }

  void step() {
    for (int i = 0; i < courses.size(); i++) {
      if (courses.get(i).result() == null) {
        courses.get(i).beforeStep();
        retireIfOver(i);
      }
    }
    try {
      simulation.step();
    } catch (RuntimeException | AssertionError e) {
      throw blame(conditions, e);
    }
    for (int i = 0; i < courses.size(); i++) {
      if (courses.get(i).result() == null) {
        courses.get(i).afterStep();
        retireIfOver(i);
      }
    }
  }

  @Override
  public void close() {
    simulation.close();
  }

  private void retireIfOver(int world) {
    if (courses.get(world).result() != null) {
      simulation.retire(world);
      running--;
    }
  }

  private static Failure blame(Conditions conditions, Throwable fault) {
    // Without its message: the JIT drops that of a hot exception, and a reason must repeat.
    return new Failure(
        Failure.name(conditions.engine().word()) + " threw " + fault.getClass().getName());
  }
}
