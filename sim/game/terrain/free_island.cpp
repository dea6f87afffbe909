#include "sim/game/terrain/free_island.hpp"

#include <array>

#include "sim/game/terrain/kinds.hpp"
#include "sim/game/terrain/view.hpp"

namespace foreshore {

Scenario freeScenario(std::uint32_t seed, int size) {
  using namespace terrain;
  constexpr std::array kKinds{drawCove,  drawVolcano,    drawAtoll,      drawTwinPeaks,
                              drawFirth, drawRiverMouth, drawThreeIsles, drawSpit};
  Sketch sketch(seed);
  kKinds[(seed - 1) % kKinds.size()](sketch);
  turnToViewer(sketch);
  return sketch.finish(size);
}

}  // namespace foreshore
