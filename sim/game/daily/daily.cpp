#include "sim/game/daily/daily.hpp"

#include <array>

#include "sim/game/daily/calendar.hpp"

namespace foreshore {
namespace {

constexpr int kSize = 96;

// Keeps the days' seeds apart from the free island's, which have 32 bits.
constexpr std::uint64_t kFirstSeed = 1ULL << 32;

// What a kind of island gives the player, and what it sends.
struct Character {
  std::string_view name;
  float sand;   // at the start; each wave then brings a quarter as much
  float lava;   // likewise, a tenth
  float swell;  // scales the waves' heights
  Threat inlandThreat;
};

constexpr std::array<Character, terrain::kKindCount> kCharacters{{
    {"Cove", 120, 80, 1, Threat::kSea},
    {"Atoll", 120, 80, 1, Threat::kSea},
    {"Spit", 160, 50, 1, Threat::kSea},
    {"Twin peaks", 120, 80, 1, Threat::kSea},
    {"River mouth", 120, 80, 1, Threat::kRiver},
    {"Volcano", 80, 160, 1, Threat::kLava},
}};

const Character& characterOn(Date date) {
  return kCharacters[static_cast<int>(kindOn(date))];
}

Wave waveAt(int index, const Character& character, terrain::Sketch& sketch) {
  const auto count = static_cast<float>(index);
  const float bearing = index == 0 ? 0 : sketch.between(-0.5F, 0.5F);
  return {.side = sketch.sideAt(bearing),
          .height = character.swell * (0.6F + 0.06F * count),
          .warningSeconds = 14,
          .seaRise = 0.08F + 0.025F * count,
          .sandTopUp = character.sand / 4,
          .lavaTopUp = character.lava / 10};
}

}  // namespace

Scenario dailyScenario(Date date) {
  const Character& character = characterOn(date);
  terrain::Sketch sketch(kFirstSeed + date.dayNumber());
  terrain::draw(kindOn(date), sketch);

  Scenario scenario = sketch.finish(kSize);
  scenario.tools = {Tool::kSand, Tool::kDig, Tool::kWater, Tool::kLava};
  scenario.sand = character.sand;
  scenario.lava = character.lava;
  for (int index = 0; index < kDailyWaveCount; ++index) {
    scenario.waves.push_back(waveAt(index, character, sketch));
  }
  return scenario;
}

std::string_view islandKindName(Date date) {
  return characterOn(date).name;
}

}  // namespace foreshore
