// The kinds of generated island. Each has five huts, and faces its weather at bearing 0.
#pragma once

#include <cstdint>

#include "sim/game/terrain/sketch.hpp"

namespace foreshore::terrain {

enum class Kind : std::uint8_t { kCove, kAtoll, kSpit, kTwinPeaks, kRiverMouth, kVolcano };
constexpr int kKindCount = 6;

void drawCove(Sketch& sketch);
void drawAtoll(Sketch& sketch);
void drawSpit(Sketch& sketch);
void drawTwinPeaks(Sketch& sketch);
void drawRiverMouth(Sketch& sketch);
void drawVolcano(Sketch& sketch);

inline void draw(Kind kind, Sketch& sketch) {
  constexpr void (*kDrawers[kKindCount])(Sketch&) = {drawCove,      drawAtoll,      drawSpit,
                                                     drawTwinPeaks, drawRiverMouth, drawVolcano};
  kDrawers[static_cast<int>(kind)](sketch);
}

}  // namespace foreshore::terrain
