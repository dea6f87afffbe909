#include "sim/game/terrain/terrain.hpp"

#include <gtest/gtest.h>

#include <algorithm>

#include "sim/game/terrain/free_island.hpp"
#include "sim/game/terrain/relief.hpp"

namespace foreshore::terrain {
namespace {

// A plain 2 above the sea and 30 in radius, with one more shape on it and no noise.
Landscape plainWith(const Shape& shape) {
  return {.warp = 0, .roughness = 0, .shapes = {{Form::land, {{48, 48, 30, 2}}, 10}, shape}};
}

float heightAt(const Landscape& landscape, float x) {
  return reliefAt(landscape, x, 48).height;
}

int cellAt(int x) {
  return 48 * 96 + x;
}

TEST(Shapes, LandMeetsTheSeaAtItsRadius) {
  Landscape land = plainWith({});
  land.shapes.pop_back();
  EXPECT_FLOAT_EQ(heightAt(land, 48), 2);
  EXPECT_NEAR(heightAt(land, 78), 0, 1e-4);
  EXPECT_LT(heightAt(land, 84), -0.5);
  EXPECT_FLOAT_EQ(heightAt(land, 120), -land.seaDepth);
}

TEST(Shapes, AHillAddsItsHeightWithinItsRadius) {
  const Landscape land = plainWith({Form::hill, {{48, 48, 8, 3}}, 0});
  EXPECT_FLOAT_EQ(heightAt(land, 48), 5);
  EXPECT_FLOAT_EQ(heightAt(land, 56), 2);
}

TEST(Shapes, APlateauRaisesTheGroundToItsHeight) {
  const Landscape land = plainWith({Form::plateau, {{48, 48, 4, 6}}, 0.5F});
  EXPECT_FLOAT_EQ(heightAt(land, 52), 6);
  EXPECT_FLOAT_EQ(heightAt(land, 54), 5);
  EXPECT_FLOAT_EQ(heightAt(land, 64), 2);
}

TEST(Shapes, AValleyFollowsTheHeightsOfItsKnots) {
  const Landscape land = plainWith({Form::valley, {{40, 48, 2, 1}, {50, 48, 2, -1}}, 1});
  EXPECT_NEAR(heightAt(land, 45), 0, 1e-4);
  EXPECT_NEAR(heightAt(land, 52), -1, 1e-4);
  EXPECT_FLOAT_EQ(heightAt(land, 60), 2);
}

TEST(Shapes, APadLevelsTheGroundAndFadesOut) {
  const Landscape land = plainWith({Form::pad, {{48, 48, 3, 1}}, 4});
  EXPECT_FLOAT_EQ(heightAt(land, 51), 1);
  EXPECT_FLOAT_EQ(heightAt(land, 53), 1.5F);
  EXPECT_FLOAT_EQ(heightAt(land, 55), 2);
}

TEST(Shapes, SandChangesTheCoverAndNotTheSurface) {
  const Terrain bared = build(plainWith({Form::sand, {{48, 48, 3, 0}}, 2}));
  EXPECT_EQ(bared.sand[cellAt(48)], 0);
  EXPECT_GT(bared.sand[cellAt(58)], 1);
  EXPECT_FLOAT_EQ(bared.rock[cellAt(48)], bared.rock[cellAt(58)] + bared.sand[cellAt(58)]);
}

TEST(Shapes, ALakeFillsItsHollowAndNoMore) {
  Landscape land = plainWith({Form::valley, {{48, 48, 4, 0.5F}}, 1});
  land.shapes.push_back({Form::lake, {{48, 48, 1, 1.5F}}});
  const Terrain terrain = build(land);
  EXPECT_FLOAT_EQ(terrain.water[cellAt(48)], 1);
  EXPECT_EQ(terrain.water[cellAt(76)], 0);
}

TEST(Shapes, AWarpedPointStaysOnItsShape) {
  Landscape land = plainWith({Form::hill, {{48, 48, 6, 3}}, 0});
  land.warp = 4;
  for (land.seed = 1; land.seed <= 50; ++land.seed) {
    const Point top = warped(land, {48, 48});
    EXPECT_NEAR(reliefAt(land, top.x, top.y).height, 5, 0.1) << land.seed;
  }
}

TEST(Terrain, LeavesSlopesBareThatWouldShedSand) {
  const Terrain terrain = build(plainWith({Form::valley, {{48, 48, 2, -3}}, 0.5F}));
  EXPECT_GT(terrain.sand[cellAt(48)], 1);
  EXPECT_EQ(terrain.sand[cellAt(52)], 0);
}

float shareOfLand(const Scenario& scenario) {
  const std::vector<float>& water = scenario.terrain.water;
  return static_cast<float>(std::count(water.begin(), water.end(), 0.0F)) /
         static_cast<float>(water.size());
}

TEST(FreeIsland, IsTheSamePlaceAtEverySize) {
  const Scenario small = freeScenario(1, 96);
  for (const int scale : {2, 4}) {
    const Scenario large = freeScenario(1, 96 * scale);
    EXPECT_EQ(large.terrain.rock.size(), small.terrain.rock.size() * scale * scale);
    EXPECT_NEAR(shareOfLand(large), shareOfLand(small), 0.01);
    EXPECT_LT(distance(large.huts[0] * (1.0F / scale), small.huts[0]), 1);
  }
}

TEST(FreeIsland, TakesAnySeed) {
  for (const std::uint32_t seed : {0U, 7U, 0xFFFFFFFFU}) {
    EXPECT_GT(shareOfLand(freeScenario(seed, 96)), 0.2F);
    EXPECT_NE(freeScenario(seed, 96).terrain.rock, freeScenario(1, 96).terrain.rock);
  }
}

}  // namespace
}  // namespace foreshore::terrain
