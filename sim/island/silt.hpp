// Silt rides: it goes through each pipe in the same proportion as the water does.
#pragma once

#include "sim/island/state.hpp"

namespace foreshore::physics {

// The silt that the inflows bring. `notes` is this block's, within its row.
inline Lanes siltArriving(const Sides& inflow, const Notes* notes, const Notes& north,
                          const Notes& south) {
  return Sides{inflow.north * north.murk, inflow.south * south.murk,
               inflow.east * lanesAfter(notes->murk, notes[1].murk),
               inflow.west * lanesBefore(notes[-1].murk, notes->murk)}
      .sum();
}

}  // namespace foreshore::physics
