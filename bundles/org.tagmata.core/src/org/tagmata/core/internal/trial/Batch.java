package org.tagmata.core.internal.trial;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.tagmata.core.body.Anatomy;
import org.tagmata.core.engine.Engine;
import org.tagmata.core.engine.Simulation;
import org.tagmata.core.engine.World;
import org.tagmata.core.internal.brain.Controller;
import org.tagmata.core.internal.check.Failure;

/** Trials that one simulation steps together. A fault of the engine is thrown as a failure. */
final class Batch implements AutoCloseable {
  private final Conditions conditions;
  private final Simulation simulation;
  private final List<Course> courses = new ArrayList<>();
  private final long freezeSteps;

  /** The courses that go on, and null for the others. */
  private final @Nullable Course[] open;

  private int running;
  private long steps;

  /** A body that may start, what drives it, and in a contest its opponent. */
  record Entrant(Anatomy anatomy, Controller controller, @Nullable Phenotype opponent) {
    static Entrant of(Phenotype phenotype, Engine engine, Conditions conditions) {
      return of(phenotype.anatomy(), phenotype.brain(conditions), phenotype, engine, conditions);
    }

    /** The twin is the opponent if the conditions name none. */
    static Entrant of(
        Anatomy anatomy,
        Controller controller,
        @Nullable Phenotype twin,
        Engine engine,
        Conditions conditions) {
      var refusal = Scrutiny.refusal(engine, anatomy);
      if (refusal.isPresent()) {
        throw new Failure(
            conditions.engine().word().name() + " cannot simulate it: " + refusal.get());
      }
      var fault = Scrutiny.fault(anatomy, conditions.rules());
      if (fault != null) {
        throw new Failure(fault);
      }
      if (!conditions.rules().contest()) {
        return new Entrant(anatomy, controller, null);
      }
      var named = conditions.draw().opponent();
      var opponent = named == null ? twin : Phenotype.of(named);
      if (anatomy.planar() || (opponent != null && opponent.anatomy().planar())) {
        throw new Failure("a planar creature cannot turn to face an opponent; remove 'planar'");
      }
      return new Entrant(anatomy, controller, opponent);
    }

    private World in(Lineup lineup, TrialVariant variant) {
      return lineup.of(
          variant.vary(anatomy, 0), opponent == null ? null : variant.vary(opponent.anatomy(), 1));
    }
  }

  /** Sets up the first variant of the conditions. */
  Batch(Engine engine, List<Entrant> entrants, Conditions conditions) {
    this.conditions = conditions;
    var variant = conditions.variant();
    var lineup = new Lineup(conditions.landscape(), conditions);
    var worlds = entrants.stream().map(each -> each.in(lineup, variant)).toList();
    try {
      simulation = engine.open(worlds, variant.step());
    } catch (RuntimeException | AssertionError e) {
      throw blame(conditions, e);
    }
    for (var entrant : entrants) {
      int world = courses.size();
      courses.add(
          new Course(
              entrant, worlds.get(world), index -> simulation.state(world, index), conditions));
    }
    open = courses.toArray(Course[]::new);
    freezeSteps = conditions.freezeSteps();
    running = courses.size();
  }

  List<Course> courses() {
    return courses;
  }

  boolean isRunning() {
    return running > 0;
  }

  void step() {
    for (int i = 0; i < open.length; i++) {
      var course = open[i];
      if (course != null) {
        course.beforeStep();
        retireIfOver(course, i);
      }
    }
    try {
      if (steps++ < freezeSteps) {
        simulation.stepFrozen();
      } else {
        simulation.step();
      }
    } catch (RuntimeException | AssertionError e) {
      throw blame(conditions, e);
    }
    for (int i = 0; i < open.length; i++) {
      var course = open[i];
      if (course != null) {
        course.afterStep();
        retireIfOver(course, i);
      }
    }
  }

  @Override
  public void close() {
    simulation.close();
  }

  private void retireIfOver(Course course, int world) {
    if (course.result() != null) {
      open[world] = null;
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
