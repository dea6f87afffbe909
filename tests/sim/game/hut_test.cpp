#include <gtest/gtest.h>

#include "tests/sim/game/places.hpp"

namespace foreshore::testing {
namespace {

// A hut on an island that stands still, so that a test sets exactly what it is exposed to.
class HutOnFlat : public ::testing::Test {
 protected:
  void cover(Layer layer, float value) { island.setLayer(layer, std::vector(16 * 16, value)); }

  void expose(float seconds) {
    for (int left = stepsFor(seconds); left > 0 && hut.lit(); --left) {
      weather(hut, island, 3);
    }
  }

  Island island{16, 16, Rules::kCoast};
  Hut hut = buildHut(island, {8.4F, 7.6F});
};

TEST_F(HutOnFlat, StandsOnTheNearestCell) {
  EXPECT_EQ(hut.at, (Point{8, 8}));
}

TEST_F(HutOnFlat, IsFloodedAfterASecondAndShowsItsDangerFirst) {
  cover(Layer::kWater, 0.07F);
  expose(0.9F);
  EXPECT_TRUE(hut.lit());
  EXPECT_NEAR(hut.danger, 0.9, 0.01);
  expose(0.15F);
  EXPECT_EQ(hut.loss, LossCause::kFlooded);
  EXPECT_EQ(hut.lossWave, 3);
}

TEST_F(HutOnFlat, DriesOutInThreeSeconds) {
  cover(Layer::kWater, 1);
  expose(0.9F);
  cover(Layer::kWater, 0);
  expose(1.5F);
  EXPECT_NEAR(hut.danger, 0.4, 0.01);
  expose(1.5F);
  EXPECT_EQ(hut.danger, 0);
}

TEST_F(HutOnFlat, IsUnharmedByAFilmOrByWaterUnderItsFloor) {
  cover(Layer::kWater, 0.05F);
  island.set(Layer::kRock, 9, 8, -2);
  island.set(Layer::kWater, 9, 8, 2);
  expose(5);
  EXPECT_EQ(hut.danger, 0);
}

TEST_F(HutOnFlat, IsNotLiftedOutOfTheWaterBySand) {
  cover(Layer::kWater, 0.3F);
  island.set(Layer::kSand, 8, 8, 0.6F);
  island.set(Layer::kWater, 8, 8, 0);
  expose(1.1F);
  EXPECT_EQ(hut.loss, LossCause::kFlooded);
  EXPECT_EQ(hut.floor, 0);
}

TEST_F(HutOnFlat, IsBurnedByLavaAtItsWallButNotACellFurther) {
  island.set(Layer::kLava, 10, 8, 1);
  expose(2);
  EXPECT_EQ(hut.danger, 0);
  island.set(Layer::kLava, 9, 8, 0.1F);
  expose(0.3F);
  EXPECT_TRUE(hut.lit());
  expose(0.15F);
  EXPECT_EQ(hut.loss, LossCause::kBurned);
  EXPECT_EQ(hut.entry, (Point{10, 8}));
}

TEST_F(HutOnFlat, IsBuriedUnderACellOfSand) {
  cover(Layer::kSand, 0.9F);
  expose(2);
  EXPECT_TRUE(hut.lit());
  EXPECT_GT(hut.danger, 0.8);
  cover(Layer::kSand, 1.01F);
  expose(0.1F);
  EXPECT_EQ(hut.loss, LossCause::kBuried);
}

TEST_F(HutOnFlat, FallsWhenItsGroundIsWashedAway) {
  cover(Layer::kRock, -0.7F);
  expose(2);
  EXPECT_TRUE(hut.lit());
  EXPECT_GT(hut.danger, 0.8);
  cover(Layer::kRock, -0.81F);
  expose(0.1F);
  EXPECT_EQ(hut.loss, LossCause::kUndermined);
}

TEST_F(HutOnFlat, IsNotBuiltAgainUntilTheWaterHasGone) {
  cover(Layer::kWater, 1);
  expose(2);
  for (int step = 0; step < 10 * kStepsPerSecond; ++step) {
    rebuildWhenSafe(hut, island);
  }
  EXPECT_FALSE(hut.lit());
}

int wavesHeld(Game& game) {
  while (game.outcome() == Outcome::kPlaying) {
    weatherWave(game);
  }
  return game.huts()[0].wavesSurvived;
}

TEST(Defence, AnOpenCoveLosesItsHutToTheFirstWave) {
  Game game(cove(10));
  EXPECT_EQ(wavesHeld(game), 0);
  EXPECT_EQ(game.huts()[0].loss, LossCause::kFlooded);
  EXPECT_EQ(game.huts()[0].lossWave, 1);
  EXPECT_NEAR(game.huts()[0].entry.x, kCoveHut.x, 3);
  EXPECT_GT(game.huts()[0].entry.y, kCoveHut.y + 3);
}

TEST(Defence, ADuneStopsTheFirstWaveAndLaterOnesBreachIt) {
  Game game(cove(10));
  barCove(game, Tool::kSand, 5);
  const float crest = game.island().ground(24, 14);
  weatherWave(game);
  EXPECT_TRUE(game.huts()[0].lit());
  EXPECT_LT(wavesHeld(game), 10);
  EXPECT_LT(game.island().ground(24, 14), crest - 0.5F);
}

TEST(Defence, AQuenchedLavaWallInItsPlaceStands) {
  Game game(cove(10));
  barCove(game, Tool::kLava, 5);
  barCove(game, Tool::kWater, 1);
  EXPECT_EQ(wavesHeld(game), 10);
  EXPECT_LT(game.island().totals().lava, 1);
}

// The highest that the water gets on the beach, along the middle of the cove.
float runUp(Game game) {
  float highest = kSea;
  for (game.callWave(); game.wavePhase() != WavePhase::kNone; game.step()) {
    for (int y = 0; y < 19; ++y) {
      const bool wet = game.island().water(24, y) > 0.02F;
      highest = std::max(highest, wet ? game.island().surface(24, y) : kSea);
    }
  }
  return highest - kSea;
}

TEST(Defence, ABreakwaterLowersTheRunUpBehindIt) {
  Scenario scenario = cove(1, 0.4F);
  scenario.waves[0].warningSeconds = 60;
  Game open(scenario);
  Game sheltered(scenario);
  for (int pass = 0; pass < 5; ++pass) {
    draw(sheltered, Tool::kLava, {16, 30}, {29, 30}, 2);
  }
  wait(sheltered, 15);
  EXPECT_GT(runUp(open), 0.8);
  EXPECT_LT(runUp(sheltered), 0.7 * runUp(open));
}

TEST(Defence, ThePlayersOwnWaterFloodsAHut) {
  Scenario hollow = plain();
  fillBlock(hollow.terrain, hollow.terrain.sand, {4, 4}, {16, 16}, 0);
  Game game(hollow);
  hold(game, Tool::kWater, kPlainHut + Point{5, 0}, 6);
  EXPECT_EQ(game.huts()[0].loss, LossCause::kFlooded);
  EXPECT_EQ(game.huts()[0].lossWave, 0);
}

TEST(Explanation, NamesTheLowPlaceInAWall) {
  for (const int gap : {19, 29}) {
    Scenario walled = cove(1, 1.2F);
    fillBlock(walled.terrain, walled.terrain.rock, {17, 19}, {31, 20}, kSea + 4);
    fillBlock(walled.terrain, walled.terrain.rock, {gap - 2, 19}, {gap + 2, 20}, kSea - 0.3F);
    Game game(walled);
    weatherWave(game);
    ASSERT_EQ(game.huts()[0].loss, LossCause::kFlooded);
    EXPECT_LT(distance(game.huts()[0].entry, middleOf({gap, 19})), 3) << gap;
  }
}

}  // namespace
}  // namespace foreshore::testing
