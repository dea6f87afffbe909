#include "sim/grains/picture/picture.hpp"

#include <algorithm>

#include "sim/grains/picture/texture.hpp"

namespace foreshore::grains {
namespace {

// All in 256ths.
constexpr int kLitFromAbove = 300;
constexpr int kShadedBelow = 205;
constexpr int kGasInBody = 44;
constexpr int kGasInHaze = 56;  // for each of a light pixel's four cells

constexpr int kThinningTicks = 64;  // a gas fades from sight over its last ticks

int halved(int side) {
  return (side + 1) / 2;
}

int thicknessOf(Cell gas) {
  const Traits& traits = traitsOf(gas.material);
  const bool thins = traits.habit == Habit::kFades && !traits.hot;
  return thins ? std::min(256, 40 + gas.life * 256 / kThinningTicks) : 256;
}

// Light comes from above, which gives a heap or a ledge an edge.
int reliefAt(const Field& field, Place place) {
  if (phaseOf(field[field.above(place)].material) == Phase::kGas) {
    return kLitFromAbove;
  }
  const bool overhangs = isFluid(field[field.below(place)].material);
  return overhangs && !isFluid(field[place].material) ? kShadedBelow : 256;
}

}  // namespace

Pixels swatchOf(Material material) {
  const Field field(kSwatchSide, kSwatchSide, 0);
  Pixels pixels(kSwatchSide * kSwatchSide);
  field.forEachCell([&](int x, int y) {
    Cell cell = field.fresh(field.placeOf(x, y), material);
    if (traitsOf(material).hot) {
      cell.life = cell.life * (y + 1) / kSwatchSide;
    }
    pixels[y * kSwatchSide + x] = colourOf(cell, {x, y, 2 * y}).pixel(255);
  });
  return pixels;
}

Picture::Picture(const Field& field)
    : lightWidth_(halved(field.width())),
      lightHeight_(halved(field.height())),
      body_(field.width() * field.height()),
      light_(lightWidth_ * lightHeight_),
      depths_(field.width()),
      glow_(light_.size()),
      haze_(light_.size()),
      scratch_(light_.size()) {}

std::size_t Picture::bytesFor(int width, int height) {
  const std::size_t perLightPixel = 5 * sizeof(std::uint32_t) + 3 * sizeof(Colour);
  return perLightPixel * halved(width) * halved(height + 1);
}

void Picture::paint(const Field& field) {
  std::ranges::fill(depths_, 0);
  std::ranges::fill(glow_, Colour{});
  std::ranges::fill(haze_, Colour{});
  field.forEachCell([&](int x, int y) { paintCell(field, x, y); });
  for (const int spacing : {1, 2, 4}) {
    blur(glow_, spacing);
  }
  for (std::size_t index = 0; index < light_.size(); ++index) {
    haze_[index] = haze_[index] + glow_[index];
  }
  blur(haze_, 1);
  std::ranges::transform(haze_, light_.begin(), [](Colour colour) { return colour.pixel(255); });
}

void Picture::paintCell(const Field& field, int x, int y) {
  const Place place = field.placeOf(x, y);
  const Cell cell = field[place];
  std::uint32_t& pixel = body_[y * field.width() + x];
  const Traits& traits = traitsOf(cell.material);
  // Depth outlasts a thin obstacle, or each sinking grain would trail a bright streak.
  depths_[x] = traits.phase == Phase::kLiquid ? depths_[x] + 1 : depths_[x] * 15 / 16;
  if (cell.material == kEmpty) {
    pixel = 0;
    return;
  }
  const int tick = static_cast<int>(field.tick() & 0xFFFF);
  const Colour colour = colourOf(cell, {x, y, depths_[x], tick});
  const int lightIndex = y / 2 * lightWidth_ + x / 2;
  glow_[lightIndex] = glow_[lightIndex] + colour.scaled(glowOf(cell) / 4);
  int brightness = reliefAt(field, place);
  if (traits.phase == Phase::kGas) {
    haze_[lightIndex] = haze_[lightIndex] + colour.scaled(kGasInHaze * thicknessOf(cell) / 256);
    brightness = traits.hot ? 256 : kGasInBody * thicknessOf(cell) / 256;
  }
  const int alpha = numberOf(cell.material) + 64 * static_cast<int>(traits.phase);
  pixel = colour.scaled(brightness).pixel(alpha);
}

// One level of the "a trous" blur (Holschneider and others, 1989): three taps, spaced apart.
void Picture::blur(std::vector<Colour>& plane, int spacing) {
  blurAlong(plane, scratch_, spacing, 0);
  blurAlong(scratch_, plane, 0, spacing);
}

void Picture::blurAlong(const std::vector<Colour>& from, std::vector<Colour>& to, int stepX,
                        int stepY) {
  for (int y = 0; y < lightHeight_; ++y) {
    const Colour* before = &from[std::max(y - stepY, 0) * lightWidth_];
    const Colour* after = &from[std::min(y + stepY, lightHeight_ - 1) * lightWidth_];
    for (int x = 0; x < lightWidth_; ++x) {
      const Colour middle = from[y * lightWidth_ + x];
      const Colour sides =
          before[std::max(x - stepX, 0)] + after[std::min(x + stepX, lightWidth_ - 1)];
      to[y * lightWidth_ + x] = (middle + middle + sides).scaled(64);
    }
  }
}

}  // namespace foreshore::grains
