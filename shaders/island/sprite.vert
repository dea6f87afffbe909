// One upright picture an instance.

// Left, top, right and bottom in clip space.
layout(location = 0) in vec4 box;
// The picture's column and row in the atlas, its depth in clip space, and its opacity.
layout(location = 1) in vec4 style;
out vec2 tile;
out float opacity;

void main() {
  vec2 corner = cornerOf(gl_VertexID);
  tile = style.xy + corner;
  opacity = style.w;
  gl_Position = vec4(mix(box.xy, box.zw, corner), style.z, 1.0);
}
