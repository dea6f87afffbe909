// What is drawn on the land for the player's sake: the forecast and the brush.

// CSS pixels from one hatch line to the next.
const float HATCH_PITCH = 7.0;

// 1 on a line this many CSS pixels wide where the value is zero. `blur` is the value's fwidth.
float line(float value, float blur, float width) {
  return clamp(0.5 * width * eye.w + 0.5 - abs(value) / max(blur, 1e-5), 0.0, 1.0);
}

vec3 withForecast(vec3 colour, float flooded, float depth) {
  float diagonal = (gl_FragCoord.x - gl_FragCoord.y) / (HATCH_PITCH * eye.w);
  float hatch = line(fract(diagonal) - 0.5, 1.4 / (HATCH_PITCH * eye.w), 1.3);
  float inside = smoothstep(0.42, 0.58, flooded);
  float edge = line(flooded - 0.5, fwidth(flooded), 1.4);
  float ashore = 1.0 - smoothstep(-0.06, 0.06, depth);
  float ink = max(inside * (0.13 + 0.42 * hatch), 0.6 * edge);
  return mix(colour, FORECAST, ink * ashore * forecastStrength);
}

vec3 withBrush(vec3 colour, vec2 place) {
  vec2 offset = place - brush.xy;
  float outside = length(offset) - brush.z;
  float blur = length(vec2(dFdx(outside), dFdy(outside)));
  if (brush.z == 0.0 || outside > 2.0) {
    return colour;
  }
  bool blocked = brush.w < 0.0;
  float slash = blocked && outside < 0.0 ? line(offset.x + offset.y, 1.4 * blur, 2.4) : 0.0;
  colour = mix(colour, SHADOW, 0.45 * line(outside, blur, 4.4));
  colour += 0.08 * step(outside, 0.0);
  float ring = line(outside, blur, brush.w == 0.0 ? 1.8 : 2.6);
  return mix(colour, blocked ? REFUSAL : FOAM, max(ring, slash));
}
