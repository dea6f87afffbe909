// Watch: slump visits only the blocks whose slope is within a margin of its talus. The others
// cannot slide until erosion has used that margin up, or something else has moved or wetted the
// ground. Results are the same to the bit as if every block were visited.
#include "sim/island/slope.hpp"
#include "sim/island/stages.hpp"

namespace foreshore::physics {
namespace {

constexpr float kMargin = 0.05F;

// The rest of the margin is for rounding.
constexpr float kMostDrift = 0.8F * kMargin;

template <Rules kRules>
Columns nearlySteep(State& state, int y, Columns candidates, float talus) {
  Columns found;
  forEachRun(state, y, candidates, [&](Run run) {
#pragma nounroll
    for (; run.more(); run.advance()) {
      const Nine ground = groundAround(run);
      if (anyLane(worstExcess<kRules>(ground, footingOf(ground, splat(talus))) > -kMargin)) {
        found.include(run.column());
      }
    }
  });
  return found;
}

// A block that is awake may be wet or dry by the next step.
Columns survey(State& state, int y, Columns candidates) {
  const Columns awake = state.activity(y).awake;
  const float dry = state.parameters.talusDry;
  const auto among = state.coast() ? nearlySteep<Rules::kCoast> : nearlySteep<Rules::kClassic>;
  return among(state, y, candidates & awake, std::min(dry, state.parameters.talusWet)) |
         among(state, y, candidates.without(awake), dry);
}

}  // namespace

Columns findWatched(State& state, int y) {
  Activity& activity = state.activity(y);
  if (state.isDueForReview(y)) {
    activity.watched = survey(state, y, activity.watched);
  }
  const float beside = std::max(state.activity(y - 1).eroded, state.activity(y + 1).eroded);
  activity.drift += activity.eroded + std::max(activity.eroded, beside);
  if (activity.drift > kMostDrift) {
    activity.watched |= survey(state, y, state.wholeRow.without(activity.watched));
    activity.drift = 0;
  }
  return activity.watched;
}

void watchAllIfRulesChanged(State& state) {
  const std::tuple rules{state.rules, state.parameters.talusDry, state.parameters.talusWet};
  if (state.watchedUnder != rules) {
    state.watchedUnder = rules;
    for (Activity& activity : state.activities) {
      activity.watched = state.wholeRow;
    }
  }
}

}  // namespace foreshore::physics
