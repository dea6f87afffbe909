// What stands behind the module's Grains class. grains.cpp binds its public face, and
// grains_editor.cpp the rest, which only the page uses. Each method checks all its arguments before
// it changes anything.
#pragma once

#include <emscripten/bind.h>

#include <optional>

#include "sim/grains/grains.hpp"
#include "sim/grains/picture/picture.hpp"

namespace foreshore::bindings {

EMSCRIPTEN_DECLARE_VAL_TYPE(MaterialName);

struct GrainsWorld {
  grains::Grains world;
  std::optional<grains::Picture> picture;  // made when it is first wanted
};

std::optional<grains::Material> readMaterial(const emscripten::val& name);

void bindGrainsEditor(const emscripten::class_<GrainsWorld>& binding);

}  // namespace foreshore::bindings
