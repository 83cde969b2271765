package org.tagmata.render.internal;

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
import org.tagmata.render.internal.raster.Picture;
import org.tagmata.render.internal.raster.Rasteriser;
import org.tagmata.render.internal.raster.Shadows;
import org.tagmata.render.internal.scene.Camera;
import org.tagmata.render.internal.scene.Clip;
import org.tagmata.render.internal.scene.Ground;
import org.tagmata.render.internal.scene.Item;
import org.tagmata.render.internal.scene.Meshes;
import org.tagmata.render.internal.scene.Scene;
import org.tagmata.render.internal.scene.Scenery;
import org.tagmata.render.internal.scene.Theme;

/**
 * Checks the perspective, shadows, anti-aliasing and colours of drawn scenes.
 */
class RasteriserTest {
  private static final int SIZE = 240;
  private static final Vec3 BALL = new Vec3(0.5, 0, 0.5);

  private final Clip clip = Samples.in(Samples.FLAT);
  private final Camera camera = Camera.OBLIQUE.at(new Vec3(0, 0, 0.4)).from(4.5);

  @Test
  void aBallCoversTheAreaThatPerspectiveGivesIt() {
    var close = Camera.OBLIQUE.at(BALL).from(2);
    var picture = Rasteriser.fine().draw(only(1), close, Theme.LIGHT, SIZE, SIZE);
    long blue = Arrays.stream(picture.pixels()).filter(RasteriserTest::isBlue).count();
    double radius = Math.tan(Math.asin(0.2 / 2)) / close.spread() * SIZE / 2;
    assertThat(blue / (Math.PI * radius * radius)).isCloseTo(1, within(0.03));
  }

  @Test
  void aShadowFallsAwayFromTheSunAndHasASoftEdge() {
    var with = draw(only(1));
    var without = draw(only());
    var middle = new Vec3(0.5, 0, 0).plus(Shadows.SLANT.times(0.5));
    var darkening = new ArrayList<Integer>();
    for (double x = 0; x < 0.8; x += 0.02) {
      var point = middle.plus(camera.right().times(x));
      darkening.add((at(without, point) & 0xFF) - (at(with, point) & 0xFF));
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
        new Item(
            Meshes.of(new Form.Sphere(0.1), 4),
            Pose.at(top.plus(Shadows.SUN.times(0.4))),
            Item.UNSCALED,
            0,
            Item.Role.PART,
            1);
    var shaded = new Scene(List.of(box, over), clip.ground(), top, 1);
    assertThat(at(draw(shaded), top) >> 16).isLessThan((at(draw(only(0)), top) >> 16) - 40);
  }

  @Test
  void ofTwoFacesInOnePlaneTheFirstIsSeenWhereverTheyOverlap() {
    var half = new Vec3(0.5, 0.1, 0.2);
    var centre = new Vec3(0, 0, 0.6);
    var blue = Scenery.marker(centre, half, 0x2040E0);
    for (int turn = 1; turn < 10; turn++) {
      var pose = new Pose(centre, Quat.facing(new Vec3(1, 0, 0.3 * turn)));
      var red = new Item(blue.mesh(), pose, half, 0xE02020, Item.Role.MARKER, 0);
      var picture = draw(new Scene(List.of(blue, red), clip.ground(), centre, 1));
      for (double x = -0.15; x < 0.15; x += 0.03) {
        assertThat(isBlue(at(picture, centre.plus(new Vec3(x, -0.1, x / 2))))).isTrue();
      }
    }
  }

  @Test
  void edgesAreSmoothed() {
    var black =
        new Scene(List.of(only(1).items().get(0).coloured(0)), new Ground(false, -1e6, 1), BALL, 1);
    long grey =
        Arrays.stream(draw(black).pixels())
            .filter(colour -> (colour & 0xFF) > 130 && (colour & 0xFF) < 200)
            .count();
    assertThat(grey).isGreaterThan(10);
  }

  @Test
  void aWallBeforeTheCreatureDoesNotHideIt() {
    var before = new Landscape.Obstacle(new Vec3(50, 0.1, 3), Pose.at(new Vec3(0, -2, 3)));
    var behind = new Landscape.Obstacle(new Vec3(50, 0.1, 3), Pose.at(new Vec3(0, 2, 3)));
    var scene = Samples.in(new Landscape(Vec3.ZERO, true, 1, List.of(before, behind))).sceneAt(0);
    assertThat(isBlue(at(draw(scene), BALL))).isTrue();
    assertThat(at(draw(scene), BALL)).isNotEqualTo(at(draw(clip.sceneAt(0)), BALL));
    assertThat(scene.opacities(camera.eye())).endsWith(1);
  }

  @Test
  void aMuscleGoesFromWhiteToRed() {
    int slack = at(draw(clip.sceneAt(0)), new Vec3(0, 0, 0.7));
    var pulling =
        Rasteriser.quick()
            .draw(clip.sceneAt(2), camera.at(new Vec3(2, 0, 0.7)), Theme.LIGHT, SIZE, SIZE);
    int full = pulling.at(SIZE / 2, SIZE / 2);
    assertThat(slack & 0xFF).isGreaterThan(180);
    assertThat(full >> 16).isGreaterThan(160);
    assertThat(full & 0xFF).isLessThan(90);
  }

  @Test
  void theGoalIsShownWhereItIsPlaced() {
    var goal = new Vec3(0.3, -0.6, 0);
    var marked =
        new Clip(Samples.pair(), List.of(), Samples.FLAT, Map.of("goal", goal), Samples.frames());
    int colour = at(draw(marked.sceneAt(0)), goal.plus(camera.right().times(0.12)));
    assertThat(colour >> 8 & 0xFF).isGreaterThan((colour >> 16) + 60);
  }

  private Scene only(int... indices) {
    var all = clip.sceneAt(0);
    return new Scene(
        Arrays.stream(indices).mapToObj(all.items()::get).toList(),
        all.ground(),
        all.centre(),
        all.radius());
  }

  private Picture draw(Scene scene) {
    return Rasteriser.quick().draw(scene, camera, Theme.LIGHT, SIZE, SIZE);
  }

  private int at(Picture picture, Vec3 point) {
    var seen = camera.project(point);
    return picture.at((int) ((1 + seen.x()) * SIZE / 2), (int) ((1 - seen.y()) * SIZE / 2));
  }

  private static boolean isBlue(int colour) {
    return (colour & 0xFF) > (colour >> 16) + 55;
  }
}
