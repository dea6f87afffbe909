#include "sim/game/terrain/features.hpp"

namespace foreshore::terrain {

float lowFloor(Sketch& sketch) {
  return sketch.between(0.7F, 1);
}

void addSpur(Sketch& sketch, Point root, Point tip, float height) {
  const float tipHeight = height * sketch.between(0.7F, 1);
  sketch.add(Form::hill, 0.9F, {{root, 8, height}, {tip, 6, tipHeight}});
}

void addInlet(Sketch& sketch, Point hut, float bearing) {
  const float floor = lowFloor(sketch);
  const Point neck = hut + polar(bearing + sketch.between(-0.03F, 0.03F), 9);
  for (const float way : {-1.0F, 1.0F}) {
    const Point behind = hut + polar(bearing + 0.5F, 8);
    const Point beside = hut + polar(bearing + way * 0.27F, 9);
    const Point headland = neck + polar(bearing + way * 0.23F, sketch.between(6.5F, 8));
    sketch.add(Form::plateau, 0.55F, {{behind, 1, 3.4F}, {beside, 1, 3.2F}, {headland, 1, 2.8F}});
    sketch.add(Form::hill, 1, {{headland, 5.5F, sketch.between(1.5F, 3.5F)}});
  }
  sketch.add(Form::valley, 0.75F,
             {{hut, 4, floor}, {neck, 2, 0.2F}, {neck + polar(bearing, 9), 4, -1.4F}});
  sketch.addHut(hut, floor);
}

void addSandyPoint(Sketch& sketch, Point root, Point hut) {
  const float floor = lowFloor(sketch);
  sketch.add(Form::land, 5, {{root, 6, floor}, {hut, 7.5F, floor}});
  sketch.addHut(hut, floor);
}

void addSkerry(Sketch& sketch, Point at) {
  sketch.add(Form::land, 3, {{at, 1, -0.5F}});
  for (const float size : {1.0F, 0.7F}) {
    const Point stack = at + polar(sketch.between(0, 1), 5.5F - 5 * size);
    sketch.add(Form::hill, 1, {{stack, 4.5F * size, sketch.between(3, 5.5F) * size}});
  }
}

}  // namespace foreshore::terrain
