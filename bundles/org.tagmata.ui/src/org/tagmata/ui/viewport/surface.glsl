varying vec3 point, direction;

#ifdef VERTEX
attribute vec3 position, normal;
// The origin is measured from the eye, so that floats stay precise far from the start.
uniform vec3 origin, axisX, axisY, axisZ;
uniform float near;

vec3 dual(vec3 axis) {
  return axis / dot(axis, axis);
}

void main() {
  vec3 seen = origin + mat3(axisX, axisY, axisZ) * position;
  point = eye + seen;
  direction = mat3(dual(axisX), dual(axisY), dual(axisZ)) * normal;
  float depth = dot(seen, forward);
  gl_Position = vec4(dot(seen, dual(right)), dot(seen, dual(up)), depth - 2.0 * near, depth);
}
#else
uniform vec3 colour, sun, slant;
uniform float opacity, lift, lowest, perHeight;
uniform sampler2DShadow heights;

float sunlight(vec3 at) {
  vec3 place = vec3(onMap(at.xy + slant.xy * at.z), (at.z - lowest) * perHeight);
  vec3 corner = vec3(0.75, -0.75, 0.0) * mapTexel;
  return (shadow2D(heights, place + corner.xxz).r + shadow2D(heights, place + corner.xyz).r
      + shadow2D(heights, place + corner.yxz).r + shadow2D(heights, place + corner.yyz).r) / 4.0;
}

void main() {
  vec3 n = normalize(direction);
  float lit = max(0.0, dot(n, sun)) * sunlight(point + lift * n);
  float gloss = 0.2 * lit * pow(max(1e-6, dot(n, normalize(sun - forward))), 32.0);
  float light = 0.27 + 0.11 * n.z + 0.24 * max(0.0, -dot(n, forward)) + 0.62 * lit;
  if (solid * point.z < 0.0) {
    discard;
  }
  gl_FragColor = vec4(mix(min(sqrt(colour * colour * light + gloss), 1.0), horizon, fog(point.xy)), opacity);
}
#endif
