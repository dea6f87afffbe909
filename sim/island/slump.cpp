// Slump: sand slides off slopes steeper than its talus, to four neighbours or, on a coast, eight.
// Slides are worked out from the notes, which do not change, so the order of visits gives no bias.
#include "sim/island/pipes.hpp"
#include "sim/island/stages.hpp"

namespace foreshore::physics {
namespace {

constexpr float kDiagonal = 1.41421356F;

// A slope nears its talus for ever. This near, it rests, and its block is passed over.
constexpr float kLeastExcess = 1e-4F;

// One value for the cells to the west of, level with and to the east of a block's cells, in a row.
struct Three {
  Lanes west, middle, east;

  Lanes sum() const { return (west + east) + middle; }
};

Three groundAround(const Notes* notes) {
  return {lanesBefore(notes[-1].ground, notes->ground), notes->ground,
          lanesAfter(notes->ground, notes[1].ground)};
}

// The ground of the nine cells round each of a block's, or the sand that slides to them.
struct Nine {
  Three north, level, south;
};

// Neighbours lower than these get sand: those across a side, and those across a corner.
struct Footing {
  Lanes side, corner;
};

template <Rules kRules>
Mask isSteep(const Nine& ground, const Footing& footing) {
  const Lanes lowestSide =
      min(min(ground.north.middle, ground.south.middle), min(ground.level.west, ground.level.east));
  Lanes excess = footing.side - lowestSide;
  if constexpr (kRules == Rules::kCoast) {
    const Lanes lowestCorner =
        min(min(ground.north.west, ground.north.east), min(ground.south.west, ground.south.east));
    excess = max(excess, footing.corner - lowestCorner);
  }
  return excess > kLeastExcess;
}

template <Rules kRules>
Nine excessOver(const Nine& ground, const Footing& footing) {
  const auto side = [&](Lanes height) { return positivePart(footing.side - height); };
  const auto corner = [&](Lanes height) {
    return kRules == Rules::kCoast ? positivePart(footing.corner - height) : Lanes{};
  };
  return {{corner(ground.north.west), side(ground.north.middle), corner(ground.north.east)},
          {side(ground.level.west), Lanes{}, side(ground.level.east)},
          {corner(ground.south.west), side(ground.south.middle), corner(ground.south.east)}};
}

// Adds a share of each excess to the sand of the cell it points at. The outer two spill into the
// blocks on either side.
void spread(Block* block, const Three& excess, Lanes share) {
  const Lanes westward = excess.west * share;
  const Lanes eastward = excess.east * share;
  block[-1].sand += lanesAfter(Lanes{}, westward);
  block->sand +=
      Three{lanesAfter(westward, Lanes{}), excess.middle * share, lanesBefore(Lanes{}, eastward)}
          .sum();
  block[1].sand += lanesBefore(eastward, Lanes{});
}

template <Rules kRules>
void spreadAcross(Block* block, const Three& excess, Lanes share) {
  if constexpr (kRules == Rules::kCoast) {
    spread(block, excess, share);
  } else {
    block->sand += excess.middle * share;
  }
}

template <Rules kRules>
void slumpRow(State& state, int y) {
  const Parameters parameters = state.parameters;
  Block* north = state.blocks.row(y - 1);
  Block* row = state.blocks.row(y);
  Block* south = state.blocks.row(y + 1);
  const Notes* northNotes = state.notesOn(y - 1);
  const Notes* notes = state.notesOn(y);
  const Notes* southNotes = state.notesOn(y + 1);

  for (int column = 0, end = state.columns; column < end; ++column) {
    Block& block = row[column];
    const Nine ground{groundAround(northNotes + column), groundAround(notes + column),
                      groundAround(southNotes + column)};
    const Lanes talus =
        block.water > parameters.wetDepth ? splat(parameters.talusWet) : splat(parameters.talusDry);
    const Footing footing{ground.level.middle - talus, ground.level.middle - talus * kDiagonal};
    const Lanes sand = notes[column].sand;
    const Mask sliding = isSteep<kRules>(ground, footing) & (sand > kTiny);
    if (!anyLane(sliding)) {
      continue;
    }

    const Nine excess = excessOver<kRules>(ground, footing);
    const Lanes fullShare = where(sliding, splat(parameters.slumpShare));
    const Lanes wanted =
        ((excess.north.sum() + excess.south.sum()) + excess.level.sum()) * fullShare;
    const Lanes share = fullShare * shareAvailable(wanted, sand);
    const Lanes leaving = min(wanted, sand);
    block.packed = min(block.packed, sand - leaving);
    block.sand -= leaving;
    spreadAcross<kRules>(north + column, excess.north, share);
    spread(row + column, excess.level, share);
    spreadAcross<kRules>(south + column, excess.south, share);
  }
}

}  // namespace

void slump(State& state, int y) {
  if (state.coast()) {
    slumpRow<Rules::kCoast>(state, y);
  } else {
    slumpRow<Rules::kClassic>(state, y);
  }
}

}  // namespace foreshore::physics
