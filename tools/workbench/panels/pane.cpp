#include "tools/workbench/panels/pane.hpp"

#include <algorithm>
#include <cmath>

#include "tools/workbench/paint/theme.hpp"
#include "tools/workbench/panels/widgets.hpp"

namespace foreshore::workbench {
namespace {

constexpr float kKnobRadius = 5;  // pixels
constexpr float kKnobReach = 9;
constexpr int kRingCorners = 32;

Point clamped(Point place, Point least, Point most) {
  return {std::clamp(place.x, least.x, most.x), std::clamp(place.y, least.y, most.y)};
}

}  // namespace

Point Pane::pixelOf(Point place) const {
  const Cell cell = *cellAt(grid, clamped(place, {}, {grid.width - 1.0F, grid.height - 1.0F}));
  return corner + lens.project(place, island != nullptr ? island->surface(cell.x, cell.y) : 0);
}

void Pane::trace(std::span<const Point> path, ImU32 colour, float thickness) const {
  ImDrawList& ink = *ImGui::GetWindowDrawList();
  for (std::size_t leg = 1; leg < path.size(); ++leg) {
    const int pieces = 1 + static_cast<int>(distance(path[leg - 1], path[leg]) / 2);
    for (int piece = leg > 1 ? 1 : 0; piece <= pieces; ++piece) {
      const float share = static_cast<float>(piece) / pieces;
      ink.PathLineTo(toVector(pixelOf(between(path[leg - 1], path[leg], share))));
    }
  }
  ink.PathStroke(colour, 0, thickness);
}

void Pane::ring(Point centre, float radius, ImU32 colour) const {
  std::vector<Point> path;
  for (int index = 0; index <= kRingCorners; ++index) {
    const float angle = 2 * std::numbers::pi_v<float> * index / kRingCorners;
    path.push_back(centre + Point{std::cos(angle), std::sin(angle)} * radius);
  }
  trace(path, colour);
}

void Pane::label(Point pixel, Point anchor, const std::string& text, ImU32 colour) const {
  constexpr Point kPadding{6, 3};
  const float widest = lens.paneSize().x - 6 * kPadding.x;
  const Point size =
      toPoint(ImGui::CalcTextSize(text.c_str(), nullptr, false, widest)) + kPadding * 2;
  const Point start{std::round(pixel.x - size.x * anchor.x),
                    std::round(pixel.y - size.y * anchor.y)};
  ImDrawList& ink = *ImGui::GetWindowDrawList();
  ink.AddRectFilled(toVector(start), toVector(start + size), kInk, 4);
  ink.AddText(nullptr, 0, toVector(start + kPadding), colour, text.c_str(), nullptr, widest);
  noted(text);
}

bool Pane::handle(const std::string& name, Point& place, ImU32 colour, Point least,
                  Point most) const {
  const Point pixel = pixelOf(place);
  ImGui::SetCursorScreenPos(toVector(pixel - Point{kKnobReach, kKnobReach}));
  noted(name, ImGui::InvisibleButton(name.c_str(), {2 * kKnobReach, 2 * kKnobReach}));
  const bool held = ImGui::IsItemActive();
  const float radius = kKnobRadius + (held || ImGui::IsItemHovered() ? 2 : 0);
  ImGui::GetWindowDrawList()->AddCircleFilled(toVector(pixel), radius + 1.5F, kInk);
  ImGui::GetWindowDrawList()->AddCircleFilled(toVector(pixel), radius, colour);

  // The drag is measured from its start, since the place is rounded on its way to a level's text.
  static Point grabbed;
  if (ImGui::IsItemActivated()) {
    grabbed = place;
  }
  if (!held || !ImGui::IsMouseDragging(ImGuiMouseButton_Left, 2)) {
    return false;
  }
  const Point aim = grabbed + lens.groundShift(toPoint(ImGui::GetMouseDragDelta(0, 2)));
  const Point snapped =
      clamped({std::round(2 * aim.x) / 2, std::round(2 * aim.y) / 2}, least, most);
  return std::exchange(place, snapped) != snapped;
}

}  // namespace foreshore::workbench
