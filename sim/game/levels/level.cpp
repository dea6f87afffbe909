#include "sim/game/levels/level.hpp"

#include <algorithm>

#include "sim/game/game.hpp"
#include "sim/game/terrain/terrain.hpp"

namespace foreshore {
namespace {

// Long enough for a river to cross an island.
constexpr int kRiverSteps = 15 * kStepsPerSecond;

bool feedsRiver(const Source& source) {
  return source.kind == SourceKind::kSpring && source.rate > 0;
}

// Lets the springs run for a while, so that the level opens with its rivers in their beds.
void fillRivers(Scenario& scenario) {
  Game past({.goal = Goal::kFreePlay,
             .terrain = scenario.terrain,
             .seaLevel = scenario.seaLevel,
             .parameters = {{"soakRate", 0}, {"erodeRate", 0}},
             .sources = scenario.sources});
  for (int step = 0; step < kRiverSteps; ++step) {
    past.step();
  }
  past.island().copyLayer(Layer::kWater, scenario.terrain.water);
}

}  // namespace

Scenario scenarioOf(const Level& level) {
  terrain::Landscape landscape = level.landscape;
  for (const Feature& feature : level.features) {
    landscape.shapes.push_back(feature.shape);
  }
  Scenario scenario = level.setting;
  scenario.terrain = terrain::build(landscape);
  scenario.seaLevel = landscape.seaLevel;
  if (std::ranges::any_of(scenario.sources, feedsRiver)) {
    fillRivers(scenario);
  }
  return scenario;
}

}  // namespace foreshore
