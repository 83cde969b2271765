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
import org.tagmata.render.internal.raster.Picture;
import org.tagmata.render.internal.raster.Rasteriser;
import org.tagmata.render.internal.scene.Camera;
import org.tagmata.render.internal.scene.Colours;
import org.tagmata.render.internal.scene.Ground;
import org.tagmata.render.internal.scene.Item;
import org.tagmata.render.internal.scene.Meshes;
import org.tagmata.render.internal.scene.Scene;
import org.tagmata.render.internal.scene.Scenery;
import org.tagmata.render.internal.scene.Theme;
import org.tagmata.ui.internal.viewport.Pictures;
import org.tagmata.ui.internal.viewport.Viewport;

/**
 * Tests the viewport's two renderers against each other, and its mouse gestures.
 */
class ViewportTest {
  private static final Vec3 BALL = new Vec3(0.5, 0, 0.5);

  private final Shell shell = new Shell(Display.getCurrent());

  @AfterEach
  void close() {
    System.clearProperty(Viewport.RENDERER);
    shell.dispose();
  }

  @Test
  void openGlDrawsWhatTheRasteriserDrawsInBothThemes() {
    System.setProperty(Viewport.RENDERER, "opengl");
    var viewport = open();
    assertTrue(
        viewport.usesOpenGl(), "these tests need OpenGL, for which Mesa's software driver will do");
    for (var theme : Theme.values()) {
      viewport.setBackground(Pictures.colour(theme.horizon()));
      var shown = viewport.capture().orElseThrow();
      var expected =
          Rasteriser.quick()
              .draw(scene(), viewport.rig().camera(), theme, shown.width(), shown.height());
      int compared = 0;
      for (int y = 1; y < shown.height() - 1; y++) {
        for (int x = 1; x < shown.width() - 1; x++) {
          if (isSmooth(expected, x, y)) {
            compared++;
            assertEquals(
                0,
                difference(shown.at(x, y), expected.at(x, y)),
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
    System.setProperty(Viewport.RENDERER, "software");
    var viewport = open();
    assertFalse(viewport.usesOpenGl());
    var at = viewport.locate(BALL);
    Events.await(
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
    var picks = new ArrayList<Optional<Item>>();
    viewport.onPick(picks::add);
    var start = viewport.rig().camera();
    Events.drag(surface, new Point(100, 100), new Point(160, 100), 0);
    assertTrue(viewport.rig().camera().azimuth() < start.azimuth() - 0.3);
    var before = viewport.locate(start.target());
    Events.drag(surface, new Point(100, 100), new Point(140, 100), SWT.SHIFT);
    assertEquals(before.x + 40, viewport.locate(start.target()).x, 1);
    var wheel = new Event();
    wheel.count = 3;
    surface.notifyListeners(SWT.MouseWheel, wheel);
    assertTrue(viewport.rig().camera().distance() < start.distance());
    assertEquals(List.of(), picks);
  }

  /**
   * Returns whether a pixel is away from any edge. The two renderers sample at different positions, so they differ along edges.
   */
  private static boolean isSmooth(Picture picture, int x, int y) {
    return IntStream.range(0, 9)
        .allMatch(
            i -> difference(picture.at(x, y), picture.at(x - 1 + i % 3, y - 1 + i / 3)) < 0.012);
  }

  private static double difference(int first, int second) {
    return IntStream.range(0, 3)
        .mapToDouble(
            channel -> Math.abs(Colours.channel(first, channel) - Colours.channel(second, channel)))
        .max()
        .orElseThrow();
  }

  private Viewport open() {
    shell.setLayout(new FillLayout());
    var viewport = new Viewport(shell);
    shell.setSize(480, 360);
    shell.open();
    viewport.show(scene(), BALL);
    viewport.rig().reset(Camera.OBLIQUE.from(4));
    Events.drain();
    return viewport;
  }

  /**
   * Returns a scene with a ball that shades a box and the ground, between two walls.
   */
  private static Scene scene() {
    var items = new ArrayList<Item>();
    items.add(
        new Item(
            Meshes.of(new Form.Sphere(0.3), 8),
            Pose.at(BALL),
            Item.UNSCALED,
            0x3878D8,
            Item.Role.PART,
            0));
    var box = Meshes.of(new Form.Box(new Vec3(0.6, 0.3, 0.1)), 8);
    items.add(
        new Item(
            box, Pose.at(new Vec3(0.2, 0.1, 0.05)), Item.UNSCALED, 0xE8842C, Item.Role.PART, 1));
    var walls =
        Stream.of(-2, 3)
            .map(y -> new Landscape.Obstacle(new Vec3(9, 0.1, 0.7), Pose.at(new Vec3(0, y, 0.7))))
            .toList();
    items.addAll(Scenery.obstacles(new Landscape(Vec3.ZERO, true, 1, walls)));
    return new Scene(items, new Ground(true, 0, 1), BALL, 1);
  }
}
