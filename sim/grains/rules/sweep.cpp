#include "sim/grains/rules/sweep.hpp"

#include <algorithm>

#include "sim/grains/rules/heat.hpp"
#include "sim/grains/rules/movement.hpp"
#include "sim/grains/rules/reactions.hpp"

namespace foreshore::grains {
namespace {

Turn move(Field& field, Place place, const Traits& traits) {
  if (traits.phase == Phase::kFixed) {
    return Turn::kIdle;
  }
  if (traits.phase != Phase::kGas) {
    return sink(field, place, traits);
  }
  // A flame clings to fuel until the fuel catches.
  return traits.hot && touchesUnlitFuel(field, place) ? Turn::kAwake : rise(field, place, traits);
}

Turn takeTurn(Field& field, Place place, int& bustle) {
  const Cell cell = field[place];
  const Traits& traits = traitsOf(cell.material);
  Turn turn = mightReact(cell) ? react(field, place) : Turn::kIdle;
  if (turn != Turn::kSpent) {
    turn = std::max(turn, move(field, place, traits));
  }
  bustle += static_cast<int>(turn == Turn::kSpent && traits.phase != Phase::kGas);
  return turn;
}

// Whether any cell of the chunk was other than idle.
bool sweepChunk(Field& field, int chunk, int y, int& bustle) {
  const int left = chunk * kChunkWidth;
  const int length = std::min(kChunkWidth, field.width() - left);
  const int direction = field.direction();
  Place place = field.placeOf(direction > 0 ? left : left + length - 1, y);
  bool stirred = false;
  for (int done = 0; done < length; ++done, place += direction) {
    if (field[place].material != kEmpty && !field[place].moved) {
      stirred |= takeTurn(field, place, bustle) != Turn::kIdle;
    }
  }
  return stirred;
}

void sweepRow(Field& field, int y, int& bustle) {
  const int chunkCount = (field.width() + kChunkWidth - 1) / kChunkWidth;
  const Chunks awake = field.wakefulness().now(y);
  Chunks stirred = 0;
  for (int done = 0; done < chunkCount; ++done) {
    const int chunk = field.direction() > 0 ? done : chunkCount - 1 - done;
    const Chunks bit = Chunks{1} << chunk;
    const bool due = ((awake | stirred << 1 | stirred >> 1) & bit) != 0;
    if (due && sweepChunk(field, chunk, y, bustle)) {
      stirred |= bit;
    }
  }
  if (stirred != 0) {
    field.wakefulness().wakeAround(stirred, y);
  }
}

}  // namespace

int sweep(Field& field) {
  int bustle = 0;
  for (int y = field.height() - 1; y >= 0; --y) {
    if (field.wakefulness().now(y) != 0) {
      sweepRow(field, y, bustle);
    }
  }
  return bustle;
}

}  // namespace foreshore::grains
