// One flat picture an instance.

// Its middle in clip space, with its depth there; and its opacity.
layout(location = 0) in vec4 middle;
// Its top edge from left to right, and its left edge from top to bottom, in clip space.
layout(location = 1) in vec4 edges;
// Its column and row in the atlas.
layout(location = 2) in vec2 origin;
out vec2 tile;
out float opacity;

void main() {
  vec2 corner = cornerOf(gl_VertexID);
  tile = origin + corner;
  opacity = middle.w;
  gl_Position = vec4(middle.xy + mat2(edges) * (corner - 0.5), middle.z, 1.0);
}
