#include "sim/island/island.hpp"
#include "sim/island/stages.hpp"

namespace foreshore {

using namespace physics;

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
