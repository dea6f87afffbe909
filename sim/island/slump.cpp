// Slump: sand slides off slopes steeper than its talus, to four neighbours or, on a coast, eight.
// Slides are gathered first and land afterwards, so the order of visits gives no bias.
#include "sim/island/slope.hpp"
#include "sim/island/stages.hpp"

namespace foreshore::physics {
namespace {

// A slope nears its talus for ever. This near, it rests.
constexpr float kLeastExcess = 1e-4F;

Lanes talusOf(const Parameters& parameters, const Block& block) {
  const Mask wet = block.water > parameters.wetDepth;
  return wet ? splat(parameters.talusWet) : splat(parameters.talusDry);
}

Nine excessOver(const Nine& ground, const Footing& footing) {
  const auto side = [&](Lanes height) { return positivePart(footing.side - height); };
  const auto corner = [&](Lanes height) { return positivePart(footing.corner - height); };
  return {{corner(ground.north.west), side(ground.north.middle), corner(ground.north.east)},
          {side(ground.level.west), Lanes{}, side(ground.level.east)},
          {corner(ground.south.west), side(ground.south.middle), corner(ground.south.east)}};
}

template <Rules kRules>
Lanes totalOf(const Nine& excess) {
  const Lanes across = kRules == Rules::kCoast ? excess.north.sum() + excess.south.sum()
                                               : excess.north.middle + excess.south.middle;
  return across + (excess.level.west + excess.level.east);
}

// Sends a share of each excess to the cell that it points at. The outer two spill into the blocks
// on either side.
void send(Lanes* slides, const Three& excess, Lanes share) {
  const Lanes westward = excess.west * share;
  const Lanes eastward = excess.east * share;
  slides[-1] += lanesAfter(Lanes{}, westward);
  slides[0] +=
      Three{lanesAfter(westward, Lanes{}), excess.middle * share, lanesBefore(Lanes{}, eastward)}
          .sum();
  slides[1] += lanesBefore(eastward, Lanes{});
}

template <Rules kRules>
void sendAcross(Lanes* slides, const Three& excess, Lanes share) {
  if constexpr (kRules == Rules::kCoast) {
    send(slides, excess, share);
  } else {
    *slides += excess.middle * share;
  }
}

template <Rules kRules>
void gatherRun(State& state, int y, Run run) {
  const Parameters parameters = state.parameters;
  Lanes* const north = state.slidesTo(y - 1);
  Lanes* const level = state.slidesTo(y);
  Lanes* const south = state.slidesTo(y + 1);
  for (; run.more(); run.advance()) {
    const Nine ground = groundAround(run);
    const Footing footing = footingOf(ground, talusOf(parameters, run.block()));
    const Lanes sand = where(worstExcess<kRules>(ground, footing) > kLeastExcess, run.block().sand);
    if (anyLane(sand > 0)) {
      const Nine excess = excessOver(ground, footing);
      const Lanes total = totalOf<kRules>(excess);
      const Lanes share = min(splat(parameters.slumpShare), sand / max(total, splat(kTiny)));
      sendAcross<kRules>(north + run.column(), excess.north, share);
      send(level + run.column(), {excess.level.west, 0 - total, excess.level.east}, share);
      sendAcross<kRules>(south + run.column(), excess.south, share);
      state.activity(y).slid.include(run.column());
    }
  }
}

// Gives whether the ground moved.
bool land(Block& block, Lanes& slides) {
  const Lanes before = block.sand;
  block.sand = flushed(before + slides);
  block.packed = min(block.packed, block.sand);
  slides = Lanes{};
  return anyLane(block.sand != before);
}

}  // namespace

void gatherSlides(State& state, int y) {
  state.activity(y).slid = {};
  forEachRun(state, y, findWatched(state, y), [&](Run run) {
    if (state.coast()) {
      gatherRun<Rules::kCoast>(state, y, run);
    } else {
      gatherRun<Rules::kClassic>(state, y, run);
    }
  });
}

void landSlides(State& state, int y) {
  const Columns reach = state.around(y, &Activity::slid);
  if (reach.empty()) {
    return;
  }
  Block* row = state.blocks.row(y);
  Lanes* slides = state.slidesTo(y);
  const Columns moved =
      reach.filtered([&](int column) { return land(row[column], slides[column]); });
  state.watchAround(y, moved);
}

}  // namespace foreshore::physics
