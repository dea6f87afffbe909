// What a cell does of its own accord: fade, conduct, grow, pour or drain.
#pragma once

#include "sim/grains/field.hpp"
#include "sim/grains/rules/turn.hpp"

namespace foreshore::grains {

Turn followHabit(Field& field, Place place);

}  // namespace foreshore::grains
