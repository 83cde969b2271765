// These shaders use the same formulas as the software rasteriser's class SceneShader.

// Right and up reach the edges of the picture at a depth of 1.
uniform vec3 eye, target, forward, right, up;
uniform vec3 horizon, mapCorner;
uniform float visibility, solid, mapSide, mapTexel;

float fog(vec2 point) {
  vec2 offset = (point - target.xy) / visibility;
  float far = dot(offset, offset);
  return far / (1.0 + far);
}

vec2 onMap(vec2 point) {
  return (point - mapCorner.xy) / mapSide;
}
