// The daily sea: a date gives an island, five huts and the waves. See docs/daily.md.
#pragma once

#include <string_view>

#include "sim/game/daily/date.hpp"
#include "sim/game/scenario.hpp"

namespace foreshore {

// By the last of these the sea stands over anything that a hand can build.
constexpr int kDailyWaveCount = 24;

// The version of the rules that a date is played under. It never changes once the date has begun.
int dailyRulesVersion(Date date);

Scenario dailyScenario(Date date);

// "Cove", "Twin peaks" and so on.
std::string_view islandKindName(Date date);

}  // namespace foreshore
