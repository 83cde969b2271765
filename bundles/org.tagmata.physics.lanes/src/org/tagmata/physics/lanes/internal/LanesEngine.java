package org.tagmata.physics.lanes.internal;

import java.util.List;
import java.util.Optional;
import org.tagmata.core.body.Anatomy;
import org.tagmata.core.catalog.Arguments;
import org.tagmata.core.engine.Simulation;
import org.tagmata.core.engine.World;
import org.tagmata.core.internal.kernel.Lanes;
import org.tagmata.core.internal.physics.VectorEngine;
import org.tagmata.core.internal.physics.VectorSimulation;
import org.tagmata.core.internal.physics.Worlds;

/** The engine that steps many worlds at once, one in each lane of the processor's vectors. */
public final class LanesEngine implements VectorEngine {
  /**
   * The fewest worlds that get vector code. A single one is as fast in scalar code, which the JIT
   * compiles sooner.
   */
  private static final int FEWEST = 2;

  private final boolean vectors;
  private final String reference;

  /**
   * Creates the engine from the arguments that a script gives it. The catalog calls this by reflection.
   */
  public LanesEngine(Arguments arguments) {
    vectors = arguments.flag("vectors");
    reference = arguments.text("reference");
  }

  @Override
  public int batchSize() {
    return batchGrain();
  }

  @Override
  public int batchGrain() {
    return vectors ? Lanes.widest() : 1;
  }

  @Override
  public boolean softMuscles() {
    return true;
  }

  @Override
  public Object bodyPlan(Anatomy anatomy) {
    return BodyPlan.of(anatomy);
  }

  @Override
  public Optional<String> reference(Anatomy anatomy) {
    boolean flat = reference.equals("auto") ? suitsJbox2d(anatomy) : reference.equals("jbox2d");
    return Optional.of(anatomy.planar() && flat ? "jbox2d" : "ode4j");
  }

  /**
   * Returns whether jbox2d can judge a body. At the usual steps it misjudges joints that have springs or armature.
   */
  private static boolean suitsJbox2d(Anatomy anatomy) {
    return anatomy.axes().stream().allMatch(axis -> axis.spring() == 0 && axis.armature() == 0);
  }

  @Override
  public VectorSimulation open(List<World> worlds, double[] steps) {
    return simulate(worlds, steps);
  }

  @Override
  public Simulation open(List<World> worlds, double step) {
    return new Worlds(
        worlds.stream()
            .map(world -> new SingleWorld(simulate(List.of(world), new double[] {step}), world))
            .toList());
  }

  private static LanesSimulation simulate(List<World> worlds, double[] steps) {
    boolean planar = worlds.get(0).creatures().stream().allMatch(each -> each.anatomy().planar());
    return new LanesSimulation(Lanes.ofFloats(planar, worlds.size() >= FEWEST), worlds, steps);
  }
}
