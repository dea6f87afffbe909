#include "sim/grains/rules/levelling.hpp"

#include <algorithm>
#include <utility>

#include "sim/grains/rules/movement.hpp"

namespace foreshore::grains {
namespace {

bool leadsToDrop(const Field& field, Place place, int side) {
  const Material liquid = field[place].material;
  const auto isPassable = [&](Cell cell) {
    return givesWay(cell, liquid) || (cell.material == liquid && cell.heading == headingOf(side));
  };
  for (place += side; isPassable(field[place]); place += side) {
    const Cell floor = field[field.below(place)];
    if (givesWay(floor, liquid) || floor.material == kDrain) {
      return true;
    }
  }
  return field[place].material == kDrain;
}

// A film one cell deep has no head to push it, so its ends are sent towards any drop in sight.
void sendTowardsDrop(Field& field, Place place) {
  for (const int side : {field.direction(), -field.direction()}) {
    if (field[place].heading == Heading::kNone && leadsToDrop(field, place, side)) {
      field[place].heading = headingOf(side);
      field.wake(place);
    }
  }
}

// A lighter fluid in a gap is lifted to the air above it, so that it stays in its own vessel.
// This is that air: the gap itself if it is empty, and 0 if the gap cannot be cleared.
Place ventOf(const Field& field, Place gap, Material liquid) {
  return givesWay(field[gap], liquid) ? airAbove(field, gap, traitsOf(liquid).motion.density) : 0;
}

void pour(Field& field, Place top, Place gap) {
  const Place vent = ventOf(field, gap, field[top].material);
  if (vent != gap) {
    field.trade(gap, vent);
    field.wake(vent);
  }
  field[top].heading = Heading::kNone;
  field.trade(top, gap);
  field.wake(gap);
}

}  // namespace

Leveller::Leveller(const Field& field)
    : pools_(field), lowestGap_(field.placeCount()), nextGap_(field.placeCount()) {
  tops_.reserve(field.placeCount());
}

void Leveller::level(Field& field) {
  pools_.find(field);
  tops_.clear();
  std::ranges::fill(lowestGap_, 0);
  for (int y = std::max(pools_.topRow() - 1, 0); y <= pools_.bottomRow(); ++y) {
    surveyRow(field, y);
  }
  for (const Place top : tops_) {
    lower(field, top);
  }
}

// From both ends inwards. From one end, all of a pool's unfinished top row would go to one side.
void Leveller::surveyRow(Field& field, int y) {
  for (int done = 0; done < field.width(); ++done) {
    const bool fromLeft = (done % 2 == 0) == (field.direction() > 0);
    const Place place = field.placeOf(fromLeft ? done / 2 : field.width() - 1 - done / 2, y);
    const Place above = field.above(place);
    const bool covered = pools_.holds(above) && field[above].material == field[place].material;
    if (pools_.holds(place) && !covered) {
      tops_.push_back(place);
      sendTowardsDrop(field, place);
    }
    if (isFluid(field[place].material)) {
      offerGap(field, place);
    }
  }
}

// A gap needs a floor. Where several pools adjoin it, it goes to the one that stands highest.
void Leveller::offerGap(const Field& field, Place gap) {
  const Cell floor = field[field.below(gap)];
  Place highest = 0;
  for (const Place neighbour : {field.below(gap), gap - 1, gap + 1}) {
    const Material liquid = field[neighbour].material;
    if (liquid != field[gap].material && pools_.holds(neighbour) && givesWay(field[gap], liquid) &&
        !givesWay(floor, liquid)) {
      const Place pool = pools_.poolOf(neighbour);
      highest = highest == 0 ? pool : std::min(highest, pool);
    }
  }
  if (highest != 0) {
    nextGap_[gap] = std::exchange(lowestGap_[highest], gap);
  }
}

void Leveller::lower(Field& field, Place top) {
  const Material liquid = field[top].material;
  if (field[top].moved || liquid == kEmpty) {
    return;  // a heavier liquid has just lifted it
  }
  Place& gap = lowestGap_[pools_.poolOf(top)];
  const Place rowBelow = (top / field.stride() + 1) * field.stride();
  while (gap >= rowBelow && ventOf(field, gap, liquid) == 0) {
    gap = nextGap_[gap];
  }
  if (gap < rowBelow) {
    return;
  }
  field.wake(top);
  if (field.dice().oneIn(traitsOf(liquid).motion.slideOneIn, top, Question::kLevel)) {
    pour(field, top, std::exchange(gap, nextGap_[gap]));
  }
}

}  // namespace foreshore::grains
