// The stages of a step, in order. Most work on one row; step.cpp says which, and when.
#pragma once

#include "sim/island/state.hpp"

namespace foreshore::physics {

void pipeLava(State& state, int y);
void settleLava(State& state, int y);
void pipeWater(State& state, int y);
// Silt rides in the same pass, since it needs the same flows.
void settleWater(State& state, int y);
void erode(State& state, int y);
void gatherSlides(State& state, int y);
void landSlides(State& state, int y);
void heat(State& state, int y);
void soak(State& state, int y);
void meetSea(State& state);

// Which blocks need a visit: see sleep.cpp and watch.cpp.
Columns findStirred(State& state, int y);
void wakeWetted(State& state, int y);
Columns findWatched(State& state, int y);
void watchAllIfRulesChanged(State& state);

// Before the first step: sand that starts under water starts full.
void saturateWetSand(State& state);

}  // namespace foreshore::physics
