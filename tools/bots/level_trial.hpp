// Who plays each level, and what each of them must come away with.
#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <string_view>

#include "sim/game/game.hpp"
#include "tools/bots/bot.hpp"
#include "tools/bots/level_files.hpp"

namespace foreshore {

enum class Contender : std::uint8_t { kIdle, kRing, kPlanner, kGuided, kSolution, kJittered };

inline constexpr std::array<std::string_view, 6> kContenderNames = {
    "idle", "ring", "planner", "guided", "solution", "jittered"};

class LevelTrial {
 public:
  // Reads the level of this number, from 1, and its solution. Throws on a fault in either.
  explicit LevelTrial(int number);

  const Level& level() const { return file_.level; }
  const Game& start() const { return start_; }

  // The seed varies the guided and the jittered hand, and no other.
  std::unique_ptr<Bot> bot(Contender contender, int seed = 0) const;
  Game play(Contender contender, int seed = 0) const;

  bool meetsBar(Contender contender, const Game& end) const;

 private:
  int number_;
  LevelFile file_;
  Script solution_;
  Game start_;
};

}  // namespace foreshore
