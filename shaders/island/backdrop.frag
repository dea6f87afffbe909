uniform sampler2D backdrop;
in vec2 spot;
out vec4 fragment;

void main() {
  fragment = texture(backdrop, vec2(spot.x, 1.0 - spot.y));
}
