// Huts in the gullies of a cone. Sand is thin and lava plentiful, and the crater adds its own.
#include "sim/game/terrain/features.hpp"
#include "sim/game/terrain/kinds.hpp"

namespace foreshore::terrain {

namespace {

void addDaughterCone(Sketch& sketch, Point at) {
  sketch.add(Form::hill, 0.3F, {{at, 10, 7}});
  sketch.add(Form::valley, 1.6F, {{at, 1, 4.5F}});
}

}  // namespace

void drawVolcano(Sketch& sketch) {
  constexpr int kGullies = 5;
  const float rim = sketch.between(11, 14);
  sketch.landscape().sandDepth = 1.2F;
  sketch.landscape().sandLine = 3.6F;
  sketch.add(Form::land, 9, {{{0, 0}, 31, 1.2F}});
  for (int gully = 0; gully < kGullies; ++gully) {
    const float bearing = static_cast<float>(gully) / kGullies + sketch.between(-0.025F, 0.025F);
    const Point hut = polar(bearing, sketch.between(25, 28));
    if (gully == 2) {
      addSandyPoint(sketch, hut, hut * 1.25F);
    } else {
      addInlet(sketch, hut, bearing);
    }
  }
  sketch.add(Form::hill, 0.3F, {{{0, 0}, 23, rim * 1.6F}});
  if (sketch.chance(0.5F)) {
    addDaughterCone(sketch, polar(0.7F, 31));
  }
  sketch.add(Form::valley, 1.5F, {{{0, 0}, 2.5F, rim - 3.5F}});
  sketch.add(Form::valley, 1.6F,
             {{{0, 0}, 0.5F, rim - 3.4F}, {{8, 0}, 0.5F, rim - 4}, {{19, 0}, 0.5F, 2.2F}});
  sketch.addSource({0, 0}, {.kind = SourceKind::kVent, .surgeRate = 60});
}

}  // namespace foreshore::terrain
