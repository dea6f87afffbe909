#include "tools/bots/level_trial.hpp"

#include <array>
#include <stdexcept>
#include <string>
#include <vector>

#include "tools/bots/guided_bot.hpp"
#include "tools/bots/planner/planner_bot.hpp"
#include "tools/bots/player.hpp"
#include "tools/bots/ring_bot.hpp"
#include "tools/bots/trick_bots.hpp"

namespace foreshore {
namespace {

// Before this level any heap of sand may do, since they teach the tools.
constexpr int kFirstLevelBeyondTricks = 4;

template <typename Kind>
std::unique_ptr<Bot> plain(const Script& /*solution*/, int /*seed*/) {
  return std::make_unique<Kind>();
}

std::unique_ptr<Bot> guided(const Script& /*solution*/, int seed) {
  return std::make_unique<GuidedBot>(seed);
}

std::unique_ptr<Bot> steady(const Script& solution, int /*seed*/) {
  return std::make_unique<ScriptBot>(solution);
}

std::unique_ptr<Bot> unsteady(const Script& solution, int seed) {
  return std::make_unique<ScriptBot>(jittered(solution, seed));
}

constexpr auto kContenders = std::to_array<Contender>({
    {"idle", plain<IdleBot>, LevelBar::kLosesEveryHut},
    {"ring", plain<RingBot>, LevelBar::kMissesThirdStar},
    {"planner", plain<PlannerBot>, LevelBar::kNone},
    {"guided", guided, LevelBar::kPasses, 2},
    {"solution", steady, LevelBar::kEarnsThreeStars},
    {"jittered", unsteady, LevelBar::kSavesEveryHut, 4},
    {"dig-ring", plain<DiggingRingBot>, LevelBar::kMissesThirdStar},
    {"fortress", plain<FortressBot>, LevelBar::kMissesThirdStar},
    {"edge", plain<EdgeWallBot>, LevelBar::kMissesThirdStar},
    {"pit", plain<PitBot>, LevelBar::kMissesThirdStar},
});

std::string levelPath(int number) {
  const std::vector<std::string> paths = levelPaths();
  if (number < 1 || number > static_cast<int>(paths.size())) {
    throw std::runtime_error("the islands are numbered from 1 to " + std::to_string(paths.size()));
  }
  return paths[number - 1];
}

}  // namespace

std::span<const Contender> levelContenders() {
  return kContenders;
}

const Contender& contenderNamed(std::string_view name) {
  return botNamed(levelContenders(), name);
}

LevelTrial::LevelTrial(int number)
    : number_(number),
      file_(loadLevel(levelPath(number))),
      solution_(loadSolution(file_.path)),
      start_(scenarioOf(file_.level)) {}

std::unique_ptr<Bot> LevelTrial::bot(const Contender& contender, int seed) const {
  return contender.make(solution_, seed);
}

Game LevelTrial::play(const Contender& contender, int seed) const {
  return playToEnd(start_, *bot(contender, seed));
}

bool LevelTrial::meets(LevelBar bar, const Game& end) const {
  const bool savedAll = end.litHuts() == std::ssize(end.huts());
  switch (bar) {
    case LevelBar::kLosesEveryHut:
      return end.litHuts() == 0;
    case LevelBar::kMissesThirdStar:
      return number_ < kFirstLevelBeyondTricks || end.stars() < 3;
    case LevelBar::kPasses:
      return number_ == 1 ? savedAll : end.outcome() == Outcome::kWon;
    case LevelBar::kSavesEveryHut:
      return savedAll;
    case LevelBar::kEarnsThreeStars:
      return end.stars() == 3;
    case LevelBar::kNone:
      break;
  }
  return true;
}

}  // namespace foreshore
