#include "sim/island/state.hpp"

namespace foreshore::physics {

State::State(int cellsWide, int cellsHigh, Rules initialRules)
    : width(cellsWide),
      height(cellsHigh),
      columns(columnsFor(width)),
      rules(initialRules),
      parameters(defaultParameters(rules)),
      blocks(columns, height, Block{.rock = splat(kWallHeight)}),
      lavaOutflows(columns, height, Sides{}),
      lavaRows(1, height, LavaRow{}),
      notes(columns, kNoteRows, Notes{}) {
  // Spare lanes at the end of a row stay wall.
  for (int y = 0; y < height; ++y) {
    for (int x = 0; x < width; ++x) {
      blockAt(x, y).rock[laneOf(x)] = 0;
    }
  }
}

std::size_t State::bytesFor(int width, int height) {
  const int columns = columnsFor(width);
  return sizeof(State) + BorderedGrid<Block>::bytesFor(columns, height) +
         BorderedGrid<Sides>::bytesFor(columns, height) +
         BorderedGrid<LavaRow>::bytesFor(1, height) +
         BorderedGrid<Notes>::bytesFor(columns, kNoteRows);
}

}  // namespace foreshore::physics
