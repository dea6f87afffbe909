// A newcomer: does what the guidance shows, late and roughly, and nothing else.
#pragma once

#include <cstdint>

#include "sim/base/random.hpp"
#include "tools/bots/bot.hpp"

namespace foreshore {

// Reads each line, then traces its stroke to and fro for as long as the line is shown.
class GuidedBot : public Bot {
 public:
  explicit GuidedBot(std::uint64_t seed) : random_(seed) {}

  Move nextMove(const Game& game) override;

 private:
  Random random_;
  const GuidanceLine* lineRead_ = nullptr;
  bool backward_ = false;
};

}  // namespace foreshore
