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

// The blocks of this row that lava may have left or entered.
Stretch reachOfPipes(State& state, int y) {
  Stretch reach = state.lavaRow(y).piped;
  if (!reach.empty()) {
    reach = {std::max(reach.first - 1, 0), std::min(reach.end + 1, state.columns)};
  }
  reach.include(state.lavaRow(y - 1).piped);
  reach.include(state.lavaRow(y + 1).piped);
  return reach;
}

}  // namespace

void pipeLava(State& state, int y) {
  const Stretch molten = state.lavaRow(y).piped = state.lavaRow(y).molten;
  const Parameters& parameters = state.parameters;
  const Block* north = state.blocks.row(y - 1);
  const Block* row = state.blocks.row(y);
  const Block* south = state.blocks.row(y + 1);
  Sides* outflows = state.lavaOutflows.row(y);

  for (int column = molten.first; column < molten.end; ++column) {
    const Sides drops = dropsFrom(
        row[column].bed(),
        {north[column].bed(), south[column].bed(), row[column + 1].bed(), row[column - 1].bed()});
    Lanes drive = splat(driveOf(parameters.lavaGravity));
    if (state.coast()) {
      drive *= yieldedShare(drops, parameters.lavaYield);
    }
    const Sides wanted = accelerated(outflows[column], splat(parameters.lavaDamping), drops, drive);
    outflows[column] = limitedTo(row[column].lava, wanted);
  }
}

void settleLava(State& state, int y) {
  const Stretch reach = state.lavaRow(y).molten = reachOfPipes(state, y);
  const Sides* north = state.lavaOutflows.row(y - 1);
  const Sides* outflows = state.lavaOutflows.row(y);
  const Sides* south = state.lavaOutflows.row(y + 1);
  Block* row = state.blocks.row(y);

  for (int column = reach.first; column < reach.end; ++column) {
    const Sides inflow = inflowTo(outflows[column], north[column], south[column],
                                  outflows[column + 1], outflows[column - 1]);
    row[column].lava = flushed(row[column].lava + (inflow.sum() - outflows[column].sum()));
  }
}

}  // namespace foreshore::physics
