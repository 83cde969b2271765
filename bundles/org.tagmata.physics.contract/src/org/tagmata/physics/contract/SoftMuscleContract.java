package org.tagmata.physics.contract;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;
import static org.tagmata.physics.contract.SimulatedCreature.FLAT;
import static org.tagmata.physics.contract.SimulatedCreature.SPACE;

import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.tagmata.compiler.Phenotype;
import org.tagmata.core.body.Anatomy;
import org.tagmata.core.body.Tissue;
import org.tagmata.core.engine.Engine;
import org.tagmata.core.engine.Landscape;
import org.tagmata.core.engine.World;
import org.tagmata.core.geometry.SignedDistance;
import org.tagmata.core.math.Pose;
import org.tagmata.core.math.Vec3;
import org.tagmata.dsl.load.ScriptLoader;

/**
 * Tests the properties of a soft muscle on any engine that has them. Unless a test says otherwise,
 * the muscle spans 0.4 m.
 */
public abstract class SoftMuscleContract {
  /** The script of a test bench: a muscle over a slider, clear of both bones. */
  private static final String BENCH =
      """
      segment base: box(0.2, 0.2, 0.2) { mass 1000
        joint slide: prismatic(axis: x, limits: -1 .. 1, %s) -> load {
          muscle m: soft(%s) from (0m, 0m, 0.3m) to (0.2m, 0m, 0.3m) } }
      segment load: box(0.2, 0.2, 0.2) { mass 2 }
      """;

  public static final String ELBOW =
      """
      segment arm: box(0.4, 0.15, 0.1) {
        joint elbow: %s(limits: -60deg .. 60deg, spring: 10, damping: 0.5) -> hand {
          muscle m: soft(strength: 300) from (0, 0.4, 1) to (0, -0.5, 0.5) } }
      segment hand: capsule(radius: 0.06, length: 0.3)
      """;

  private final Engine engine;

  /** The relative rounding error of the engine's numbers. */
  private final double rounding;

  /** The angular momentum that the engine's integrator may lose in a fast swing, in N m s. */
  private final double swingError;

  public SoftMuscleContract(String engine, double rounding, double swingError) {
    this.swingError = swingError;
    this.engine = SimulatedCreature.engine(engine);
    this.rounding = rounding;
  }

  @ParameterizedTest
  @CsvSource({"1, 20", "2, 40", "3, 84", "6, 288"})
  void keepsItsVolumeAndSoBulgesAsItShortens(int resolution, int tetrahedra) {
    var scene = onBench("spring: 200, damping: 100", "strength: 400, resolution: " + resolution);
    var tissue = tissue(scene);
    assertThat(tissue.tetrahedra()).hasSize(tetrahedra);
    double built = tissue.volume(tissue.built(0.5));
    double slim = girth(scene);
    scene.state.activation[0] = 1;
    scene.run(
        1,
        () ->
            assertThat(tissue.volume(scene.state.particles[0]))
                .isCloseTo(built, withinPercentage(2)));
    assertThat(scene.state.length[0]).isLessThan(0.24);
    assertThat(girth(scene) / slim)
        .isCloseTo(Math.sqrt(0.4 / scene.state.length[0]), withinPercentage(10));
  }

  @Test
  void liftsContractedWhatItDropsRelaxed() {
    var scene =
        open(
            """
            segment post: box(1, 1, 1) { mass 1000
              joint rail: prismatic(axis: z, limits: -0.1 .. 0.3, damping: 50) -> weight {
                muscle m: soft(strength: 400) from (0.7m, 0m, 0.6m) to (0.1m, 0m, 0.2m) } }
            segment weight: box(0.2, 0.2, 0.2) { mass 20 }
            """,
            FLAT);
    assertThat(scene.run(1).state.position[0]).isCloseTo(-0.1, within(0.002));
    scene.state.activation[0] = 1;
    // The weight of 196 N balances the muscle's 400 N about halfway to its built length.
    assertThat(scene.run(2).state.position[0]).isCloseTo(0.1, within(0.015));
  }

  @Test
  void activationSetsItsStiffness() {
    double full = steadyPull("strength: 400", 1);
    assertThat(full).isCloseTo(400, withinPercentage(10));
    assertThat(steadyPull("strength: 400", 0.5) / full).isCloseTo(0.515, within(0.01));
    assertThat(steadyPull("strength: 400", 0) / full).isCloseTo(0.03, within(0.002));
  }

  @Test
  void isBuiltAtHalfItsSpanAndStopsAtTwice() {
    var scene = onBench("damping: 20", "strength: 400");
    assertThat(scene.state.length[0]).isCloseTo(0.4, within(1e-9 + rounding));
    assertThat(scene.state.tension[0]).as("pre-stretched").isGreaterThan(10);
    scene.state.activation[0] = 1;
    assertThat(scene.run(1).state.length[0]).isCloseTo(0.2, within(0.004));
    scene.state.activation[0] = 0;
    scene.state.effort[0] = 2000;
    scene.run(1, () -> assertThat(scene.state.length[0]).isLessThan(0.81));
    assertThat(scene.state.length[0]).isCloseTo(0.8, within(0.005));
  }

  @Test
  void twiceTheCrossSectionPullsTwiceAsHard() {
    assertThat(steadyPull("radius: 0.02828", 1) / steadyPull("radius: 0.02", 1))
        .isCloseTo(2, within(0.1));
  }

  @Test
  void itsPullHardlyDependsOnTheSubstepOrTheResolution() {
    double usual = steadyPull("strength: 400", 1);
    assertThat(steadyPull("strength: 400, substeps: 16", 1)).isCloseTo(usual, withinPercentage(1));
    assertThat(steadyPull("strength: 400, resolution: 4", 1))
        .isCloseTo(usual, withinPercentage(10));
    assertThat(twitchDistance("substeps: 16"))
        .isCloseTo(twitchDistance("substeps: 8"), withinPercentage(2));
  }

  @Test
  void itsEndsStayOnTuberositiesThatStandOnTheBones() {
    var scene = open(ELBOW.formatted("revolute"), SPACE);
    scene.state.activation[0] = 1;
    scene.run(1);
    assertThat(Math.abs(scene.state.position[0])).isGreaterThan(0.9);
    var tips =
        List.of(particles(scene).get(0), particles(scene).get(tissue(scene).particles() - 1));
    for (int end = 0; end < 2; end++) {
      assertThat(solid(scene, end).distanceTo(tips.get(end)))
          .isCloseTo(Tissue.tuberosity(tissue(scene).radius()), within(0.001));
    }
  }

  /** A ram rises between two rings, to 8 cm above the line of the muscle. */
  @ParameterizedTest
  @ValueSource(
      strings = {
        "box(0.04, 0.4, 0.3)",
        "sphere(0.15)",
        "capsule(radius: 0.02, length: 0.4) facing left"
      })
  void wrapsAroundWhatPushesIntoItAndPushesBack(String shape) {
    var scene =
        open(
            """
            segment base: box(0.1, 0.1, 0.1) { mass 1000
              joint ram: prismatic(axis: z, limits: -1 .. 1) -> ram { at (0.35m, 0m, 0m) pivot (0, 0, 1) }
              joint far: fixed -> end { at (0.7m, 0m, 0m) pivot (0, 0, 0)
                muscle m: soft(strength: 400) from (0.1m, 0m, 0.1m) to (0m, 0m, 0.1m) } }
            segment ram: %s { mass 2 }
            segment end: sphere(0.02)
            """
                .formatted(shape),
            SPACE);
    scene.state.activation[0] = 1;
    int ram = IntStream.range(0, 3).filter(i -> scene.anatomy.solids().get(i).body() == 1).sum();
    scene
        .motor(0, 0.18, 1e4)
        .run(
            1,
            () -> {
              var bone = solid(scene, ram);
              particles(scene)
                  .forEach(each -> assertThat(bone.distanceTo(each)).isGreaterThan(-0.006));
            });
    scene.motor(0, 0, 1e4).run(0.3);
    var belly = particles(scene).get(tissue(scene).centre(2));
    assertThat(belly.z() - particles(scene).get(0).z()).isGreaterThan(0.06);
    // A cord that is bent by 0.1 m over 0.25 m and 0.35 m presses with 0.65 of its pull, and more
    // around a wide ram.
    assertThat(scene.state.motorEffort[0] / scene.state.tension[0]).isBetween(0.5, 0.9);
  }

  @Test
  void isLaidAroundABoneThatIsInItsWay() {
    var scene =
        open(
            """
            segment trunk: box(0.4, 0.4, 0.2) {
              joint hip: fixed -> leg { facing down at (1, 0, -1)
                muscle m: soft() from (0.3, 0, 1) to (0.5, 0, 1) } }
            segment leg: box(0.4, 0.1, 0.1)
            """,
            SPACE);
    scene.state.activation[0] = 1;
    scene.run(0.5);
    var trunk = solid(scene, 0);
    var ends = List.of(particles(scene).get(0), particles(scene).get(19));
    assertThat(trunk.distanceTo(ends.get(0).times(0.7).plus(ends.get(1).times(0.3))))
        .isLessThan(-0.02);
    assertThat(tissue(scene).pierced()).isEmpty();
    particles(scene).forEach(each -> assertThat(trunk.distanceTo(each)).isGreaterThan(-0.006));
  }

  @ParameterizedTest
  @ValueSource(doubles = {0, 0.02})
  void restsOnTheGroundOrOnAnObstacle(double level) {
    // Unsupported, the muscle would sag by far more than the 6 cm that its ends are above the
    // ground.
    var script =
        """
        segment base: box(0.2, 0.2, 0.12) { mass 100
          joint j: fixed -> end { at (1.2m, 0m, 0m)
            muscle m: soft(radius: 0.03, stress: 10000, density: 1000) from (1, 0, 0) to (-1, 0, 0) } }
        segment end: box(0.2, 0.2, 0.12) { mass 100 }
        """;
    var slab = new Landscape.Obstacle(new Vec3(0.4, 1, 0.1), Pose.at(new Vec3(0, 0, level - 0.1)));
    var landscape = new Landscape(FLAT.gravity(), true, 1, level > 0 ? List.of(slab) : List.of());
    var scene = open(script, landscape).run(2);
    assertThat(particles(scene).stream().mapToDouble(Vec3::z).min().orElseThrow())
        .isCloseTo(level, within(0.008));
    assertThat(particles(scene).get(tissue(scene).centre(2)).z())
        .isCloseTo(level + 0.025, within(0.008));
  }

  @ParameterizedTest
  @CsvSource({"revolute, ''", "universal, ''", "revolute, density 40"})
  void makesNoGhostForce(String joint, String setting) {
    var scene = open(setting + " " + ELBOW.formatted(joint), SPACE);
    scene.state.activation[0] = 1;
    scene.run(1);
    var centre = scene.centre();
    var early = angularMomentum(scene);
    scene.run(5);
    var linear = scene.momentum();
    for (int i = 0; i < particles(scene).size(); i++) {
      linear = linear.plus(Vec3.of(scene.state.momenta[0], 3 * i));
    }
    // Each second the muscle gives each bone over 100 N s, and 10 N m s about the elbow.
    assertThat(scene.state.tension[0]).isGreaterThan(100);
    // A steady pull rounds alike in every step, so its errors add up over those 600 N s and more.
    assertThat(linear.length()).isLessThan(1e-6 + 600 * rounding);
    assertThat(angularMomentum(scene).length()).isLessThan(swingError);
    assertThat(angularMomentum(scene).minus(early).length()).isLessThan(1e-4);
    assertThat(scene.centre().minus(centre).length()).isLessThan(0.003);
  }

  @Test
  void bearsAnotherCreatureThatFallsOnIt() {
    var bridge =
        anatomy(
            "",
            """
            segment pier: box(0.2, 0.4, 0.4) { mass 100
              joint j: fixed -> far { at (0.8m, 0m, 0m)
                muscle m: soft(strength: 400) from (1, 0, 0.5) to (-1, 0, 0.5) } }
            segment far: box(0.2, 0.4, 0.4) { mass 100 }
            """);
    var plank = anatomy("", "segment plank: box(0.1, 0.6, 0.04) { mass 1 }");
    var middle = bridge.muscles().get(0).from().plus(bridge.muscles().get(0).to()).times(0.5);
    var above = bridge.bodies().get(0).centre().plus(middle).plus(Vec3.Z.times(0.05));
    var occupants =
        List.of(
            new World.Occupant(bridge, Pose.IDENTITY), new World.Occupant(plank, Pose.at(above)));
    try (var simulation = engine.open(List.of(new World(FLAT, occupants)), 0.01)) {
      simulation.state(0, 0).activation[0] = 1;
      IntStream.range(0, 30).forEach(step -> simulation.step());
      // A free fall would have taken the plank to the ground by now.
      assertThat(simulation.state(0, 1).bodyPose(0).position().z())
          .isCloseTo(above.z(), within(0.04));
    }
  }

  @Test
  void aWorldThatHasComeToRestWakesAtAControl() {
    var scene = open(ELBOW.formatted("revolute"), FLAT).run(4);
    // No particle is faster than 2 mm/s.
    var resting = scene.state.particles[0].clone();
    assertThat(scene.run(0.1).state.particles[0]).containsExactly(resting, within(2e-4));
    double length = scene.state.length[0];
    scene.state.activation[0] = 1;
    assertThat(scene.run(0.3).state.length[0]).isLessThan(0.9 * length);
  }

  private static Vec3 angularMomentum(SimulatedCreature scene) {
    var sum = scene.angularMomentum();
    for (int i = 0; i < particles(scene).size(); i++) {
      sum = sum.plus(particles(scene).get(i).cross(Vec3.of(scene.state.momenta[0], 3 * i)));
    }
    return sum;
  }

  /**
   * Returns the muscle's steady pull in newtons, measured by how far a stiff spring in the slider
   * gives.
   */
  private double steadyPull(String muscle, double activation) {
    var scene = onBench("spring: 1000000, damping: 5000", muscle);
    scene.state.activation[0] = activation;
    return -1e6 * scene.run(0.5).state.position[0];
  }

  /** Returns how far the muscle has pulled a free load after 50 ms. */
  private double twitchDistance(String muscle) {
    var scene = onBench("damping: 0", muscle);
    scene.state.activation[0] = 1;
    return -scene.run(0.05).state.position[0];
  }

  private static double girth(SimulatedCreature scene) {
    var tissue = tissue(scene);
    var points = particles(scene);
    int belly = tissue.slices() / 2;
    return IntStream.range(0, tissue.sides())
        .mapToDouble(
            i ->
                points
                    .get(tissue.corner(belly, i))
                    .minus(points.get(tissue.corner(belly, i + 1)))
                    .length())
        .sum();
  }

  private SimulatedCreature onBench(String slider, String muscle) {
    return open(BENCH.formatted(slider, muscle), SPACE);
  }

  public SimulatedCreature open(String members, Landscape landscape) {
    return new SimulatedCreature(engine, anatomy("", members), landscape, 0.01);
  }

  /** Grows a creature from the members of its script. The kind is either empty or "planar ". */
  public static Anatomy anatomy(String kind, String members) {
    var script = kind + "creature C { " + members + " }";
    return Phenotype.of(ScriptLoader.onDisk().loadCreature(Path.of("c.creature"), script).orThrow())
        .anatomy();
  }

  private static Tissue tissue(SimulatedCreature scene) {
    return Objects.requireNonNull(scene.anatomy.muscles().get(0).tissue());
  }

  private static List<Vec3> particles(SimulatedCreature scene) {
    var values = scene.state.particles[0];
    return IntStream.range(0, values.length / 3).mapToObj(i -> Vec3.of(values, 3 * i)).toList();
  }

  private static SignedDistance solid(SimulatedCreature scene, int index) {
    var solid = scene.anatomy.solids().get(index);
    return new SignedDistance(solid.form(), scene.state.bodyPose(solid.body()).apply(solid.pose()));
  }
}
