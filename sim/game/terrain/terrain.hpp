// Turns a landscape into layers that are at rest: sand on slopes that hold it, and level water.
#pragma once

#include <vector>

#include "sim/game/terrain/shape.hpp"

namespace foreshore::terrain {

// Layers are row-major, and row 0 is north.
struct Terrain {
  int width = 0;
  int height = 0;
  std::vector<float> rock;
  std::vector<float> sand;
  std::vector<float> water;
};

// Every hollow below sea level is filled, whether or not the sea reaches it.
Terrain build(const Landscape& landscape);

}  // namespace foreshore::terrain
