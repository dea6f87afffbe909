// Rock, sand, grass and lava, seen from above.

// Shading treats slopes as this much steeper, to match the camera's stretched heights.
const float RELIEF = 1.7;

vec3 rockColour(Field field, vec4 grain) {
  float strata = sin(field.ground * 4.0 + grain.z * 7.0);
  vec3 colour = mix(ROCK, PALE_ROCK, smoothstep(0.25, 0.85, grain.z + 0.1 * strata));
  return colour * (0.9 + 0.1 * smoothstep(0.0, 0.16, grain.w));
}

vec3 sandColour(Field field, vec4 grain, float loose) {
  vec3 colour = mix(BEACH, DUNE, smoothstep(0.1, 0.34, loose));
  float windRipples = sin(field.ground * 16.0 + grain.z * 14.0);
  return colour * (0.97 + 0.05 * grain.z + 0.008 * windRipples);
}

vec3 withGrass(vec3 colour, float green, vec4 grain) {
  float growth = green + (grain.z - 0.5) * 0.7 + (grain.x - 0.5) * 0.2;
  vec3 grass = mix(DRY_GRASS, GRASS, smoothstep(0.5, 1.15, growth + (grain.y - 0.5) * 0.4));
  float fringe = smoothstep(0.3, 0.46, growth);
  return mix(colour * (1.0 - 0.1 * fringe), grass, smoothstep(0.44, 0.48, growth));
}

vec3 groundColour(Field field, vec4 grain, vec4 marks, vec4 light) {
  float cover = smoothstep(0.04, 0.1, field.sand + (grain.z - 0.5) * 0.07);
  vec3 rock = mix(rockColour(field, grain), CRUST, smoothstep(0.0, 0.5, light.w));
  vec3 colour = mix(rock, sandColour(field, grain, marks.z), cover);
  colour = withGrass(colour, light.z, grain);
  float wetness = smoothstep(0.15, 0.75, marks.y + (grain.z - 0.5) * 0.2);
  return colour * mix(vec3(1.0), WET_SAND, wetness);
}

vec3 daylight(Field field, vec4 grain, vec4 light) {
  float roughness = mix(0.55, 0.06, smoothstep(0.02, 0.12, field.sand + light.z * 0.1));
  vec3 normal = normalize(vec3((grain.xy - 0.5) * roughness - field.groundSlope * RELIEF, 1.0));
  float sun = max(dot(normal, SUN), 0.0) * light.x;
  return SKYLIGHT * (0.45 + 0.55 * light.y) + SUNLIGHT * (sun + 0.12 * (1.0 - normal.z));
}

// Plates of crust ride on the flow. Deep lava is fresh, so its cracks are wide and yellow.
vec3 lavaColour(float depth, vec4 drift) {
  float heat = smoothstep(0.0, 0.9, depth) * (0.5 + drift.z);
  float crack = 1.0 - smoothstep(0.0, 0.14 + 0.6 * heat, drift.w);
  vec3 colour = mix(CRUST, EMBER, smoothstep(0.0, 0.55, crack + 0.25 * heat));
  return mix(colour, MOLTEN, smoothstep(0.55, 1.0, crack) * (0.25 + 0.75 * min(heat, 1.0)));
}

vec3 landColour(Field field, vec4 grain, vec4 drift, vec4 marks, vec4 light) {
  vec3 glow = EMBER * light.w * light.w * 0.9;
  vec3 colour = groundColour(field, grain, marks, light) * (daylight(field, grain, light) + glow);
  colour += glow * 0.25;
  if (field.lava > 0.01) {
    colour = mix(colour, lavaColour(field.lava, drift), smoothstep(0.02, 0.06, field.lava));
  }
  return colour;
}
