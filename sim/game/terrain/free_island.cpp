#include "sim/game/terrain/free_island.hpp"

#include "sim/game/terrain/kinds.hpp"

namespace foreshore {

Scenario freeScenario(std::uint32_t seed, int size) {
  terrain::Sketch sketch(seed);
  terrain::draw(static_cast<terrain::Kind>((seed - 1) % terrain::kKindCount), sketch);
  return sketch.finish(size);
}

}  // namespace foreshore
