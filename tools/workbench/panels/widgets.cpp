#include "tools/workbench/panels/widgets.hpp"

#include <imgui_stdlib.h>

#include <algorithm>

#include "tools/workbench/paint/theme.hpp"

namespace foreshore::workbench {
namespace {

constexpr float kGroupGap = 18;

void explain(const char* hint) {
  if (hint != nullptr) {
    ImGui::SetItemTooltip("%s", hint);
  }
}

int refuseQuotes(ImGuiInputTextCallbackData* typed) {
  return typed->EventChar == '"' ? 1 : 0;
}

}  // namespace

bool noted(std::string_view label, bool result) {
  if (onControl) {
    onControl(label);
  }
  return result;
}

bool button(const std::string& label, const char* hint, bool enabled) {
  ImGui::BeginDisabled(!enabled);
  const bool pressed = noted(label, ImGui::Button(label.c_str()));
  ImGui::EndDisabled();
  explain(hint);
  return pressed;
}

bool toggle(const std::string& label, bool chosen, const char* hint, float width) {
  ImGui::PushStyleColor(ImGuiCol_Button, chosen ? kAccent : kTable);
  ImGui::PushStyleColor(ImGuiCol_ButtonHovered,
                        chosen ? kAccent : ImGui::GetColorU32(ImGuiCol_ButtonHovered));
  const bool pressed = noted(label, ImGui::Button(label.c_str(), {width, 0}));
  ImGui::PopStyleColor(2);
  explain(hint);
  return pressed;
}

bool listRow(const std::string& label, bool chosen) {
  ImGui::PushStyleColor(ImGuiCol_Header, kAccent);
  const bool pressed = noted(label, ImGui::Selectable(label.c_str(), chosen));
  ImGui::PopStyleColor();
  return pressed;
}

bool heading(const char* label, bool startsOpen) {
  const ImGuiTreeNodeFlags flags = startsOpen ? ImGuiTreeNodeFlags_DefaultOpen : 0;
  return noted(label, ImGui::CollapsingHeader(label, flags));
}

bool tab(const char* label, ImGuiTabItemFlags flags) {
  return noted(label, ImGui::BeginTabItem(label, nullptr, flags));
}

bool dragNumber(const std::string& label, float& value, Range range, const char* format) {
  const float pace = std::clamp((range.highest - range.lowest) / 1000, 0.01F, 0.5F);
  return noted(label, ImGui::DragFloat(label.c_str(), &value, pace, range.lowest, range.highest,
                                       format, ImGuiSliderFlags_AlwaysClamp));
}

bool textField(const char* label, std::string& text, const char* hint, ImGuiInputTextFlags flags) {
  flags |= ImGuiInputTextFlags_CallbackCharFilter;
  return noted(label, ImGui::InputTextWithHint(label, hint, &text, flags, refuseQuotes));
}

bool pickOne(const char* label, int& chosen, std::span<const std::string_view> names) {
  const std::string preview(names[chosen]);
  if (!ImGui::BeginCombo(label, preview.c_str(), ImGuiComboFlags_HeightLarge)) {
    return noted(label);
  }
  const int before = chosen;
  for (int index = 0; index < std::ssize(names); ++index) {
    if (listRow(std::string(names[index]) + "##choice", index == before)) {
      chosen = index;
    }
  }
  ImGui::EndCombo();
  return chosen != before;
}

void paragraph(std::string_view text, ImU32 colour) {
  ImGui::PushStyleColor(ImGuiCol_Text, colour);
  ImGui::TextWrapped("%s", std::string(text).c_str());
  ImGui::PopStyleColor();
}

void nextGroup(float width) {
  ImGui::SameLine(0, kGroupGap);
  if (ImGui::GetContentRegionAvail().x < width) {
    ImGui::NewLine();
  }
}

void panel(const char* name, ImVec2 size, const std::function<void()>& contents) {
  if (ImGui::BeginChild(name, size, ImGuiChildFlags_AlwaysUseWindowPadding)) {
    contents();
  }
  ImGui::EndChild();
}

}  // namespace foreshore::workbench
