// The island's colours, as displayed. Canvas2D reads this file too, so keep to one vec3 a line.
const vec3 BEACH = vec3(0.97, 0.9, 0.74);
const vec3 DUNE = vec3(1.0, 0.76, 0.36);
const vec3 WET_SAND = vec3(0.8, 0.74, 0.68);
const vec3 ROCK = vec3(0.43, 0.4, 0.43);
const vec3 PALE_ROCK = vec3(0.62, 0.56, 0.53);
const vec3 GRASS = vec3(0.42, 0.65, 0.33);
const vec3 DRY_GRASS = vec3(0.66, 0.77, 0.38);
const vec3 CRUST = vec3(0.2, 0.13, 0.15);
const vec3 EMBER = vec3(0.95, 0.27, 0.07);
const vec3 MOLTEN = vec3(1.0, 0.84, 0.3);

// What a depth of one cell takes from each of red, green and blue, as an exponent.
const vec3 ABSORPTION = vec3(1.15, 0.3, 0.24);
const vec3 SHALLOWS = vec3(0.13, 0.72, 0.76);
const vec3 DEEPS = vec3(0.05, 0.39, 0.6);
const vec3 CREST = vec3(0.42, 0.9, 0.86);
const vec3 SILT = vec3(0.72, 0.63, 0.42);
const vec3 FOAM = vec3(1.0, 1.0, 0.98);

const vec3 SUNLIGHT = vec3(0.56, 0.47, 0.31);
const vec3 SKYLIGHT = vec3(0.6, 0.66, 0.78);
const vec3 SKY = vec3(0.75, 0.89, 0.96);
const vec3 FORECAST = vec3(0.16, 0.3, 0.78);
const vec3 REFUSAL = vec3(0.86, 0.2, 0.18);
const vec3 SHADOW = vec3(0.2, 0.25, 0.4);

// Toward the sun, which is in the north-west, where sim/picture casts shadows from.
const vec3 SUN = vec3(-0.6, -0.36, 0.71);
