#include "tools/bots/player.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "tools/bots/path.hpp"

namespace foreshore {
namespace {

int stepsIn(float seconds) {
  return std::max(1, static_cast<int>(std::lround(seconds * kStepsPerSecond)));
}

float secondsDown(const Stroke& stroke) {
  return std::max(stroke.seconds, pathLength(stroke.path) / kFastestStroke);
}

}  // namespace

void Player::step(Game& game) {
  if (stepsDone_ == reachSteps_ + actionSteps_) {
    game.liftHand();
    begin(bot_->nextMove(game));
  }
  if (stepsDone_ >= reachSteps_) {
    act(game);
  }
  ++stepsDone_;
  game.step();
}

void Player::begin(Move move) {
  move_ = std::move(move);
  stepsDone_ = 0;
  switch (move_.kind) {
    case Move::Kind::kWait:
      reachSteps_ = 0;
      actionSteps_ = stepsIn(move_.waitSeconds);
      break;
    case Move::Kind::kStroke:
      reachSteps_ = stepsIn(secondsToReach(move_.stroke));
      actionSteps_ = stepsIn(secondsDown(move_.stroke));
      break;
    case Move::Kind::kCallWave:
      reachSteps_ = stepsIn(kButtonSeconds);
      actionSteps_ = 1;
      break;
  }
}

void Player::act(Game& game) {
  if (move_.kind == Move::Kind::kCallWave) {
    game.callWave();
  } else if (move_.kind == Move::Kind::kStroke) {
    const Stroke& stroke = move_.stroke;
    const float share = static_cast<float>(stepsDone_ - reachSteps_) / actionSteps_;
    hand_ = {stroke.tool, alongPath(stroke.path, share), stroke.radius};
    game.moveHand(hand_);
  }
}

float Player::secondsToReach(const Stroke& stroke) const {
  const float toolSeconds = stroke.tool == hand_.tool ? 0 : kButtonSeconds;
  return toolSeconds + kAimSeconds + distance(hand_.at, stroke.path.front()) / kTravelSpeed;
}

Game playToEnd(Game game, Bot& bot) {
  Player player(bot);
  while (game.outcome() == Outcome::kPlaying) {
    player.step(game);
  }
  return game;
}

}  // namespace foreshore
