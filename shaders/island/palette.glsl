// The island's colours, as displayed. Canvas2D reads this file too, so keep to one vec3 a line.
const vec3 BEACH = vec3(0.96, 0.88, 0.72);
const vec3 DUNE = vec3(1.0, 0.77, 0.4);
const vec3 WET_SAND = vec3(0.88, 0.84, 0.8);
const vec3 ROCK = vec3(0.47, 0.45, 0.48);
const vec3 PALE_ROCK = vec3(0.72, 0.65, 0.58);
const vec3 GRASS = vec3(0.36, 0.68, 0.4);
const vec3 DRY_GRASS = vec3(0.72, 0.84, 0.4);
const vec3 CRUST = vec3(0.23, 0.15, 0.17);
const vec3 EMBER = vec3(0.95, 0.27, 0.07);
const vec3 MOLTEN = vec3(1.0, 0.84, 0.3);

// What a depth of one cell takes from each of red, green and blue, as an exponent.
const vec3 ABSORPTION = vec3(1.5, 0.55, 1.0);
const vec3 SHALLOWS = vec3(0.24, 0.82, 0.87);
const vec3 DEEPS = vec3(0.06, 0.46, 0.69);
const vec3 CREST = vec3(0.45, 0.92, 0.88);
const vec3 SILT = vec3(0.78, 0.68, 0.46);
const vec3 FOAM = vec3(1.0, 1.0, 0.98);

const vec3 SUNLIGHT = vec3(0.48, 0.45, 0.28);
const vec3 SKYLIGHT = vec3(0.64, 0.67, 0.8);
// What sand in the shade gets from the sand round it.
const vec3 BOUNCE = vec3(0.13, 0.08, 0.0);
const vec3 SKY = vec3(0.75, 0.9, 0.97);
const vec3 FORECAST = vec3(0.1, 0.42, 0.9);
// The tint of ground that water or lava would reach, on its brightness.
const vec3 WASH = vec3(0.78, 1.02, 1.2);
const vec3 LAVA_WASH = vec3(1.4, 0.95, 0.62);
const vec3 REFUSAL = vec3(0.86, 0.2, 0.18);
const vec3 SHADOW = vec3(0.33, 0.25, 0.3);

// Toward the sun, which is in the south-west, where sim/picture casts shadows from.
const vec3 SUN = vec3(-0.76, 0.2, 0.62);
