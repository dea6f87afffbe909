#include "sim/game/levels/levels.hpp"

#include <iterator>

#include "sim/game/levels/level.hpp"

namespace foreshore {
namespace {

constexpr std::string_view kLevelTexts[] = {
#include "level_texts.inc"
};

// The tests parse every built-in level, so none of them has a fault.
Level builtInLevel(int number) {
  return *parseLevel(kLevelTexts[number - 1]).value;
}

}  // namespace

int levelCount() {
  return static_cast<int>(std::size(kLevelTexts));
}

LevelSummary levelSummary(int number) {
  const Level level = builtInLevel(number);
  return {level.title, level.lesson};
}

Scenario levelScenario(int number) {
  return scenarioOf(builtInLevel(number));
}

}  // namespace foreshore
