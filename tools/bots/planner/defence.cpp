#include "tools/bots/planner/defence.hpp"

#include <algorithm>
#include <cstddef>
#include <utility>

#include "sim/game/forecast.hpp"
#include "tools/bots/planner/chart.hpp"
#include "tools/bots/planner/cut.hpp"

namespace foreshore {
namespace {

// Costs are whole numbers, so many to a unit of sand.
constexpr float kCostPerSand = 4;

// What any shore should expect, though the forecast shows no waterline on ground that it drowns.
float leastCrest(const Game& game) {
  const Wave& wave = game.scenario().waves[game.waveIndex()];
  const float surge = wave.threat == Threat::kSea ? wave.height : 0;
  return game.seaLevel() + wave.seaRise + 1.0F * surge + 0.2F;
}

std::vector<int> wallCosts(const Chart& chart, const std::vector<float>& crests) {
  std::vector<int> costs;
  for (int cell = 0; cell < chart.cellCount(); ++cell) {
    const float sand = sandToRaise(crests[cell] - chart.bed(cell));
    const bool barred = sand > 0 && chart.distanceToLitHut(cell) < kHutClearance + 0.6F;
    costs.push_back(barred ? kUncuttable : static_cast<int>(sand * kCostPerSand));
  }
  return costs;
}

std::vector<int> whereWaterStarts(const Game& game) {
  const Chart chart(game);
  std::vector<int> cells;
  for (int cell = 0; cell < chart.cellCount(); ++cell) {
    if (chart.onEdge(cell)) {
      cells.push_back(cell);
    }
  }
  for (const Source& source : game.scenario().sources) {
    cells.push_back(chart.cellAt(source.at));
  }
  return cells;
}

std::vector<int> litHutCells(const Game& game) {
  std::vector<int> cells;
  for (const Hut& hut : game.huts()) {
    if (hut.lit()) {
      cells.push_back(Chart(game).cellAt(hut.at));
    }
  }
  return cells;
}

struct Survey {
  int width;
  std::vector<int> costs;
  std::vector<int> water;
};

struct Defence {
  std::vector<int> huts;
  Cut wall;
};

Defence defend(const Survey& survey, std::vector<int> huts) {
  Cut wall = cheapestCut(survey.width, survey.costs, huts, survey.water);
  return {std::move(huts), std::move(wall)};
}

Defence withoutDearestHut(const Survey& survey, const Defence& defence) {
  Defence cheapest;
  for (std::size_t given = 0; given < defence.huts.size(); ++given) {
    std::vector<int> kept = defence.huts;
    kept.erase(kept.begin() + static_cast<std::ptrdiff_t>(given));
    Defence other = defend(survey, std::move(kept));
    if (given == 0 || other.wall.cost < cheapest.wall.cost) {
      cheapest = std::move(other);
    }
  }
  return cheapest;
}

}  // namespace

std::vector<float> crestsNeeded(const Game& game) {
  const Chart chart(game);
  const Forecast coming = forecast(game);
  std::vector<float> crests(chart.cellCount(), leastCrest(game));
  for (int cell = 0; cell < chart.cellCount(); ++cell) {
    if (coming.flooded[cell] != 0) {
      const float crest = chart.bed(cell) + 0.25F;
      chart.visitAround(cell, 4, [&](int near) { crests[near] = std::max(crests[near], crest); });
    }
  }
  return crests;
}

std::vector<int> chooseWall(const Game& game, const std::vector<float>& crests, float budget) {
  const Chart chart(game);
  const Survey survey{chart.width(), wallCosts(chart, crests), whereWaterStarts(game)};
  Defence defence = defend(survey, litHutCells(game));
  while (defence.huts.size() > 1 && static_cast<float>(defence.wall.cost) > budget * kCostPerSand) {
    defence = withoutDearestHut(survey, defence);
  }
  return defence.wall.cells;
}

// A low wall is as wide as the brush; a high one spreads to the slope that sand holds.
float sandToRaise(float shortfall) {
  return shortfall > 0 ? shortfall * (2.2F + 1.0F * shortfall) : 0;
}

}  // namespace foreshore
