// The panels that keep no state of their own. Each draws into the current window.
#pragma once

#include "tools/workbench/model/profile.hpp"
#include "tools/workbench/panels/desk.hpp"

namespace foreshore::workbench {

void drawToolbar(Desk& desk);
void drawTransport(Desk& desk);
void drawParameters(Desk& desk);
void drawInspector(const Desk& desk);

void drawSection(const Desk& desk, float width);
void drawTotals(const Desk& desk, float width);
void drawStageTimes(const Desk& desk, const Profile& profile, float width);

}  // namespace foreshore::workbench
