// Rows of items inside a border one item wide, so that a stencil needs no test for the edge.
#pragma once

#include <cstddef>
#include <vector>

namespace foreshore {

template <typename Item>
class BorderedGrid {
 public:
  BorderedGrid(int columns, int rows, const Item& fill)
      : stride_(columns + 1), items_(itemCount(columns, rows), fill) {}

  static std::size_t bytesFor(int columns, int rows) {
    return itemCount(columns, rows) * sizeof(Item);
  }

  int stride() const { return stride_; }

  // Rows -1 and `rows` are the border, as are items -1 and `columns` of any row.
  Item* row(int y) { return items_.data() + 1 + (y + 1) * stride_; }
  const Item* row(int y) const { return items_.data() + 1 + (y + 1) * stride_; }

 private:
  // The item after one row is also the item before the next.
  static std::size_t itemCount(int columns, int rows) { return (columns + 1) * (rows + 2) + 1; }

  int stride_;
  std::vector<Item> items_;
};

}  // namespace foreshore
