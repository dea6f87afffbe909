// Every material, in the order of the Material enum. The page builds its palette from these rows.
#pragma once

#include <iterator>
#include <optional>
#include <string_view>

#include "sim/grains/material.hpp"

namespace foreshore::grains {

using enum Material;

// clang-format off
inline constexpr Traits kMaterials[] = {
    {.name = "empty", .phase = Phase::kGas,
     .motion = {.density = 10}},

    {.name = "sand", .note = "Piles up, and sinks in liquids", .phase = Phase::kPowder,
     .look = {0xD2A55E, 0xF7DC9C, Texture::kGrains},
     .motion = {.density = 70}},

    {.name = "water", .note = "Finds its level, and puts out fire", .phase = Phase::kLiquid,
     .look = {0x12508F, 0x3FB4EC, Texture::kSmooth},
     .motion = {.density = 40}},

    {.name = "stone", .note = "Heavy, and heaps steeply", .phase = Phase::kPowder,
     .look = {0x59606E, 0xA3A9B3, Texture::kPebbles},
     .motion = {.density = 80, .steep = true}},

    {.name = "wall", .note = "Only the eraser moves it", .phase = Phase::kFixed,
     .look = {0x343B50, 0x667089, Texture::kBricks}},

    {.name = "wood", .note = "Burns slowly", .phase = Phase::kFixed,
     .look = {0x5E3A22, 0xA9713F, Texture::kPlanks},
     .fuel = {.catchOneIn = 14, .burnTicks = 120}},

    {.name = "oil", .note = "Floats on water, and burns fast", .phase = Phase::kLiquid,
     .look = {0x33241E, 0x96732E, Texture::kStripes},
     .motion = {.density = 30},
     .fuel = {.catchOneIn = 2, .burnTicks = 36}},

    {.name = "fire", .note = "Lights fuel, and melts ice", .phase = Phase::kGas,
     .look = {0xD8280A, 0xFFD95E, Texture::kFlame, 170},
     .motion = {.density = 1, .slideOneIn = 3},
     .hot = true, .habit = Habit::kFades, .life = 22},

    {.name = "lava", .note = "Lights fuel; water turns it to stone", .phase = Phase::kLiquid,
     .look = {0xC92A0C, 0xFFB52E, Texture::kCrust, 150},
     .motion = {.density = 60, .slideOneIn = 7},
     .hot = true},

    {.name = "acid", .note = "Eats most solids, but not wall or glass", .phase = Phase::kLiquid,
     .look = {0x62B51E, 0xE4FF7A, Texture::kBubbles, 36},
     .motion = {.density = 50}},

    {.name = "plant", .note = "Grows through water, and burns", .phase = Phase::kFixed,
     .look = {0x17613A, 0x63C25A, Texture::kLeaves},
     .fuel = {.catchOneIn = 5, .burnTicks = 44}},

    {.name = "ice", .note = "Freezes a skin on water", .phase = Phase::kFixed,
     .look = {0x8CC6E6, 0xE6F8FF, Texture::kFacets},
     .meltsTo = kWater, .life = 3},

    {.name = "steam", .note = "Rises, then falls as rain", .phase = Phase::kGas,
     .look = {0x9DB2C8, 0xE8F1FA, Texture::kSmooth},
     .motion = {.density = 2, .slideOneIn = 2},
     .habit = Habit::kFades, .life = 250, .fadesTo = kWater},

    {.name = "smoke", .note = "Rises, and thins to nothing", .phase = Phase::kGas,
     .look = {0x3C3C44, 0x6C6A70, Texture::kGrains},
     .motion = {.density = 4, .fallOneIn = 2, .slideOneIn = 2},
     .habit = Habit::kFades, .life = 150},

    {.name = "gunpowder", .note = "Explodes at a spark", .phase = Phase::kPowder,
     .look = {0x322C40, 0xE4D8F2, Texture::kSpecks},
     .motion = {.density = 66},
     .fuel = {.catchOneIn = 1, .leaves = kBlast}},

    {.name = "salt", .note = "Thaws ice, and makes water brine", .phase = Phase::kPowder,
     .look = {0xCDB4B8, 0xFFF4F2, Texture::kPebbles},
     .motion = {.density = 68}},

    {.name = "brine", .note = "Withers plants, and boils down to salt", .phase = Phase::kLiquid,
     .look = {0x1B7A80, 0x7FE0D2, Texture::kDots},
     .motion = {.density = 45}},

    {.name = "snow", .note = "Drifts down, and melts", .phase = Phase::kPowder,
     .look = {0xE2ECFA, 0xFFFFFF, Texture::kGrains},
     .motion = {.density = 20, .fallOneIn = 3, .slideOneIn = 6, .drifts = true},
     .meltsTo = kWater},

    {.name = "seed", .note = "Flowers when it is watered", .phase = Phase::kPowder,
     .look = {0x8A6A34, 0xE0D08A, Texture::kSpecks},
     .motion = {.density = 25},
     .fuel = {.catchOneIn = 4, .burnTicks = 20}},

    {.name = "gas", .note = "Gathers under roofs, and flashes", .phase = Phase::kGas,
     .look = {0x7E58BC, 0xE2C8FF, Texture::kDots},
     .motion = {.density = 3, .fallOneIn = 2, .slideOneIn = 2},
     .fuel = {.catchOneIn = 1, .leaves = kFire}},

    {.name = "metal", .note = "Carries heat; hot, it turns sand to glass", .phase = Phase::kFixed,
     .look = {0x6F8496, 0xC3D2DE, Texture::kPlates},
     .habit = Habit::kConducts, .heatLoss = 3},

    {.name = "glass", .note = "Holds acid, but a blast shatters it", .phase = Phase::kFixed,
     .look = {0x35606C, 0x9CD0D6, Texture::kFacets},
     .habit = Habit::kConducts, .heatLoss = 10},

    {.name = "mercury", .note = "So heavy that stone floats on it", .phase = Phase::kLiquid,
     .look = {0x7C8296, 0xF2F4FA, Texture::kStripes},
     .motion = {.density = 90}},

    {.name = "coal", .note = "Hard to light, and glows for long", .phase = Phase::kPowder,
     .look = {0x1E1E26, 0x4A4A58, Texture::kPebbles},
     .motion = {.density = 64, .steep = true},
     .fuel = {.catchOneIn = 30, .burnTicks = 255}},

    {.name = "granite", .note = "Stays put, until acid or a blast breaks it", .phase = Phase::kFixed,
     .look = {0x332C3C, 0x75626A, Texture::kStrata}},

    {.name = "spout", .phase = Phase::kFixed,
     .look = {0xB9852F, 0xFFE3A0, Texture::kDots, 20},
     .habit = Habit::kEmits},

    {.name = "drain", .phase = Phase::kFixed,
     .look = {0x05060A, 0x9A6CD6, Texture::kDots},
     .habit = Habit::kDrains},

    {.name = "blast", .phase = Phase::kGas,
     .look = {0xFFB347, 0xFFFFFF, Texture::kFlame, 255},
     .motion = {.density = 1, .fallOneIn = 0, .slideOneIn = 0},
     .hot = true, .habit = Habit::kFades, .life = 14, .fadesTo = kFire},

    {.name = "sprout", .phase = Phase::kFixed,
     .look = {0xA8E86A, 0xD4FF9A, Texture::kGrains},
     .habit = Habit::kGrows, .life = 36},

    {.name = "stem", .phase = Phase::kFixed,
     .look = {0x3E9A48, 0x7CCB5E, Texture::kGrains},
     .fuel = {.catchOneIn = 3, .burnTicks = 24}},

    {.name = "flower", .phase = Phase::kFixed,
     .look = {0xF0508C, 0xFFE27A, Texture::kGrains, 24},
     .fuel = {.catchOneIn = 3, .burnTicks = 24}},
};
// clang-format on

inline constexpr int kMaterialCount = std::size(kMaterials);

// Sets of materials are 64-bit masks, and the picture gives a material six bits.
static_assert(kMaterialCount <= 64);

constexpr int numberOf(Material material) {
  return static_cast<int>(material);
}

constexpr const Traits& traitsOf(Material material) {
  return kMaterials[numberOf(material)];
}

constexpr Phase phaseOf(Material material) {
  return traitsOf(material).phase;
}

constexpr bool isFluid(Material material) {
  return phaseOf(material) <= Phase::kLiquid;
}

constexpr std::optional<Material> materialNamed(std::string_view name) {
  for (int number = 0; number < kMaterialCount; ++number) {
    if (kMaterials[number].name == name) {
      return static_cast<Material>(number);
    }
  }
  return std::nullopt;
}

}  // namespace foreshore::grains
