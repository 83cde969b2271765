package org.tagmata.ui.internal.viewport;

import org.lwjgl.opengl.GL20;
import org.tagmata.render.internal.raster.Shadows;
import org.tagmata.render.internal.scene.Mesh;

/**
 * Draws a scene into the current OpenGL context. Its shaders give the same picture as the software rasteriser.
 */
final class GlRenderer {
  /** One triangle that covers the whole picture. */
  private static final Mesh SCREEN =
      Mesh.smooth(new float[] {-1, -1, 0, 3, -1, 0, -1, 3, 0}, new int[] {0, 1, 2});

  private final GlProgram backdrop = new GlProgram("backdrop");
  private final GlProgram surface = new GlProgram("surface");
  private final GlMeshes meshes = new GlMeshes();
  private final Shadows shadows = new Shadows(256);
  private final float[] depths = new float[shadows.heights().length];
  private final int shadeTexture = texture();
  private final int heightTexture = texture();

  GlRenderer() {
    GL20.glBindTexture(GL20.GL_TEXTURE_2D, heightTexture);
    GL20.glTexParameteri(
        GL20.GL_TEXTURE_2D, GL20.GL_TEXTURE_COMPARE_MODE, GL20.GL_COMPARE_R_TO_TEXTURE);
    GL20.glTexParameteri(GL20.GL_TEXTURE_2D, GL20.GL_TEXTURE_COMPARE_FUNC, GL20.GL_GEQUAL);
    GL20.glEnable(GL20.GL_CULL_FACE);
    GL20.glBlendFunc(GL20.GL_SRC_ALPHA, GL20.GL_ONE_MINUS_SRC_ALPHA);
  }

  void draw(Surface.Take take) {
    shadows.cast(take.scene());
    GL20.glViewport(0, 0, take.width(), take.height());
    GL20.glDepthMask(true);
    GL20.glClear(GL20.GL_COLOR_BUFFER_BIT | GL20.GL_DEPTH_BUFFER_BIT);
    drawBackdrop(take);
    drawItems(take);
    meshes.sweep();
  }

  private void drawBackdrop(Surface.Take take) {
    var theme = take.theme();
    prepare(backdrop, take);
    send(shadeTexture, GL20.GL_LUMINANCE16, GL20.GL_LUMINANCE, shadows.shade());
    backdrop.colour("sky", theme.sky());
    backdrop.colour("ground", theme.ground());
    backdrop.colour("checker", theme.checker());
    backdrop.colour("line", theme.line());
    backdrop.colour("shadow", theme.shadow());
    backdrop.set("level", take.scene().ground().level());
    backdrop.set("cell", take.scene().ground().cell());
    backdrop.set("lineWidth", Math.max(1, take.height() / 600.0));
    GL20.glDisable(GL20.GL_DEPTH_TEST);
    GL20.glDisable(GL20.GL_BLEND);
    meshes.draw(SCREEN);
  }

  private void drawItems(Surface.Take take) {
    var scene = take.scene();
    prepare(surface, take);
    // Heights are scaled to the range 0 to 1 of a depth texture, which the hardware compares and
    // filters in one step.
    float lowest = (float) (scene.centre().z() - 2 * scene.radius());
    float perHeight = (float) (0.25 / scene.radius());
    float[] heights = shadows.heights();
    for (int i = 0; i < depths.length; i++) {
      depths[i] = heights[i] > lowest ? Math.min(1, (heights[i] - lowest) * perHeight) : 0;
    }
    send(heightTexture, GL20.GL_DEPTH_COMPONENT16, GL20.GL_DEPTH_COMPONENT, depths);
    surface.set("lowest", lowest);
    surface.set("perHeight", perHeight);
    surface.set("sun", Shadows.SUN);
    surface.set("slant", Shadows.SLANT);
    surface.set("lift", Shadows.LIFT * shadows.texel());
    surface.set("near", take.camera().distance() / 200);
    GL20.glEnable(GL20.GL_DEPTH_TEST);
    double[] opacities = scene.opacities(take.camera().eye());
    for (boolean opaque : new boolean[] {true, false}) {
      for (int i = 0; i < opacities.length; i++) {
        if (opaque == opacities[i] >= 1) {
          var item = scene.items().get(i);
          surface.set("origin", item.pose().position().minus(take.camera().eye()));
          surface.set("axisX", item.axis(0));
          surface.set("axisY", item.axis(1));
          surface.set("axisZ", item.axis(2));
          surface.colour("colour", take.theme().of(item));
          surface.set("opacity", opacities[i]);
          meshes.draw(item.mesh());
        }
      }
      GL20.glEnable(GL20.GL_BLEND);
      GL20.glDepthMask(false);
    }
  }

  private void prepare(GlProgram program, Surface.Take take) {
    var camera = take.camera();
    program.use();
    program.set("eye", camera.eye());
    program.set("target", camera.target());
    program.set("forward", camera.forward());
    program.set("right", camera.right().times(camera.spread() * take.width() / take.height()));
    program.set("up", camera.up().times(camera.spread()));
    program.set("visibility", camera.visibility());
    program.set("solid", take.scene().ground().solid() ? 1 : 0);
    program.set("mapCorner", shadows.corner());
    program.set("mapSide", shadows.texel() * shadows.size());
    program.set("mapTexel", 1.0 / shadows.size());
    program.colour("horizon", take.theme().horizon());
  }

  private void send(int texture, int stored, int format, float[] values) {
    GL20.glBindTexture(GL20.GL_TEXTURE_2D, texture);
    GL20.glTexImage2D(
        GL20.GL_TEXTURE_2D,
        0,
        stored,
        shadows.size(),
        shadows.size(),
        0,
        format,
        GL20.GL_FLOAT,
        values);
  }

  private static int texture() {
    int texture = GL20.glGenTextures();
    GL20.glBindTexture(GL20.GL_TEXTURE_2D, texture);
    GL20.glTexParameteri(GL20.GL_TEXTURE_2D, GL20.GL_TEXTURE_MIN_FILTER, GL20.GL_LINEAR);
    GL20.glTexParameteri(GL20.GL_TEXTURE_2D, GL20.GL_TEXTURE_WRAP_S, GL20.GL_CLAMP_TO_BORDER);
    GL20.glTexParameteri(GL20.GL_TEXTURE_2D, GL20.GL_TEXTURE_WRAP_T, GL20.GL_CLAMP_TO_BORDER);
    return texture;
  }
}
