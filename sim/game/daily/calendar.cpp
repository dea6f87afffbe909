#include "sim/game/daily/calendar.hpp"

#include <utility>
#include <vector>

#include "sim/base/random.hpp"

namespace foreshore {
namespace {

std::vector<int> shuffled(int round, int kindCount) {
  Random random(scramble(static_cast<std::uint64_t>(round)));
  std::vector<int> order(kindCount);
  for (int kind = 0; kind < kindCount; ++kind) {
    order[kind] = kind;
    std::swap(order[kind], order[random.below(kind + 1)]);
  }
  return order;
}

}  // namespace

int kindOn(Date date, int kindCount) {
  const int round = date.dayNumber() / kindCount;
  std::vector<int> order = shuffled(round, kindCount);
  // This never moves a round's last day, so one round back is as far as any date need look.
  if (order.front() == shuffled(round - 1, kindCount).back()) {
    std::swap(order[0], order[kindCount / 2]);
  }
  return order[date.dayNumber() % kindCount];
}

}  // namespace foreshore
