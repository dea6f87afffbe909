#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <string_view>
#include <utility>

#include "sim/game/levels/levels.hpp"
#include "tools/bots/level_trial.hpp"
#include "tools/bots/player.hpp"

namespace foreshore {
namespace {

constexpr std::size_t kLongestLine = 40;  // characters: one row on a phone
constexpr int kLongSeeds = 8;

bool longRun() {
  return std::getenv("FORESHORE_LONG") != nullptr;
}

int cellsThatDiffer(const Island& before, const Island& after, Layer layer) {
  int count = 0;
  for (int y = 0; y < before.height(); ++y) {
    for (int x = 0; x < before.width(); ++x) {
      count += std::abs(after.at(layer, x, y) - before.at(layer, x, y)) > 0.02F ? 1 : 0;
    }
  }
  return count;
}

class EachIsland : public testing::TestWithParam<int> {
 protected:
  Game expectBar(std::string_view name, int seed = 0) {
    const Contender& contender = contenderNamed(name);
    Game end = trial_.play(contender, seed);
    EXPECT_TRUE(trial_.meets(contender.bar, end))
        << name << "/" << seed << ": " << end.litHuts() << " huts, " << end.stars() << " stars";
    return end;
  }

  const LevelTrial trial_{GetParam()};
};

TEST_P(EachIsland, IsBuiltInAsItsFileStatesIt) {
  const Scenario builtIn = levelScenario(GetParam());
  EXPECT_EQ(Game(builtIn).hash(), trial_.start().hash());
  EXPECT_TRUE(std::ranges::equal(builtIn.guidance, trial_.level().setting.guidance, {},
                                 &GuidanceLine::text, &GuidanceLine::text));
  EXPECT_EQ(levelSummary(GetParam()).title, trial_.level().title);
  EXPECT_EQ(levelSummary(GetParam()).lesson, trial_.level().lesson);
}

TEST_P(EachIsland, StartsAtRestButForItsRivers) {
  Level level = trial_.level();
  level.setting.sources.clear();
  const Game start(scenarioOf(level));
  Game game = start;
  while (game.stepCount() < 3 * kStepsPerSecond) {
    game.step();
  }
  EXPECT_EQ(cellsThatDiffer(start.island(), game.island(), Layer::kSand), 0);
  EXPECT_EQ(cellsThatDiffer(start.island(), game.island(), Layer::kWater), 0);
}

TEST_P(EachIsland, GuidesBrieflyAndSuggestsOnlyWhatCanBeDone) {
  const Scenario& setting = trial_.level().setting;
  ASSERT_FALSE(setting.guidance.empty());
  for (const GuidanceLine& line : setting.guidance) {
    SCOPED_TRACE(line.text);
    EXPECT_LE(line.text.size(), kLongestLine);
    EXPECT_TRUE(line.tool == Tool::kNone || std::ranges::count(setting.tools, line.tool) == 1);
    for (const Point at : line.stroke) {
      const auto tooNear = [&](Point hut) { return distance(hut, at) < kHutClearance + 1; };
      EXPECT_TRUE(std::ranges::none_of(setting.huts, tooNear));
    }
  }
}

TEST_P(EachIsland, TakesEveryHutFromAnIdlePlayerButNoneBeforeTheFirstWave) {
  const Game end = expectBar("idle");
  for (const Hut& hut : end.huts()) {
    EXPECT_GE(hut.lossWave, 1);
  }
}

TEST_P(EachIsland, IsNotMasteredByRingsOrTricks) {
  expectBar("ring");
  if (longRun()) {
    for (const std::string_view trick : {"dig-ring", "fortress", "edge", "pit"}) {
      expectBar(trick);
    }
  }
}

TEST_P(EachIsland, GivesItsSolutionThreeStarsWithinThreeMinutes) {
  EXPECT_LE(expectBar("solution").stepCount(), 180 * kStepsPerSecond);
}

TEST_P(EachIsland, ForgivesAnUnsteadyHand) {
  for (int seed = 0; seed < (longRun() ? kLongSeeds : 1); ++seed) {
    expectBar("jittered", seed);
  }
}

TEST_P(EachIsland, LetsANewcomerPassByFollowingTheGuidance) {
  expectBar("guided");
}

INSTANTIATE_TEST_SUITE_P(Levels, EachIsland, testing::Range(1, levelCount() + 1),
                         testing::PrintToStringParamName());

TEST(Levels, EveryFileIsBuiltIn) {
  EXPECT_EQ(levelCount(), std::ssize(levelPaths()));
}

TEST(Levels, ARiverIsInItsBedFromTheStart) {
  const Island island = LevelTrial(6).start().island();
  EXPECT_GT(island.water(32, 58), 0.05F);
}

TEST(Levels, TheFirstIslandIsWonByAnyHonestHeap) {
  const LevelTrial trial(1);
  for (const std::string_view attempt : {
           "sand 3 41,56 55,56 41,56",                    // three quick swipes
           "sand 8 48,56",                                // a finger held still
           "sand 5 40,62 56,62 40,62",                    // on the waterline
           "sand 5 40,50 56,50 40,50",                    // under the huts
           "sand 8 40,50 56,54 42,58 55,62 44,66 50,52",  // a scribble
       }) {
    ScriptBot stranger(parseScript(attempt).value.value());
    EXPECT_EQ(playToEnd(trial.start(), stranger).litHuts(), 3) << attempt;
  }
}

TEST(Levels, HalfALessonLosesAHut) {
  const std::pair<int, std::string_view> halfMeasures[] = {
      {2, "sand 7 49,41 49,57 49,41"},                        // a dune that is never mended
      {5, "dig 3 43,57 48,47 43,57"},                         // a narrow cut
      {6, "dig 5 47,40 57,45 47,40"},                         // a cut and no dam
      {7, "sand 6 54,62 60,57\nwave 2\nsand 3 54,62 60,57"},  // a gate that stays shut
      {9, "lava 4 36,54 44,60 36,54"},                        // lava that is never quenched
      {10, "lava 8 34,70 47,71 34,70"},                       // one gap of two
      {11, "dig 3 56,37 67,40 56,37"},                        // a shallow notch
  };
  for (const auto& [number, script] : halfMeasures) {
    ScriptBot bot(parseScript(script).value.value());
    EXPECT_LT(playToEnd(LevelTrial(number).start(), bot).stars(), 2) << "island " << number;
  }
}

}  // namespace
}  // namespace foreshore
