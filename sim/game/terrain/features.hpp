// Landforms that several kinds of island share. Each varies itself a little.
#pragma once

#include "sim/game/terrain/sketch.hpp"

namespace foreshore::terrain {

// A height above the sea that the first few waves reach.
float lowFloor(Sketch& sketch);

// A rocky ridge that tapers from its root to its tip.
void addSpur(Sketch& sketch, Point root, Point tip, float height);

// A hut in a hollow between two headlands, open to the sea on this bearing through a neck that a
// short wall can close.
void addInlet(Sketch& sketch, Point hut, float bearing);

// A hut on a terrace, in a bay of the hills that opens on the water at `bank`.
void addTerrace(Sketch& sketch, Point bank, Point hut);

// A hut on a low, open point of sand, which only a ring can save.
void addSandyPoint(Sketch& sketch, Point root, Point hut);

// A few sea stacks on a shoal.
void addSkerry(Sketch& sketch, Point at);

}  // namespace foreshore::terrain
