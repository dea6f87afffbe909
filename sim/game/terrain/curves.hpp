// The easing curves that terrain is made of. Polynomials only, so that every build agrees.
#pragma once

#include <algorithm>
#include <cmath>

namespace foreshore::terrain {

constexpr float mix(float from, float to, float share) {
  return from + (to - from) * share;
}

// 0 at `from`, 1 at `to`, and level at both.
constexpr float ease(float from, float to, float value) {
  const float share = std::clamp((value - from) / (to - from), 0.0F, 1.0F);
  return share * share * (3 - 2 * share);
}

// The greater of two heights, with the crease rounded off where they differ by under `fillet`.
inline float softMax(float first, float second, float fillet) {
  const float overlap = std::max(0.0F, fillet - std::abs(first - second));
  return std::max(first, second) + overlap * overlap / (4 * fillet);
}

inline float softMin(float first, float second, float fillet) {
  return -softMax(-first, -second, fillet);
}

}  // namespace foreshore::terrain
