varying vec3 ray;

#ifdef VERTEX
attribute vec3 position;

void main() {
  ray = forward + position.x * right + position.y * up;
  gl_Position = vec4(position, 1.0);
}
#else
uniform vec3 sky, ground, checker, line, shadow;
uniform float level, cell, lineWidth;
uniform sampler2D shade;

void main() {
  vec3 air = mix(horizon, sky, clamp(4.0 * ray.z, 0.0, 1.0));
  float depth = (level - eye.z) / ray.z;
  vec2 point = eye.xy + depth * ray.xy;
  vec2 across = dFdx(point);
  vec2 along = dFdy(point);
  // Pixels to a cell, across the lines of constant x and of constant y.
  vec2 sharp = cell * inversesqrt(across * across + along * along);
  vec2 nearest = floor(point / cell + 0.5);
  vec2 off = (point / cell - nearest) * sharp;
  vec2 side = clamp(2.0 * off, -1.0, 1.0);
  float square = (1.0 - 2.0 * mod(nearest.x + nearest.y, 2.0)) * side.x * side.y;
  float contrast = clamp(min(sharp.x, sharp.y) / 3.0 - 0.5, 0.0, 1.0);
  vec3 colour = mix(air, mix(ground, checker, 0.5 + 0.5 * contrast * square), solid);
  vec2 lines = clamp((lineWidth + 1.0) / 2.0 - abs(off), 0.0, 1.0) * 0.6 * clamp(sharp / 24.0, 0.0, 1.0)
      * (1.0 + 0.65 * vec2(equal(nearest, vec2(0.0))));
  colour = mix(colour, line, max(lines.x, lines.y));
  colour = mix(colour, shadow, solid * texture2D(shade, onMap(point)).r);
  gl_FragColor = vec4(depth > 0.0 && depth < 1e9 ? mix(colour, air, fog(point)) : air, 1.0);
}
#endif
