#include "sim/game/terrain/sketch.hpp"

#include <cmath>

#include "sim/game/terrain/relief.hpp"
#include "sim/game/terrain/terrain.hpp"

namespace foreshore::terrain {
namespace {

constexpr float kSketchSize = 96;
constexpr Point kMiddle{47.5F, 47.5F};
constexpr float kPadRadius = 2.5F;
constexpr float kPadEdge = 3.5F;

// Bhaskara's approximation, good to 0.002. For angles above -8 turns.
float sine(float turns) {
  const float halfTurns = 2 * (turns + 8);
  const int whole = static_cast<int>(halfTurns);
  const float part = halfTurns - static_cast<float>(whole);
  const float arch = part * (1 - part);
  return (whole % 2 == 0 ? 16 : -16) * arch / (5 - 4 * arch);
}

float nearestWhole(float positive) {
  return static_cast<float>(static_cast<int>(positive + 0.5F));
}

}  // namespace

Point polar(float bearing, float distance) {
  return Point{sine(bearing + 0.25F), sine(bearing)} * distance;
}

Sketch::Sketch(std::uint64_t seed)
    : random_(scramble(seed)),
      heading_(polar(between(0, 1), 1)),
      handedness_(eitherWay()),
      landscape_{.seed = seed, .sandLine = 5.5F, .warp = 4} {}

float Sketch::between(float low, float high) {
  return random_.between(low, high);
}

void Sketch::add(Form form, float edge, std::initializer_list<Mark> spine) {
  Shape& shape = landscape_.shapes.emplace_back(Shape{.form = form, .edge = edge});
  for (const Mark& mark : spine) {
    const Point at = onGrid(mark.at);
    shape.spine.push_back({at.x, at.y, mark.radius, mark.height});
  }
}

void Sketch::addHut(Point at, float floor) {
  huts_.push_back({at, kPadRadius, floor});
}

void Sketch::addSource(Source source) {
  sources_.push_back(source);
}

Side Sketch::sideAt(float bearing) const {
  const Point way = turned(polar(bearing, 1));
  if (std::abs(way.x) > std::abs(way.y)) {
    return way.x > 0 ? Side::kEast : Side::kWest;
  }
  return way.y > 0 ? Side::kSouth : Side::kNorth;
}

Scenario Sketch::finish(int size) const {
  Landscape landscape = landscape_;
  landscape.width = landscape.height = size;
  landscape.scale = static_cast<float>(size) / kSketchSize;

  Scenario scenario{.seaLevel = landscape.seaLevel, .sources = sources_};
  for (Source& source : scenario.sources) {
    source.at = cellOf(source.at, landscape.scale);
  }
  for (const Mark& hut : huts_) {
    scenario.huts.push_back(cellOf(hut.at, landscape.scale));
    const Point at = scenario.huts.back() * (1 / landscape.scale);
    landscape.shapes.push_back({Form::pad, {{at.x, at.y, hut.radius, hut.height}}, kPadEdge, 0});
  }
  scenario.terrain = build(landscape);
  return scenario;
}

Point Sketch::turned(Point point) const {
  return heading_ * point.x + Point{-heading_.y, heading_.x} * (point.y * handedness_);
}

Point Sketch::onGrid(Point point) const {
  return kMiddle + turned(point);
}

Point Sketch::cellOf(Point point, float scale) const {
  const Point at = warped(landscape_, onGrid(point)) * scale;
  return {nearestWhole(at.x), nearestWhole(at.y)};
}

}  // namespace foreshore::terrain
