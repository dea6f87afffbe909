// Who plays each level, and what each of them must come away with.
#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <string_view>

#include "sim/game/game.hpp"
#include "tools/bots/bot.hpp"
#include "tools/bots/level_files.hpp"

namespace foreshore {

enum class LevelBar : std::uint8_t {
  kNone,
  kLosesEveryHut,
  kMissesThirdStar,  // binds once the first levels have taught the tools
  kPasses,           // saves a hut; on the first level, all of them
  kSavesEveryHut,
  kEarnsThreeStars,
};

struct Contender {
  std::string_view name;
  std::unique_ptr<Bot> (*make)(const Script& solution, int seed);
  LevelBar bar;
  int seeds = 1;  // how many games the table plays, for a bot whose hand varies with the seed
};

std::span<const Contender> levelContenders();

// Throws for a name that no contender has.
const Contender& contenderNamed(std::string_view name);

class LevelTrial {
 public:
  // Reads the level of this number, from 1, and its solution. Throws on a fault in either.
  explicit LevelTrial(int number);

  int number() const { return number_; }
  const Level& level() const { return file_.level; }
  const Game& start() const { return start_; }

  std::unique_ptr<Bot> bot(const Contender& contender, int seed = 0) const;
  Game play(const Contender& contender, int seed = 0) const;
  bool meets(LevelBar bar, const Game& end) const;

 private:
  int number_;
  LevelFile file_;
  Script solution_;
  Game start_;
};

}  // namespace foreshore
