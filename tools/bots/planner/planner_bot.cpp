#include "tools/bots/planner/planner_bot.hpp"

#include <algorithm>

#include "tools/bots/planner/chart.hpp"
#include "tools/bots/planner/defence.hpp"
#include "tools/bots/planner/quarry.hpp"

namespace foreshore {
namespace {

constexpr float kTolerance = 0.05F;  // of height, under which a wall counts as built
constexpr int kLongestStretch = 14;  // cells

bool offers(const Game& game, Tool tool) {
  const std::vector<Tool>& tools = game.scenario().tools;
  return std::find(tools.begin(), tools.end(), tool) != tools.end();
}

// What the hand can pour before the wave lands, if it digs what it lacks.
float budget(const Game& game) {
  const float hand = (game.warningSecondsLeft() + 4) * kPourRate * 0.8F;
  const float held = game.sand() + game.lava();
  return std::min(hand, offers(game, Tool::kDig) ? (hand + held) / 2 : held);
}

}  // namespace

Move PlannerBot::nextMove(const Game& game) {
  if (game.wavePhase() == WavePhase::kWarning && game.waveIndex() != plannedWave_) {
    plan(game);
  }
  const std::optional<Stroke> stroke = nextStroke(game);
  if (!stroke) {
    return Move::wait(0.3F);
  }
  last_ = *stroke;
  return Move::draw(last_);
}

void PlannerBot::plan(const Game& game) {
  plannedWave_ = game.waveIndex();
  crests_ = crestsNeeded(game);
  wall_ = chooseWall(game, crests_, budget(game));
  extraHeight_ = 0;
}

std::optional<Stroke> PlannerBot::nextStroke(const Game& game) {
  if (last_.tool == Tool::kLava && offers(game, Tool::kWater)) {
    return Stroke{Tool::kWater, last_.path, 0.3F};
  }
  if (game.wavePhase() == WavePhase::kEbb) {
    if (auto stroke = dig(game, 45)) {
      return stroke;
    }
  }
  while (sandWanted(game) < 3 && extraHeight_ < 1.0F) {
    extraHeight_ += 0.15F;
  }
  const Stretch stretch = weakestStretch(game);
  if (stretch.path.empty()) {
    return dig(game, 45);
  }
  if (suitsLava(game, stretch)) {
    return Stroke{Tool::kLava, stretch.path, std::min(stretch.sand, game.lava()) / kPourRate};
  }
  const bool digging = last_.tool == Tool::kDig &&
                       game.sand() < std::min(sandWanted(game), 5 * game.warningSecondsLeft());
  if (game.sand() < 4 || digging) {
    if (auto stroke = dig(game, std::clamp(sandWanted(game) - game.sand(), 15.0F, 45.0F))) {
      return stroke;
    }
  }
  if (game.sand() < 1) {
    return std::nullopt;
  }
  return Stroke{Tool::kSand, stretch.path, std::min(stretch.sand, game.sand()) / kPourRate, 2.5F};
}

std::optional<Stroke> PlannerBot::dig(const Game& game, float wanted) const {
  if (!offers(game, Tool::kDig)) {
    return std::nullopt;
  }
  const float room = game.scenario().pouchCapacity - game.sand();
  return quarryStroke(game, last_.path.back(), wall_, std::min(wanted, room));
}

float PlannerBot::shortfall(const Game& game, int cell) const {
  const float missing = crests_[cell] + extraHeight_ - Chart(game).bed(cell);
  return missing > kTolerance ? missing : 0;
}

float PlannerBot::sandWanted(const Game& game) const {
  float sand = 0;
  for (const int cell : wall_) {
    sand += sandToRaise(shortfall(game, cell));
  }
  return sand;
}

// Grows a path both ways from the lowest cell of the wall, for as long as the wall is about as low.
PlannerBot::Stretch PlannerBot::weakestStretch(const Game& game) const {
  const Chart chart(game);
  std::vector<int> low = wall_;
  std::stable_sort(low.begin(), low.end(), [&](int first, int second) {
    return shortfall(game, first) > shortfall(game, second);
  });
  const float worst = low.empty() ? 0 : shortfall(game, low.front());
  std::erase_if(low, [&](int cell) { return shortfall(game, cell) <= 0.35F * worst; });

  Stretch stretch;
  for (auto next = low.begin(); next != low.end() && std::ssize(stretch.path) < kLongestStretch;) {
    const Point at = chart.pointOf(*next);
    const bool atBack = stretch.path.empty() || distance(at, stretch.path.back()) < 2.5F;
    if (!atBack && distance(at, stretch.path.front()) >= 2.5F) {
      ++next;
      continue;
    }
    stretch.path.insert(atBack ? stretch.path.end() : stretch.path.begin(), at);
    stretch.sand += sandToRaise(std::min(0.9F, shortfall(game, *next)));
    low.erase(next);
    next = low.begin();
  }
  return stretch;
}

bool PlannerBot::suitsLava(const Game& game, const Stretch& stretch) const {
  const Chart chart(game);
  return offers(game, Tool::kLava) && game.lava() >= 15 && stretch.sand >= 10 &&
         game.waveIndex() >= 2 &&
         std::all_of(stretch.path.begin(), stretch.path.end(),
                     [&](Point at) { return chart.distanceToLitHut(chart.cellAt(at)) >= 6.5F; });
}

}  // namespace foreshore
