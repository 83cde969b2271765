package org.tagmata.render.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.tagmata.core.body.Form;
import org.tagmata.core.internal.trial.Frame;
import org.tagmata.core.math.Pose;
import org.tagmata.core.math.Vec3;
import org.tagmata.render.internal.scene.Camera;
import org.tagmata.render.internal.scene.Clip;
import org.tagmata.render.internal.scene.Item;
import org.tagmata.render.internal.scene.Meshes;
import java.util.Map;

class SceneTest {
  private final Clip clip = Samples.in(Samples.FLAT);

  @Test
  void meshesFaceOutwardAndEncloseTheVolumeOfTheirForm() {
    for (var form :
        List.of(
            new Form.Sphere(0.3),
            new Form.Capsule(0.1, 0.8),
            new Form.Box(new Vec3(0.5, 0.2, 0.1)))) {
      var mesh = Meshes.of(form, 8);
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
    var camera = clip.fit(Camera.OBLIQUE, 1.5);
    assertThat(pick(camera, new Vec3(-0.5, 0, 0.5))).contains("PART 0");
    assertThat(pick(camera, new Vec3(0.5, 0, 0.5))).contains("PART 1");
    assertThat(pick(camera, new Vec3(0.1, 0, 0.7))).contains("MUSCLE 0");
    assertThat(pick(camera, new Vec3(0, 0, 2))).isEmpty();
  }

  @Test
  void pickingTakesTheNearerOfTwoParts() {
    var scene = clip.sceneAt(0);
    assertThat(scene.pick(new Vec3(5, 0.01, 0.51), Vec3.X.times(-1)).map(Item::index)).contains(1);
    assertThat(scene.pick(new Vec3(-5, 0.01, 0.51), Vec3.X).map(Item::index)).contains(0);
  }

  @Test
  void aFittedCameraFillsThePictureWithTheWholeCreatureAtAllTimes() {
    for (double aspect : new double[] {0.5, 1, 2}) {
      var fitted = clip.fit(Camera.OBLIQUE, aspect);
      double most = 0;
      for (double time = 0; time <= 2; time += 0.07) {
        var camera = fitted.at(clip.focusAt(time));
        for (var item : clip.sceneAt(time).items().subList(0, 2)) {
          for (int i = 0; i < item.mesh().positions().length / 3; i++) {
            var seen = camera.project(item.pose().apply(item.mesh().vertex(i)));
            most = Math.max(most, Math.max(Math.abs(seen.x()) / aspect, Math.abs(seen.y())));
          }
        }
      }
      assertThat(most).isBetween(0.75, 0.95);
    }
  }

  @Test
  void bodiesGlideBetweenFrames() {
    assertThat(clip.frameAt(1.25).bodies().get(1).position().x()).isCloseTo(1.0, within(1e-6));
    assertThat(clip.distanceAt(1.25)).isCloseTo(0.5, within(1e-6));
  }

  @Test
  void aClipEndsBeforeAFrameThatIsNotFinite() {
    var frames = Samples.frames();
    var lost = Pose.at(new Vec3(Double.NaN, 0, 0));
    frames.set(5, new Frame(0.5, false, List.of(lost, lost), Vec3.ZERO, List.of(0f), List.of()));
    assertThat(new Clip(Samples.pair(), List.of(), Samples.FLAT, Map.of(), frames).times().high())
        .isEqualTo(0.4);
  }

  @Test
  void theEyeStaysAboveSolidGround() {
    var below = Camera.OBLIQUE.at(Vec3.Z).orbit(0, -1.5);
    assertThat(below.eye().z()).isNegative();
    assertThat(below.above(clip.ground()).eye().z()).isPositive();
  }

  private Optional<String> pick(Camera camera, Vec3 point) {
    var seen = camera.project(point);
    return clip.sceneAt(0)
        .pick(camera.eye(), camera.ray(seen.x(), seen.y()))
        .map(item -> item.role() + " " + item.index());
  }
}
