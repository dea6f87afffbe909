#include "sim/game/daily/daily.hpp"

#include <array>

#include "sim/game/daily/first_edition.hpp"

namespace foreshore {
namespace {

struct Edition {
  int firstDay;  // a day number
  Scenario (*scenario)(Date);
  std::string_view (*kindName)(Date);
};

// By version of the rules, from 1. New rules are a new row, whose first day is still to come.
constexpr auto kEditions = std::to_array<Edition>({
    {0, first_edition::scenario, first_edition::kindName},
});
static_assert(kEditions.size() == kNewestDailyRules);

const Edition& editionOn(Date date) {
  return kEditions[dailyRulesVersion(date) - 1];
}

}  // namespace

int dailyRulesVersion(Date date) {
  int version = kNewestDailyRules;
  while (kEditions[version - 1].firstDay > date.dayNumber()) {
    --version;
  }
  return version;
}

Scenario dailyScenario(Date date) {
  return editionOn(date).scenario(date);
}

std::optional<Scenario> dailyScenario(Date date, int rulesVersion) {
  if (rulesVersion < 1 || rulesVersion > kNewestDailyRules) {
    return std::nullopt;
  }
  return kEditions[rulesVersion - 1].scenario(date);
}

std::string_view islandKindName(Date date) {
  return editionOn(date).kindName(date);
}

}  // namespace foreshore
