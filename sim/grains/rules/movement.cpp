#include "sim/grains/rules/movement.hpp"

namespace foreshore::grains {
namespace {

// Air is the heaviest gas.
bool isHeavierGas(Cell target, const Traits& mover) {
  const Traits& traits = traitsOf(target.material);
  return traits.phase == Phase::kGas && !target.moved &&
         traits.motion.density > mover.motion.density;
}

bool hasRoom(const Field& field, Place place, const Traits& traits) {
  const Place up = field.above(place);
  for (const Place target : {up, place - 1, place + 1, up - 1, up + 1}) {
    if (isHeavierGas(field[target], traits)) {
      return true;
    }
  }
  return false;
}

// Where a gas goes this tick, or its own place. It wavers as it climbs, and spreads under a roof.
Place destinationOf(const Field& field, Place place, const Traits& traits) {
  const Dice& dice = field.dice();
  const int side = dice.side(place);
  const bool climbs = dice.oneIn(traits.motion.fallOneIn, place, Question::kFall);
  const bool wavers = dice.oneIn(traits.motion.slideOneIn, place, Question::kSlide);
  const Place up = field.above(place);
  if (climbs && wavers && isHeavierGas(field[up + side], traits) &&
      !field.isPinched(place, side, -field.stride())) {
    return up + side;
  }
  if (climbs && isHeavierGas(field[up], traits)) {
    return up;
  }
  return wavers && isHeavierGas(field[place + side], traits) ? place + side : place;
}

}  // namespace

Turn drift(Field& field, Place place) {
  const Place target = place + field.dice().side(place);
  if (field[target].material != kEmpty) {
    return Turn::kAwake;
  }
  field.trade(place, target);
  return Turn::kSpent;
}

Turn rise(Field& field, Place place, const Traits& traits) {
  const Place target = destinationOf(field, place, traits);
  if (target == place) {
    return hasRoom(field, place, traits) ? Turn::kAwake : Turn::kIdle;
  }
  field.trade(place, target);
  return Turn::kSpent;
}

Place airAbove(const Field& field, Place place, int limit) {
  for (; field[place].material != kEmpty; place = field.above(place)) {
    const Material material = field[place].material;
    if (!isFluid(material) || traitsOf(material).motion.density >= limit) {
      return 0;
    }
  }
  return place;
}

}  // namespace foreshore::grains
