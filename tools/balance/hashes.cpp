// Prints what pins a date: the hash of its start, of a run on it, and of all its waves.
#include <cstdio>
#include <stdexcept>

#include "sim/base/hash.hpp"
#include "sim/game/daily/daily.hpp"
#include "sim/game/game.hpp"
#include "tools/balance/commands.hpp"

namespace foreshore {
namespace {

// Of a run in which every wave is called at once and nothing else is done.
std::string hashAtEnd(Game game) {
  while (game.outcome() == Outcome::kPlaying) {
    game.callWave();
    game.step();
  }
  return game.hash();
}

// Such a run is short, so this pins what only a longer or busier one would meet.
std::string hashOfPlan(const Scenario& day) {
  Hash hash;
  for (const Wave& wave : day.waves) {
    hash.add(wave.threat);
    hash.add(wave.side);
    for (const float figure : {wave.height, wave.warningSeconds, wave.surgeSeconds, wave.ebbSeconds,
                               wave.seaRise, wave.sandTopUp, wave.lavaTopUp}) {
      hash.add(figure);
    }
  }
  for (const Tool tool : day.tools) {
    hash.add(tool);
  }
  hash.add(day.pouchCapacity);
  return hash.text();
}

}  // namespace

bool printHashes(Arguments arguments) {
  if (arguments.empty()) {
    throw std::runtime_error("--hashes needs a date, written YYYY-MM-DD");
  }
  for (const std::string& word : arguments) {
    const Game start(dailyScenario(dateNamed(word)));
    std::printf("%s %s %s %s\n", word.c_str(), start.hash().c_str(), hashAtEnd(start).c_str(),
                hashOfPlan(start.scenario()).c_str());
  }
  return true;
}

}  // namespace foreshore
