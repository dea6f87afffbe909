// The one check against the real world: a solitary wave running up a cone in a laboratory basin.
//
// Measured by Briggs, Synolakis, Harkins and Green (1995), "Laboratory experiments of tsunami runup
// on a circular island", Pure and Applied Geophysics 144, 569-593. The figures are those of files
// RUN2A, RUN2B and RUN2C in benchmark problem 6 of the US National Tsunami Hazard Mitigation
// Program.
#include "tests/sim/island/measures.hpp"

namespace foreshore::scenes {
namespace {

// Centimetres above still water, at every 45 degrees. 270 faces the wave, and 90 is the lee.
using RunUps = std::array<double, 8>;
constexpr int kLee = 2;

constexpr RunUps kLowWave{2.17, 1.37, 2.25, 1.49, 2.13, 2.51, 3.20, 3.03};
constexpr RunUps kMiddleWave{5.18, 4.04, 8.61, 4.11, 5.49, 6.55, 7.35, 6.78};
constexpr RunUps kHighWave{10.40, 3.92, 10.90, 3.81, 10.10, 15.77, 17.49, 15.77};

// The water's surface at the first wet cell on the way down from the summit.
double waterlineAt(const Island& island, double degrees) {
  constexpr double kCentimetresPerCell = 10;
  for (double reach = 0;; reach += 0.5) {
    const auto [x, y] = cellAlong(kConeCentre, degrees, reach);
    if (island.water(x, y) > 0.01F) {
      return (island.surface(x, y) - kConeWaterDepth) * kCentimetresPerCell;
    }
  }
}

RunUps runUpsOf(Rules rules, float waveHeight) {
  Island island = conicalIsland(rules, waveHeight);
  RunUps highest{};
  for (int step = 0; step < 640; ++step) {
    island.step();
    for (std::size_t ray = 0; ray < highest.size(); ++ray) {
      highest[ray] = std::max(highest[ray], waterlineAt(island, 45.0 * ray));
    }
  }
  return highest;
}

double errorOf(const RunUps& found, const RunUps& measured) {
  double difference = 0;
  double total = 0;
  for (std::size_t ray = 0; ray < found.size(); ++ray) {
    difference += std::abs(noted("at" + std::to_string(45 * ray), found[ray]) - measured[ray]);
    total += measured[ray];
  }
  return noted("error", difference / total);
}

TEST(ConicalIsland, TheMiddleWaveIsWithinAFifthAndPeaksInTheLee) {
  const RunUps found = runUpsOf(kCoast, 0.096F);
  EXPECT_LT(errorOf(found, kMiddleWave), 0.2);
  EXPECT_GT(found[kLee], found[kLee - 1]);
  EXPECT_GT(found[kLee], found[kLee + 1]);
}

TEST(ConicalIsland, TheLowWaveIsWithinAQuarter) {
  EXPECT_LT(errorOf(runUpsOf(kCoast, 0.045F), kLowWave), 0.25);
}

TEST(ConicalIsland, TheHighWaveIsWithinThreeTenths) {
  EXPECT_LT(errorOf(runUpsOf(kCoast, 0.181F), kHighWave), 0.3);
}

TEST(ConicalIsland, TheClassicWaveBarelyArrives) {
  EXPECT_GT(errorOf(runUpsOf(kClassic, 0.096F), kMiddleWave), 0.9);
}

}  // namespace
}  // namespace foreshore::scenes
