package org.tagmata.physics.lanes.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.tagmata.physics.contract.SimulatedCreature.FLAT;
import static org.tagmata.physics.contract.SimulatedCreature.SPACE;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.tagmata.core.body.Anatomy;
import org.tagmata.core.engine.Landscape;
import org.tagmata.core.engine.World;
import org.tagmata.core.math.Pose;
import org.tagmata.core.math.Quat;
import org.tagmata.core.math.Vec3;
import org.tagmata.physics.contract.SimulatedCreature;
import org.tagmata.physics.contract.SoftMuscleContract;
import org.tagmata.physics.vector.StateFields;
import org.tagmata.physics.vector.VectorEngine;

/**
 * Runs the soft muscle contract on the lanes engine, and tests that soft muscles in different lanes
 * are independent.
 */
class LanesSoftMuscleTest extends SoftMuscleContract {
  private static final VectorEngine LANES = (VectorEngine) SimulatedCreature.engine("lanes");

  /**
   * An arm with two muscles. One wraps over the elbow, and the other lies between the bones and the
   * ground.
   */
  private static final String PAIR =
      """
      segment arm: box(%s, 0.2, 0.1) {
        joint elbow: revolute(axis: y, limits: -60deg .. 60deg, spring: 5, damping: 0.3) -> hand {
          muscle over: soft(strength: %s) from (0.3, 0, 1) to (-0.3, 0, 1)
          muscle under: soft(strength: 300) from (0, 0, -1) to (0, 0, -1) } }
      segment hand: capsule(radius: 0.04, length: 0.3)
      """;

  LanesSoftMuscleTest() {
    // The elbow swings by 0.1 rad a step, so a second-order error is 1% of a few tenths of a N m s.
    super("lanes", Math.ulp(1f), 2e-3);
  }

  /** Lanes differ in size, strength, step, obstacles, and in how long they are frozen. */
  @ParameterizedTest
  @ValueSource(strings = {"", "planar "})
  void aLaneHasTheScalarTwinsBitsBesideAnyNeighbours(String kind) {
    var cases = IntStream.range(0, Math.min(5, LANES.batchGrain())).boxed().toList();
    var alone = cases.stream().map(each -> flex(kind, List.of(each)).get(0)).toList();
    assertThat(flex(kind, cases)).isEqualTo(alone).hasSizeGreaterThan(1).doesNotHaveDuplicates();
    assertThat(flex(kind, List.of(3, 1))).containsExactly(alone.get(3), alone.get(1));
  }

  @Test
  void onlyMeshesOfOneResolutionShareAPlan() {
    assertThat(LANES.bodyPlan(anatomy("", PAIR.formatted(0.4, 300))))
        .isEqualTo(LANES.bodyPlan(anatomy("", PAIR.formatted(0.5, 100))))
        .isNotEqualTo(LANES.bodyPlan(anatomy("", PAIR.formatted(0.4, "300, resolution: 3"))))
        .isNotEqualTo(
            LANES.bodyPlan(anatomy("", PAIR.formatted(0.4, 300).replace("soft", "spring"))));
  }

  @Test
  void aStepAllocatesNothingOnceItHasMetItsSolids() {
    var scene = open(PAIR.formatted(0.4, 300), FLAT);
    var threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    long least = Long.MAX_VALUE;
    for (int beat = 0; beat < 6; beat++) {
      long before = threads.getCurrentThreadAllocatedBytes();
      for (int step = 0; step < 60; step++) {
        scene.state.activation[0] = step < 30 ? 0.5 : 0;
        scene.simulation.step();
      }
      least = Math.min(least, threads.getCurrentThreadAllocatedBytes() - before);
    }
    assertThat(least).isZero();
  }

  /**
   * A float at 5 km is rounded by half a millimetre, which would tear a mesh that was placed so.
   */
  @Test
  void aMuscleFarFromTheOriginPullsAsOneNearIt() {
    var anatomy = anatomy("", ELBOW.formatted("revolute"));
    var tensions = new ArrayList<Double>();
    for (double x : new double[] {0, 5000}) {
      var world = new World(SPACE, List.of(new World.Occupant(anatomy, Pose.at(Vec3.X.times(x)))));
      try (var simulation = LANES.open(List.of(world), 0.01)) {
        simulation.state(0, 0).activation[0] = 1;
        IntStream.range(0, 50).forEach(step -> simulation.step());
        tensions.add(simulation.state(0, 0).tension[0]);
      }
    }
    assertThat(tensions.get(1)).isGreaterThan(100).isCloseTo(tensions.get(0), within(0.01));
  }

  /** Returns the ground with a row of the given number of low, tilted slabs. */
  private static Landscape steps(int count) {
    var slabs = new ArrayList<Landscape.Obstacle>();
    for (int i = 0; i < count; i++) {
      var pose = new Pose(new Vec3(0.3 - 0.2 * i, 0, -0.04), Quat.about(Vec3.Y, 0.2));
      slabs.add(new Landscape.Obstacle(new Vec3(0.08, 1, 0.05), pose));
    }
    return new Landscape(FLAT.gravity(), true, 0.8, slabs);
  }

  /** Steps some cases side by side, and returns a hash of each one's particles and energies. */
  private static List<Integer> flex(String kind, List<Integer> cases) {
    var worlds = new ArrayList<World>();
    for (int each : cases) {
      Anatomy anatomy = anatomy(kind, PAIR.formatted(0.4 + each / 16.0, 100 + 200 * each));
      var start = Pose.at(Vec3.Z.times(0.06));
      worlds.add(new World(steps(each), List.of(new World.Occupant(anatomy, start))));
    }
    var simulation =
        LANES.open(worlds, cases.stream().mapToDouble(each -> 0.01 - 0.001 * each).toArray());
    var muscles = simulation.creature(0).muscles();
    for (int i = 0; i < 10; i++) {
      int step = i;
      muscles.get(0).fill(StateFields.ACTIVATION, 0.3);
      simulation.stepFrozen(lane -> lane < cases.size() && step < 2 * cases.get(lane));
    }
    var hashes = new int[cases.size()];
    for (int step = 0; step < 80; step++) {
      for (int lane = 0; lane < hashes.length; lane++) {
        boolean lifts = (step + 7 * cases.get(lane)) % 40 < 20;
        muscles.get(0).set(StateFields.ACTIVATION, lane, lifts);
        muscles.get(1).set(StateFields.ACTIVATION, lane, !lifts);
      }
      simulation.step();
      for (int lane = 0; lane < hashes.length; lane++) {
        double stored = muscles.get(1).get(StateFields.STORED, lane);
        assertThat(stored).isFinite();
        hashes[lane] =
            Arrays.deepHashCode(new Object[] {hashes[lane], stored, simulation.particles(lane, 0)});
      }
    }
    return Arrays.stream(hashes).boxed().toList();
  }
}
