#include "sim/game/daily/calendar.hpp"

#include <array>
#include <utility>

#include "sim/base/random.hpp"

namespace foreshore {
namespace {

using terrain::kKindCount;
using Order = std::array<int, kKindCount>;

Order shuffled(int round) {
  Random random(scramble(static_cast<std::uint64_t>(round)));
  Order order{};
  for (int kind = 0; kind < kKindCount; ++kind) {
    order[kind] = kind;
    std::swap(order[kind], order[random.below(kind + 1)]);
  }
  return order;
}

}  // namespace

terrain::Kind kindOn(Date date) {
  const int round = date.dayNumber() / kKindCount;
  Order order = shuffled(round);
  // This never moves a round's last day, so one round back is as far as any date need look.
  if (order.front() == shuffled(round - 1).back()) {
    std::swap(order[0], order[kKindCount / 2]);
  }
  return static_cast<terrain::Kind>(order[date.dayNumber() % kKindCount]);
}

}  // namespace foreshore
