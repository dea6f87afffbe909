// Everything that an island consists of. The stages work on it; everyone else goes through Island.
#pragma once

#include <cstdint>
#include <vector>

#include "sim/base/grid.hpp"
#include "sim/island/block.hpp"
#include "sim/island/parameters.hpp"
#include "sim/island/sea.hpp"

namespace foreshore::physics {

inline constexpr int kLargestSide = 512;

// What one stage writes down about a block for a stage that follows a row or two behind.
struct Notes {
  // From the water pipes: the classic rules' surface, and the coast rules' flow to the south.
  Lanes surface = splat(kWallHeight);
  Lanes southward{};
  // From the water pipes: the silt in each unit of water.
  Lanes murk{};
  // From erosion: the ground and its sand before any slumps.
  Lanes ground = splat(kWallHeight);
  Lanes sand{};
};

// Most of an island has no lava, so its stages visit only these blocks of a row.
struct LavaRow {
  // Outside this there is neither lava nor lava outflow.
  Stretch molten;
  // Where lava pipes ran in this step.
  Stretch piped;
};

struct State {
  // Notes are read one row to either side, so three rows of them are enough for any island.
  static constexpr int kNoteRows = 3;

  State(int cellsWide, int cellsHigh, Rules initialRules);
  static std::size_t bytesFor(int width, int height);

  Block& blockAt(int x, int y) { return blocks.row(y)[columnOf(x)]; }
  const Block& blockAt(int x, int y) const { return blocks.row(y)[columnOf(x)]; }

  bool hasRow(int y) const { return y >= 0 && y < height; }
  Notes* notesOn(int y) { return notes.row(hasRow(y) ? y % kNoteRows : -1); }
  LavaRow& lavaRow(int y) { return *lavaRows.row(y); }
  bool coast() const { return rules == Rules::kCoast; }

  int width;
  int height;
  int columns;
  Rules rules;
  Parameters parameters;
  Sea sea;
  std::uint64_t steps = 0;

  // Volumes that have left their layer since the start.
  double soaked = 0;
  double boiled = 0;
  double fused = 0;

  BorderedGrid<Block> blocks;
  // As Block::outflow. Apart from the blocks, so that it stays out of the cache where it is idle.
  BorderedGrid<Sides> lavaOutflows;
  BorderedGrid<LavaRow> lavaRows;
  BorderedGrid<Notes> notes;
};

}  // namespace foreshore::physics
