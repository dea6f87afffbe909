// One game on one island. The page, the bots, the verifier and the workbench all play through this.
// A Game is a value: copy it to try something out.
#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include "sim/base/bytes.hpp"
#include "sim/game/point.hpp"
#include "sim/game/scenario.hpp"
#include "sim/island/island.hpp"

namespace foreshore {

constexpr int kStepsPerSecond = 60;
constexpr float kPourRate = 15;     // volume a second, for every tool and radius
constexpr float kHutClearance = 5;  // cells between the brush's centre and a lit hut
constexpr float kUsualRadius = 2.5F;

struct Hand {
  Tool tool = Tool::kNone;  // kNone: lifted
  Point at;
  float radius = kUsualRadius;
};

enum class LossCause : std::uint8_t { kNone, kFlooded, kBurned, kBuried, kUndermined };

struct Hut {
  Point at;
  float floor = 0;
  float danger = 0;  // from 0, safe, to 1, lost
  int wavesSurvived = 0;
  LossCause loss = LossCause::kNone;
  int lossWave = 0;
  Point entry;  // where the water or lava came through

  bool lit() const { return loss == LossCause::kNone; }
};

enum class WavePhase : std::uint8_t { kNone, kWarning, kDrawback, kSurge, kEbb };
enum class Outcome : std::uint8_t { kPlaying, kWon, kLost };

class Game {
 public:
  explicit Game(Scenario scenario);

  // Input takes effect from the next step. The hand stays where it is put until it is moved.
  void moveHand(const Hand& hand);
  void liftHand() { moveHand({}); }
  // Ends the warning now, for a bonus. Does nothing outside a warning.
  void callWave();

  // A sixtieth of a real second.
  void step();

  const Scenario& scenario() const;
  const Island& island() const;
  int stepCount() const;
  Outcome outcome() const;
  std::span<const Hut> huts() const;
  int litHuts() const;
  float seaLevel() const;
  float sand() const;
  float lava() const;

  WavePhase wavePhase() const;
  int waveIndex() const;  // into scenario().waves: the one announced or under way
  float warningSecondsLeft() const;

  // The line to show now, if any.
  const GuidanceLine* guidance() const;

  std::span<const int> litByWave() const;
  int score() const;
  int stars() const;
  std::string hash() const;
};

// What the coming wave would do if it were called now and the hand stayed up.
struct Forecast {
  std::vector<std::uint8_t> flooded;  // 1 for each cell, dry now, that water or lava would reach
  std::vector<Hut> huts;              // as they would be after it
};

// The whole forecast at once: as costly as playing the wave.
Forecast forecast(const Game& game);

}  // namespace foreshore
