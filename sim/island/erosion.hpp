// Erosion: a current picks up sand until it carries its capacity, and drops what is over.
#pragma once

#include "sim/island/block.hpp"
#include "sim/island/parameters.hpp"

namespace foreshore::physics {

// A current stronger than this carries no more.
inline constexpr float kStrongestCurrent = 4;

// Velocity is flux over depth, but over no less than this: a film would seem a torrent.
inline constexpr float kShallowestCurrent = 0.05F;

template <Rules kRules>
class Erosion {
 public:
  explicit Erosion(const Parameters& parameters)
      : siltCapacity_(splat(parameters.siltCapacity)),
        erodeShare_(splat(parameters.erodeRate * kStepSeconds)),
        depositShare_(splat(parameters.depositRate * kStepSeconds)),
        stillSpeed_(splat(parameters.stillSpeed)),
        packedErosion_(splat(parameters.packedErosion)) {}

  // `flux` is the length of the water's flux vector.
  void apply(Block& block, Lanes flux) const {
    const Lanes shortfall = siltCapacity_ * current(block, flux) - block.silt;
    const Lanes eroded = resisted(block, positivePart(shortfall) * erodeShare_);
    const Lanes sand =
        positivePart(block.sand - (eroded + min(shortfall, Lanes{}) * depositShare_));
    // The silt gets what the sand really lost. Sand is the larger number, and rounds more coarsely.
    block.silt = flushed(block.silt + (block.sand - sand));
    block.sand = sand;
    block.packed = min(block.packed, sand);
  }

 private:
  Lanes current(const Block& block, Lanes flux) const {
    if constexpr (kRules == Rules::kClassic) {
      return min(flux, splat(kStrongestCurrent));
    }
    const Lanes speed = flux / max(block.water, splat(kShallowestCurrent));
    return positivePart(min(speed, splat(kStrongestCurrent)) - stillSpeed_);
  }

  // Under the coast rules, packed sand gives only a share of what is asked of it.
  Lanes resisted(const Block& block, Lanes wanted) const {
    if constexpr (kRules == Rules::kClassic) {
      return wanted;
    }
    const Lanes loose = min(wanted, block.sand - block.packed);
    return loose + (wanted - loose) * packedErosion_;
  }

  Lanes siltCapacity_, erodeShare_, depositShare_, stillSpeed_, packedErosion_;
};

}  // namespace foreshore::physics
