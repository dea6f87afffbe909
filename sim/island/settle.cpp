// Water settles: each cell takes in what its neighbours' pipes send. Silt rides along, going
// through each pipe in the same proportion as the water does.
#include "sim/island/pipes.hpp"
#include "sim/island/run.hpp"
#include "sim/island/stages.hpp"

namespace foreshore::physics {
namespace {

Lanes siltArriving(const Sides& inflow, Lanes murk, const Sides& murkAround) {
  return Sides{inflow.north * murkAround.north, inflow.south * murkAround.south,
               inflow.east * lanesAfter(murk, murkAround.east),
               inflow.west * lanesBefore(murkAround.west, murk)}
      .sum();
}

// The length of the mean net flux through a cell's two faces on each axis.
Lanes fluxThrough(const Sides& net) {
  return vectorLength(net.west - net.east, net.north - net.south) * (0.5F / kStepSeconds);
}

void settleRun(Run run) {
  // West of a run is a wall or a block that sleeps, and neither sends anything.
  Sides westOutflow{};
  Lanes westMurk{};
  for (; run.more(); run.advance()) {
    Block& block = run.block();
    const Sides outflow = block.outflow;
    const Lanes murk = block.murk;
    const Sides inflow = inflowTo(outflow, run.north().outflow, run.south().outflow,
                                  run.east().outflow, westOutflow);
    const Sides murkAround{run.north().murk, run.south().murk, run.east().murk, westMurk};
    const Sides net = inflow - outflow;
    block.silt += siltArriving(inflow, murk, murkAround) - outflow.sum() * murk;
    block.gain = net.sum();
    block.water = flushed(block.water + block.gain);
    run.notes().flux = fluxThrough(net);
    westOutflow = outflow;
    westMurk = murk;
  }
}

}  // namespace

void settleWater(State& state, int y) {
  forEachRun(state, y, state.activity(y).stirred, settleRun);
  wakeWetted(state, y);
}

}  // namespace foreshore::physics
