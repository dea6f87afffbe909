// Water, seen from above.

// A sea wave is long and low, so its slopes are shaded as this much steeper.
const float WAVE_RELIEF = 5.0;

// The bed's colour after the light has been down through the water and back.
vec3 throughWater(vec3 bed, float depth, float silt) {
  vec3 body = mix(SHALLOWS, DEEPS, smoothstep(0.6, 4.6, depth));
  vec3 clear = mix(body, bed, exp(-ABSORPTION * (depth + 0.3) - 0.12 * depth * depth));
  return mix(clear, SILT, silt * 0.7 * smoothstep(0.0, 0.15, depth));
}

float caustics(float depth, vec4 drift) {
  float net = 1.0 - smoothstep(0.0, 0.3, drift.w);
  return net * net * smoothstep(0.05, 0.5, depth) * exp(-0.7 * depth);
}

vec3 withReflections(vec3 colour, vec3 normal, vec3 toEye, float sun) {
  float grazing = 1.0 - max(dot(normal, toEye), 0.0);
  colour = mix(colour, SKY, 0.02 + 0.7 * grazing * grazing * grazing);
  // The glint's sun keeps just ahead of the viewer, so that the sea sparkles from every side.
  vec3 ahead = normalize(vec3(-toEye.xy + SUN.xy * 0.55, toEye.z));
  float glint = dot(reflect(-toEye, normal), ahead);
  return colour + sun * (0.06 * smoothstep(0.8, 1.0, glint) + 0.7 * smoothstep(0.9955, 0.999, glint));
}

// A white lip at the water's edge, and lines of ripples that run in to meet it on a calm shore.
float lapping(Field field, vec4 grain) {
  float shoaling = max(length(field.groundSlope), 0.06);
  float offshore = field.depth / shoaling;
  float atSeaLevel = 1.0 - smoothstep(0.05, 0.25, abs(field.ground + field.depth - block.w));
  float lines = sin(offshore * 3.0 + seconds * 1.3 + grain.z * 7.0);
  float ripples = smoothstep(0.5, 1.0, lines) * (1.0 - smoothstep(0.3, 3.2, offshore));
  float lip = 1.0 - smoothstep(0.15, 0.75, offshore);
  return max(ripples * 0.62, lip * 0.9) * atSeaLevel;
}

// Thick foam is solid. As it thins, holes open in it until only a lace is left.
float foamCover(float amount, vec4 drift) {
  float lace = amount * 1.25 - drift.w * 0.85 - (1.0 - drift.z) * 0.35;
  return max(smoothstep(-0.04, 0.14, lace) * smoothstep(0.05, 0.45, amount), amount * 0.3);
}

vec3 waterColour(vec3 bed, Field field, vec4 grain, vec4 drift, float foam, vec4 light, vec4 motion, vec3 toEye) {
  vec3 colour = throughWater(bed + caustics(field.depth, drift) * light.x * 0.42, field.depth, motion.z);

  float open = smoothstep(0.0, 0.6, field.depth);
  float swell = (field.ground + field.depth - block.w) * open * step(field.ground, block.w);
  colour = mix(colour, CREST, smoothstep(0.03, 1.0, swell) * 0.6);
  colour *= 1.0 - 0.3 * smoothstep(0.0, 0.4, -swell);

  float choppiness = 0.36 + 1.2 * length(motion.xy - 0.5);
  vec2 slope = field.waterSlope * WAVE_RELIEF * open + (drift.xy - 0.5) * choppiness;
  vec3 normal = normalize(vec3(-slope, 1.0));
  float shade = 0.62 + 0.4 * dot(normal, SUN) + 0.1 * light.x;
  colour = withReflections(colour * shade, normal, toEye, light.x);

  vec3 froth = FOAM * mix(SKY, vec3(1.0), smoothstep(0.8, 1.0, shade));
  return mix(colour, froth, foamCover(max(foam, lapping(field, grain)), drift));
}
