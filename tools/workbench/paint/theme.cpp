#include "tools/workbench/paint/theme.hpp"

#include <implot.h>

#include <algorithm>
#include <array>
#include <initializer_list>

#include "tools/workbench/model/text.hpp"

namespace foreshore::workbench {
namespace {

// The first that the system has is used, and with none, the pixel font in Dear ImGui.
constexpr std::array kTypefaces{
    "/usr/share/fonts/truetype/roboto/unhinted/RobotoTTF/Roboto-Regular.ttf",
    "/usr/share/fonts/truetype/dejavu/DejaVuSansCondensed.ttf",
    "/System/Library/Fonts/Supplemental/Arial.ttf",
};

void tint(ImU32 colour, std::initializer_list<ImGuiCol> parts) {
  for (const ImGuiCol part : parts) {
    ImGui::GetStyle().Colors[part] = ImColor(colour);
  }
}

void setColours() {
  tint(IM_COL32(17, 22, 29, 255), {ImGuiCol_WindowBg, ImGuiCol_PopupBg, ImGuiCol_ScrollbarBg});
  tint(IM_COL32(25, 32, 41, 255), {ImGuiCol_ChildBg, ImGuiCol_TableHeaderBg});
  tint(kTable, {ImGuiCol_FrameBg, ImGuiCol_Button, ImGuiCol_Header, ImGuiCol_Tab, ImGuiCol_Border,
                ImGuiCol_Separator, ImGuiCol_TitleBgActive});
  tint(IM_COL32(58, 76, 94, 255),
       {ImGuiCol_FrameBgHovered, ImGuiCol_FrameBgActive, ImGuiCol_ButtonHovered,
        ImGuiCol_HeaderHovered, ImGuiCol_TabHovered, ImGuiCol_ScrollbarGrab});
  tint(kAccent, {ImGuiCol_ButtonActive, ImGuiCol_HeaderActive, ImGuiCol_TabSelected,
                 ImGuiCol_SliderGrabActive});
  tint(IM_COL32(38, 112, 126, 255), {ImGuiCol_SliderGrab});
  tint(kAmber, {ImGuiCol_CheckMark});
  tint(IM_COL32(228, 234, 240, 255), {ImGuiCol_Text});
  tint(IM_COL32(140, 154, 170, 255), {ImGuiCol_TextDisabled});
}

void setShapes() {
  ImGuiStyle& style = ImGui::GetStyle();
  style.WindowBorderSize = 0;
  style.WindowRounding = style.ChildRounding = style.PopupRounding = 6;
  style.FrameRounding = style.GrabRounding = style.TabRounding = 4;
  style.FramePadding = {7, 4};
  style.ItemSpacing = {6, 6};
  style.ScrollbarSize = 10;
  style.GrabMinSize = 7;

  ImPlotStyle& plots = ImPlot::GetStyle();
  plots.Colors[ImPlotCol_FrameBg] = ImGui::GetStyleColorVec4(ImGuiCol_ChildBg);
  plots.Colors[ImPlotCol_AxisText] = ImGui::GetStyleColorVec4(ImGuiCol_TextDisabled);
  plots.Colors[ImPlotCol_LegendBg] = ImColor(kInk);
  plots.Colors[ImPlotCol_LegendBorder] = {};
  plots.PlotPadding = {8, 6};
  plots.LegendPadding = plots.LegendInnerPadding = {2, 2};
  plots.FitPadding = {0, 0.08F};
  plots.LineWeight = 1.6F;
}

}  // namespace

void applyTheme() {
  setColours();
  setShapes();
  if (const auto* found = std::ranges::find_if(kTypefaces, isFile); found != kTypefaces.end()) {
    ImGui::GetIO().Fonts->AddFontFromFileTTF(*found, 15);
  }
}

}  // namespace foreshore::workbench
