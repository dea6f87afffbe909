// Sun, open sky, grass and the heat of lava, in one sweep from south to north.
#include <algorithm>

#include "sim/picture/sheet.hpp"

namespace foreshore::picture {
namespace {

using physics::Block;

// The sun is a row south and two and a half cells west. A shadow's top drops this far a row.
constexpr float kShadowDrop = 1.0F;

// Simulated seconds.
constexpr float kGrowingSeconds = 60;
constexpr float kWiltingSeconds = 3;

// The share of a blurred height that comes from its neighbours; it reaches about two cells.
constexpr float kBlur = 0.9F;

// Where lava has lain the heat never looks less than this, so a wall of new rock stays dark.
constexpr float kCrustHeat = 0.28F;

// On a grid 96 wide: deeper sand is a bare dune, which shows where to dig; and ash reaches this
// far.
constexpr float kDeepestSoil = 3.1F;
constexpr float kAshReach = 19;

float scaleOf(const Sheet& sheet) {
  return std::max(1.0F, static_cast<float>(sheet.width) / 96);
}

// A block and the four round it. At the grid's edge it stands in for the one that is missing.
struct Cross {
  const Memory &north, &south, &west, &east, &own;

  Lanes mean(Lanes Memory::* field) const {
    return 0.25F * (north.*field + south.*field + lanesBefore(west.*field, own.*field) +
                    lanesAfter(own.*field, east.*field));
  }
};

// Grass takes sand that is out of the sea's reach and has never moved, and patches of high rock.
Lanes fertility(const Block& block, const Memory& memory, Lanes altitude, float scale) {
  const Lanes onSand = ramp(altitude, 0.9F, 2.9F) * ramp(block.packed, 0.02F, 0.1F);
  const Lanes onRock = 0.58F * ramp(altitude, 1.8F, 3.5F);
  const Lanes harm = ramp(block.sand - block.packed, 0.03F, 0.2F) + ramp(block.water, 0.02F, 0.2F) +
                     ramp(memory.heat, 0.1F, 0.4F) + memory.ash + memory.crust +
                     ramp(block.sand, kDeepestSoil * scale, (kDeepestSoil + 0.8F) * scale);
  return max(onSand, onRock) * positivePart(1 - harm);
}

Lanes shadowTopFrom(const Memory* southRow, int column) {
  const Lanes own = southRow[column].shadowTop;
  const Lanes west = column > 0 ? southRow[column - 1].shadowTop : splat(own[0]);
  const Lanes twoWest = __builtin_shufflevector(west, own, 2, 3, 4, 5);
  const Lanes threeWest = lanesAfter(west, own);
  return 0.5F * (twoWest + threeWest) - kShadowDrop;
}

}  // namespace

void spreadAsh(float ventX, float ventY, Sheet& sheet) {
  const float reach = kAshReach * scaleOf(sheet);
  for (int y = 0; y < sheet.height; ++y) {
    for (int column = 0; column < sheet.columns; ++column) {
      const Lanes east = Lanes{0, 1, 2, 3} + static_cast<float>(column * kLaneCount) - ventX;
      const Lanes distance = vectorLength(east, splat(static_cast<float>(y) - ventY));
      sheet.memoryRow(y)[column].ash += ramp(distance, reach, 0.4F * reach);
    }
  }
}

void paintLight(const Island& island, float seconds, Sheet& sheet) {
  const float sea = island.seaLevel().value_or(0);
  const float scale = scaleOf(sheet);
  const Lanes mostGrowth = splat(seconds / kGrowingSeconds);
  const Lanes mostWilting = splat(-seconds / kWiltingSeconds);
  for (int y = sheet.height - 1; y >= 0; --y) {
    const Block* row = island.blockRow(y);
    const Memory* north = sheet.memoryRow(std::max(y - 1, 0));
    const Memory* south = sheet.memoryRow(std::min(y + 1, sheet.height - 1));
    Memory* memories = sheet.memoryRow(y);
    for (int column = 0; column < sheet.columns; ++column) {
      const Block& block = row[column];
      Memory& memory = memories[column];
      const Cross cross{north[column], south[column], memories[std::max(column - 1, 0)],
                        memories[std::min(column + 1, sheet.columns - 1)], memory};
      // Lanes past the east edge hold the physics' wall.
      const Lanes altitude = where(block.rock < physics::kWallHeight, block.surface() - sea);

      const Lanes shadowTop =
          south != memories ? shadowTopFrom(south, column) : altitude - kShadowDrop;
      memory.shadowTop = max(shadowTop, altitude);
      memory.surroundings = altitude + kBlur * (cross.mean(&Memory::surroundings) - altitude);
      const Lanes afterglow = 0.55F * memory.heat + 0.43F * cross.mean(&Memory::heat) - 0.002F;
      const Lanes molten = ramp(block.lava, 0, 0.08F);
      memory.heat = max(afterglow, molten);
      memory.crust = max(memory.crust, molten);
      const Lanes change = fertility(block, memory, altitude, scale) - memory.green;
      memory.green += min(max(change, mostWilting), mostGrowth);

      const Lanes sun = ramp(altitude - shadowTop, -0.7F, 0.3F);
      const Lanes sky = ramp(altitude - memory.surroundings, -0.9F, 0.3F);
      const Lanes heat = max(memory.heat, kCrustHeat * memory.crust);
      sheet.store(Plane::kLight, column, y, sun, sky, saturated(memory.green), heat);
    }
  }
}

}  // namespace foreshore::picture
