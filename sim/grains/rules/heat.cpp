#include "sim/grains/rules/heat.hpp"

#include <algorithm>

#include "sim/grains/reaction_table.hpp"

namespace foreshore::grains {
namespace {

constexpr int kMeltOneIn = 3;
constexpr int kFlameOneIn = 3;

// Heat runs from 0 to 255.
constexpr int kFullHeat = 255;
constexpr int kHeatGainedPerTick = 5;

bool touchesGas(const Field& field, Place place) {
  return std::ranges::any_of(field.neighbours(place), [&](Place neighbour) {
    return phaseOf(field[neighbour].material) == Phase::kGas;
  });
}

void ignite(Field& field, Place place) {
  const Cell alight = ignited(field, place);
  field.transform(place, alight.material);
  field[place].life = alight.life;
}

// Fire creeps from fuel to fuel only along a surface, so a log burns from the outside in.
bool canLight(const Field& field, Place source, Place target) {
  return isUnlitFuel(field[target]) && (!isBurning(field[source]) || touchesGas(field, target));
}

Turn warm(Field& field, Place source, Place target) {
  const Traits& traits = traitsOf(field[target].material);
  if (traits.meltsTo != kEmpty) {
    if (field.dice().oneIn(kMeltOneIn, target, Question::kHeat)) {
      field.transform(target, traits.meltsTo);
    }
    return Turn::kAwake;
  }
  if (!canLight(field, source, target)) {
    return Turn::kIdle;
  }
  if (field.dice().oneIn(traits.fuel.catchOneIn, target, Question::kHeat)) {
    ignite(field, target);
  }
  return Turn::kAwake;
}

// Water beneath does nothing, or a slick could not burn on a pond.
bool isDoused(const Field& field, Place place) {
  const auto douses = [&](Place other) {
    return field[other].material == kWater || field[other].material == kBrine;
  };
  const bool floats = phaseOf(field[place].material) == Phase::kLiquid;
  return douses(field.above(place)) || (!floats && (douses(place - 1) || douses(place + 1)));
}

void throwFlame(Field& field, Place place) {
  const Place up = field.above(place);
  const Place target = field[up].material == kEmpty ? up : place + field.dice().side(place);
  if (field[target].material == kEmpty &&
      field.dice().oneIn(kFlameOneIn, place, Question::kHabit)) {
    field.transform(target, kFire);
  }
}

int heatGivenBy(Cell cell) {
  if (traitsOf(cell.material).habit == Habit::kConducts) {
    return cell.life - traitsOf(cell.material).heatLoss;
  }
  return isHot(cell) ? kFullHeat : 0;
}

}  // namespace

bool isHot(Cell cell) {
  const Traits& traits = traitsOf(cell.material);
  const bool redHot = traits.habit == Habit::kConducts && cell.life >= kRedHeat;
  return traits.hot || redHot || isBurning(cell);
}

bool isUnlitFuel(Cell cell) {
  return traitsOf(cell.material).fuel.catchOneIn > 0 && cell.life == 0;
}

bool touchesUnlitFuel(const Field& field, Place place) {
  return std::ranges::any_of(field.neighbours(place),
                             [&](Place neighbour) { return isUnlitFuel(field[neighbour]); });
}

Cell ignited(const Field& field, Place place) {
  Cell cell = field[place];
  const Fuel& fuel = traitsOf(cell.material).fuel;
  if (fuel.burnTicks == 0) {
    return field.fresh(place, fuel.leaves);
  }
  cell.life = fuel.burnTicks - field.dice().below(fuel.burnTicks / 2, place, Question::kLife);
  return cell;
}

Turn warmNeighbours(Field& field, Place place) {
  Turn turn = Turn::kIdle;
  for (const Place neighbour : field.neighbours(place)) {
    turn = std::max(turn, warm(field, place, neighbour));
  }
  return turn;
}

void passFlameOn(Field& field, Place place) {
  for (const Place neighbour : field.neighbours(place)) {
    if (isUnlitFuel(field[neighbour])) {
      ignite(field, neighbour);
    }
  }
}

Turn burn(Field& field, Place place) {
  Cell& cell = field[place];
  if (isDoused(field, place)) {
    cell.life = 0;
    return Turn::kAwake;
  }
  if (--cell.life > 0) {
    throwFlame(field, place);
    return Turn::kAwake;
  }
  passFlameOn(field, place);
  field.transform(place, traitsOf(cell.material).fuel.leaves);
  return Turn::kSpent;
}

Turn conduct(Field& field, Place place) {
  int target = 0;
  for (const Place neighbour : field.neighbours(place)) {
    target = std::max(target, heatGivenBy(field[neighbour]));
  }
  const int heat = field[place].life;
  field[place].life = std::clamp(target, heat - 1, heat + kHeatGainedPerTick);
  return target == heat ? Turn::kIdle : Turn::kAwake;
}

}  // namespace foreshore::grains
