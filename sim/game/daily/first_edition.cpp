#include "sim/game/daily/first_edition.hpp"

#include <algorithm>
#include <array>

#include "sim/game/daily/calendar.hpp"
#include "sim/game/daily/daily.hpp"
#include "sim/game/terrain/kinds.hpp"
#include "sim/game/terrain/view.hpp"

namespace foreshore::first_edition {
namespace {

// Keeps the days' seeds apart from the free island's, which have 32 bits.
constexpr std::uint64_t kFirstSeed = 1ULL << 32;

// What a kind of island gives the player, and what it sends.
struct Character {
  std::string_view name;
  terrain::Kind draw;
  float sand;   // at the start; each wave then brings a share of it
  float lava;   // likewise
  float swell;  // scales the waves' heights
  float tide;   // scales the sea's rise
  Threat inlandThreat;
};

constexpr auto kCharacters = std::to_array<Character>({
    {"Cove", terrain::drawCove, 120, 80, 1.05F, 1.1F, Threat::kSea},
    {"Atoll", terrain::drawAtoll, 120, 80, 1.05F, 1, Threat::kSea},
    {"Spit", terrain::drawSpit, 150, 50, 0.8F, 1, Threat::kSea},
    {"Twin peaks", terrain::drawTwinPeaks, 120, 80, 0.75F, 1, Threat::kSea},
    {"River mouth", terrain::drawRiverMouth, 120, 80, 0.85F, 1, Threat::kRiver},
    {"Volcano", terrain::drawVolcano, 90, 160, 0.8F, 1, Threat::kLava},
    {"Firth", terrain::drawFirth, 120, 80, 1, 1.3F, Threat::kSea},
    {"Three isles", terrain::drawThreeIsles, 120, 80, 1, 1, Threat::kSea},
});

const Character& characterOn(Date date) {
  return kCharacters[kindOn(date, kCharacters.size())];
}

// Waves come from the island's weather side at first, and from anywhere as the day goes on.
Side sideOf(int index, terrain::Sketch& sketch) {
  const float veer = index == 0 ? 0 : (index < 3 ? 0.25F : 0.5F);
  return sketch.sideAt(sketch.between(-veer, veer));
}

Wave waveAt(int index, const Character& character, terrain::Sketch& sketch) {
  const auto before = static_cast<float>(index);
  const float height = std::min(0.44F + 0.14F * before, 0.65F + 0.05F * before);
  const float rise = 0.13F + before * (0.01F + 0.002F * before);
  const Threat threat = index % 4 == 3 ? character.inlandThreat : Threat::kSea;
  return {.threat = threat,
          .side = sideOf(index, sketch),
          .height = character.swell * height * sketch.between(0.92F, 1.08F),
          .warningSeconds = 13,
          .surgeSeconds = threat == Threat::kSea ? 2.5F : 5,  // the sea draws back for as long
          .ebbSeconds = 7,
          .seaRise = character.tide * rise,
          .sandTopUp = character.sand * 0.25F,
          .lavaTopUp = character.lava * 0.125F};
}

}  // namespace

Scenario scenario(Date date) {
  const Character& character = characterOn(date);
  terrain::Sketch sketch(kFirstSeed + date.dayNumber());
  character.draw(sketch);
  terrain::turnToViewer(sketch);

  Scenario day = sketch.finish(terrain::kSketchSize);
  day.endless = true;
  day.pauseCostSeconds = 1;
  day.tools = {Tool::kSand, Tool::kDig, Tool::kWater, Tool::kLava};
  day.sand = character.sand;
  day.lava = character.lava;
  day.graceSeconds = 10;
  for (int index = 0; index < kDailyWaveCount; ++index) {
    day.waves.push_back(waveAt(index, character, sketch));
  }
  return day;
}

std::string_view kindName(Date date) {
  return characterOn(date).name;
}

}  // namespace foreshore::first_edition
