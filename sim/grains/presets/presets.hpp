// The ready-made scenes. The first is the one that a first visit opens on.
#pragma once

#include <span>
#include <string_view>

#include "sim/grains/presets/sketch.hpp"

namespace foreshore::grains {

std::span<const Preset> presets();

// Null if there is none of that name.
const Preset* presetNamed(std::string_view name);

}  // namespace foreshore::grains
