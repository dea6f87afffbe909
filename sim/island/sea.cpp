// Sea: each cell of an open edge trades water with the sea outside it.
#include "sim/island/stages.hpp"
#include "sim/island/waves.hpp"

namespace foreshore::physics {
namespace {

// The classic edge is held at the sea's level, so it reflects whatever reaches it.
void hold(Block& block, Mask onEdge, Lanes level) {
  block.water = onEdge ? positivePart(level - block.bed()) : block.water;
}

// The coast edge lets through the flux of a wave as high as the difference in level, so a wave from
// inside leaves as if the sea went on (Flather's condition). It is solved for the new depth.
void radiate(const Edge& edge, Block& block, Mask onEdge, Lanes level) {
  const Lanes outside = positivePart(level - block.bed());
  const Lanes pace = edge.wavePace(max(block.water, outside));
  const Lanes wanted = (outside - block.water) * (pace / (1 + pace));
  const Lanes gain = where(onEdge & (magnitude(wanted) > kTiny), wanted);
  block.silt *= 1 + min(gain, Lanes{}) / max(block.water, splat(kTiny));
  block.water += gain;
  block.gain += gain;
}

void meetSeaAlong(const State& state, const Edge edge) {
  std::array<float, kLargestSide> levels;
  std::fill_n(levels.begin(), columnsFor(edge.length()) * kLaneCount, state.sea.level);
  addWaves(state, edge, std::span(levels.data(), edge.length()));
  if (state.coast()) {
    edge.forEachBlock(levels, [&](Block& block, Mask onEdge, Lanes level) {
      radiate(edge, block, onEdge, level);
    });
  } else {
    edge.forEachBlock(levels, hold);
  }
}

}  // namespace

void meetSea(State& state) {
  for (const Side side : kAllSides) {
    if (state.sea.isOpen(side)) {
      meetSeaAlong(state, Edge(state, side));
    }
  }
  advanceWaves(state.sea);
}

}  // namespace foreshore::physics
