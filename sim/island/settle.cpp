// Water settles: each cell takes in what its neighbours' pipes send, and the silt that rides on it.
#include "sim/island/erosion.hpp"
#include "sim/island/pipes.hpp"
#include "sim/island/silt.hpp"
#include "sim/island/stages.hpp"

namespace foreshore::physics {
namespace {

// The length of the mean net flux through a cell's two faces on each axis.
Lanes fluxThrough(const Sides& inflow, const Sides& outflow) {
  const Lanes eastward = (inflow.west - outflow.west) + (outflow.east - inflow.east);
  const Lanes southward = (inflow.north - outflow.north) + (outflow.south - inflow.south);
  return vectorLength(eastward, southward) * (0.5F / kStepSeconds);
}

template <Rules kRules>
void settleRow(State& state, int y) {
  const Erosion<kRules> erosion(state.parameters);
  const Block* north = state.blocks.row(y - 1);
  Block* row = state.blocks.row(y);
  const Block* south = state.blocks.row(y + 1);
  const Notes* northNotes = state.notesOn(y - 1);
  Notes* notes = state.notesOn(y);
  const Notes* southNotes = state.notesOn(y + 1);

  for (int column = 0, end = state.columns; column < end; ++column) {
    Block& block = row[column];
    const Sides outflow = block.outflow;
    const Sides inflow = inflowTo(outflow, north[column].outflow, south[column].outflow,
                                  row[column + 1].outflow, row[column - 1].outflow);
    block.silt += siltArriving(inflow, &notes[column], northNotes[column], southNotes[column]) -
                  outflow.sum() * notes[column].murk;
    block.gain = inflow.sum() - outflow.sum();
    block.water = flushed(block.water + block.gain);
    erosion.apply(block, fluxThrough(inflow, outflow));
    notes[column].sand = block.sand;
    notes[column].ground = block.ground();
  }
}

}  // namespace

void settleWater(State& state, int y) {
  if (state.coast()) {
    settleRow<Rules::kCoast>(state, y);
  } else {
    settleRow<Rules::kClassic>(state, y);
  }
}

}  // namespace foreshore::physics
