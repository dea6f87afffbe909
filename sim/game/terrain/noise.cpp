#include "sim/game/terrain/noise.hpp"

#include <cmath>

#include "sim/base/random.hpp"
#include "sim/game/terrain/curves.hpp"

namespace foreshore::terrain {
namespace {

// Moves every point that is sampled to positive coordinates, where truncation rounds down.
constexpr float kLatticeShift = 256.37F;

float fade(float share) {
  return share * share * share * (share * (share * 6 - 15) + 10);
}

float gradientComponent(std::uint64_t bits) {
  return static_cast<float>(bits & 0xFF) / 127.5F - 1;
}

// The height, at an offset from a lattice point, of the tilted plane through that point.
float plane(std::uint64_t seed, int column, int row, float east, float south) {
  const std::uint64_t point = (static_cast<std::uint64_t>(row) << 32) + column;
  const std::uint64_t bits = scramble(seed + point);
  return gradientComponent(bits) * east + gradientComponent(bits >> 8) * south;
}

float latticeNoise(std::uint64_t seed, float x, float y) {
  const int column = static_cast<int>(x);
  const int row = static_cast<int>(y);
  const float east = x - static_cast<float>(column);
  const float south = y - static_cast<float>(row);
  const float upper = mix(plane(seed, column, row, east, south),
                          plane(seed, column + 1, row, east - 1, south), fade(east));
  const float lower = mix(plane(seed, column, row + 1, east, south - 1),
                          plane(seed, column + 1, row + 1, east - 1, south - 1), fade(east));
  return 2 * mix(upper, lower, fade(south));
}

// Folds noise about zero. The small constant blunts the crest, which would else show the grid.
float crest(float value) {
  return 1 - 2.4F * std::sqrt(value * value + 0.004F);
}

}  // namespace

float Noise::rolling(float x, float y) const {
  return 0.8F * octave(0, x, y) + 0.35F * octave(1, x, y) + 0.12F * octave(2, x, y);
}

float Noise::craggy(float x, float y) const {
  return 0.65F * crest(octave(0, x, y)) + 0.35F * crest(octave(1, x, y)) + 0.15F * octave(2, x, y);
}

// Each octave is twice as fine as the last, and all are turned so that none lines up with the grid.
float Noise::octave(int number, float x, float y) const {
  const float frequency = frequency_ * static_cast<float>(1 << number);
  const float along = (0.8F * x + 0.6F * y) * frequency;
  const float across = (0.8F * y - 0.6F * x) * frequency;
  return latticeNoise(scramble(seed_ * 4 + number), along + kLatticeShift, across + kLatticeShift);
}

}  // namespace foreshore::terrain
