// The open level's file as a form: its terrain, huts, sources, waves and supplies.
#pragma once

#include <string>

#include "tools/workbench/panels/desk.hpp"

namespace foreshore::workbench {

class Editor {
 public:
  // A level must be open.
  void draw(Desk& desk);

 private:
  void drawFileRow(Desk& desk);

  // Where Save writes, and the draft's own path when that was last set from it.
  std::string path_;
  std::string draftPath_;
};

// The parts of the form. Each returns whether it changed the level.
bool editTerrain(Level& level, int& selectedFeature, Point middle);
bool editPieces(Scenario& setting, Point middle);

}  // namespace foreshore::workbench
