// How one grain moves in one tick: by at most one cell, and always by trading places. These are in
// a header so that they are compiled into the sweep's loop.
#pragma once

#include "sim/grains/field.hpp"
#include "sim/grains/rules/turn.hpp"

namespace foreshore::grains {

constexpr Heading headingOf(int side) {
  return side < 0 ? Heading::kLeft : Heading::kRight;
}

// -1 or 1 for a side that is open, by chance if both are, and 0 if neither is.
inline int chooseSide(const Field& field, Place place, bool leftOpen, bool rightOpen) {
  if (leftOpen && rightOpen) {
    return field.dice().side(place);
  }
  return static_cast<int>(rightOpen) - static_cast<int>(leftOpen);
}

// Where a liquid falls to. A runny one that has left a ledge keeps going for a few cells, which
// lets a waterfall be wider than one cell. Otherwise the water behind it would heap up.
inline Place spill(Field& field, Place place, const Traits& traits) {
  constexpr int kDropOneIn = 4;
  Cell& cell = field[place];
  const int side = cell.heading == Heading::kLeft ? -1 : 1;
  const Place ahead = field.below(place) + side;
  if (cell.heading == headingOf(side) && traits.motion.slideOneIn == 1 &&
      field[ahead].material == kEmpty && !field.dice().oneIn(kDropOneIn, place, Question::kSlide)) {
    return ahead;
  }
  cell.heading = Heading::kDown;
  return field.below(place);
}

// What a flake does in the ticks when it does not fall.
Turn drift(Field& field, Place place);

inline Turn fall(Field& field, Place place, const Traits& traits) {
  if (!field.dice().oneIn(traits.motion.fallOneIn, place, Question::kFall)) {
    return traits.motion.drifts ? drift(field, place) : Turn::kAwake;
  }
  field.trade(place,
              traits.phase == Phase::kLiquid ? spill(field, place, traits) : field.below(place));
  return Turn::kSpent;
}

inline Turn slide(Field& field, Place place, Place target, int side, const Traits& traits) {
  if (!field.dice().oneIn(traits.motion.slideOneIn, place, Question::kSlide)) {
    return Turn::kAwake;
  }
  if (traits.phase == Phase::kLiquid) {
    field[place].heading = headingOf(side);
  }
  field.trade(place, target);
  return Turn::kSpent;
}

// Powder that is about to fall goes before any that would topple into its way. So a heap drains
// through its middle and leaves a crater, as real sand does.
inline bool isAboutToFall(const Field& field, Place place) {
  const Cell cell = field[place];
  return phaseOf(cell.material) == Phase::kPowder && !cell.moved &&
         givesWay(field[field.below(place)], cell.material);
}

inline bool canTopple(const Field& field, Place place, int side, const Traits& traits) {
  const Material mover = field[place].material;
  const Place target = field.below(place) + side;
  return givesWay(field[target], mover) && !field.isPinched(place, side, field.stride()) &&
         !isAboutToFall(field, place + side) &&
         (!traits.motion.steep || givesWay(field[field.below(target)], mover));
}

// A liquid that has landed runs along the level until it meets something.
inline Turn run(Field& field, Place place, const Traits& traits) {
  Cell& cell = field[place];
  const bool leftOpen =
      cell.heading != Heading::kRight && givesWay(field[place - 1], cell.material);
  const bool rightOpen =
      cell.heading != Heading::kLeft && givesWay(field[place + 1], cell.material);
  if (const int side = chooseSide(field, place, leftOpen, rightOpen)) {
    return slide(field, place, place + side, side, traits);
  }
  const Cell ahead = field[cell.heading == Heading::kLeft ? place - 1 : place + 1];
  const bool queueing = cell.heading != Heading::kDown && ahead.heading == cell.heading;
  if (!queueing) {
    cell.heading = Heading::kNone;
  }
  return Turn::kAwake;
}

// Powders and liquids.
inline Turn sink(Field& field, Place place, const Traits& traits) {
  if (givesWay(field[field.below(place)], field[place].material)) {
    return fall(field, place, traits);
  }
  const bool leftOpen = canTopple(field, place, -1, traits);
  const bool rightOpen = canTopple(field, place, 1, traits);
  if (const int side = chooseSide(field, place, leftOpen, rightOpen)) {
    return slide(field, place, field.below(place) + side, side, traits);
  }
  return field[place].heading == Heading::kNone ? Turn::kIdle : run(field, place, traits);
}

// Gases. Liquids and powders lift a gas by sinking through it.
Turn rise(Field& field, Place place, const Traits& traits);

// The first air straight above `place`, past only fluids lighter than `limit`; 0 if there is none.
Place airAbove(const Field& field, Place place, int limit);

}  // namespace foreshore::grains
