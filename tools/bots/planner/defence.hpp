// Which huts to keep through the coming wave, and where the wall for them goes.
#pragma once

#include <vector>

#include "sim/game/game.hpp"

namespace foreshore {

// For each cell, how high a wall there must stand. Runs one forecast.
std::vector<float> crestsNeeded(const Game& game);

// The cells of the cheapest wall round as many huts as this much sand can keep. Never fewer than
// one hut: half a wall may still hold.
std::vector<int> chooseWall(const Game& game, const std::vector<float>& crests, float budget);

// The sand in one cell's length of a wall that is this much too low.
float sandToRaise(float shortfall);

}  // namespace foreshore
