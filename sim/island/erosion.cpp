// Erosion: a current picks up sand until it carries its capacity, and drops what is over.
#include "sim/island/run.hpp"
#include "sim/island/stages.hpp"

namespace foreshore::physics {
namespace {

// A current stronger than this carries no more.
constexpr float kStrongestCurrent = 4;

// The classic rules erode by flux, and the coast rules by the velocity that is over a threshold.
template <Rules kRules>
Lanes currentOf(Lanes flux, Lanes depth, float stillSpeed) {
  if constexpr (kRules == Rules::kClassic) {
    return min(flux, splat(kStrongestCurrent));
  }
  const Lanes speed = flux / max(depth, splat(kShallowestCurrent));
  return positivePart(min(speed, splat(kStrongestCurrent)) - stillSpeed);
}

// Under the coast rules, packed sand gives only a share of what is asked of it.
template <Rules kRules>
Lanes yielded(const Block& block, Lanes wanted, float packedErosion) {
  if constexpr (kRules == Rules::kClassic) {
    return wanted;
  }
  const Lanes loose = min(wanted, block.sand - block.packed);
  return loose + (wanted - loose) * packedErosion;
}

// Turns sand into silt, or with a negative amount silt into sand. Gives what really moved.
Lanes lift(Block& block, Lanes amount) {
  const Lanes sand = positivePart(block.sand - amount);
  // The silt gets what the sand really lost. Sand is the larger number, and rounds more coarsely.
  const Lanes lifted = block.sand - sand;
  block.silt = flushed(block.silt + lifted);
  block.sand = sand;
  block.packed = min(block.packed, sand);
  return lifted;
}

// Gives the most that the ground moved in each lane.
template <Rules kRules>
Lanes erodeRun(const Parameters parameters, Run run) {
  const float erodeShare = parameters.erodeRate * kStepSeconds;
  const float depositShare = parameters.depositRate * kStepSeconds;
  Lanes most{};
  for (; run.more(); run.advance()) {
    Block& block = run.block();
    const Lanes current = currentOf<kRules>(run.notes().flux, block.water, parameters.stillSpeed);
    const Lanes shortfall = parameters.siltCapacity * current - block.silt;
    const Lanes wanted = positivePart(shortfall) * erodeShare;
    const Lanes dropped = min(shortfall, Lanes{}) * depositShare;
    const Lanes taken = yielded<kRules>(block, wanted, parameters.packedErosion);
    most = max(most, magnitude(lift(block, taken + dropped)));
  }
  return most;
}

}  // namespace

void erode(State& state, int y) {
  Lanes most{};
  forEachRun(state, y, state.activity(y).stirred, [&](Run run) {
    most = max(most, state.coast() ? erodeRun<Rules::kCoast>(state.parameters, run)
                                   : erodeRun<Rules::kClassic>(state.parameters, run));
  });
  state.activity(y).eroded = highestLane(most);
}

}  // namespace foreshore::physics
