// The list of everything that can be opened.
#pragma once

#include <string>
#include <vector>

#include "tools/workbench/panels/desk.hpp"

namespace foreshore::workbench {

class Library {
 public:
  Library();

  void draw(Desk& desk);

 private:
  struct Entry {
    std::string label;
    std::string words;  // that open it
    std::string title;  // of the subject, once it is open
  };

  static void drawShelf(Desk& desk, const char* name, const std::vector<Entry>& entries);

  std::vector<Entry> levels_;
  std::vector<Entry> dates_;
  std::vector<Entry> scenes_;
  std::vector<Entry> presets_;
  std::string typed_;
};

}  // namespace foreshore::workbench
