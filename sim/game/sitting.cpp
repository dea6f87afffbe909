#include "sim/game/sitting.hpp"

#include <utility>

namespace foreshore {

Sitting::Sitting(Scenario scenario, Retries retries)
    : game_(std::move(scenario)), retries_(retries) {
  keepCheckpoint();
}

Sitting::Sitting(Replay replay) : viewer_(std::move(replay)), game_(viewer_->start()) {}

void Sitting::step() {
  if (!viewer_) {
    game_.step();
  } else if (!viewer_->seeking()) {
    viewer_->step(game_);
  }
  forecast_.follow(game_);
  keepCheckpoint();
}

bool Sitting::useSpareTime(int steps) {
  if (viewer_ && viewer_->seeking()) {
    if (std::optional<Game> arrived = viewer_->pursue(steps)) {
      game_ = std::move(*arrived);
      noteJump();
    }
    return true;
  }
  return forecastShown_ && forecast_.work(game_, steps);
}

void Sitting::showForecast(bool shown) {
  forecastShown_ = shown && !game_.sandbox();
  if (!shown) {
    forecast_.clear();
  }
}

void Sitting::retryWave() {
  if (checkpoint_) {
    game_ = *checkpoint_;
    game_.liftHand();
    noteJump();
  }
}

bool Sitting::restore(ByteView bytes) {
  if (viewer_ || !game_.restore(bytes)) {
    return false;
  }
  game_.liftHand();
  checkpoint_.reset();
  keepCheckpoint();
  noteJump();
  return true;
}

std::optional<int> Sitting::replaySteps() const {
  return viewer_ ? std::optional(viewer_->length()) : std::nullopt;
}

void Sitting::seek(int step) {
  if (viewer_) {
    viewer_->seek(step);
  }
}

void Sitting::keepCheckpoint() {
  const bool kept = checkpoint_ && checkpoint_->waveIndex() == game_.waveIndex();
  if (retries_ == Retries::kAllowed && game_.wavePhase() == WavePhase::kWarning && !kept) {
    checkpoint_ = game_;
  }
}

void Sitting::noteJump() {
  ++jumps_;
  forecast_.clear();
}

}  // namespace foreshore
