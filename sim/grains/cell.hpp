#pragma once

#include <cstdint>

#include "sim/grains/material_table.hpp"

namespace foreshore::grains {

// Where a liquid is going. It runs on until something stops it, and then lies still.
enum class Heading : std::uint8_t { kNone, kLeft, kRight, kDown };

inline constexpr int kShades = 16;

struct alignas(4) Cell {
  Material material = kEmpty;
  std::uint8_t life = 0;       // see Habit; in a fuel, the ticks that it has left to burn
  std::uint8_t shade : 6 = 0;  // below kShades; it travels with the grain
  Heading heading : 2 = Heading::kNone;
  bool moved = false;  // it has had its turn in this tick; never set between ticks, nor on air
};

constexpr bool isBurning(Cell cell) {
  return cell.life > 0 && traitsOf(cell.material).fuel.burnTicks > 0;
}

// Whether `mover` can sink into `target`'s place: only a lighter fluid gives way, once a tick.
constexpr bool givesWay(Cell target, Material mover) {
  return isFluid(target.material) && !target.moved &&
         traitsOf(target.material).motion.density < traitsOf(mover).motion.density;
}

}  // namespace foreshore::grains
