// Gradient noise (Perlin, "Improving noise", 2002), with gradients drawn from a hash.
#pragma once

#include <cstdint>

namespace foreshore::terrain {

class Noise {
 public:
  // The wavelength, in cells, is that of the broadest octave.
  Noise(std::uint64_t seed, float wavelength) : seed_(seed), frequency_(1 / wavelength) {}

  // Gentle swells, from about -1 to 1.
  float rolling(float x, float y) const;

  // Sharp crests at 1 between rounded gullies near -1.
  float craggy(float x, float y) const;

 private:
  float octave(int number, float x, float y) const;

  std::uint64_t seed_;
  float frequency_;
};

}  // namespace foreshore::terrain
