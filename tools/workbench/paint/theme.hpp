// The workbench's colours and typeface.
#pragma once

#include <imgui.h>

namespace foreshore::workbench {

inline constexpr ImU32 kAccent = IM_COL32(38, 150, 166, 255);
inline constexpr ImU32 kAmber = IM_COL32(255, 196, 92, 255);
inline constexpr ImU32 kAlarm = IM_COL32(255, 112, 96, 255);
inline constexpr ImU32 kChalk = IM_COL32(255, 255, 255, 255);
inline constexpr ImU32 kInk = IM_COL32(14, 20, 28, 200);
inline constexpr ImU32 kTable = IM_COL32(41, 51, 64, 255);

inline constexpr ImU32 kRockColour = IM_COL32(146, 138, 146, 255);
inline constexpr ImU32 kSandColour = IM_COL32(238, 216, 164, 255);
inline constexpr ImU32 kLavaColour = IM_COL32(244, 92, 36, 255);
inline constexpr ImU32 kWaterColour = IM_COL32(56, 164, 208, 255);

void applyTheme();

}  // namespace foreshore::workbench
