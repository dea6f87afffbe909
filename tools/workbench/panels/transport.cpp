// The clock's controls, and who has the hand.
#include <algorithm>

#include "tools/workbench/model/text.hpp"
#include "tools/workbench/panels/panels.hpp"
#include "tools/workbench/panels/widgets.hpp"

namespace foreshore::workbench {
namespace {

constexpr int kShortestScrubber = 30 * kStepsPerSecond;

bool pressed(ImGuiKey key) {
  return !ImGui::GetIO().WantTextInput && ImGui::IsKeyPressed(key, key != ImGuiKey_Space);
}

void stepBy(Session& session, int steps) {
  session.playing = false;
  session.seek(session.target() + steps * (ImGui::GetIO().KeyShift ? kStepsPerSecond : 1));
}

void drawButtons(Desk& desk) {
  Session& session = desk.session;
  if (button("Restart", "Forgets all that the hand did (Home)") || pressed(ImGuiKey_Home)) {
    desk.attempt([&] { session.restart(); });
  }
  ImGui::SameLine();
  if (button("<", "A step back; with Shift, a second (Left)") || pressed(ImGuiKey_LeftArrow)) {
    stepBy(session, -1);
  }
  ImGui::SameLine(0, 2);
  const char* label = session.playing ? "Pause###play" : "Play###play";
  session.playing ^= toggle(label, !session.playing, "(Space)", 56) || pressed(ImGuiKey_Space);
  ImGui::SameLine(0, 2);
  if (button(">", "A step on; with Shift, a second (Right)") || pressed(ImGuiKey_RightArrow)) {
    stepBy(session, 1);
  }
  ImGui::SameLine();
  ImGui::SetNextItemWidth(70);
  noted("##speed", ImGui::SliderFloat("##speed", &session.speed, 0.1F, 30, "%.1fx",
                                      ImGuiSliderFlags_Logarithmic | ImGuiSliderFlags_AlwaysClamp));
}

void drawPlayers(Desk& desk) {
  Session& session = desk.session;
  std::vector<std::string_view> names{session.subject().replay ? "replay" : "no bot"};
  int chosen = 0;
  for (const BotChoice& bot : session.subject().bots) {
    chosen = bot.name == session.bot() ? static_cast<int>(names.size()) : chosen;
    names.push_back(bot.name);
  }
  ImGui::SameLine();
  ImGui::SetNextItemWidth(100);
  if (pickOne("##bot", chosen, names)) {
    desk.attempt([&] { session.watch(chosen > 0 ? names[chosen] : ""); });
    session.playing = true;
  }
  ImGui::SameLine();
  if (button("Call wave", nullptr, desk.world().game()->wavePhase() == WavePhase::kWarning)) {
    session.input.gesture.callsWave = true;
    session.playing = true;
  }
}

void drawScrubber(Session& session) {
  int step = session.target();
  const int length = session.timeline().length();
  const int reach = session.subject().replay ? length : std::max(length, kShortestScrubber);
  const std::string caption = printed("%.1f s of %.1f, step %%d",
                                      secondsFor(session.timeline().step()), secondsFor(length));
  ImGui::SameLine();
  ImGui::SetNextItemWidth(-1);
  if (noted("##scrubber", ImGui::SliderInt("##scrubber", &step, 0, reach, caption.c_str()))) {
    session.playing = false;
    session.seek(step);
  }
}

}  // namespace

void drawTransport(Desk& desk) {
  drawButtons(desk);
  if (desk.world().game() != nullptr) {
    drawPlayers(desk);
  }
  drawScrubber(desk.session);
}

}  // namespace foreshore::workbench
