uniform sampler2D atlas;
in vec2 tile;
in float opacity;
out vec4 fragment;

// Pictures along each side of the atlas.
const float ATLAS_TILES = 6.0;

void main() {
  // The bias picks a sharper mipmap than the default, which blurs small huts.
  fragment = texture(atlas, tile / ATLAS_TILES, -0.5) * opacity;
}
