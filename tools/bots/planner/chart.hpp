// The island as a bot reads it: by cell number, row by row from the north.
#pragma once

#include <algorithm>

#include "sim/game/game.hpp"

namespace foreshore {

class Chart {
 public:
  // The game must outlive the chart.
  explicit Chart(const Game& game) : game_(&game), width_(game.island().width()) {}

  int width() const { return width_; }
  int cellCount() const { return width_ * island().height(); }

  int cellAt(Point at) const { return static_cast<int>(at.y) * width_ + static_cast<int>(at.x); }

  Point pointOf(int cell) const {
    const int row = cell / width_;
    return {static_cast<float>(cell % width_), static_cast<float>(row)};
  }

  float bed(int cell) const { return island().bed(cell % width_, cell / width_); }
  float at(Layer layer, int cell) const { return island().at(layer, cell % width_, cell / width_); }

  bool onEdge(int cell) const {
    return cell < width_ || cell >= cellCount() - width_ || (cell + 1) % width_ <= 1;
  }

  float distanceToLitHut(int cell) const {
    float nearest = 1e9F;
    for (const Hut& hut : game_->huts()) {
      nearest = hut.lit() ? std::min(nearest, distance(hut.at, pointOf(cell))) : nearest;
    }
    return nearest;
  }

  // Visits the square of cells that reaches this far from one, as much of it as is on the grid.
  template <typename Visit>
  void visitAround(int cell, int reach, Visit visit) const {
    const int x = cell % width_;
    const int y = cell / width_;
    for (int row = std::max(0, y - reach); row <= std::min(island().height() - 1, y + reach);
         ++row) {
      for (int column = std::max(0, x - reach); column <= std::min(width_ - 1, x + reach);
           ++column) {
        visit(row * width_ + column);
      }
    }
  }

 private:
  const Island& island() const { return game_->island(); }

  const Game* game_;
  int width_;
};

}  // namespace foreshore
