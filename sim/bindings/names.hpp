// What JavaScript calls the core's enums, each in its enum's order, as in web/protocol/game.ts.
// An empty name stands for null.
#pragma once

#include <array>
#include <string_view>

namespace foreshore::bindings {

template <typename... Names>
constexpr auto names(Names... each) {
  return std::array{std::string_view(each)...};
}

inline constexpr auto kRulesNames = names("coast", "classic");
inline constexpr auto kSideNames = names("north", "south", "east", "west");
inline constexpr auto kToolNames =
    names("", "sand", "dig", "water", "lava", "rock", "spring", "vent", "plug");
inline constexpr auto kCauseNames = names("", "flooded", "burned", "buried", "undermined");
inline constexpr auto kThreatNames = names("sea", "river", "lava");
inline constexpr auto kPhaseNames = names("", "warning", "drawback", "surge", "ebb");
inline constexpr auto kSourceNames = names("spring", "vent");
inline constexpr auto kOutcomeNames = names("playing", "won", "lost");
inline constexpr auto kFreshnessNames = names("none", "fresh", "stale");
inline constexpr auto kHindranceNames =
    names("", "nearHut", "noSand", "noLava", "pouchFull", "nothingToDig");
inline constexpr auto kFaultNames =
    names("", "notAReplay", "cut", "damaged", "newer", "tooLong", "badDate");

}  // namespace foreshore::bindings
