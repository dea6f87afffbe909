#pragma once

#include "sim/game/daily/date.hpp"
#include "sim/game/terrain/kinds.hpp"

namespace foreshore {

// Each run of six days has every kind once, in an order of its own, and no kind follows itself.
terrain::Kind kindOn(Date date);

}  // namespace foreshore
