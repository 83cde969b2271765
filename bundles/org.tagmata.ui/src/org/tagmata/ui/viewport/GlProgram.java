package org.tagmata.ui.viewport;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import org.lwjgl.opengl.GL20;
import org.tagmata.core.math.Vec3;
import org.tagmata.render.scene.RgbColours;

/**
 * A linked vertex and fragment shader, compiled from this package's {@code .glsl} files. It is
 * freed along with its OpenGL context.
 */
final class GlProgram {
  static final int POSITION = 0;
  static final int NORMAL = 1;

  private final int id = GL20.glCreateProgram();
  private final Map<String, Integer> locations = new HashMap<>();

  GlProgram(String name) {
    var source = readSource("common") + readSource(name);
    attach(GL20.GL_VERTEX_SHADER, "#version 120\n#define VERTEX\n" + source);
    attach(GL20.GL_FRAGMENT_SHADER, "#version 120\n" + source);
    GL20.glBindAttribLocation(id, POSITION, "position");
    GL20.glBindAttribLocation(id, NORMAL, "normal");
    GL20.glLinkProgram(id);
    if (GL20.glGetProgrami(id, GL20.GL_LINK_STATUS) == GL20.GL_FALSE) {
      throw new IllegalStateException(name + ".glsl: " + GL20.glGetProgramInfoLog(id));
    }
  }

  void use() {
    GL20.glUseProgram(id);
  }

  void set(String name, double value) {
    GL20.glUniform1f(location(name), (float) value);
  }

  void set(String name, Vec3 value) {
    GL20.glUniform3f(location(name), (float) value.x(), (float) value.y(), (float) value.z());
  }

  void setColour(String name, int colour) {
    set(
        name,
        new Vec3(
            RgbColours.channel(colour, 0),
            RgbColours.channel(colour, 1),
            RgbColours.channel(colour, 2)));
  }

  private int location(String name) {
    return locations.computeIfAbsent(name, key -> GL20.glGetUniformLocation(id, key));
  }

  private void attach(int kind, String source) {
    int shader = GL20.glCreateShader(kind);
    GL20.glShaderSource(shader, source);
    GL20.glCompileShader(shader);
    if (GL20.glGetShaderi(shader, GL20.GL_COMPILE_STATUS) == GL20.GL_FALSE) {
      throw new IllegalStateException(GL20.glGetShaderInfoLog(shader));
    }
    GL20.glAttachShader(id, shader);
  }

  private static String readSource(String name) {
    try (var in =
        Objects.requireNonNull(GlProgram.class.getResourceAsStream(name + ".glsl"), name)) {
      return new String(in.readAllBytes(), StandardCharsets.UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
