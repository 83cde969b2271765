package org.tagmata.physics.lanes.internal;

import java.util.List;
import java.util.Optional;
import org.tagmata.core.body.Anatomy;
import org.tagmata.core.catalog.Arguments;
import org.tagmata.core.engine.Engine;
import org.tagmata.core.engine.Simulation;
import org.tagmata.core.engine.World;
import org.tagmata.core.math.Pose;
import org.tagmata.physics.lanes.internal.kernel.Lanes;

/** The engine that steps many creatures at once, one in each lane of the processor's vectors. */
public final class LanesEngine implements Engine {
  /** The equations of a chain grow with the cube of its axes. */
  private static final int MOST_AXES = 64;

  /** So many vectors make a batch, in which bodies of one plan can find each other. */
  private static final int GRAINS = 8;

  private final boolean vectors;
  private final String reference;

  /** Called by the catalog. */
  public LanesEngine(Arguments arguments) {
    vectors = arguments.flag("vectors");
    reference = arguments.text("reference");
  }

  @Override
  public Optional<String> refusal(Anatomy anatomy) {
    int axes = anatomy.axes().size();
    return axes <= MOST_AXES
        ? Optional.empty()
        : Optional.of(
            "it takes at most "
                + MOST_AXES
                + " joint axes, and this body has "
                + axes
                + ", so lower a 'repeat' or use ode4j()");
  }

  @Override
  public int batchSize() {
    return GRAINS * batchGrain();
  }

  @Override
  public int batchGrain() {
    return vectors ? Lanes.widest() : 1;
  }

  @Override
  public Object bodyPlan(Anatomy anatomy) {
    return BodyPlan.of(List.of(new World.Occupant(anatomy, Pose.IDENTITY)), true);
  }

  @Override
  public Optional<String> reference(Anatomy anatomy) {
    return Optional.of(anatomy.planar() && !reference.equals("ode4j") ? "jbox2d" : "ode4j");
  }

  @Override
  public Simulation open(List<World> worlds, double step) {
    return new Tiles(worlds, step, vectors);
  }
}
