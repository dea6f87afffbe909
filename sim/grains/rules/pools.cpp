#include "sim/grains/rules/pools.hpp"

#include <algorithm>

namespace foreshore::grains {

void Pools::find(const Field& field) {
  topRow_ = field.height();
  bottomRow_ = -1;
  for (int y = field.height() - 1; y >= 0; --y) {
    if (findInRow(field, y)) {
      topRow_ = y;
      bottomRow_ = std::max(bottomRow_, y);
    }
  }
}

Place Pools::poolOf(Place place) {
  while (parent_[place] != place) {
    parent_[place] = parent_[parent_[place]];
    place = parent_[place];
  }
  return place;
}

bool Pools::findInRow(const Field& field, int y) {
  const auto shares = [&](Place place, Place other) {
    return holds(other) && field[other].material == field[place].material;
  };
  bool found = false;
  for (Place place = field.placeOf(0, y); place < field.placeOf(field.width(), y); ++place) {
    if (!isResting(field, place)) {
      parent_[place] = 0;
      continue;
    }
    const bool continuesRun = shares(place, place - 1);
    parent_[place] = continuesRun ? parent_[place - 1] : place;
    const Place below = field.below(place);
    const bool joinedAlready = continuesRun && shares(place, below - 1);
    if (shares(place, below) && !joinedAlready) {
      join(place, below);
    }
    found = true;
  }
  return found;
}

bool Pools::isResting(const Field& field, Place place) const {
  if (field[place].moved || phaseOf(field[place].material) != Phase::kLiquid) {
    return false;
  }
  const Place below = field.below(place);
  return holds(below) || (!isFluid(field[below].material) && !field[below].moved);
}

void Pools::join(Place first, Place second) {
  const Place firstPool = poolOf(first);
  const Place secondPool = poolOf(second);
  parent_[std::max(firstPool, secondPool)] = std::min(firstPool, secondPool);
}

}  // namespace foreshore::grains
