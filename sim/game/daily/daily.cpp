#include "sim/game/daily/daily.hpp"

#include <array>

#include "sim/game/daily/first_edition.hpp"

namespace foreshore {
namespace {

struct Edition {
  int rulesVersion;
  int firstDay;  // a day number
  Scenario (*scenario)(Date);
  std::string_view (*kindName)(Date);
};

// New rules are a new row, whose first day is still to come. Earlier dates keep their row.
constexpr auto kEditions = std::to_array<Edition>({
    {1, 0, first_edition::scenario, first_edition::kindName},
});

const Edition& editionOn(Date date) {
  const Edition* edition = &kEditions.back();
  while (edition->firstDay > date.dayNumber()) {
    --edition;
  }
  return *edition;
}

}  // namespace

int dailyRulesVersion(Date date) {
  return editionOn(date).rulesVersion;
}

Scenario dailyScenario(Date date) {
  return editionOn(date).scenario(date);
}

std::string_view islandKindName(Date date) {
  return editionOn(date).kindName(date);
}

}  // namespace foreshore
