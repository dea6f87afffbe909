// How far the waves under way lift the sea outside each cell of an edge.
#pragma once

#include <span>

#include "sim/island/edge.hpp"

namespace foreshore::physics {

void startWave(State& state, Wave wave);

// Adds every running wave to the levels, one for each cell of the edge.
void addWaves(const State& state, const Edge& edge, std::span<float> levels);

void advanceWaves(Sea& sea);

}  // namespace foreshore::physics
