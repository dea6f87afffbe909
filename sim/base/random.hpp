// The core's only source of chance. The standard library's distributions differ between platforms.
// The mixer is the finaliser of SplitMix64 (Steele, Lea and Flood, 2014).
#pragma once

#include <cstdint>

namespace foreshore {

// Scrambles a number so that neighbouring inputs give unrelated outputs.
constexpr std::uint64_t scramble(std::uint64_t value) {
  value = (value ^ (value >> 30)) * 0xBF58476D1CE4E5B9ULL;
  value = (value ^ (value >> 27)) * 0x94D049BB133111EBULL;
  return value ^ (value >> 31);
}

// Draw at most once in an expression: C++ leaves the order of operands and arguments open.
class Random {
 public:
  explicit constexpr Random(std::uint64_t seed) : state_(seed) {}

  constexpr std::uint32_t next() {
    state_ += 0x9E3779B97F4A7C15ULL;
    return static_cast<std::uint32_t>(scramble(state_) >> 32);
  }

  // From 0 up to, but without, `count`.
  constexpr int below(int count) {
    return static_cast<int>((std::uint64_t{next()} * static_cast<std::uint64_t>(count)) >> 32);
  }

  // From 0 up to, but without, 1.
  constexpr float fraction() { return static_cast<float>(next() >> 8) * 0x1p-24F; }

  constexpr float between(float low, float high) { return low + (high - low) * fraction(); }

 private:
  std::uint64_t state_;
};

}  // namespace foreshore
