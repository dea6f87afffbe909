// Burning, melting, and the heat that travels along metal.
#pragma once

#include "sim/grains/field.hpp"
#include "sim/grains/rules/turn.hpp"

namespace foreshore::grains {

bool isHot(Cell cell);
bool isUnlitFuel(Cell cell);
bool touchesUnlitFuel(const Field& field, Place place);

// What this unlit fuel is once it has caught: the same grain alight, or what it leaves.
Cell ignited(const Field& field, Place place);

// A hot cell's chance to light or melt each neighbour.
Turn warmNeighbours(Field& field, Place place);

// A dying flame lights all the fuel that it touches, so a fire never stops halfway through a log.
void passFlameOn(Field& field, Place place);

// One tick of a burning fuel.
Turn burn(Field& field, Place place);

// One tick of a conductor, which follows its hottest neighbour.
Turn conduct(Field& field, Place place);

}  // namespace foreshore::grains
