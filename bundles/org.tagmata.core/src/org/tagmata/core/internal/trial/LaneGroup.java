package org.tagmata.core.internal.trial;

import java.util.Arrays;
import java.util.List;
import org.tagmata.core.engine.World;
import org.tagmata.core.internal.kernel.Call;
import org.tagmata.core.internal.physics.WorldTables;

/**
 * The trials that share one set of tables, each in its own lane. Work that is the same for all of them runs as kernels, and each {@link TrialState} then does what its own lane needs.
 */
final class LaneGroup {
  private static final Call[] NONE = {};

  private final ActorLanes[] actors;
  private final Course[] courses;
  private final Call[] turning;

  /**
   * Starts one trial in each of the worlds, which were built from the starts.
   */
  LaneGroup(WorldTables tables, List<Start> starts, List<World> worlds) {
    var conditions = starts.stream().map(start -> start.setup().conditions()).toList();
    double[] steps = starts.stream().mapToDouble(start -> start.setup().step()).toArray();
    actors = new ActorLanes[worlds.get(0).creatures().size()];
    Arrays.setAll(actors, i -> new ActorLanes(tables, i, worlds, steps, conditions.get(0).rules()));
    if (conditions.get(0).rules().audit()) {
      weigh();
    }
    courses = new Course[starts.size()];
    Arrays.setAll(
        courses, lane -> new Course(starts.get(lane), worlds.get(lane), List.of(actors), lane));
    actors[0].addBrains(actorsAt(0), actors[0].state);
    if (starts.get(0).entrant().opponent() == null) {
      turning = NONE;
    } else {
      var turned = OpponentView.turn(tables.lanes(), actors[1].state, conditions);
      actors[1].addBrains(actorsAt(1), turned.state());
      turning = turned.calls();
    }
  }

  List<Course> courses() {
    return List.of(courses);
  }

  boolean isRunning() {
    for (var course : courses) {
      if (course.result() == null) {
        return true;
      }
    }
    return false;
  }

  /**
   * Returns whether a lane's skeleton is held in its next step.
   */
  boolean isFrozen(int lane) {
    return lane < courses.length && courses[lane].isFrozen();
  }

  boolean isAnyFrozen() {
    for (var course : courses) {
      if (course.isFrozen()) {
        return true;
      }
    }
    return false;
  }

  /**
   * Sets the controls for the coming step.
   * @param frozen whether only the frozen lanes make this step, while the others wait
   */
  void beforeStep(boolean frozen) {
    for (var course : courses) {
      if (takesPart(course, frozen)) {
        course.beforeStep();
      }
    }
    Call.run(turning);
    for (var actor : actors) {
      actor.beforeStep(frozen);
    }
  }

  /**
   * Updates the actors and the trials after a physics step.
   */
  void afterStep(boolean frozen) {
    for (var actor : actors) {
      actor.afterStep();
    }
    boolean weighed = false;
    for (var course : courses) {
      if (takesPart(course, frozen)) {
        if (!weighed && course.isAuditDue()) {
          weighed = true;
          weigh();
        }
        course.afterStep();
      }
    }
  }

  private static boolean takesPart(Course course, boolean frozen) {
    return frozen ? course.isFrozen() : course.result() == null;
  }

  private void weigh() {
    for (var actor : actors) {
      actor.monitor.weigh();
    }
  }

  private List<Actor> actorsAt(int occupant) {
    return Arrays.stream(courses).map(course -> course.actor(occupant)).toList();
  }
}
