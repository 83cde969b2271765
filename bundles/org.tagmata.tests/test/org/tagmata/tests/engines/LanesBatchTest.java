package org.tagmata.tests.engines;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.tagmata.tests.engines.Rig.at;
import static org.tagmata.tests.engines.Rig.box;
import static org.tagmata.tests.engines.Rig.turning;
import static org.tagmata.tests.engines.Scene.FLAT;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.tagmata.core.body.Anatomy;
import org.tagmata.core.catalog.Arguments;
import org.tagmata.core.catalog.Catalog;
import org.tagmata.core.catalog.WordKind;
import org.tagmata.core.engine.Engine;
import org.tagmata.core.engine.Landscape;
import org.tagmata.core.engine.World;
import org.tagmata.core.math.Pose;
import org.tagmata.core.math.Vec3;

/** What lanes promises beyond the contract: its vectors, its twin and ode4j agree. */
class LanesBatchTest {
  private static final double STEP = 0.01;
  private static final Engine LANES = Scene.engine("lanes");

  @Test
  void theseTestsRunOnVectors() {
    assertThat(LANES.batchGrain()).isGreaterThan(1);
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void aWorldHasTheScalarTwinsBitsInAnyLaneBesideAnyNeighbours(boolean planar) {
    var wall = new Landscape.Obstacle(at(0.25, 5, 1), Pose.at(at(-0.9, 0, 1)));
    var room = new Landscape(FLAT.gravity(), true, 0.7, List.of(wall));
    var worlds = new ArrayList<World>();
    for (int i = 0; i < 9; i++) {
      // Two plans take turns. Within one, sizes, falls and landscapes differ.
      var anatomy = i % 2 == 0 ? Walkers.medley(planar) : folding(planar, 0.5 + 0.05 * i);
      var start = Pose.at(at(0, 0, 0.02 * i));
      worlds.add(new World(i % 3 == 0 ? FLAT : room, List.of(new World.Occupant(anatomy, start))));
    }
    var twin =
        Arguments.of(Catalog.installed().get(WordKind.ENGINE, "lanes")).with("vectors", false);
    var alone = walk(twin.create(Engine.class), worlds);
    assertThat(walk(LANES, worlds)).isEqualTo(alone).doesNotHaveDuplicates();

    var others = new ArrayList<>(worlds.subList(2, 9));
    Collections.reverse(others);
    var moved = walk(LANES, others);
    Collections.reverse(moved);
    assertThat(moved).isEqualTo(alone.subList(2, 9));
  }

  @Test
  void itCarriesAWalkerWhereOde4jDoes() {
    var here = new Scene(LANES, Walkers.quadruped(false), FLAT, STEP);
    var there = new Scene(Scene.engine("ode4j"), here.anatomy, FLAT, STEP);
    Walkers.walk(here, 3, 0.8);
    Walkers.walk(there, 3, 0.8);
    assertThat(Math.abs(there.centre().x())).isGreaterThan(0.3);
    assertThat(here.state.bodies).containsExactly(there.state.bodies, within(1e-6));
  }

  @Test
  void bodiesShareAPlanWhateverTheirSizes() {
    assertThat(LANES.bodyPlan(folding(true, 0.5)))
        .isEqualTo(LANES.bodyPlan(folding(true, 0.9)))
        .isNotEqualTo(LANES.bodyPlan(folding(false, 0.5)))
        .isNotEqualTo(LANES.bodyPlan(Walkers.medley(true)));
  }

  @Test
  void itNamesItsReferenceAndWhatItCannotSimulate() {
    assertThat(LANES.reference(Walkers.quadruped(true))).contains("jbox2d");
    assertThat(LANES.reference(Walkers.quadruped(false))).contains("ode4j");
    var rig = new Rig(false).body(box(1, 1, 1), 1, Vec3.ZERO);
    for (int i = 1; i <= 65; i++) {
      assertThat(LANES.refusal(rig.build())).isEmpty();
      rig.body(box(1, 1, 1), 1, at(i, 0, 0)).joint(i - 1, at(i - 0.5, 0, 0), turning(Vec3.Y));
    }
    assertThat(LANES.refusal(rig.build()).orElseThrow()).contains("64", "65", "ode4j()");
  }

  /** Two upright arms so near each other that they hit as they swing. */
  private static Anatomy folding(boolean planar, double height) {
    var rig = new Rig(planar).body(box(0.8, 0.4, 0.1), 6, at(0, 0, 0.05));
    for (double x : new double[] {0.08, -0.08}) {
      rig.body(box(0.08, 0.2, height), 1, at(x, 0, 0.1 + height / 2))
          .joint(0, at(x, 0, 0.1), turning(Vec3.Y));
    }
    return rig.colliding((first, second) -> first + second == 3).build();
  }

  /** For each world, a hash of all that the engine wrote. Its gait depends on it alone. */
  private static List<Long> walk(Engine engine, List<World> worlds) {
    var hashes = new ArrayList<>(Collections.nCopies(worlds.size(), 0L));
    try (var batch = engine.open(worlds, STEP)) {
      for (int step = 0; step < 80; step++) {
        for (int i = 0; i < worlds.size(); i++) {
          double phase = 1 + 10 * worlds.get(i).creatures().get(0).start().position().z();
          Walkers.drive(batch.state(i, 0), step * STEP, phase);
        }
        batch.step();
        for (int i = 0; i < worlds.size(); i++) {
          hashes.set(i, Walkers.hash(hashes.get(i), batch.state(i, 0)));
        }
      }
    }
    return hashes;
  }
}
