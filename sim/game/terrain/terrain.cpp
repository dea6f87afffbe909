#include "sim/game/terrain/terrain.hpp"

#include <algorithm>

#include "sim/game/terrain/curves.hpp"
#include "sim/game/terrain/relief.hpp"

namespace foreshore::terrain {
namespace {

// The steepest slopes that are given sand: a little under the talus, wet and dry, so none slumps.
constexpr float kWetSlope = 0.33F;
constexpr float kDrySlope = 0.7F;

constexpr float kDiagonal = 1.4142135F;

template <typename Visit>
void visitNeighbours(const Terrain& terrain, int cell, Visit visit) {
  const int x = cell % terrain.width;
  const int y = cell / terrain.width;
  for (int row = std::max(0, y - 1); row <= std::min(terrain.height - 1, y + 1); ++row) {
    for (int column = std::max(0, x - 1); column <= std::min(terrain.width - 1, x + 1); ++column) {
      visit(row * terrain.width + column, row != y && column != x ? kDiagonal : 1.0F);
    }
  }
}

// Leaves the whole height of the ground in the rock, and the depth asked for in the sand.
void raiseGround(Terrain& terrain, const Landscape& landscape) {
  for (int y = 0; y < terrain.height; ++y) {
    for (int x = 0; x < terrain.width; ++x) {
      const Relief relief = reliefAt(landscape, static_cast<float>(x) / landscape.scale,
                                     static_cast<float>(y) / landscape.scale);
      terrain.rock.push_back(std::max(0.0F, landscape.seaLevel + relief.height));
      terrain.sand.push_back(relief.sand);
    }
  }
}

void fillSea(Terrain& terrain, float level) {
  for (const float ground : terrain.rock) {
    terrain.water.push_back(std::max(0.0F, level - ground));
  }
}

void fillLake(Terrain& terrain, int firstCell, float level) {
  std::vector<int> shore{firstCell};
  while (!shore.empty()) {
    const int cell = shore.back();
    shore.pop_back();
    visitNeighbours(terrain, cell, [&](int neighbour, float /*distance*/) {
      if (terrain.water[neighbour] == 0 && terrain.rock[neighbour] < level) {
        terrain.water[neighbour] = level - terrain.rock[neighbour];
        shore.push_back(neighbour);
      }
    });
  }
}

void fillLakes(Terrain& terrain, const Landscape& landscape) {
  for (const Shape& shape : landscape.shapes) {
    if (shape.form == Form::lake) {
      const Knot& knot = shape.spine.front();
      const int x = std::clamp(static_cast<int>(knot.x * landscape.scale), 0, terrain.width - 1);
      const int y = std::clamp(static_cast<int>(knot.y * landscape.scale), 0, terrain.height - 1);
      fillLake(terrain, y * terrain.width + x, landscape.seaLevel + knot.height);
    }
  }
}

float steepestDrop(const Terrain& terrain, int cell) {
  float steepest = 0;
  visitNeighbours(terrain, cell, [&](int neighbour, float distance) {
    steepest = std::max(steepest, (terrain.rock[cell] - terrain.rock[neighbour]) / distance);
  });
  return steepest;
}

// Turns the top of the ground to sand, thinning to bare rock on slopes that would shed it.
void coverWithSand(Terrain& terrain) {
  const int cellCount = terrain.width * terrain.height;
  for (int cell = 0; cell < cellCount; ++cell) {
    const float limit = terrain.water[cell] > 0 ? kWetSlope : kDrySlope;
    const float held = 1 - ease(0.7F * limit, limit, steepestDrop(terrain, cell));
    terrain.sand[cell] = std::min(terrain.sand[cell] * held, terrain.rock[cell]);
  }
  for (int cell = 0; cell < cellCount; ++cell) {
    terrain.rock[cell] -= terrain.sand[cell];
  }
}

}  // namespace

Terrain build(const Landscape& landscape) {
  Terrain terrain{.width = landscape.width, .height = landscape.height};
  raiseGround(terrain, landscape);
  fillSea(terrain, landscape.seaLevel);
  fillLakes(terrain, landscape);
  coverWithSand(terrain);
  return terrain;
}

}  // namespace foreshore::terrain
