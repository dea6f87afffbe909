// Heat: lava cools into rock, far faster under water, which it boils.
#include "sim/island/stages.hpp"

namespace foreshore::physics {
namespace {

// Thinner lava is too little to boil water or to fuse sand.
constexpr float kLeastHotLava = 0.001F;

// Rock forms at the bottom of a cell, so sand left under lava would end up on top of its crust.
Lanes fuse(Block& block) {
  const Lanes fused = where(block.lava > kLeastHotLava, block.sand);
  block.rock += fused;
  block.sand -= fused;
  block.packed = min(block.packed, block.sand);
  return fused;
}

void cool(Block& block, Mask wet, const Parameters& parameters) {
  const Lanes rate = parameters.coolRate + where(wet, splat(parameters.quenchRate));
  const Lanes cooling = rate * kStepSeconds;
  const Lanes rock = block.rock + min(block.lava, cooling);
  // The lava loses what the rock really gained. Rock is the larger number, and rounds more
  // coarsely.
  block.lava = where(block.lava > cooling, flushed(block.lava - (rock - block.rock)));
  block.rock = rock;
}

Lanes boil(Block& block, Mask wet, const Parameters& parameters) {
  const Lanes boiling = splat(parameters.boilRate * kStepSeconds);
  const Lanes before = block.water;
  block.water = flushed(before - where(wet & (block.lava > kLeastHotLava), boiling));
  return before - block.water;
}

}  // namespace

void heat(State& state, int y) {
  const Columns reach = state.activity(y).molten;
  if (reach.empty()) {
    return;
  }
  const float wetDepth = state.coast() ? 0 : state.parameters.wetDepth;
  Lanes fused{};
  Lanes boiled{};
  Columns molten;
  reach.forEach([&](int column) {
    Block& block = state.blocks.row(y)[column];
    const Mask wet = block.water > wetDepth;
    if (state.coast()) {
      fused += fuse(block);
    }
    cool(block, wet, state.parameters);
    boiled += boil(block, wet, state.parameters);
    if (anyLane(block.lava > 0)) {
      molten.include(column);
    } else {
      state.lavaOutflows.row(y)[column] = {};
    }
  });
  state.activity(y).molten = molten;
  state.watchAround(y, reach);
  state.fused += sumOfLanes(fused);
  state.boiled += sumOfLanes(boiled);
}

}  // namespace foreshore::physics
