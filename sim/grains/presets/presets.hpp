// The ready-made scenes. The first is the one that a first visit opens on.
#pragma once

#include <span>

#include "sim/grains/presets/sketch.hpp"

namespace foreshore::grains {

std::span<const Preset> presets();

}  // namespace foreshore::grains
