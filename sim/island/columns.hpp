// A set of the blocks in one row, by which a stage visits only those that can have work for it.
#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>

namespace foreshore::physics {

class Columns {
 public:
  static constexpr int kCapacity = 128;

  Columns() = default;

  // Columns 0 to count - 1.
  static Columns firstOf(int count) {
    return {lowBits(std::min(count, kWordBits)), lowBits(std::max(count - kWordBits, 0))};
  }

  bool empty() const { return (low_ | high_) == 0; }

  void include(int column) {
    (column < kWordBits ? low_ : high_) |= std::uint64_t{1} << (column % kWordBits);
  }

  Columns operator|(Columns other) const { return {low_ | other.low_, high_ | other.high_}; }
  Columns operator&(Columns other) const { return {low_ & other.low_, high_ & other.high_}; }
  Columns without(Columns other) const { return {low_ & ~other.low_, high_ & ~other.high_}; }
  void operator|=(Columns other) { *this = *this | other; }

  // With the neighbour on either side of each member.
  Columns widened() const {
    constexpr int kLast = kWordBits - 1;
    return *this | Columns{low_ << 1, (high_ << 1) | (low_ >> kLast)} |
           Columns{(low_ >> 1) | (high_ << kLast), high_ >> 1};
  }

  // Calls visit(first, count) for each run of adjacent members, from west to east.
  template <typename Visit>
  void forEachRun(Visit visit) const {
    for (Columns rest = *this; !rest.empty();) {
      const int first = rest.lowest();
      const Columns after = rest.withLowestRunCarried();
      visit(first, after.lowest() - first);
      rest = rest & after;
    }
  }

  template <typename Visit>
  void forEach(Visit visit) const {
    forEachRun([&](int first, int count) {
#pragma nounroll  // It would gain no speed, and cost download.
      for (int column = first; column < first + count; ++column) {
        visit(column);
      }
    });
  }

  template <typename Test>
  Columns filtered(Test passes) const {
    Columns kept;
    forEach([&](int column) {
      if (passes(column)) {
        kept.include(column);
      }
    });
    return kept;
  }

 private:
  static constexpr int kWordBits = 64;

  Columns(std::uint64_t low, std::uint64_t high) : low_(low), high_(high) {}

  static std::uint64_t lowBits(int count) {
    return count == kWordBits ? ~std::uint64_t{0} : (std::uint64_t{1} << count) - 1;
  }

  // kCapacity for an empty set.
  int lowest() const {
    return low_ != 0 ? std::countr_zero(low_) : kWordBits + std::countr_zero(high_);
  }

  // Adding a run's lowest bit clears the run, and sets the bit just past it.
  Columns withLowestRunCarried() const {
    if (low_ == 0) {
      return {0, high_ + (high_ & -high_)};
    }
    const std::uint64_t low = low_ + (low_ & -low_);
    return {low, high_ + (low == 0 ? 1 : 0)};
  }

  std::uint64_t low_ = 0;
  std::uint64_t high_ = 0;
};

}  // namespace foreshore::physics
