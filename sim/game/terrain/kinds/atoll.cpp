// A ring of dunes round a lagoon. Closing every pass saves every hut, until the ring goes under.
#include "sim/game/terrain/features.hpp"
#include "sim/game/terrain/kinds.hpp"

namespace foreshore::terrain {
namespace {

constexpr int kStretches = 5;

// One fifth of the ring, with a hut on its lagoon side.
void addStretch(Sketch& sketch, float bearing, Point from, Point to) {
  const float reach = sketch.between(29, 35);
  const Point middle = polar(bearing, reach);
  sketch.add(Form::land, 4, {{from, 5, 1}, {middle, sketch.between(6, 8), 1}, {to, 5, 1}});
  sketch.add(Form::plateau, 0.5F,
             {{from, 0.5F, 2.2F}, {middle, 1, sketch.between(2.6F, 3.2F)}, {to, 0.5F, 2.2F}});
  if (sketch.chance(0.6F)) {
    const Point knob = between(middle, to, sketch.between(0, 0.6F));
    sketch.add(Form::hill, 1, {{knob, 5.5F, sketch.between(1.5F, 3.5F)}});
  }
  const Point hut = polar(bearing + sketch.between(-0.02F, 0.02F), reach - 9.5F);
  const float floor = lowFloor(sketch) - 0.25F;
  sketch.add(Form::land, 3, {{hut, 5, floor}});
  sketch.addHut(hut, floor);
}

void addPass(Sketch& sketch, Point at) {
  const float sill = sketch.between(-0.6F, -0.3F);
  sketch.add(Form::valley, 0.45F, {{at * 0.7F, 3, -0.9F}, {at, 1, sill}, {at * 1.35F, 4, -1.4F}});
}

}  // namespace

void drawAtoll(Sketch& sketch) {
  Point joints[kStretches];
  for (int joint = 0; joint < kStretches; ++joint) {
    const float bearing = static_cast<float>(joint) / kStretches + sketch.between(-0.02F, 0.02F);
    joints[joint] = polar(bearing, sketch.between(28, 34));
  }
  sketch.add(Form::land, 1, {{{0, 0}, 30, -0.9F}});
  sketch.add(Form::valley, 0.06F, {{{sketch.between(-4, 4), sketch.between(-4, 4)}, 2, -2.2F}});
  for (int joint = 0; joint < kStretches; ++joint) {
    const float bearing = (static_cast<float>(joint) + 0.5F) / kStretches;
    addStretch(sketch, bearing, joints[joint], joints[(joint + 1) % kStretches]);
  }
  addPass(sketch, joints[0]);
  addPass(sketch, joints[sketch.chance(0.5F) ? 1 : 2]);
  addPass(sketch, joints[sketch.chance(0.5F) ? 3 : 4]);
}

}  // namespace foreshore::terrain
