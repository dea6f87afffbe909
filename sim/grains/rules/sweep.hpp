// Gives each waking cell its turn: lowest row first, and along the rows each way by turns.
#pragma once

#include "sim/grains/field.hpp"

namespace foreshore::grains {

// How many grains moved or reacted in a tick.
struct Bustle {
  int powder = 0;
  int liquid = 0;
};

Bustle sweep(Field& field);

}  // namespace foreshore::grains
