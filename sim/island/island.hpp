// A grid of rock, sand, lava, water and silt, and the rules that move them. See docs/physics.md.
//
// x grows east and y south. Lengths are in cells and seconds are simulated. Arguments are trusted:
// cells must be on the grid, and numbers finite and within the ranges stated here.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>

#include "sim/base/bytes.hpp"
#include "sim/base/hash.hpp"
#include "sim/island/parameters.hpp"

namespace foreshore {

inline constexpr float kStepSeconds = 0.05F;

enum class Layer : std::uint8_t { kRock, kSand, kWater, kLava, kSilt };
enum class Side : std::uint8_t { kNorth, kSouth, kEast, kWest };

struct Flow {
  float east;
  float south;
};

// Sums over the grid. In a closed basin these hold: water + soaked + boiled; sand + silt + fused;
// lava + rock - fused.
struct Totals {
  double rock, sand, water, lava, silt, soaked, boiled, fused;
};

// Copying is exact, and assigning between equal sizes allocates nothing.
class Island {
 public:
  static constexpr int kSmallestSide = 8;
  static constexpr int kLargestSide = 512;

  // Flat and dry, with closed edges.
  Island(int width, int height, Rules rules);
  static std::size_t bytesFor(int width, int height);

  int width() const;
  int height() const;
  bool contains(int x, int y) const;

  void step(int count = 1);

  Rules rules() const;
  // Also resets the parameters to those rules' defaults.
  void setRules(Rules rules);
  const Parameters& parameters() const;
  Parameters& parameters();

  float at(Layer layer, int x, int y) const;
  float rock(int x, int y) const;
  float sand(int x, int y) const;
  float water(int x, int y) const;
  float lava(int x, int y) const;
  float silt(int x, int y) const;
  // The part of sand() that was poured, has slid or has settled. The rest is packed.
  float looseSand(int x, int y) const;
  // Water held in the sand, up to the soakCapacity parameter.
  float dampness(int x, int y) const;
  // Rock + sand; the same with lava, which is what water lies on; and the same with water.
  float ground(int x, int y) const;
  float bed(int x, int y) const;
  float surface(int x, int y) const;
  // The water's volume per second through a cell, its cells per second, and that vector's length.
  Flow flux(int x, int y) const;
  Flow velocity(int x, int y) const;
  float speed(int x, int y) const;

  // Whole layers, row by row from the north, width x height long. Sand that is set is packed, and
  // sand under water that is set is already soaked. Only rock may be negative.
  void copyLayer(Layer layer, std::span<float> values) const;
  void setLayer(Layer layer, std::span<const float> values);
  void set(Layer layer, int x, int y, float value);
  // Sets the water of every cell whose bed is under this level, so that it stands at the level.
  void fillTo(float level);

  // Adds to a layer. Poured sand is loose.
  void pour(Layer layer, int x, int y, float amount);
  // Takes up to this much sand, the loose first, and returns what it took.
  float dig(int x, int y, float amount);

  // Opens the edges at this level and fills nothing. Cheap enough to call every step.
  void setSea(float level);
  std::optional<float> seaLevel() const;
  // Keeps this edge closed to the sea, now and after setSea().
  void wallEdge(Side side);
  // Sends a hump in from an open edge. With a drawback, a trough of that share of the height comes
  // first and lasts as many seconds again.
  void liftEdge(Side side, float height, float seconds, float drawback = 0);
  // Whether an edge is still being lifted. The wave itself travels on after that.
  bool waveRunning() const;

  Totals totals() const;
  // All the water that has boiled so far; cheap, and its growth is the steam. A cell steams while
  // it has both lava and water.
  double boiled() const;

  // Everything that decides the island's future.
  void addTo(Hash& hash) const;
  void write(ByteWriter& writer) const;
  // Nothing, and a failed reader, unless the bytes are a whole and sound island.
  static std::optional<Island> read(ByteReader& reader);
};

}  // namespace foreshore
