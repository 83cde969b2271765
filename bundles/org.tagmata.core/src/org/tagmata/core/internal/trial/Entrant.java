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
 * A creature that has passed the checks to start a trial.
 * @param phenotype the creature whose brain drives the body, or null if a controller does
 * @param controller what drives the body in place of a brain, or null
 * @param opponent the opponent in a contest, or else null
 */
record Entrant(
    Anatomy anatomy,
    @Nullable Phenotype phenotype,
    @Nullable Controller controller,
    @Nullable Phenotype opponent) {
  /**
   * Checks a creature, which either its own brain or a controller drives, and grows its opponent if there is one.
   * @throws Failure if the creature may not start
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

  /**
   * Returns a key that is equal for entrants that can share a batch.
   */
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

  /**
   * Returns this entrant's world in one variant of the trial.
   */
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
