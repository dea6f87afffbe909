#version 300 es
// The cells arrive already coloured. This gives them their shape: grains and walls stay crisp but
// lose their corners, liquids run together, and gases blur. Five texture reads a pixel.
precision highp float;
precision highp sampler2D;

uniform sampler2D body;   // a texel to a cell; alpha holds the material + 64 * its phase
uniform sampler2D light;  // glow and haze, a texel to two cells by two
uniform vec2 origin;      // the grid's top left corner, in canvas pixels
uniform float cellSide;   // in canvas pixels
uniform float seconds;
uniform vec3 surround;
uniform vec3 skyTop;
uniform vec3 skyBottom;

out vec4 pixel;

// Below a half, so that cells which touch at a corner are seen to join, as they do in the rules.
const float SOLID_EDGE = 0.42;
const float LIQUID_EDGE = 0.36;
const float CELLS_BETWEEN_STARS = 11.0;

// The four cells round a point, and how near the point is to each.
struct Quad {
  mat4 cells;
  vec4 weights;
  vec4 phases;  // gas 0, liquid 1, powder 2, fixed 3
};

vec4 cellAt(ivec2 place) {
  return texelFetch(body, clamp(place, ivec2(0), textureSize(body, 0) - 1), 0);
}

Quad quadAt(vec2 point) {
  ivec2 first = ivec2(floor(point - 0.5));
  mat4 cells = mat4(cellAt(first), cellAt(first + ivec2(1, 0)), cellAt(first + ivec2(0, 1)),
                    cellAt(first + ivec2(1, 1)));
  vec2 far = smoothstep(-0.2, 1.2, fract(point - 0.5));
  far = (far - 0.055) / 0.89;
  vec2 near = 1.0 - far;
  vec4 weights = vec4(near.x * near.y, far.x * near.y, near.x * far.y, far.x * far.y);
  vec4 alphas = vec4(cells[0].a, cells[1].a, cells[2].a, cells[3].a);
  return Quad(cells, max(weights, 1e-4), floor((alphas * 255.0 + 0.5) / 64.0));
}

float sum(vec4 values) {
  return dot(values, vec4(1.0));
}

vec3 blend(Quad quad, vec4 weights) {
  return (quad.cells * weights).rgb / max(sum(weights), 1e-30);
}

// From 0 to 1 across about a pixel, as `share` passes `edge`.
float coverage(float share, float edge) {
  return clamp((share - edge) * cellSide * 0.8 + 0.5, 0.0, 1.0);
}

// Three numbers from 0 to 1, fixed for a whole-numbered point.
vec3 chance(vec2 point) {
  vec3 turns = fract(point.x * vec3(0.7549, 0.5698, 0.8192) + point.y * vec3(0.4301, 0.671, 0.318));
  return fract(turns * (turns.yzx + 7.3) * 91.7);
}

vec3 skyAt(vec2 point, float down) {
  vec2 tile = floor(point / CELLS_BETWEEN_STARS);
  vec3 luck = chance(tile);
  vec2 star = (tile + 0.1 + 0.8 * luck.xy) * CELLS_BETWEEN_STARS;
  float spot = max(0.0, 1.0 - 2.6 * distance(point, star));
  // Too faint to be taken for a grain.
  float brightness = 0.5 * max(0.0, luck.z - 0.45) * (1.0 - down);
  return mix(skyTop, skyBottom, down * down) + spot * brightness;
}

// Slanting shafts of light that sway in a liquid.
float shimmerAt(vec2 point) {
  float across = point.x + 0.35 * point.y;
  return sin(0.23 * across + 0.7 * seconds) * sin(0.09 * across - 0.4 * seconds);
}

void main() {
  vec2 point = (gl_FragCoord.xy - origin) * vec2(1.0, -1.0) / cellSide;
  vec2 size = vec2(textureSize(body, 0));
  if (any(lessThan(point, vec2(0.0))) || any(greaterThan(point, size))) {
    pixel = vec4(surround, 1.0);
    return;
  }
  Quad quad = quadAt(point);
  vec4 solid = quad.weights * step(1.5, quad.phases);
  vec4 gas = quad.weights * step(quad.phases, vec4(0.5));
  vec4 liquid = quad.weights - solid - gas;
  vec3 glow = textureLod(light, 0.5 * point / vec2(textureSize(light, 0)), 0.0).rgb;

  vec3 colour = skyAt(point, point.y / size.y) + (quad.cells * gas).rgb + glow;

  // Measured against the gas alone, so that a liquid fills the corners that solids give up.
  float wetness = sum(liquid) / max(sum(liquid + gas), 1e-4);
  float meniscus = 0.3 * (1.0 - smoothstep(0.5, 1.0, wetness));
  vec3 wet = blend(quad, liquid * liquid) * (1.0 + meniscus + 0.07 * shimmerAt(point));
  colour = mix(colour, wet + 0.6 * glow, coverage(wetness, LIQUID_EDGE));

  // A high power leaves only the nearest cell's colour, with a pixel's softness at its edge.
  vec3 dry = blend(quad, pow(solid + 1e-3, vec4(6.0)));
  colour = mix(colour, dry + glow * (0.35 + 1.2 * dry), coverage(sum(solid), SOLID_EDGE));
  pixel = vec4(colour, 1.0);
}
