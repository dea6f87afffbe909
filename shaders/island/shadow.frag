// The block's shadow: dark where it touches the table, and soft away from the sun. Follows palette.
in vec2 place;
out vec4 fragment;

float outsideBlock(vec2 point) {
  return length(max(abs(point + 0.5 - 0.5 * block.xy) - 0.5 * block.xy, 0.0));
}

void main() {
  float reach = 0.07 * block.x;
  float contact = exp(-outsideBlock(place) * 5.0 / reach);
  float thrown = fading(0.0, reach * 1.5, outsideBlock(place + SUN.xy * reach * 0.7));
  fragment = vec4(SHADOW, 1.0) * (0.22 * contact + 0.24 * thrown * thrown);
}
