#include "sim/game/terrain/view.hpp"

#include <algorithm>

namespace foreshore::terrain {
namespace {

// A phone held upright looks down at a slope of 0.9. The margin shows the ground round each hut.
constexpr float kPlainView = 0.55F;

float sightLine(const Terrain& terrain, Point hut) {
  const auto groundAt = [&](int cellsSouth) {
    const int row = static_cast<int>(hut.y) + cellsSouth;
    const int cell = row * terrain.width + static_cast<int>(hut.x);
    return terrain.rock[cell] + terrain.sand[cell];
  };
  float steepest = 0;
  for (int south = 1; static_cast<int>(hut.y) + south < terrain.height; ++south) {
    steepest = std::max(steepest, (groundAt(south) - groundAt(0)) / static_cast<float>(south));
  }
  return steepest;
}

}  // namespace

float steepestSightLine(const Scenario& scenario) {
  float steepest = 0;
  for (const Point hut : scenario.huts) {
    steepest = std::max(steepest, sightLine(scenario.terrain, hut));
  }
  return steepest;
}

void turnToViewer(Sketch& sketch) {
  Sketch trial = sketch;
  float best = 1e9F;
  for (int quarter = 0; quarter < 4 && best > kPlainView; ++quarter) {
    const float slope = steepestSightLine(trial.finish(kSketchSize));
    if (slope < best) {
      best = slope;
      sketch = trial;
    }
    trial.turnQuarter();
  }
}

}  // namespace foreshore::terrain
