// Sleep: the water's stages pass over a block that is dry, unless a neighbour is not. Results are
// the same to the bit as if every block were visited.
#include "sim/island/stages.hpp"

namespace foreshore::physics {
namespace {

Columns wetAmong(State& state, int y, Columns candidates) {
  const Block* row = state.blocks.row(y);
  return candidates.filtered([row](int column) {
    const Block& block = row[column];
    return anyLane((block.water + block.silt) + (block.outflow.sum() + magnitude(block.gain)) > 0);
  });
}

// The sea may wet an edge at any time, so edges never sleep.
void letDryBlocksSleep(State& state, int y) {
  if (y > 0 && y < state.height - 1) {
    Columns& awake = state.activity(y).awake;
    awake = wetAmong(state, y, awake);
    awake.include(0);
    awake.include(state.columns - 1);
  }
}

}  // namespace

Columns findStirred(State& state, int y) {
  if (state.isDueForReview(y)) {
    letDryBlocksSleep(state, y);
  }
  return state.touching(y, &Activity::awake);
}

void wakeWetted(State& state, int y) {
  Activity& activity = state.activity(y);
  const Columns wetted = wetAmong(state, y, activity.stirred.without(activity.awake));
  activity.awake |= wetted;
  activity.watched |= wetted;
}

}  // namespace foreshore::physics
