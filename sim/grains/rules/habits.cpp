#include "sim/grains/rules/habits.hpp"

#include <limits>

#include "sim/grains/rules/heat.hpp"
#include "sim/grains/rules/movement.hpp"

namespace foreshore::grains {
namespace {

constexpr int kPourOneIn = 6;
constexpr int kGrowOneIn = 7;
constexpr int kLeanOneIn = 4;
constexpr int kCellsBetweenLeaves = 5;

Turn fade(Field& field, Place place) {
  Cell& cell = field[place];
  if (cell.life > 1) {
    --cell.life;
    return Turn::kAwake;
  }
  if (isHot(cell)) {
    passFlameOn(field, place);
  }
  field.transform(place, traitsOf(cell.material).fadesTo);
  return Turn::kSpent;
}

void growInto(Field& field, Place place, Material material, int shade) {
  if (isFluid(field[place].material)) {
    field.transform(place, material);
    field[place].shade = shade;
  }
}

// The petals of one flower share a shade, and its heart has the lightest.
void bloom(Field& field, Place place) {
  const int shade = field[place].shade * 2 / 3;
  for (const Place petal : field.neighbours(place)) {
    if (isFluid(field[petal].material)) {
      for (const Place tip : field.neighbours(petal)) {
        growInto(field, tip, kFlower, shade);
      }
      growInto(field, petal, kFlower, shade + 2);
    }
  }
  field.transform(place, kFlower);
  field[place].shade = kShades - 1;
}

Turn grow(Field& field, Place place) {
  const Dice& dice = field.dice();
  if (!dice.oneIn(kGrowOneIn, place, Question::kHabit)) {
    return Turn::kAwake;
  }
  const Cell tip = field[place];
  const int lean = dice.oneIn(kLeanOneIn, place, Question::kSlide) ? dice.side(place) : 0;
  const Place next = field.above(place) + lean;
  const bool blocked =
      !isFluid(field[field.above(place)].material) || !isFluid(field[next].material);
  if (tip.life == 0 || blocked) {
    bloom(field, place);
    return Turn::kSpent;
  }
  if (tip.life % kCellsBetweenLeaves == 0) {
    growInto(field, place + dice.side(place), kStem, kShades - 1);
  }
  field.transform(place, kStem);
  growInto(field, next, kSprout, tip.shade);
  field[next].life = tip.life - 1;
  return Turn::kSpent;
}

// Lifts the liquid that stands on a spout by one cell, so that a drowned spout goes on pouring.
void makeRoomAbove(Field& field, Place place) {
  const Place outlet = field.above(place);
  if (phaseOf(field[outlet].material) != Phase::kLiquid || field[outlet].moved) {
    return;
  }
  if (const Place air = airAbove(field, outlet, std::numeric_limits<int>::max())) {
    field.trade(outlet, air);
    field.wake(air);
  }
}

Turn emit(Field& field, Place place) {
  if (!field.dice().oneIn(kPourOneIn, place, Question::kHabit)) {
    return Turn::kAwake;
  }
  const auto poured = static_cast<Material>(field[place].life);
  if (isFluid(poured)) {
    makeRoomAbove(field, place);
  }
  for (const Place outlet : field.neighbours(place)) {
    if (field[outlet].material == kEmpty) {
      field.transform(outlet, poured);
    }
  }
  return Turn::kAwake;
}

Turn drain(Field& field, Place place) {
  Turn turn = Turn::kIdle;
  for (const Place neighbour : field.neighbours(place)) {
    const Material material = field[neighbour].material;
    if (material != kEmpty && phaseOf(material) != Phase::kFixed) {
      field.transform(neighbour, kEmpty);
      turn = Turn::kAwake;
    }
  }
  return turn;
}

}  // namespace

Turn followHabit(Field& field, Place place) {
  switch (traitsOf(field[place].material).habit) {
    case Habit::kFades:
      return fade(field, place);
    case Habit::kConducts:
      return conduct(field, place);
    case Habit::kGrows:
      return grow(field, place);
    case Habit::kEmits:
      return emit(field, place);
    case Habit::kDrains:
      return drain(field, place);
    case Habit::kNone:
      break;
  }
  return Turn::kIdle;
}

}  // namespace foreshore::grains
