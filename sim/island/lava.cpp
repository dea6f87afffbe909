// Lava pipes, and lava settles.
#include "sim/island/pipes.hpp"
#include "sim/island/stages.hpp"

namespace foreshore::physics {
namespace {

// The share of its drive that lava keeps on a slope under its yield.
constexpr float kCreep = 0.01F;

// Uses the whole downhill slope: a yield for each pipe by itself would pile lava into pyramids.
Lanes yieldedShare(const Sides& drops, float yieldSlope) {
  const Lanes slope = vectorLength(positivePart(max(drops.east, drops.west)),
                                   positivePart(max(drops.north, drops.south)));
  return max(splat(kCreep), 1 - yieldSlope / max(slope, splat(kTiny)));
}

void pipeRun(const Parameters& parameters, bool yields, const Block* north, const Block* block,
             const Block* south, std::span<Sides> outflows) {
  const Lanes damping = splat(parameters.lavaDamping);
  const Lanes fullDrive = splat(driveOf(parameters.lavaGravity));
  const float yieldSlope = parameters.lavaYield;
  Lanes west = block[-1].bed();
  Lanes own = block->bed();
  for (Sides& outflow : outflows) {
    const Lanes east = (++block)->bed();
    const Sides drops = dropsFrom(own, {north++->bed(), south++->bed(), east, west});
    const Lanes drive = yields ? fullDrive * yieldedShare(drops, yieldSlope) : fullDrive;
    outflow = accelerated(outflow, damping, drops, drive);
    west = own;
    own = east;
  }
}

}  // namespace

void pipeLava(State& state, int y) {
  Activity& activity = state.activity(y);
  activity.piped = activity.molten;
  activity.piped.forEachRun([&](int first, int count) {
    const Block* block = state.blocks.row(y) + first;
    const std::span outflows(state.lavaOutflows.row(y) + first, count);
    pipeRun(state.parameters, state.coast(), state.blocks.row(y - 1) + first, block,
            state.blocks.row(y + 1) + first, outflows);
    for (Sides& outflow : outflows) {
      outflow = limitedTo(block++->lava, outflow);
    }
  });
}

void settleLava(State& state, int y) {
  Activity& activity = state.activity(y);
  activity.molten = state.touching(y, &Activity::piped);
  activity.molten.forEachRun([&](int first, int count) {
    const Sides* north = state.lavaOutflows.row(y - 1) + first;
    const Sides* outflow = state.lavaOutflows.row(y) + first;
    const Sides* south = state.lavaOutflows.row(y + 1) + first;
    for (Block& block : std::span(state.blocks.row(y) + first, count)) {
      const Sides inflow = inflowTo(*outflow, *north++, *south++, outflow[1], outflow[-1]);
      block.lava = flushed(block.lava + (inflow.sum() - outflow++->sum()));
    }
  });
}

}  // namespace foreshore::physics
