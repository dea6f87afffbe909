#include "sim/picture/picture.hpp"

#include <gtest/gtest.h>

#include <cstdint>
#include <vector>

namespace foreshore {
namespace {

using picture::Plane;

constexpr int kWidth = 30;  // not a multiple of the lanes
constexpr int kHeight = 21;
constexpr float kSea = 2;

enum Channel : std::uint8_t { kGround, kDepth, kSand, kLava };

struct Byte {
  Plane plane;
  int channel;
};

constexpr Byte kFoam{Plane::kMarks, 0};
constexpr Byte kWetness{Plane::kMarks, 1};
constexpr Byte kLooseSand{Plane::kMarks, 2};
constexpr Byte kForecast{Plane::kMarks, 3};
constexpr Byte kSun{Plane::kLight, 0};
constexpr Byte kSky{Plane::kLight, 1};
constexpr Byte kGreen{Plane::kLight, 2};
constexpr Byte kHeat{Plane::kLight, 3};
constexpr Byte kEastwardFlow{Plane::kMotion, 0};
constexpr Byte kSteam{Plane::kMotion, 3};

// A beach that rises eastward by 0.25 a cell, and leaves the sea between x = 7 and x = 8.
Island beach() {
  Island island(kWidth, kHeight, Rules::kCoast);
  for (int y = 0; y < kHeight; ++y) {
    for (int x = 0; x < kWidth; ++x) {
      island.set(Layer::kRock, x, y, 0.25F * static_cast<float>(x));
      island.set(Layer::kSand, x, y, 0.15F);
    }
  }
  island.setSea(kSea);
  island.fillTo(kSea);
  return island;
}

class PictureTest : public testing::Test {
 protected:
  float height(Channel channel, int x, int y) const {
    return picture.layer(0)[picture::kChannels * (y * kWidth + x) + channel];
  }

  int look(Byte byte, int x, int y) const {
    const int cell = (static_cast<int>(byte.plane) * kHeight + y) * kWidth + x;
    return static_cast<int>(std::as_bytes(picture.layer(1))[4 * cell + byte.channel]);
  }

  void run(int steps) {
    for (int step = 0; step < steps; ++step) {
      island.step();
      picture.update(island, 1);
    }
  }

  void pourPatch(Layer layer, int x, int y, float amount) {
    for (int cell = 0; cell < 9; ++cell) {
      island.pour(layer, x - 1 + cell % 3, y - 1 + cell / 3, amount);
    }
  }

  Island island = beach();
  Picture picture{island};
};

TEST_F(PictureTest, GivesEveryCellItsOwnHeights) {
  island.pour(Layer::kLava, kWidth - 1, kHeight - 1, 0.5F);
  picture.update(island, 0);
  for (int cell = 0; cell < kWidth * kHeight; ++cell) {
    const int x = cell % kWidth;
    const int y = cell / kWidth;
    ASSERT_EQ(height(kGround, x, y), island.bed(x, y));
    ASSERT_EQ(height(kSand, x, y), island.sand(x, y));
    ASSERT_EQ(height(kLava, x, y), island.lava(x, y));
  }
}

TEST_F(PictureTest, PutsTheShorelineBetweenCellsWhereTheSeaMeetsTheGround) {
  const float wet = height(kDepth, 7, 10);
  const float dry = height(kDepth, 8, 10);
  EXPECT_NEAR(7 + wet / (wet - dry), (kSea - 0.15F) / 0.25F, 1e-3);
}

TEST_F(PictureTest, AWaveFoamsFlowsAndLeavesSandThatDriesSlowly) {
  run(20);
  EXPECT_EQ(look(kFoam, 6, 10), 0);
  EXPECT_EQ(look(kWetness, 11, 10), 0);
  island.liftEdge(Side::kWest, 1.2F, 4);
  run(50);
  EXPECT_GT(look(kEastwardFlow, 4, 10), 150);
  run(10);
  EXPECT_GT(look(kFoam, 6, 10), 100);
  run(300);
  EXPECT_LT(height(kDepth, 11, 10), 0);
  EXPECT_GT(look(kWetness, 11, 10), 100);
  run(1200);
  EXPECT_EQ(look(kWetness, 11, 10), 0);
}

TEST_F(PictureTest, ATowerShadesTheNorthEastAndAPitSeesLessSky) {
  pourPatch(Layer::kRock, 16, 14, 8);
  pourPatch(Layer::kRock, 25, 4, -2);
  picture.reset(island);
  EXPECT_LT(look(kSun, 21, 12), 40);
  EXPECT_EQ(look(kSun, 11, 16), 255);
  EXPECT_LT(look(kSky, 25, 4), look(kSky, 25, 17) - 100);
}

TEST_F(PictureTest, GrassKeepsOffTheBeachAndPouredSandCoversIt) {
  EXPECT_EQ(look(kGreen, 9, 10), 0);
  EXPECT_GT(look(kGreen, 22, 10), 200);
  pourPatch(Layer::kSand, 22, 10, 0.4F);
  run(80);
  EXPECT_EQ(look(kGreen, 22, 10), 0);
  EXPECT_GT(look(kLooseSand, 22, 10), 60);
}

TEST_F(PictureTest, NothingGrowsOnADeepDuneOrByAVent) {
  const std::vector<Source> sources{{SourceKind::kVent, {24, 0}}, {SourceKind::kSpring, {24, 20}}};
  picture = Picture(island, sources);
  EXPECT_EQ(look(kGreen, 22, 4), 0);
  EXPECT_GT(look(kGreen, 22, 19), 200);
  island.set(Layer::kSand, 22, 19, 4);
  picture.reset(island);
  EXPECT_EQ(look(kGreen, 22, 4), 0);
  EXPECT_EQ(look(kGreen, 22, 19), 0);
}

TEST_F(PictureTest, LavaGlowsAndSteamsOnlyWhenWet) {
  pourPatch(Layer::kLava, 20, 10, 0.5F);
  run(8);
  EXPECT_EQ(look(kHeat, 20, 10), 255);
  EXPECT_EQ(look(kSteam, 20, 10), 0);
  pourPatch(Layer::kWater, 20, 10, 1);
  run(4);
  EXPECT_GT(look(kSteam, 20, 10), 200);
}

TEST_F(PictureTest, RockThatWasLavaStaysDarkAndBare) {
  pourPatch(Layer::kLava, 20, 10, 0.5F);
  run(8);
  pourPatch(Layer::kWater, 20, 10, 1);
  run(2400);
  ASSERT_EQ(height(kLava, 20, 10), 0);
  EXPECT_NEAR(look(kHeat, 20, 10), 70, 10);
  EXPECT_EQ(look(kGreen, 20, 10), 0);
  EXPECT_EQ(look(kSteam, 20, 10), 0);
  EXPECT_EQ(look(kHeat, 26, 2), 0);
}

TEST_F(PictureTest, AForecastIsSmoothReachesTheShoreAndLastsUntilCleared) {
  std::vector<std::uint8_t> flooded(kWidth * kHeight);
  for (int cell = 0; cell < kWidth * kHeight; ++cell) {
    flooded[cell] = cell % kWidth >= 8 && cell % kWidth <= 12 ? 1 : 0;
  }
  picture.setForecast(flooded);
  run(8);
  picture.reset(island);
  EXPECT_EQ(look(kForecast, 7, 10), 255);
  EXPECT_NEAR(look(kForecast, 12, 10), 191, 1);
  EXPECT_NEAR(look(kForecast, 13, 10), 64, 1);
  EXPECT_EQ(look(kForecast, 14, 10), 0);
  picture.setForecast({});
  EXPECT_EQ(look(kForecast, 10, 10), 0);
}

TEST_F(PictureTest, AResetForgetsWhatWentBefore) {
  pourPatch(Layer::kWater, 20, 10, 1);
  run(8);
  EXPECT_GT(look(kWetness, 20, 10), 200);
  island = beach();
  picture.reset(island);
  EXPECT_EQ(look(kWetness, 20, 10), 0);
}

}  // namespace
}  // namespace foreshore
