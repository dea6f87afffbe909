// What water leaves on the ground and carries on its back: foam, wetness, flow, silt and steam.
#include <algorithm>

#include "sim/picture/sheet.hpp"

namespace foreshore::picture {
namespace {

using physics::Block;

// Simulated seconds.
constexpr float kFoamLife = 2.4F;
constexpr float kDryingSeconds = 40;

// The thickness of loose sand, and the speed in cells a second, that fill a byte.
constexpr float kThickestLooseSand = 4;
constexpr float kFastestFlow = 3;

// Ground is damp this far above the water beside it, which keeps the tide mark smooth.
constexpr float kDampHeight = 0.3F;

// A film moves no faster than this depth would.
constexpr float kShallowestFlow = 0.08F;

struct Velocity {
  Lanes east, south;
};

// From a cell's own outflow alone, which is near enough to look at and needs no neighbour.
Velocity velocityOf(const Block& block) {
  const Lanes perDepth = (1 / kStepSeconds) / max(block.water, splat(kShallowestFlow));
  return {(block.outflow.east - block.outflow.west) * perDepth,
          (block.outflow.south - block.outflow.north) * perDepth};
}

// Water whitens where it piles up, as on the face of a wave, and where it races over shallows.
Lanes churn(const Block& block) {
  const Velocity velocity = velocityOf(block);
  const Lanes shallowness = 1 - ramp(block.water, 0.2F, 2.5F);
  const Lanes racing = ramp(vectorLength(velocity.east, velocity.south), 0.8F, 3.6F) * shallowness;
  const Lanes rising = ramp(block.gain * (1 / kStepSeconds), 0.2F, 0.95F);
  return min(rising * (0.8F + 0.6F * shallowness) + racing * 0.5F, splat(1));
}

}  // namespace

void paintMarks(const Island& island, float seconds, Sheet& sheet) {
  const float foamLost = seconds / kFoamLife;
  const float wetnessLost = seconds / kDryingSeconds;
  const float foamKept = std::max(0.0F, 1 - foamLost);
  for (int y = 0; y < sheet.height; ++y) {
    const Block* row = island.blockRow(y);
    Memory* memories = sheet.memoryRow(y);
    for (int column = 0; column < sheet.columns; ++column) {
      const Block& block = row[column];
      Memory& memory = memories[column];
      const Lanes wet = ramp(block.water, 0, 2 * kVisibleDepth);
      memory.foam = max(memory.foam * foamKept - 0.05F * foamLost, churn(block) * wet);
      memory.wetness = max(memory.wetness - wetnessLost, ramp(memory.depth, -kDampHeight, 0));
      // The square root keeps fine steps for a thin layer.
      const Lanes loose =
          __builtin_elementwise_sqrt(ramp(block.sand - block.packed, 0, kThickestLooseSand));
      sheet.store(Plane::kMarks, column, y, memory.foam, memory.wetness, loose, memory.forecast);
    }
  }
}

void paintMotion(const Island& island, Sheet& sheet) {
  for (int y = 0; y < sheet.height; ++y) {
    const Block* row = island.blockRow(y);
    const Memory* memories = sheet.memoryRow(y);
    for (int column = 0; column < sheet.columns; ++column) {
      const Block& block = row[column];
      const Velocity velocity = velocityOf(block);
      const Lanes silt = ramp(block.silt / (block.water + 0.3F), 0, 0.3F);
      const Lanes steam =
          ramp(memories[column].heat, 0.12F, 0.45F) * ramp(block.water, 0, 2 * kVisibleDepth);
      sheet.store(Plane::kMotion, column, y, ramp(velocity.east, -kFastestFlow, kFastestFlow),
                  ramp(velocity.south, -kFastestFlow, kFastestFlow), silt, steam);
    }
  }
}

}  // namespace foreshore::picture
