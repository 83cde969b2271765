package org.tagmata.ui.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.layout.FillLayout;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Shell;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.tagmata.core.body.Form;
import org.tagmata.core.engine.Landscape;
import org.tagmata.core.math.Pose;
import org.tagmata.core.math.Vec3;
import org.tagmata.render.raster.RgbImage;
import org.tagmata.render.raster.SoftwareRasteriser;
import org.tagmata.render.scene.GroundGrid;
import org.tagmata.render.scene.OrbitCamera;
import org.tagmata.render.scene.PrimitiveMeshes;
import org.tagmata.render.scene.RenderScene;
import org.tagmata.render.scene.RgbColours;
import org.tagmata.render.scene.SceneItem;
import org.tagmata.render.scene.SceneTheme;
import org.tagmata.render.scene.SceneryItems;
import org.tagmata.ui.viewport.SceneViewport;
import org.tagmata.ui.widgets.SwtGraphics;

/** Tests the viewport's two renderers against each other, and its mouse gestures. */
class SceneViewportTest {
  private static final Vec3 BALL = new Vec3(0.5, 0, 0.5);

  private final Shell shell = new Shell(Display.getCurrent());

  @AfterEach
  void close() {
    System.clearProperty(SceneViewport.RENDERER_PROPERTY);
    shell.dispose();
  }

  @Test
  void openGlDrawsWhatTheRasteriserDrawsInBothThemes() {
    System.setProperty(SceneViewport.RENDERER_PROPERTY, "opengl");
    var viewport = open();
    assertTrue(
        viewport.usesOpenGl(), "these tests need OpenGL, for which Mesa's software driver will do");
    for (var theme : SceneTheme.values()) {
      viewport.setBackground(SwtGraphics.colour(theme.horizon()));
      var shown = viewport.capture().orElseThrow();
      var expected =
          SoftwareRasteriser.quick()
              .draw(scene(), viewport.rig().camera(), theme, shown.width(), shown.height());
      int compared = 0;
      for (int y = 1; y < shown.height() - 1; y++) {
        for (int x = 1; x < shown.width() - 1; x++) {
          if (isSmooth(expected, x, y)) {
            compared++;
            assertEquals(
                0,
                difference(shown.colourAt(x, y), expected.colourAt(x, y)),
                0.025,
                theme + " at " + x + ", " + y);
          }
        }
      }
      assertTrue(compared > 0.85 * shown.pixels().length, compared + " pixels compared");
    }
  }

  @Test
  void withoutOpenGlTheRasteriserPaintsTheScreen() throws Exception {
    System.setProperty(SceneViewport.RENDERER_PROPERTY, "software");
    var viewport = open();
    assertFalse(viewport.usesOpenGl());
    var at = viewport.locate(BALL);
    UiEvents.await(
        () -> {
          var image = new Image(shell.getDisplay(), 1, 1);
          var gc = new GC(viewport.getChildren()[0]);
          gc.copyArea(image, at.x, at.y);
          var data = image.getImageData();
          gc.dispose();
          image.dispose();
          var colour = data.palette.getRGB(data.getPixel(0, 0));
          return colour.blue > colour.red + 80;
        });
  }

  @Test
  void draggingOrbitsOrPansAndTheWheelZooms() {
    var viewport = open();
    var surface = viewport.getChildren()[0];
    var picks = new ArrayList<Optional<SceneItem>>();
    viewport.onPick(picks::add);
    var start = viewport.rig().camera();
    UiEvents.drag(surface, new Point(100, 100), new Point(160, 100), 0);
    assertTrue(viewport.rig().camera().azimuth() < start.azimuth() - 0.3);
    var before = viewport.locate(start.target());
    UiEvents.drag(surface, new Point(100, 100), new Point(140, 100), SWT.SHIFT);
    assertEquals(before.x + 40, viewport.locate(start.target()).x, 1);
    var wheel = new Event();
    wheel.count = 3;
    surface.notifyListeners(SWT.MouseWheel, wheel);
    assertTrue(viewport.rig().camera().distance() < start.distance());
    assertEquals(List.of(), picks);
  }

  /**
   * Returns whether a pixel is away from any edge. The two renderers sample at different positions,
   * so they differ along edges.
   */
  private static boolean isSmooth(RgbImage picture, int x, int y) {
    return IntStream.range(0, 9)
        .allMatch(
            i ->
                difference(picture.colourAt(x, y), picture.colourAt(x - 1 + i % 3, y - 1 + i / 3))
                    < 0.012);
  }

  private static double difference(int first, int second) {
    return IntStream.range(0, 3)
        .mapToDouble(
            channel ->
                Math.abs(RgbColours.channel(first, channel) - RgbColours.channel(second, channel)))
        .max()
        .orElseThrow();
  }

  private SceneViewport open() {
    shell.setLayout(new FillLayout());
    var viewport = new SceneViewport(shell);
    shell.setSize(480, 360);
    shell.open();
    viewport.show(scene(), BALL);
    viewport.rig().reset(OrbitCamera.OBLIQUE.atDistance(4));
    UiEvents.drain();
    return viewport;
  }

  /** Returns a scene with a ball that shades a box and the ground, between two walls. */
  private static RenderScene scene() {
    var items = new ArrayList<SceneItem>();
    items.add(
        new SceneItem(
            PrimitiveMeshes.of(new Form.Sphere(0.3), 8),
            Pose.at(BALL),
            SceneItem.UNSCALED,
            0x3878D8,
            SceneItem.Role.PART,
            0));
    var box = PrimitiveMeshes.of(new Form.Box(new Vec3(0.6, 0.3, 0.1)), 8);
    items.add(
        new SceneItem(
            box,
            Pose.at(new Vec3(0.2, 0.1, 0.05)),
            SceneItem.UNSCALED,
            0xE8842C,
            SceneItem.Role.PART,
            1));
    var walls =
        Stream.of(-2, 3)
            .map(y -> new Landscape.Obstacle(new Vec3(9, 0.1, 0.7), Pose.at(new Vec3(0, y, 0.7))))
            .toList();
    items.addAll(SceneryItems.obstacles(new Landscape(Vec3.ZERO, true, 1, walls)));
    return new RenderScene(items, new GroundGrid(true, 0, 1), BALL, 1);
  }
}
