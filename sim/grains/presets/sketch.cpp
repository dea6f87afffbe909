#include "sim/grains/presets/sketch.hpp"

#include <algorithm>
#include <utility>

#include "sim/grains/pen.hpp"

namespace foreshore::grains {
namespace {

constexpr int kStageSide = 100;
constexpr int kTallest = 200;  // the stage's greatest height, as a percentage of its width

// The stage stands on the middle of the floor.
Point pointOnStage(const Field& field, const Preset& preset, int x, int y) {
  const int width = std::min(field.width(), field.height() * preset.widest / 100);
  const int height = std::min(field.height(), field.width() * kTallest / 100);
  const int row = field.height() - height + (y * (height - 1) + kStageSide / 2) / kStageSide;
  if (x == kLeftSide || x == kRightSide) {
    return {x == kLeftSide ? 0 : field.width() - 1, row};
  }
  return {(field.width() - width) / 2 + (x * (width - 1) + kStageSide / 2) / kStageSide, row};
}

void drawBox(Field& field, Point from, Point to, Pen pen) {
  for (int y = from.y; y <= to.y; ++y) {
    drawLine(field, {from.x, y}, {to.x, y}, pen);
  }
}

void drawCup(Field& field, Point from, Point to, Pen pen) {
  drawLine(field, from, {from.x, to.y}, pen);
  drawLine(field, {from.x, to.y}, to, pen);
  drawLine(field, to, {to.x, from.y}, pen);
}

// The quadratic Bezier curve whose middle point is the corner between the ends.
void drawArc(Field& field, Point from, Point to, Pen pen) {
  constexpr int kPieces = 12;
  Point last = from;
  for (int done = 1; done <= kPieces; ++done) {
    const int left = kPieces - done;
    const Point next{from.x + (to.x - from.x) * done * done / (kPieces * kPieces),
                     to.y + (from.y - to.y) * left * left / (kPieces * kPieces)};
    drawLine(field, std::exchange(last, next), next, pen);
  }
}

// From 0 at either foot to 1 at the summit.
float profileOf(Shape shape, float across) {
  const float arch = 4 * across * (1 - across);
  const float ramp = 2 * std::min(across, 1 - across);
  return shape == Shape::kHill ? arch * arch : ramp * (0.35F + 0.65F * ramp);
}

void drawHill(Field& field, Point from, Point to, Shape shape, Material material) {
  for (int x = from.x; x <= to.x; ++x) {
    const float across = static_cast<float>(x - from.x) / static_cast<float>(to.x - from.x + 1);
    const int crag = shape == Shape::kPeak ? Dice(0, 0).below(3, x / 3, Question::kSide) : 0;
    const int rise = static_cast<int>(profileOf(shape, across) * static_cast<float>(to.y - from.y));
    for (int y = to.y - rise + crag; y <= to.y; ++y) {
      if (field.contains(x, y) && field[field.placeOf(x, y)].material == kEmpty) {
        drawLine(field, {x, y}, {x, y}, {material});
      }
    }
  }
}

void drawStroke(Field& field, const Stroke& stroke, Point from, Point to) {
  const Pen pen{stroke.material, stroke.radius};
  switch (stroke.shape) {
    case Shape::kLine:
      return drawLine(field, from, to, pen);
    case Shape::kBox:
      return drawBox(field, from, to, pen);
    case Shape::kCup:
      return drawCup(field, from, to, pen);
    case Shape::kArc:
      return drawArc(field, from, to, pen);
    case Shape::kHill:
    case Shape::kPeak:
      return drawHill(field, from, to, stroke.shape, stroke.material);
    case Shape::kSpouts:
      return drawLine(field, from, to, {stroke.material, stroke.radius, Nib::kSpout});
    case Shape::kFill:
      return fill(field, from, stroke.material);
  }
}

}  // namespace

void draw(Field& field, const Preset& preset) {
  for (const Stroke& stroke : preset.strokes) {
    drawStroke(field, stroke, pointOnStage(field, preset, stroke.x0, stroke.y0),
               pointOnStage(field, preset, stroke.x1, stroke.y1));
  }
}

}  // namespace foreshore::grains
