// Lava pipes, and lava settles.
#include "sim/island/pipes.hpp"
#include "sim/island/run.hpp"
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

void accelerateLava(const Parameters parameters, bool yields, Run run, Sides* outflow) {
  const Lanes damping = splat(parameters.lavaDamping);
  const Lanes fullDrive = splat(driveOf(parameters.lavaGravity));
  Lanes west = run.west().bed();
  Lanes own = run.block().bed();
  for (; run.more(); run.advance(), ++outflow) {
    const Lanes east = run.east().bed();
    const Sides drops = dropsFrom(own, {run.north().bed(), run.south().bed(), east, west});
    const Lanes drive = yields ? fullDrive * yieldedShare(drops, parameters.lavaYield) : fullDrive;
    *outflow = accelerated(*outflow, damping, drops, drive);
    west = own;
    own = east;
  }
}

void limitLava(Run run, Sides* outflow) {
  for (; run.more(); run.advance(), ++outflow) {
    *outflow = limitedTo(run.block().lava, *outflow);
  }
}

}  // namespace

void pipeLava(State& state, int y) {
  Activity& activity = state.activity(y);
  activity.piped = activity.molten;
  forEachRun(state, y, activity.piped, [&](Run run) {
    Sides* outflows = state.lavaOutflows.row(y) + run.column();
    accelerateLava(state.parameters, state.coast(), run, outflows);
    limitLava(run, outflows);
  });
}

void settleLava(State& state, int y) {
  Activity& activity = state.activity(y);
  activity.molten = state.touching(y, &Activity::piped);
  activity.molten.forEach([&](int column) {
    const auto outflowOf = [&](int row) { return state.lavaOutflows.row(row) + column; };
    const Sides* outflow = outflowOf(y);
    const Sides inflow =
        inflowTo(*outflow, *outflowOf(y - 1), *outflowOf(y + 1), outflow[1], outflow[-1]);
    Lanes& lava = state.blocks.row(y)[column].lava;
    lava = flushed(lava + (inflow.sum() - outflow->sum()));
  });
}

}  // namespace foreshore::physics
