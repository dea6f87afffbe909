// Sea: each cell of an open edge trades water with the sea outside it.
#include "sim/island/stages.hpp"
#include "sim/island/waves.hpp"

namespace foreshore::physics {
namespace {

// The classic edge is held at the sea's level, so it reflects whatever reaches it.
void hold(Cell cell, float level) {
  cell.block.water[cell.lane] = std::max(0.0F, level - cell.bed());
}

// The coast edge lets through the flux of a wave as high as the difference in level, so a wave from
// inside leaves as if the sea went on (Flather's condition). It is solved for the new depth.
void radiate(const Edge& edge, Cell cell, float level) {
  Block& block = cell.block;
  const float depth = block.water[cell.lane];
  const float outside = std::max(0.0F, level - cell.bed());
  const float pace = edge.wavePace(std::max(depth, outside));
  const float gain = (outside - depth) * (pace / (1 + pace));
  if (std::abs(gain) <= kTiny) {
    return;
  }
  if (gain < 0) {
    block.silt[cell.lane] *= 1 + gain / depth;
  }
  block.water[cell.lane] += gain;
  block.gain[cell.lane] += gain;
}

void meetSeaAlong(const State& state, const Edge& edge) {
  std::array<float, kLargestSide> storage;
  const std::span levels(storage.data(), edge.length());
  std::fill(levels.begin(), levels.end(), state.sea.level);
  addWaves(state, edge, levels);
  for (int index = 0; index < edge.length(); ++index) {
    if (state.coast()) {
      radiate(edge, edge[index], levels[index]);
    } else {
      hold(edge[index], levels[index]);
    }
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
