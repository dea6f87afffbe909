// A river and its delta. The sea comes up the channel, and a dam against it holds the river in.
#include "sim/game/terrain/features.hpp"
#include "sim/game/terrain/kinds.hpp"

namespace foreshore::terrain {
namespace {

constexpr Source kSpring{.kind = SourceKind::kSpring, .rate = 1.5F, .surgeRate = 130};

void addDelta(Sketch& sketch, Point fork) {
  const float skew = sketch.between(-0.02F, 0.02F);
  for (const float bearing : {skew - 0.17F, skew, skew + 0.17F}) {
    const Point bend = fork + polar(bearing + sketch.between(-0.025F, 0.025F), 13);
    sketch.add(Form::valley, 0.3F,
               {{fork, 1.8F, -0.8F}, {bend, 0.3F, -0.5F}, {fork + polar(bearing, 30), 2.5F, -1}});
  }
  for (const float bearing : {skew - 0.085F, skew + 0.085F}) {
    sketch.addHut(fork + polar(bearing, sketch.between(17, 20)), lowFloor(sketch));
  }
}

}  // namespace

void drawRiverMouth(Sketch& sketch) {
  const float swing = sketch.between(4, 7);
  const Point pool{-27, sketch.between(-5, 5)};
  const Point upper{-16, swing};
  const Point lower{-3, -swing};
  const Point fork{sketch.between(9, 12), 0};
  sketch.add(Form::land, 14, {{{-12, -10}, 24, 3}, {{-12, 10}, 24, 3}});
  sketch.add(Form::land, 6, {{fork + Point{6, 0}, 22, 0.9F}});
  for (const float way : {-1.0F, 1.0F}) {
    sketch.add(Form::hill, 1,
               {{{-33, way * 4}, 9, 4},
                {{-22, way * 19}, 13, sketch.between(4, 9)},
                {{-8, way * 25}, 10, sketch.between(2, 5)},
                {{5, way * 17}, 8, 3}});
  }
  addInlet(sketch, polar(sketch.between(0.24F, 0.28F), 27), 0.23F);

  sketch.add(Form::valley, 0.65F,
             {{pool, 3, -1}, {upper, 1.2F, -0.7F}, {lower, 1.6F, -0.8F}, {fork, 2, -0.8F}});
  addTerrace(sketch, upper, upper + Point{-1, -12});
  addTerrace(sketch, lower, lower + Point{1, 13});
  addDelta(sketch, fork);

  sketch.addSource(pool, kSpring);
}

}  // namespace foreshore::terrain
