// A long hook of sand that trails from a rocky head. There is sand to spare, and little shelter.
#include "sim/game/terrain/features.hpp"
#include "sim/game/terrain/kinds.hpp"

namespace foreshore::terrain {
namespace {

// A hut in a gap of the dunes, which wrap its flanks and leave it open to either shore.
void addWashover(Sketch& sketch, Point hut, float along) {
  for (const float way : {-1.0F, 1.0F}) {
    const Point dune = hut + polar(along, way * 9);
    const Point horn = hut + polar(along - 0.25F + way * 0.11F, 8.5F);
    sketch.add(Form::plateau, 0.5F, {{dune, 1.5F, sketch.between(2.8F, 3.4F)}, {horn, 0.5F, 2.4F}});
  }
  sketch.addHut(hut, lowFloor(sketch));
}

}  // namespace

void drawSpit(Sketch& sketch) {
  const Point head = polar(0.68F, 21);
  const Point root = polar(0.87F, sketch.between(25, 29));
  const Point waist = polar(0.02F, sketch.between(25, 30));
  const Point bend = polar(0.15F, sketch.between(28, 32));
  const Point hook = polar(0.27F, sketch.between(30, 34));
  const Point tip = polar(sketch.between(0.37F, 0.42F), sketch.between(22, 31));
  sketch.add(Form::land, 1, {{{0, 0}, 20, -1.1F}});
  sketch.add(Form::land, 9, {{head, 17, 1.8F}, {polar(0.58F, 23), 12, 1.6F}});
  sketch.add(
      Form::land, 5,
      {{head, 9, 1}, {root, 9, 1}, {waist, 8, 1}, {bend, 8, 1}, {hook, 6, 0.9F}, {tip, 3, 0.5F}});
  sketch.add(Form::hill, 1,
             {{polar(0.71F, 26), 14, sketch.between(6, 10)}, {polar(0.64F, 27), 11, 4}});

  addInlet(sketch, polar(0.55F, 22), sketch.between(0.36F, 0.46F));
  addInlet(sketch, polar(0.78F, 12), sketch.between(0.2F, 0.28F));
  addWashover(sketch, waist, 0.27F);
  addWashover(sketch, bend, 0.4F);
  addSandyPoint(sketch, hook, between(hook, tip, 0.6F));
}

}  // namespace foreshore::terrain
