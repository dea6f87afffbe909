#include "tools/bots/level_trial.hpp"

#include <stdexcept>
#include <string>
#include <vector>

#include "tools/bots/guided_bot.hpp"
#include "tools/bots/player.hpp"
#include "tools/bots/ring_bot.hpp"

namespace foreshore {
namespace {

// Before this level any heap of sand may do, since they teach the tools.
constexpr int kFirstLevelBeyondRings = 4;

std::string levelPath(int number) {
  const std::vector<std::string> paths = levelPaths();
  if (number < 1 || number > static_cast<int>(paths.size())) {
    throw std::runtime_error("the islands are numbered from 1 to " + std::to_string(paths.size()));
  }
  return paths[number - 1];
}

}  // namespace

LevelTrial::LevelTrial(int number)
    : number_(number),
      file_(loadLevel(levelPath(number))),
      solution_(loadSolution(file_.path)),
      start_(scenarioOf(file_.level)) {}

std::unique_ptr<Bot> LevelTrial::bot(Contender contender, int seed) const {
  switch (contender) {
    case Contender::kRing:
      return std::make_unique<RingBot>();
    case Contender::kGuided:
      return std::make_unique<GuidedBot>(seed);
    case Contender::kSolution:
      return std::make_unique<ScriptBot>(solution_);
    case Contender::kJittered:
      return std::make_unique<ScriptBot>(jittered(solution_, seed));
    default:
      return std::make_unique<IdleBot>();
  }
}

Game LevelTrial::play(Contender contender, int seed) const {
  return playToEnd(start_, *bot(contender, seed));
}

bool LevelTrial::meetsBar(Contender contender, const Game& end) const {
  const bool savedAll = end.litHuts() == static_cast<int>(end.huts().size());
  switch (contender) {
    case Contender::kIdle:
      return end.litHuts() == 0;
    case Contender::kRing:
      return number_ < kFirstLevelBeyondRings || end.stars() < 3;
    case Contender::kGuided:
      return number_ == 1 ? savedAll : end.outcome() == Outcome::kWon;
    case Contender::kSolution:
      return end.stars() == 3;
    case Contender::kJittered:
      return savedAll;
    case Contender::kPlanner:
      break;
  }
  return true;
}

}  // namespace foreshore
