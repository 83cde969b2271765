package org.tagmata.core.internal.trial;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.tagmata.core.body.Anatomy;
import org.tagmata.core.engine.Engine;
import org.tagmata.core.engine.World;
import org.tagmata.core.internal.brain.Controller;
import org.tagmata.core.internal.check.Failure;
import org.tagmata.core.internal.physics.VectorEngine;

/**
 * A creature that may start a trial.
 *
 * @param phenotype whose brain drives it; null if a controller does
 * @param opponent null unless there is a contest
 */
record Entrant(
    Anatomy anatomy,
    @Nullable Phenotype phenotype,
    @Nullable Controller controller,
    @Nullable Phenotype opponent) {
  /**
   * Checks a creature that either its own brain or a controller drives.
   *
   * @throws Failure if it may not start
   */
  static Entrant of(
      Anatomy anatomy,
      @Nullable Phenotype phenotype,
      @Nullable Controller controller,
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
      return new Entrant(anatomy, phenotype, controller, null);
    }
    // Unless the conditions name an opponent, a creature meets its own twin.
    var named = conditions.draw().opponent();
    var opponent = named == null ? phenotype : Phenotype.of(named);
    if (anatomy.planar() || (opponent != null && opponent.anatomy().planar())) {
      throw new Failure("a planar creature cannot turn to face an opponent; remove 'planar'");
    }
    return new Entrant(anatomy, phenotype, controller, opponent);
  }

  /** Returns what entrants must have in common to share a batch, as a key with {@code equals}. */
  Object plan(Engine engine) {
    var own = engine.bodyPlan(anatomy);
    if (!(engine instanceof VectorEngine)) {
      return own;
    }
    var all = new ArrayList<>(List.of(own, actuators(anatomy)));
    if (opponent != null) {
      all.addAll(List.of(engine.bodyPlan(opponent.anatomy()), actuators(opponent.anatomy())));
    }
    return all;
  }

  /** Returns its world in one variant. */
  World in(VariantSetup setup) {
    var variant = setup.variant();
    return setup
        .lineup()
        .of(
            variant.vary(anatomy, 0),
            opponent == null ? null : variant.vary(opponent.anatomy(), 1));
  }

  private static Object actuators(Anatomy anatomy) {
    return anatomy.actuators().stream().map(each -> List.of(each.kind(), each.index())).toList();
  }
}
