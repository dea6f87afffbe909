#include "sim/grains/presets/presets.hpp"

namespace foreshore::grains {
namespace {

using enum Shape;

// clang-format off
constexpr Stroke kVolcano[] = {
    {kHill, kWall, 0, 46, 70, 100},
    {kLine, kEmpty, 35, 46, 35, 48, 5},
    {kLine, kEmpty, 35, 46, 35, 84, 2},
    {kLine, kEmpty, 31, 86, 39, 86, 8},
    {kLine, kEmpty, 36, 49, 46, 51, 1},
    {kFill, kLava, 35, 54},
    {kSpouts, kLava, 35, 54, 35, 54, 1},
    {kHill, kSand, 44, 88, 100, 100},
    {kHill, kSand, -1, 78, 30, 100},
    {kLine, kWood, 9, 88, 8, 70, 1},
    {kLine, kPlant, 5, 69, 11, 68, 4},
    {kLine, kPlant, 8, 65, 8, 65, 4},
    {kFill, kWater, 90, 76},
    {kSpouts, kEmpty, 101, 72, 101, 75},
    {kLine, kIce, 70, 20, 92, 20, 3},
    {kLine, kIce, 78, 17, 84, 17, 4},
};

constexpr Stroke kHourglass[] = {
    {kLine, kGlass, 16, 6, 16, 24, 1},
    {kLine, kGlass, 16, 24, 47, 49, 1},
    {kLine, kGlass, 47, 51, 16, 76, 1},
    {kLine, kGlass, 16, 76, 16, 94, 1},
    {kLine, kGlass, 84, 6, 84, 24, 1},
    {kLine, kGlass, 84, 24, 53, 49, 1},
    {kLine, kGlass, 53, 51, 84, 76, 1},
    {kLine, kGlass, 84, 76, 84, 94, 1},
    {kLine, kGlass, 50, 50, 50, 50, 5},
    {kLine, kWood, 8, 5, 92, 5, 2},
    {kLine, kWood, 8, 95, 92, 95, 2},
    {kLine, kWood, 10, 5, 10, 95, 1},
    {kLine, kWood, 90, 5, 90, 95, 1},
    {kFill, kSand, 50, 32},
    {kFill, kSalt, 50, 29},
    {kFill, kSand, 50, 23},
    {kFill, kCoal, 50, 21},
    {kFill, kSand, 50, 16},
    {kLine, kEmpty, 50, 44, 50, 56},
};

constexpr Stroke kUTube[] = {
    {kCup, kGlass, 12, 12, 88, 92, 1},
    {kCup, kGlass, 36, 12, 64, 82, 1},
    {kLine, kWood, 50, 83, 50, 91, 1},
    {kFill, kWater, 24, 18},
    {kLine, kEmpty, 50, 86, 50, 88, 2},
    {kBox, kWall, -1, 94, 101, 100},
};

constexpr Stroke kRain[] = {
    {kLine, kIce, 8, 16, 92, 16, 2},
    {kLine, kIce, 22, 13, 44, 13, 5},
    {kLine, kIce, 52, 12, 78, 13, 7},
    {kHill, kSand, -1, 84, 48, 100},
    {kHill, kSand, 52, 80, 101, 100},
    {kLine, kMetal, 50, 100, 50, 60, 2},
    {kSpouts, kSteam, 50, 57, 50, 57, 2},
    {kSpouts, kEmpty, 46, 93, 46, 93, 1},
    {kSpouts, kEmpty, 54, 93, 54, 93, 1},
    {kLine, kSeed, 24, 80, 38, 80},
    {kLine, kSeed, 62, 76, 76, 76},
};

constexpr Stroke kSlick[] = {
    {kHill, kWall, -1, 84, 30, 100},
    {kHill, kSand, 10, 90, 101, 100},
    {kLine, kWood, 70, 100, 70, 52, 1},
    {kLine, kWood, 90, 100, 90, 52, 1},
    {kLine, kWood, 62, 52, 101, 52, 1},
    {kBox, kWater, -1, 68, 101, 100},
    {kBox, kOil, -1, 60, 101, 67},
    {kLine, kFire, 8, 60, 8, 60, 1},
};

constexpr Stroke kPond[] = {
    {kHill, kSand, -1, 80, 60, 100},
    {kHill, kStone, 40, 86, 101, 100},
    {kBox, kWater, -1, 48, 101, 100},
    {kLine, kPlant, 56, 90, 56, 90},
};

constexpr Stroke kSinking[] = {
    {kCup, kGlass, 18, 30, 82, 92, 1},
    {kBox, kWall, -1, 94, 101, 100},
    {kFill, kMercury, 50, 82},
    {kFill, kWater, 50, 56},
    {kFill, kOil, 50, 44},
    {kLine, kSand, 36, 18, 36, 18, 7},
    {kLine, kStone, 66, 6, 66, 6, 5},
};

constexpr Stroke kFuse[] = {
    {kBox, kWall, -1, 97, 101, 100},
    {kLine, kWall, 0, 14, 70, 18, 1},
    {kLine, kPlant, 4, 12, 76, 16},
    {kCup, kGlass, 70, 20, 94, 36, 1},
    {kFill, kGunpowder, 82, 22},
    {kLine, kPlant, 76, 16, 82, 26},
    {kLine, kPlant, 82, 30, 20, 46},
    {kCup, kWood, 8, 42, 36, 60, 1},
    {kFill, kGunpowder, 22, 48},
    {kLine, kPlant, 22, 56, 56, 90},
    {kCup, kWood, 44, 78, 90, 95, 1},
    {kFill, kGunpowder, 70, 80},
    {kCup, kGlass, 56, 58, 84, 76, 1},
    {kFill, kWater, 70, 61},
    {kLine, kFire, 4, 12, 4, 12, 1},
};

constexpr Stroke kGlassworks[] = {
    {kBox, kWall, -1, 96, 101, 100},
    {kCup, kWall, 34, 72, 66, 95, 2},
    {kFill, kLava, 50, 78},
    {kLine, kMetal, 50, 86, 50, 62, 2},
    {kLine, kMetal, 22, 62, 78, 62, 1},
    {kCup, kMetal, 10, 46, 40, 62, 1},
    {kFill, kBrine, 25, 49},
    {kSpouts, kSand, 66, 20, 66, 20},
    {kLine, kIce, 12, 18, 40, 18, 3},
    {kSpouts, kEmpty, 76, 94, 101, 94},
    {kSpouts, kEmpty, -1, 94, 24, 94},
};

constexpr Stroke kCascade[] = {
    {kSpouts, kWater, 22, 4, 22, 4, 1},
    {kSpouts, kSand, 80, 4, 80, 4},
    {kLine, kWood, 8, 14, 46, 22, 1},
    {kCup, kGlass, 40, 28, 66, 38, 1},
    {kLine, kWood, 94, 42, 54, 52, 1},
    {kLine, kWood, 14, 46, 40, 54, 1},
    {kCup, kWall, 30, 62, 62, 72, 1},
    {kHill, kWall, 50, 86, 101, 100},
    {kHill, kWall, -1, 92, 40, 100},
    {kSpouts, kEmpty, -1, 86, -1, 100},
    {kSpouts, kEmpty, 101, 86, 101, 100},
};

constexpr Stroke kWinter[] = {
    {kHill, kWall, -1, 84, 56, 100},
    {kHill, kWall, 44, 90, 101, 100},
    {kLine, kWood, 26, 86, 26, 58, 1},
    {kLine, kPlant, 14, 74, 38, 74, 2},
    {kLine, kPlant, 17, 68, 35, 68, 2},
    {kLine, kPlant, 20, 62, 32, 62, 2},
    {kLine, kPlant, 24, 56, 28, 56, 2},
    {kCup, kWood, 62, 78, 86, 91, 1},
    {kLine, kWall, 58, 80, 74, 68, 1},
    {kLine, kWall, 74, 68, 90, 80, 1},
    {kSpouts, kSnow, 10, 0, 10, 0},
    {kSpouts, kSnow, 30, 0, 30, 0},
    {kSpouts, kSnow, 50, 0, 50, 0},
    {kSpouts, kSnow, 70, 0, 70, 0},
    {kSpouts, kSnow, 90, 0, 90, 0},
};

constexpr Stroke kAcidBath[] = {
    {kBox, kWall, -1, 96, 101, 100},
    {kCup, kGlass, 14, 30, 86, 94, 1},
    {kFill, kWater, 50, 84},
    {kBox, kMetal, 17, 72, 83, 75},
    {kBox, kIce, 17, 64, 83, 71},
    {kBox, kWood, 17, 58, 83, 63},
    {kFill, kStone, 50, 52},
    {kFill, kSand, 50, 44},
    {kSpouts, kAcid, 50, 16, 50, 16, 1},
    {kSpouts, kFire, 92, 6, 92, 6},
};

constexpr Preset kPresets[] = {
    {"Volcano", "Lava runs to the sea and builds new land", 220, kVolcano},
    {"Hourglass", "One grain at a time", 62, kHourglass},
    {"U-tube", "Joined vessels come to one height", 100, kUTube},
    {"Rain", "Steam meets an ice roof, and seeds drink", 160, kRain},
    {"Slick", "Oil burns on a pond", 300, kSlick},
    {"Pond", "One plant takes all the water", 300, kPond},
    {"Sinking", "Each thing finds its layer", 90, kSinking},
    {"Fuse", "Three kegs of gunpowder", 140, kFuse},
    {"Glassworks", "Hot metal makes glass and salt", 100, kGlassworks},
    {"Cascade", "Spouts above, drains below", 140, kCascade},
    {"Winter", "Snow settles; try salt or fire", 160, kWinter},
    {"Acid bath", "Down through the layers", 90, kAcidBath},
};
// clang-format on

}  // namespace

std::span<const Preset> presets() {
  return kPresets;
}

}  // namespace foreshore::grains
