// The frame round a code's body: a mark, the format, the length and two checksums. It is the same
// in every format, so that any version of the game can tell a newer code from a cut or damaged one.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "sim/game/replay/range_coder.hpp"
#include "sim/game/replay/replay.hpp"

namespace foreshore::replay {

// In characters: a code's body, and the text that a code is looked for in.
inline constexpr std::size_t kLongestBody = 200'000;
inline constexpr std::size_t kLongestText = 1'000'000;

struct Frame {
  int format = 0;
  Digits body;
};

struct FoundFrame {
  ReplayFault fault = ReplayFault::kNone;
  Frame frame;
};

std::string spell(const Frame& frame);

// The first sound code in the text, or else what is wrong with the first that there is.
FoundFrame findFrame(std::string_view text);

}  // namespace foreshore::replay
