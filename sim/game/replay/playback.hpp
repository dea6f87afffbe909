// Between a game and its replay. A replay is played through the same calls as a hand, so the rules
// hold it to whatever they hold a hand to.
#pragma once

#include <optional>

#include "sim/game/daily/date.hpp"
#include "sim/game/game.hpp"
#include "sim/game/replay/replay.hpp"

namespace foreshore {

// The run so far, unmarked, of a game of this date's sea.
Replay recordOf(const Game& game, Date date);

// The first moment of a replay that decodeReplay() has accepted.
Game startOf(const Replay& replay);

// Does what the log did at the game's present step, and steps.
void stepByLog(Game& game, const InputLog& log);

// The replay's last moment. Nothing if the game, played so, would not have made this very replay.
std::optional<Game> playThrough(const Replay& replay);

}  // namespace foreshore
