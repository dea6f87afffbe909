// Honest play: it reads the forecast, walls the narrowest gaps, and gives up the dearest huts.
#pragma once

#include <optional>
#include <vector>

#include "tools/bots/bot.hpp"

namespace foreshore {

// It knows what a player is shown: the ground, the announced wave and its forecast.
class PlannerBot : public Bot {
 public:
  Move nextMove(const Game& game) override;

 private:
  struct Stretch {
    std::vector<Point> path;
    float sand = 0;  // to bring it up to its crest
  };

  void plan(const Game& game);
  std::optional<Stroke> nextStroke(const Game& game);
  std::optional<Stroke> dig(const Game& game, float wanted) const;
  float shortfall(const Game& game, int cell) const;
  float sandWanted(const Game& game) const;
  Stretch weakestStretch(const Game& game) const;
  bool suitsLava(const Game& game, const Stretch& stretch) const;

  int plannedWave_ = -1;
  std::vector<float> crests_;
  std::vector<int> wall_;
  float extraHeight_ = 0;  // built on top of the crests, with time to spare
  Stroke last_{.path = {{48, 48}}};
};

}  // namespace foreshore
