// The stages of a step, in order. Most work on one row; step.cpp says which, and when.
#pragma once

#include "sim/island/state.hpp"

namespace foreshore::physics {

void pipeLava(State& state, int y);
void settleLava(State& state, int y);
void pipeWater(State& state, int y);
// Silt rides, water settles and the bed erodes, in one pass, since all three need the same flows.
void settleWater(State& state, int y);
void slump(State& state, int y);
void heat(State& state, int y);
void soak(State& state, int y);
void meetSea(State& state);

// Before the first step: sand that starts under water starts full.
void saturateWetSand(State& state);

}  // namespace foreshore::physics
