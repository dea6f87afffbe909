// Small made-up islands for the rules' tests, which must not depend on how the levels are tuned.
#pragma once

#include "sim/game/game.hpp"

namespace foreshore::testing {

inline constexpr float kSea = 4;

// Level sand, 40 cells a side and far above the sea, with one hut, every tool of a game, and a
// first wave that is an hour away.
inline constexpr float kPlainGround = 12;
inline constexpr Point kPlainHut{10, 10};
inline constexpr Point kOpenGround{28, 28};
Scenario plain();

// A cove 14 cells wide between cliffs, open to the south, with one hut a cell above the sea.
inline constexpr Point kCoveHut{24, 8};
inline constexpr float kNeckRow = 14;
Scenario cove(int waveCount, float height = 0.6F);

// Changes a layer over a block of cells, corners included.
void fillBlock(Terrain& terrain, std::vector<float>& layer, GridCell from, GridCell to,
               float value);

void wait(Game& game, float seconds);
// Draws the brush from one point to another, lifts it, and lets the stroke's end land.
void draw(Game& game, Tool tool, Point from, Point to, float seconds, float radius = kUsualRadius);
void hold(Game& game, Tool tool, Point at, float seconds, float radius = kUsualRadius);
// Across the cove's neck.
void barCove(Game& game, Tool tool, float seconds);
// Calls the wave that is announced, and plays until it has passed or the game has ended.
void weatherWave(Game& game);

Bytes snapshotOf(const Game& game);

}  // namespace foreshore::testing
