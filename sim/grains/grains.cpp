#include "sim/grains/grains.hpp"

#include <utility>

#include "sim/base/hash.hpp"

namespace foreshore::grains {

Grains::Grains(Field field) : field_(std::move(field)), leveller_(field_) {}

std::size_t Grains::bytesFor(int width, int height) {
  constexpr std::size_t kLevellerArrays = 4;
  const std::size_t bytesPerPlace = sizeof(Cell) + kLevellerArrays * sizeof(Place);
  return bytesPerPlace * (width + 3) * (height + 2);
}

void Grains::set(int x, int y, Material material) {
  const Place place = field_.placeOf(x, y);
  field_.put(place, field_.fresh(place, material));
}

void Grains::step(int count) {
  for (int done = 0; done < count; ++done) {
    tick();
  }
}

void Grains::tick() {
  levelled_ = settled();
  field_.wakefulness().beginTick();
  bustle_ = sweep(field_);
  levelWhenDue();
  field_.finishTick();
}

void Grains::levelWhenDue() {
  if (!settled() && field_.tick() % kTicksBetweenLevelling == 0) {
    leveller_.level(field_);
    levelled_ = !field_.wakefulness().stirred();
  }
}

std::string Grains::hash() const {
  Hash hash;
  hash.add(field_.width());
  hash.add(field_.height());
  for (Place place = 0; place < field_.placeCount(); ++place) {
    const Cell cell = field_[place];
    hash.add(numberOf(cell.material) | cell.life << 8 | cell.shade << 16 |
             static_cast<int>(cell.heading) << 24);
  }
  return hash.text();
}

}  // namespace foreshore::grains
