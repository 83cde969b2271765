package org.tagmata.render.raster;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.tagmata.core.body.Form;
import org.tagmata.core.engine.Landscape;
import org.tagmata.core.math.Pose;
import org.tagmata.core.math.Quat;
import org.tagmata.core.math.Vec3;
import org.tagmata.render.scene.GroundGrid;
import org.tagmata.render.scene.OrbitCamera;
import org.tagmata.render.scene.PrimitiveMeshes;
import org.tagmata.render.scene.RenderScene;
import org.tagmata.render.scene.SampleClips;
import org.tagmata.render.scene.SceneItem;
import org.tagmata.render.scene.SceneTheme;
import org.tagmata.render.scene.SceneryItems;
import org.tagmata.render.scene.TrialClip;

/** Checks the perspective, shadows, anti-aliasing and colours of drawn scenes. */
class SoftwareRasteriserTest {
  private static final int SIZE = 240;
  private static final Vec3 BALL = new Vec3(0.5, 0, 0.5);

  private final TrialClip clip = SampleClips.clipIn(SampleClips.FLAT);
  private final OrbitCamera camera =
      OrbitCamera.OBLIQUE.lookingAt(new Vec3(0, 0, 0.4)).atDistance(4.5);

  @Test
  void aBallCoversTheAreaThatPerspectiveGivesIt() {
    var close = OrbitCamera.OBLIQUE.lookingAt(BALL).atDistance(2);
    var picture =
        SoftwareRasteriser.fine().draw(sceneWithItems(1), close, SceneTheme.LIGHT, SIZE, SIZE);
    long blue = Arrays.stream(picture.pixels()).filter(SoftwareRasteriserTest::isBlue).count();
    double radius = Math.tan(Math.asin(0.2 / 2)) / close.tanHalfFov() * SIZE / 2;
    assertThat(blue / (Math.PI * radius * radius)).isCloseTo(1, within(0.03));
  }

  @Test
  void aShadowFallsAwayFromTheSunAndHasASoftEdge() {
    var with = draw(sceneWithItems(1));
    var without = draw(sceneWithItems());
    var middle = new Vec3(0.5, 0, 0).plus(ShadowMaps.SHADOW_SHIFT.times(0.5));
    var darkening = new ArrayList<Integer>();
    for (double x = 0; x < 0.8; x += 0.02) {
      var point = middle.plus(camera.right().times(x));
      darkening.add((colourAt(without, point) & 0xFF) - (colourAt(with, point) & 0xFF));
    }
    assertThat(darkening.get(0)).isGreaterThan(30);
    assertThat(darkening).endsWith(0);
    assertThat(darkening)
        .filteredOn(step -> step > 4 && step < darkening.get(0) - 8)
        .hasSizeGreaterThan(3);
  }

  @Test
  void onePartShadesAnother() {
    var box = clip.sceneAt(0).items().get(0);
    var top = new Vec3(-0.5, 0, 0.7);
    var over =
        new SceneItem(
            PrimitiveMeshes.of(new Form.Sphere(0.1), 4),
            Pose.at(top.plus(ShadowMaps.SUN.times(0.4))),
            SceneItem.UNSCALED,
            0,
            SceneItem.Role.PART,
            1);
    var shaded = new RenderScene(List.of(box, over), clip.ground(), top, 1);
    assertThat(colourAt(draw(shaded), top) >> 16)
        .isLessThan((colourAt(draw(sceneWithItems(0)), top) >> 16) - 40);
  }

  @Test
  void ofTwoFacesInOnePlaneTheFirstIsSeenWhereverTheyOverlap() {
    var half = new Vec3(0.5, 0.1, 0.2);
    var centre = new Vec3(0, 0, 0.6);
    var blue = SceneryItems.marker(centre, half, 0x2040E0);
    for (int turn = 1; turn < 10; turn++) {
      var pose = new Pose(centre, Quat.facing(new Vec3(1, 0, 0.3 * turn)));
      var red = new SceneItem(blue.mesh(), pose, half, 0xE02020, SceneItem.Role.MARKER, 0);
      var picture = draw(new RenderScene(List.of(blue, red), clip.ground(), centre, 1));
      for (double x = -0.15; x < 0.15; x += 0.03) {
        assertThat(isBlue(colourAt(picture, centre.plus(new Vec3(x, -0.1, x / 2))))).isTrue();
      }
    }
  }

  @Test
  void edgesAreSmoothed() {
    var black =
        new RenderScene(
            List.of(sceneWithItems(1).items().get(0).withColour(0)),
            new GroundGrid(false, -1e6, 1),
            BALL,
            1);
    long grey =
        Arrays.stream(draw(black).pixels())
            .filter(colour -> (colour & 0xFF) > 130 && (colour & 0xFF) < 200)
            .count();
    assertThat(grey).isGreaterThan(10);
  }

  @Test
  void aWallInFrontOfTheCreatureDoesNotHideIt() {
    var before = new Landscape.Obstacle(new Vec3(50, 0.1, 3), Pose.at(new Vec3(0, -2, 3)));
    var behind = new Landscape.Obstacle(new Vec3(50, 0.1, 3), Pose.at(new Vec3(0, 2, 3)));
    var scene =
        SampleClips.clipIn(new Landscape(Vec3.ZERO, true, 1, List.of(before, behind))).sceneAt(0);
    assertThat(isBlue(colourAt(draw(scene), BALL))).isTrue();
    assertThat(colourAt(draw(scene), BALL)).isNotEqualTo(colourAt(draw(clip.sceneAt(0)), BALL));
    assertThat(scene.opacities(camera.eye())).endsWith(1);
  }

  @Test
  void aMuscleGoesFromWhiteToRed() {
    int slack = colourAt(draw(clip.sceneAt(0)), new Vec3(0, 0, 0.7));
    var pulling =
        SoftwareRasteriser.quick()
            .draw(
                clip.sceneAt(2),
                camera.lookingAt(new Vec3(2, 0, 0.7)),
                SceneTheme.LIGHT,
                SIZE,
                SIZE);
    int full = pulling.colourAt(SIZE / 2, SIZE / 2);
    assertThat(slack & 0xFF).isGreaterThan(180);
    assertThat(full >> 16).isGreaterThan(160);
    assertThat(full & 0xFF).isLessThan(90);
  }

  @Test
  void theGoalIsShownWhereItIsPlaced() {
    var goal = new Vec3(0.3, -0.6, 0);
    var marked =
        new TrialClip(
            SampleClips.boxAndBall(),
            List.of(),
            SampleClips.FLAT,
            Map.of("goal", goal),
            SampleClips.frames());
    int colour = colourAt(draw(marked.sceneAt(0)), goal.plus(camera.right().times(0.12)));
    assertThat(colour >> 8 & 0xFF).isGreaterThan((colour >> 16) + 60);
  }

  private RenderScene sceneWithItems(int... indices) {
    var all = clip.sceneAt(0);
    return new RenderScene(
        Arrays.stream(indices).mapToObj(all.items()::get).toList(),
        all.ground(),
        all.centre(),
        all.radius());
  }

  private RgbImage draw(RenderScene scene) {
    return SoftwareRasteriser.quick().draw(scene, camera, SceneTheme.LIGHT, SIZE, SIZE);
  }

  private int colourAt(RgbImage picture, Vec3 point) {
    var seen = camera.project(point);
    return picture.colourAt((int) ((1 + seen.x()) * SIZE / 2), (int) ((1 - seen.y()) * SIZE / 2));
  }

  private static boolean isBlue(int colour) {
    return (colour & 0xFF) > (colour >> 16) + 55;
  }
}
