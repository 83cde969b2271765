package org.tagmata.render.internal.scene;

import java.util.List;
import java.util.Optional;
import org.tagmata.core.body.Anatomy;
import org.tagmata.core.catalog.Arguments;
import org.tagmata.core.catalog.Catalog;
import org.tagmata.core.catalog.WordKind;
import org.tagmata.core.engine.Terrain;
import org.tagmata.core.internal.trial.Conditions;
import org.tagmata.core.internal.trial.Replay;
import org.tagmata.core.math.RandomStream;
import org.tagmata.core.math.Vec3;

/** Makes clips of creatures. */
public final class Clips {
  private static final String GOAL = "goal";

  private Clips() {}

  /** The clip of a trial that ran under these conditions. */
  public static Clip of(Replay replay, Conditions conditions) {
    return new Clip(replay.anatomy(), replay.landscape(), goal(conditions), replay.frames());
  }

  /** A body at rest in the world of these conditions. Nothing is simulated. */
  public static Clip atRest(Anatomy anatomy, Conditions conditions) {
    var landscape =
        conditions.terrain().create(Terrain.class).build(RandomStream.of(conditions.seed()));
    return new Clip(anatomy, landscape, goal(conditions), List.of());
  }

  /** Every trial has a goal, but it matters only if it has been moved or a measure refers to it. */
  private static Optional<Vec3> goal(Conditions conditions) {
    var usual = Arguments.of(Catalog.installed().get(WordKind.BLOCK, "place")).vector(GOAL);
    boolean measured =
        conditions.scoring().measures().stream()
            .anyMatch(named -> named.measure().asMap().containsValue(GOAL));
    return Optional.ofNullable(conditions.places().get(GOAL))
        .filter(goal -> measured || !goal.equals(usual));
  }
}
