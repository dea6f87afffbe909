// The bots that play the daily sea, and the bars that a span of days must meet.
#pragma once

#include <memory>
#include <span>
#include <string_view>
#include <vector>

#include "sim/game/daily/date.hpp"
#include "tools/bots/bot.hpp"

namespace foreshore {

struct DailyContender {
  std::string_view name;
  std::unique_ptr<Bot> (*make)();
};

// The first three, in this order; the rest are the tricks.
constexpr int kIdleColumn = 0;
constexpr int kRingColumn = 1;
constexpr int kPlannerColumn = 2;
constexpr int kFirstTrickColumn = 3;

std::span<const DailyContender> dailyContenders();

// Throws for a name that no contender has.
const DailyContender& dailyContenderNamed(std::string_view name);

struct DailyRun {
  int score = 0;
  int seconds = 0;
  bool ended = true;  // the sea took the last hut before it ran out of waves
};

DailyRun playDay(Date date, const DailyContender& contender);

// One day's runs, by column: three, or one for every contender.
using DayRuns = std::vector<DailyRun>;

struct Bar {
  std::string_view what;
  double figure;
  std::string_view goal;
  bool met;
  bool binding;  // a short span is too noisy to hold to most bars
};

std::vector<Bar> barsFor(std::span<const DayRuns> days);

// Whether every binding bar is met.
bool passes(std::span<const Bar> bars);

}  // namespace foreshore
