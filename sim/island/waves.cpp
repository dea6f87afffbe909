#include "sim/island/waves.hpp"

namespace foreshore::physics {
namespace {

// In cells a step. Keeps a wave from lasting for ever in water that is barely there.
constexpr float kSlowestPace = 0.05F;

// One pulse as `phase` goes from 0 to 1: a smooth hump, or for the classic rules a flat top.
float pulse(float phase, Rules rules) {
  if (phase <= 0 || phase >= 1) {
    return 0;
  }
  const float arch = 4 * phase * (1 - phase);
  return rules == Rules::kCoast ? arch * arch : 1;
}

float pulseSteps(const Wave& wave) {
  return wave.seconds / kStepSeconds;
}
float pulsesBeforeHump(const Wave& wave) {
  return wave.drawback > 0 ? 1 : 0;
}

// The lift, in the middle of this step, at a place that the wave takes this many steps to reach.
float liftOf(const Wave& wave, float delay, Rules rules) {
  const float phase = (static_cast<float>(wave.stepsDone) + 0.5F - delay) / pulseSteps(wave);
  const float hump = pulse(phase - pulsesBeforeHump(wave), rules);
  return wave.height * (hump - wave.drawback * pulse(phase, rules));
}

bool flanks(Side side, const Wave& wave) {
  return runsEastWest(side) != runsEastWest(wave.side);
}

// Follows a wave along an edge that flanks it, until land stops it, and tells `visit` each cell's
// index and delay in steps. Returns the last delay. The classic rules lift only the shared corner.
template <typename Visit>
float followFlank(const State& state, const Edge& edge, const Wave& wave, Visit visit) {
  const bool forward = wave.side == Side::kNorth || wave.side == Side::kWest;
  float delay = 0;
  for (int covered = 0; covered < edge.length(); ++covered) {
    const int index = forward ? covered : edge.length() - 1 - covered;
    visit(index, delay);
    const float depth = state.sea.level - edge.bed(index);
    if (depth <= 0 || !state.coast()) {
      break;
    }
    delay += 1 / std::max(edge.wavePace(splat(depth))[0], kSlowestPace);
  }
  return delay;
}

float crossingSteps(State& state, const Wave& wave) {
  float longest = 0;
  for (const Side side : kAllSides) {
    if (flanks(side, wave) && state.sea.isOpen(side)) {
      longest = std::max(longest, followFlank(state, Edge(state, side), wave, [](int, float) {}));
    }
  }
  return longest;
}

void addWave(const State& state, const Edge& edge, const Wave& wave, std::span<float> levels) {
  if (edge.side() == wave.side) {
    // An edge that lets waves out passes half of a lift on.
    const float lift = liftOf(wave, 0, state.rules) * (state.coast() ? 2.0F : 1.0F);
    for (float& level : levels) {
      level += lift;
    }
  } else if (flanks(edge.side(), wave)) {
    // The sea outside rises with the passing wave, which would otherwise drain away sideways.
    followFlank(state, edge, wave,
                [&](int index, float delay) { levels[index] += liftOf(wave, delay, state.rules); });
  }
}

}  // namespace

void startWave(State& state, Wave wave) {
  const float steps = (pulsesBeforeHump(wave) + 1) * pulseSteps(wave) + crossingSteps(state, wave);
  const float toNearest = steps + 0.5F;
  wave.stepsLeft = static_cast<std::int32_t>(toNearest);
  const auto endsSooner = [](const Wave& first, const Wave& second) {
    return first.stepsLeft < second.stepsLeft;
  };
  *std::min_element(state.sea.waves.begin(), state.sea.waves.end(), endsSooner) = wave;
}

void addWaves(const State& state, const Edge& edge, std::span<float> levels) {
  for (const Wave& wave : state.sea.waves) {
    if (wave.running()) {
      addWave(state, edge, wave, levels);
    }
  }
}

void advanceWaves(Sea& sea) {
  for (Wave& wave : sea.waves) {
    if (wave.running()) {
      ++wave.stepsDone;
      --wave.stepsLeft;
    }
  }
}

}  // namespace foreshore::physics
