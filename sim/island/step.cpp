#include "sim/island/island.hpp"
#include "sim/island/stages.hpp"

namespace foreshore {

using namespace physics;

namespace {

// More blocks than this do not stay in a processor's nearer caches from one step to the next.
constexpr int kMostCachedBlocks = 10'000;

// Reads a byte of each cache line, in order, so that the row arrives in one burst. The stages would
// wait for it a line at a time, and wasm has no prefetch instruction.
void fetchRow(State& state, int y) {
  if (state.columns * state.height <= kMostCachedBlocks) {
    return;
  }
#pragma nounroll
  for (const Block& block : std::span(state.blocks.row(y), state.columns)) {
    const auto* bytes = reinterpret_cast<const volatile char*>(&block);
    for (std::size_t line = 0; line < sizeof(Block); line += alignof(Block)) {
      static_cast<void>(bytes[line]);
    }
  }
}

}  // namespace

// One sweep from north to south runs every stage, so that a row is fetched once a step. A stage
// that reads the rows on either side trails the stage before it by a row, and so sees just what it
// would if that stage had finished the whole grid.
void Island::stepThrough(Stage last) {
  const auto run = [this, last](Stage stage, void (*work)(State&, int), int y) {
    if (stage <= last && state_.hasRow(y)) {
      work(state_, y);
    }
  };
  watchAllIfRulesChanged(state_);
  for (int front = 0; front < height() + 5; ++front) {
    run(Stage::kPipes, fetchRow, front);
    run(Stage::kLava, pipeLava, front);
    run(Stage::kLava, settleLava, front - 1);
    run(Stage::kPipes, pipeWater, front - 2);
    run(Stage::kSettle, settleWater, front - 3);
    run(Stage::kErosion, erode, front - 3);
    run(Stage::kSlump, gatherSlides, front - 4);
    run(Stage::kSlump, landSlides, front - 5);
    run(Stage::kHeat, heat, front - 5);
    run(Stage::kSoak, soak, front - 5);
  }
  if (last == Stage::kSea) {
    meetSea(state_);
  }
}

void Island::step(int count) {
  for (int done = 0; done < count; ++done) {
    if (state_.steps == 0) {
      saturateWetSand(state_);
    }
    stepThrough(Stage::kSea);
    ++state_.steps;
  }
}

}  // namespace foreshore
