// Follows palette, land, water and guides. Ten texture reads for every pixel's field and marks, one
// for its grain, and two more on water and lava.
in vec2 place;
in vec4 light;
in vec4 motion;
out vec4 fragment;

// Real seconds for which the flow carries a copy of the noise before it starts again.
const float DRIFT_SECONDS = 1.6;

// Two copies of the noise ride the flow, and each fades out before it has stretched too far. The
// method is Vlachos's, "Water Flow in Portal 2" (SIGGRAPH 2010).
vec4 driftingNoise(vec2 flow, float wander, float stagger, float detail) {
  float phase = fract(seconds / DRIFT_SECONDS + stagger);
  vec2 first = place - flow * (phase - 0.5) + wander * seconds * vec2(0.3, 0.2);
  vec4 one = textureLod(noise, first / NOISE_TILE, detail);
  if (quality == 0.0) {
    return one;
  }
  vec2 second = place - flow * (fract(phase + 0.5) - 0.5) + wander * seconds * vec2(-0.2, 0.26);
  vec4 other = textureLod(noise, second / NOISE_TILE + 0.37 * wander, detail);
  return mix(one, other, abs(2.0 * phase - 1.0));
}

void main() {
  Field field = fieldAt(place);
  vec4 marks = look(MARKS, place);
  float detail = log2(length(fwidth(place)) * float(textureSize(noise, 0).x) / NOISE_TILE) - 1.0;
  vec4 grain = textureLod(noise, place.yx / (NOISE_TILE * 1.3), detail);
  float shoreBlur = fwidth(field.depth);
  float wet = smoothstep(0.008, 0.03 + shoreBlur, field.depth);

  vec4 drift = grain;
  if (field.lava > 0.01) {
    drift = driftingNoise(clamp(field.groundSlope * -1.2, -0.6, 0.6), 0.0, grain.z, detail);
  } else if (wet > 0.0) {
    drift = driftingNoise((motion.xy - 0.5) * 9.0, 1.0, 2.0 * grain.z, detail);
  }

  vec3 colour = landColour(field, grain, drift, marks, light);
  if (wet > 0.0) {
    vec3 toEye = normalize(eye.xyz - vec3(place, field.ground + field.depth));
    colour = mix(colour, waterColour(colour, field, grain, drift, marks.x, light, motion, toEye), wet);
  }
  colour = withForecast(colour, marks.w, field.depth);
  fragment = vec4(withBrush(colour, place), 1.0);
}
