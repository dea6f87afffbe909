#include "sim/base/random.hpp"

#include <gtest/gtest.h>

#include <array>

namespace foreshore {
namespace {

// Every date's island comes from this sequence, so it must never change.
TEST(Random, GivesTheTopHalvesOfSplitMix64) {
  Random random(0);
  EXPECT_EQ(random.next(), 0xE220A839U);
  EXPECT_EQ(random.next(), 0x6E789E6AU);
  EXPECT_EQ(random.next(), 0x06C45D18U);
}

TEST(Random, DrawsEvenlyWithinItsBounds) {
  Random random(1);
  std::array<int, 3> wholes{};
  std::array<int, 3> fractions{};
  for (int draw = 0; draw < 30000; ++draw) {
    ++wholes.at(random.below(3));
    ++fractions.at(static_cast<int>(random.between(5, 8)) - 5);
  }
  for (int third = 0; third < 3; ++third) {
    EXPECT_NEAR(wholes[third], 10000, 300);
    EXPECT_NEAR(fractions[third], 10000, 300);
  }
}

}  // namespace
}  // namespace foreshore
