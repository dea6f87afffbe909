// A square on the table, wider than the block, for its shadow.
out vec2 place;

void main() {
  place = (cornerOf(gl_VertexID) * 1.5 - 0.25) * block.xy;
  gl_Position = lens * vec4(place, block.z, 1.0);
}
