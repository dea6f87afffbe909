// A map of a game as it stands, to see what the water does without a browser.
#pragma once

#include <span>

#include "sim/game/game.hpp"
#include "tools/balance/image.hpp"

namespace foreshore {

// North is up. Contours are a cell of height apart, counted from the scenario's sea level; dots
// mark every tenth cell. Poured sand is orange, and a lit hut yellow.
Image topDown(const Game& game, int pixelsPerCell);

// Draws a stroke on a map of that scale.
void drawPath(Image& map, int pixelsPerCell, std::span<const Point> path, Colour colour);

}  // namespace foreshore
