// The cells along one side of the grid, counted from its north or west end.
#pragma once

#include <cmath>

#include "sim/island/pipes.hpp"
#include "sim/island/state.hpp"

namespace foreshore::physics {

constexpr bool runsEastWest(Side side) {
  return side == Side::kNorth || side == Side::kSouth;
}

struct Cell {
  Block& block;
  int lane;

  float bed() const { return block.bed()[lane]; }
};

class Edge {
 public:
  Edge(State& state, Side side)
      : state_(state),
        side_(side),
        drive_(driveOf(state.parameters.gravity)),
        deepest_(deepestPipe(state.parameters)) {}

  Side side() const { return side_; }
  int length() const { return runsEastWest(side_) ? state_.width : state_.height; }

  Cell operator[](int index) const {
    const int lastX = side_ == Side::kEast ? state_.width - 1 : 0;
    const int lastY = side_ == Side::kSouth ? state_.height - 1 : 0;
    const int x = runsEastWest(side_) ? index : lastX;
    const int y = runsEastWest(side_) ? lastY : index;
    return {state_.blockAt(x, y), laneOf(x)};
  }

  // The cells that a long wave covers in a step, under the coast rules.
  float wavePace(float depth) const { return std::sqrt(drive_ * std::min(depth, deepest_)); }

 private:
  State& state_;
  Side side_;
  float drive_;
  float deepest_;
};

}  // namespace foreshore::physics
