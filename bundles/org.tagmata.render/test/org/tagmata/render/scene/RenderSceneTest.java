package org.tagmata.render.scene;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.tagmata.core.body.Form;
import org.tagmata.core.engine.Landscape;
import org.tagmata.core.math.Pose;
import org.tagmata.core.math.Vec3;
import org.tagmata.trial.TrialFrame;

/** Checks the meshes, picking, camera and markers of the scenes that a clip gives. */
class RenderSceneTest {
  private final TrialClip clip = SampleClips.clipIn(SampleClips.FLAT);

  @Test
  void meshesFaceOutwardAndEncloseTheVolumeOfTheirForm() {
    for (var form :
        List.of(
            new Form.Sphere(0.3),
            new Form.Capsule(0.1, 0.8),
            new Form.Box(new Vec3(0.5, 0.2, 0.1)))) {
      var mesh = PrimitiveMeshes.of(form, 8);
      int[] corners = mesh.triangles();
      double volume = 0;
      for (int i = 0; i < corners.length; i += 3) {
        volume +=
            mesh.vertex(corners[i])
                    .dot(mesh.vertex(corners[i + 1]).cross(mesh.vertex(corners[i + 2])))
                / 6;
      }
      assertThat(volume / form.volume()).as("%s", form).isBetween(0.98, 1.0);
    }
  }

  @Test
  void aRayThroughThePicturePicksWhatIsThere() {
    var camera = clip.fitCamera(OrbitCamera.OBLIQUE, 1.5);
    assertThat(pick(camera, new Vec3(-0.5, 0, 0.5))).contains("PART 0");
    assertThat(pick(camera, new Vec3(0.5, 0, 0.5))).contains("PART 1");
    assertThat(pick(camera, new Vec3(0.1, 0, 0.7))).contains("MUSCLE 0");
    assertThat(pick(camera, new Vec3(0, 0, 2))).isEmpty();
  }

  @Test
  void pickingTakesTheNearerOfTwoParts() {
    var scene = clip.sceneAt(0);
    assertThat(scene.pick(new Vec3(5, 0.01, 0.51), Vec3.X.times(-1)).map(SceneItem::index))
        .contains(1);
    assertThat(scene.pick(new Vec3(-5, 0.01, 0.51), Vec3.X).map(SceneItem::index)).contains(0);
  }

  @Test
  void aFittedCameraFillsThePictureWithTheWholeCreatureAtAllTimes() {
    for (double aspect : new double[] {0.5, 1, 2}) {
      var fitted = clip.fitCamera(OrbitCamera.OBLIQUE, aspect);
      double furthest = 0;
      for (double time = 0; time <= 2; time += 0.07) {
        var camera = fitted.lookingAt(clip.focusAt(time));
        for (var item : clip.sceneAt(time).items().subList(0, 2)) {
          for (int i = 0; i < item.mesh().positions().length / 3; i++) {
            var seen = camera.project(item.pose().apply(item.mesh().vertex(i)));
            furthest =
                Math.max(furthest, Math.max(Math.abs(seen.x()) / aspect, Math.abs(seen.y())));
          }
        }
      }
      assertThat(furthest).isBetween(0.75, 0.95);
    }
  }

  @Test
  void posesAreInterpolatedBetweenFrames() {
    assertThat(clip.frameAt(1.25).bodies().get(1).position().x()).isCloseTo(1.0, within(1e-6));
    assertThat(clip.distanceAt(1.25)).isCloseTo(0.5, within(1e-6));
  }

  @Test
  void aClipEndsBeforeAFrameThatIsNotFinite() {
    var frames = SampleClips.frames();
    var lost = Pose.at(new Vec3(Double.NaN, 0, 0));
    frames.set(
        5, new TrialFrame(0.5, false, List.of(lost, lost), Vec3.ZERO, List.of(0f), List.of()));
    assertThat(
            new TrialClip(SampleClips.boxAndBall(), List.of(), SampleClips.FLAT, Map.of(), frames)
                .times()
                .high())
        .isEqualTo(0.4);
  }

  @Test
  void theEyeStaysAboveSolidGround() {
    var below = OrbitCamera.OBLIQUE.lookingAt(Vec3.Z).orbit(0, -1.5);
    assertThat(below.eye().z()).isNegative();
    assertThat(below.keptAbove(clip.ground()).eye().z()).isPositive();
  }

  private Optional<String> pick(OrbitCamera camera, Vec3 point) {
    var seen = camera.project(point);
    return clip.sceneAt(0)
        .pick(camera.eye(), camera.ray(seen.x(), seen.y()))
        .map(item -> item.role() + " " + item.index());
  }

  @Test
  void foodLiesOnTheGroundUntilItIsCarried() {
    var food = new Vec3(3, 4, 0);
    var rest = BodyMeshes.restFrame(SampleClips.boxAndBall());
    var frames =
        List.of(
            frameWith(rest, 0, Map.of("food", food), List.of()),
            frameWith(rest, 1, Map.of(), List.of()));
    var clip =
        new TrialClip(
            SampleClips.boxAndBall(),
            List.of(),
            SampleClips.FLAT,
            Map.of("food", food, "nest", Vec3.ZERO),
            frames);
    assertThat(clip.sceneAt(0).items())
        .anyMatch(item -> item.pose().position().minus(food).groundLength() < 1e-9);
    assertThat(clip.sceneAt(1).items()).allMatch(item -> item.pose().position().groundLength() < 2);
  }

  @Test
  void anOpponentIsInThePictureAndCannotBePicked() {
    var rest = BodyMeshes.restFrame(SampleClips.boxAndBall());
    var shift = Pose.at(new Vec3(6, 0, 0));
    var far =
        new TrialFrame(
            0,
            true,
            rest.bodies().stream().map(shift::apply).toList(),
            shift.apply(rest.centre()),
            rest.activations(),
            List.of());
    var clip =
        new TrialClip(
            SampleClips.boxAndBall(),
            List.of(SampleClips.boxAndBall()),
            SampleClips.FLAT,
            Map.of(),
            List.of(frameWith(rest, 0, Map.of(), List.of(far))));
    var camera = clip.fitCamera(OrbitCamera.OBLIQUE, 1);
    var scene = clip.sceneAt(0);
    assertThat(scene.items())
        .anyMatch(item -> item.role() == SceneItem.Role.OTHER)
        .allMatch(item -> Math.abs(camera.project(item.pose().position()).x()) < 1);
    assertThat(scene.pick(far.bodies().get(0).position().plus(Vec3.Z), Vec3.Z.times(-1))).isEmpty();
  }

  @Test
  void bubblesStayWhereTheyAreAsASwimmerPasses() {
    var water = new Landscape(Vec3.ZERO, false, 0, List.of(), 100);
    var clip =
        new TrialClip(SampleClips.boxAndBall(), List.of(), water, Map.of(), SampleClips.frames());
    var before = clip.sceneAt(1.0);
    var near =
        before.items().stream()
            .filter(item -> !item.belongsToCreature())
            .filter(
                item -> item.pose().position().minus(before.centre()).length() < before.radius())
            .toList();
    assertThat(near).isNotEmpty();
    assertThat(clip.sceneAt(1.2).centre()).isNotEqualTo(before.centre());
    assertThat(clip.sceneAt(1.2).items()).containsAll(near);
  }

  private static TrialFrame frameWith(
      TrialFrame body, double time, Map<String, Vec3> places, List<TrialFrame> others) {
    return new TrialFrame(
        time, true, body.bodies(), body.centre(), body.activations(), List.of(), places, others);
  }
}
