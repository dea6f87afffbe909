// Drawn once, into the repeating noise texture that common.glsl describes.
in vec2 spot;
out vec4 fragment;

const float TURN = 6.2831853;

// Two numbers from 0 to 1 for a lattice point, repeating every `period` points.
vec2 scatter(vec2 point, float period) {
  uvec2 wrapped = uvec2(mod(point + 0.5, period));
  uint bits = (wrapped.x * 73u + wrapped.y * 9277u + uint(period)) * 2654435761u;
  bits = (bits ^ (bits >> 15)) * 2246822519u;
  bits ^= bits >> 13;
  return vec2(bits & 65535u, bits >> 16) / 65535.0;
}

// Gradient noise, from about -0.7 to 0.7.
float hills(vec2 point, float period) {
  vec2 scaled = point * period;
  float sum = 0.0;
  for (int corner = 0; corner < 4; corner++) {
    vec2 lattice = floor(scaled) + cornerOf(corner);
    vec2 offset = scaled - lattice;
    vec2 weight = smoothstep(0.0, 1.0, 1.0 - abs(offset));
    float angle = scatter(lattice, period).x * TURN;
    sum += weight.x * weight.y * dot(offset, vec2(cos(angle), sin(angle)));
  }
  return sum;
}

// How much nearer a point is to its nearest seed than to the next.
float net(vec2 point, float period) {
  vec2 scaled = point * period;
  vec2 nearest = vec2(9.0);
  for (int neighbour = 0; neighbour < 9; neighbour++) {
    vec2 lattice = floor(scaled) + vec2(neighbour % 3, neighbour / 3) - 1.0;
    float gap = distance(scaled, lattice + 0.1 + 0.8 * scatter(lattice, period));
    nearest = vec2(min(nearest.x, gap), clamp(gap, nearest.x, nearest.y));
  }
  return nearest.y - nearest.x;
}

void main() {
  vec2 ripple = vec2(hills(spot, 9.0), hills(spot, 11.0));
  vec2 fine = vec2(hills(spot, 23.0), hills(spot, 25.0));
  float blotches = hills(spot, 3.0) * 0.6 + hills(spot, 7.0) * 0.35 + hills(spot, 17.0) * 0.16;
  float cells = net(spot + ripple * 0.035, 13.0);
  fragment = vec4(0.5 + ripple * 0.55 + fine * 0.35, 0.5 + blotches, cells * 1.3);
}
