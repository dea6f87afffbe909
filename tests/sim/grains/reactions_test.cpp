#include "tests/sim/grains/box.hpp"

namespace foreshore::grains {
namespace {

// One cell on top of another, walled in.
Box pairOf(Material upper, Material lower) {
  Box box(8, 8);
  box.put(box.whole(), kWall);
  box.set(3, 3, upper);
  box.set(3, 4, lower);
  return box;
}

// A bed of one material with a layer of another on it, under open air.
Box layers(Material upper, Material lower) {
  Box box(20, 40);
  box.put({0, 32, 19, 39}, lower);
  box.put({0, 29, 19, 31}, upper);
  return box;
}

int ticksToBurn(Material fuel) {
  Box box = layers(kFire, fuel);
  int ticks = 0;
  for (; box.count(fuel) > 0 && ticks < 5000; ++ticks) {
    box.step();
  }
  return ticks;
}

// A bar that lava heats at its left end. The caller fills the cup at its right end.
Box hotplate(Material load) {
  Box box(30, 20);
  box.put({0, 15, 3, 19}, kLava);
  box.put({4, 5, 14, 19}, kWall);
  box.put({4, 19, 29, 19}, kMetal);
  box.put({15, 15, 29, 18}, load);
  return box;
}

TEST(Reactions, WaterPutsOutFireWithAPuffOfSteam) {
  Box box = pairOf(kFire, kWater);
  box.step();
  EXPECT_EQ(box.count(kFire), 0);
  EXPECT_EQ(box.count(kSteam), 1);
  EXPECT_EQ(box.count(kWater), 1);
}

TEST(Reactions, FireRisesAndDiesWithinASecond) {
  Box box(9, 40);
  box.set(4, 39, kFire);
  box.step(8);
  EXPECT_EQ(box.countIn({0, 31, 8, 31}, kFire), 1);
  box.step(30);
  EXPECT_EQ(box.count(kEmpty), 9 * 40);
}

TEST(Reactions, OneFlameIsEnoughToLightWood) {
  for (int seed = 0; seed < 10; ++seed) {
    Box box(8, 8, seed);
    box.set(3, 7, kWood);
    box.set(3, 6, kFire);
    box.settle();
    EXPECT_EQ(box.count(kWood), 0);
  }
}

TEST(Reactions, OilBurnsQuicklyAndWoodSlowly) {
  const int wood = ticksToBurn(kWood);
  EXPECT_LT(wood, 2000);
  EXPECT_LT(3 * ticksToBurn(kOil), wood);
  EXPECT_LT(ticksToBurn(kPlant), wood);
  EXPECT_GT(ticksToBurn(kCoal), wood);
}

TEST(Reactions, SpentFuelLeavesSmokeWhichThinsToNothing) {
  for (const Material fuel : {kWood, kOil, kPlant}) {
    Box box = layers(kFire, fuel);
    EXPECT_GT(box.peakOf(kSmoke, 300), 10);
    box.settle();
    EXPECT_EQ(box.count(kEmpty), 20 * 40) << traitsOf(fuel).name;
  }
}

TEST(Reactions, WaterDousesBurningWood) {
  Box box = layers(kFire, kWood);
  box.step(30);
  box.put({0, 22, 19, 31}, kWater);
  box.settle();
  EXPECT_GT(box.count(kWood), 140);
}

TEST(Reactions, LavaLightsFuel) {
  for (const Material fuel : {kWood, kOil, kPlant}) {
    Box box = pairOf(fuel, kLava);
    box.settle();
    EXPECT_EQ(box.count(fuel), 0) << traitsOf(fuel).name;
    EXPECT_EQ(box.count(kLava), 1);
  }
}

TEST(Reactions, LavaAndWaterGiveStoneAndSteam) {
  Box box = pairOf(kWater, kLava);
  box.step();
  EXPECT_EQ(box.get(3, 3), kSteam);
  EXPECT_EQ(box.get(3, 4), kStone);
}

TEST(Reactions, AcidDissolvesOneForOne) {
  for (const Material solid : {kSand, kStone, kWood, kPlant, kIce}) {
    Box box = layers(kAcid, solid);
    box.settle();
    EXPECT_EQ(box.count(kAcid), 0) << traitsOf(solid).name;
    EXPECT_EQ(box.count(solid), 160 - 60) << traitsOf(solid).name;
  }
}

TEST(Reactions, AcidSparesWallWaterOilAndGlass) {
  for (const Material spared : {kWall, kWater, kOil, kGlass}) {
    Box box = layers(kAcid, spared);
    box.step(600);
    EXPECT_EQ(box.count(kAcid), 60);
    EXPECT_EQ(box.count(spared), 160) << traitsOf(spared).name;
  }
}

TEST(Reactions, WallIsImmuneToEverything) {
  for (int number = 0; number < kMaterialCount; ++number) {
    Box box = layers(static_cast<Material>(number), kWall);
    box.put({0, 28, 19, 28}, kFire);
    box.step(200);
    EXPECT_EQ(box.countIn({0, 32, 19, 39}, kWall), 160) << kMaterials[number].name;
  }
}

TEST(Reactions, FireAndLavaMeltIce) {
  for (const Material heat : {kFire, kLava}) {
    Box box(20, 12);
    box.put({0, 4, 19, 7}, kIce);
    box.put({0, 8, 19, 11}, heat);
    const int water = box.peakOf(kWater, 10);
    EXPECT_GT(water, 0) << traitsOf(heat).name;
    EXPECT_LT(box.count(kIce), 70);
  }
}

TEST(Reactions, IceSlowlyGrowsASkinOfAFewCells) {
  Box box(20, 30);
  box.put(box.whole(), kWater);
  box.put({0, 0, 19, 0}, kIce);
  box.step(30);
  EXPECT_LT(box.count(kIce), 30);
  box.settle(20000);
  EXPECT_GE(box.count(kIce), 20 * 3);
  EXPECT_EQ(box.countIn({0, 4, 19, 29}, kWater), 20 * 26);
}

TEST(Reactions, SteamRisesThroughWaterAndCondensesWithinSeconds) {
  Box box(10, 40);
  box.put({0, 20, 9, 39}, kWater);
  box.put({0, 39, 9, 39}, kSteam);
  box.step(60);
  EXPECT_EQ(box.countIn({0, 0, 9, 19}, kSteam), 10);
  box.step(240);
  EXPECT_EQ(box.count(kWater), 200);
}

TEST(Reactions, SteamCondensesOnIceAtOnce) {
  Box box = pairOf(kIce, kSteam);
  box.step();
  EXPECT_EQ(box.get(3, 3), kIce);
  EXPECT_EQ(box.get(3, 4), kWater);
}

TEST(Reactions, NothingReactsThroughACorner) {
  Box box = pairOf(kLava, kWall);
  box.set(4, 4, kWater);
  box.set(2, 2, kOil);
  box.step(300);
  EXPECT_EQ(box.count(kLava) + box.count(kWater) + box.count(kOil), 3);
}

struct Meeting {
  Material upper;
  Material lower;
  Material gives;
};

TEST(FurtherMaterials, EachMeetingMakesSomethingNew) {
  constexpr Meeting kMeetings[] = {
      {kSalt, kWater, kBrine},     {kSalt, kIce, kBrine},    {kSalt, kSnow, kBrine},
      {kBrine, kPlant, kWood},     {kBrine, kLava, kSalt},   {kFire, kBrine, kSteam},
      {kSnow, kLava, kWater},      {kSnow, kBrine, kWater},  {kSeed, kWater, kFlower},
      {kAcid, kMetal, kGas},       {kAcid, kGranite, kSand}, {kGas, kLava, kFire},
      {kFire, kGunpowder, kBlast}, {kBlast, kGlass, kSand},  {kBlast, kGranite, kStone},
      {kBlast, kStone, kSand},
  };
  for (const auto& [upper, lower, gives] : kMeetings) {
    EXPECT_GT(layers(upper, lower).peakOf(gives, 400), 0)
        << traitsOf(upper).name << " on " << traitsOf(lower).name;
  }
}

TEST(FurtherMaterials, OneSparkTakesAWholeKegAndTheBlastEnds) {
  Box box(60, 60);
  box.put({0, 55, 59, 59}, kGunpowder);
  box.set(0, 54, kFire);
  EXPECT_LT(box.settle(), 600);
  EXPECT_EQ(box.count(kEmpty), 3600);
}

TEST(FurtherMaterials, HotMetalBoilsWaterAndLightsOil) {
  EXPECT_GT(hotplate(kWater).peakOf(kSteam, 200), 10);
  EXPECT_GT(hotplate(kBrine).peakOf(kSalt, 200), 5);
  EXPECT_GT(hotplate(kOil).peakOf(kFire, 200), 5);
}

TEST(FurtherMaterials, OnlyHotMetalTurnsSandToGlass) {
  EXPECT_GT(hotplate(kSand).peakOf(kGlass, 600), 30);
  Box cold = hotplate(kSand);
  cold.put({0, 15, 3, 19}, kEmpty);
  EXPECT_EQ(cold.peakOf(kGlass, 600), 0);
}

TEST(FurtherMaterials, MetalCoolsWhenTheHeatIsGone) {
  Box box = hotplate(kEmpty);
  box.step(200);
  box.put({0, 15, 3, 19}, kEmpty);
  EXPECT_LT(box.settle(), 600);
  box.put({15, 15, 29, 18}, kWater);
  EXPECT_EQ(box.peakOf(kSteam, 100), 0);
}

TEST(FurtherMaterials, StemsDrinkTheWaterThatTheyWouldDam) {
  Box box = pairOf(kWater, kStem);
  box.settle();
  EXPECT_EQ(box.get(3, 3), kEmpty);
}

}  // namespace
}  // namespace foreshore::grains
