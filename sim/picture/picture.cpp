#include "sim/picture/picture.hpp"

namespace foreshore {

Picture::Picture(const Island& island)
    : heights_(4 * island.width() * island.height()), looks_(3 * island.width() * island.height()) {
  reset(island);
}

void Picture::update(const Island& island, int /*steps*/) {
  float* cell = heights_.data();
  for (int y = 0; y < island.height(); ++y) {
    for (int x = 0; x < island.width(); ++x, cell += 4) {
      cell[0] = island.bed(x, y);
      cell[1] = island.water(x, y);
      cell[2] = island.sand(x, y);
      cell[3] = island.lava(x, y);
    }
  }
}

void Picture::reset(const Island& island) {
  update(island, 0);
}

void Picture::setForecast(std::span<const std::uint8_t> /*flooded*/) {}

std::span<const float> Picture::layer(int index) const {
  return index == 0 ? heights_ : looks_;
}

}  // namespace foreshore
