#pragma once

#include "sim/game/daily/date.hpp"

namespace foreshore {

// Which of this many kinds, three or more, a date has. The days come in rounds that have every kind
// once, each in an order of its own, and no kind follows itself.
int kindOn(Date date, int kindCount);

}  // namespace foreshore
