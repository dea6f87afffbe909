// The strategy that must not be enough: heap sand round each hut, and read nothing of the island.
#pragma once

#include <cstddef>

#include "tools/bots/bot.hpp"

namespace foreshore {

// Shares its pouch among the lit huts, in rings as tight as the rules allow, and does so again
// whenever it is given more. It keeps back what the third star asks for.
class RingBot : public Bot {
 public:
  Move nextMove(const Game& game) override;

 private:
  std::size_t nextHut_ = 0;
};

// One turn round a hut, just outside its clearance.
Stroke ringRound(Point hut, Tool tool, float volume);

}  // namespace foreshore
