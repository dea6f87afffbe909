// A world with its past: every input, a few whole copies to start again from, and its totals.
#pragma once

#include <optional>
#include <vector>

#include "tools/workbench/model/world.hpp"

namespace foreshore::workbench {

inline constexpr int kStepsPerTally = 12;

// One of an island's conserved totals, or the count of one material of Grains.
struct Tally {
  const char* name;
  Rules rules;
  std::vector<double> values;  // one every kStepsPerTally steps
};

// Two views of a world differ only if these do. A new take means that it jumped.
struct Moment {
  int take = 0;
  int step = 0;

  bool operator==(const Moment&) const = default;
};

class Timeline {
 public:
  Timeline(World start, std::vector<Input> inputs);

  const World& world() const { return world_; }
  Moment moment() const { return moment_; }
  int step() const { return moment_.step; }
  int length() const { return static_cast<int>(inputs_.size()); }
  const std::vector<Tally>& tallies() const { return tallies_; }

  // Plays the next recorded input, of which there must be one.
  void playOn();
  // Plays this input in place of all that was recorded from here on.
  void record(const Input& input);
  // Jumps as near as it can to the step without passing it. playOn() does the rest.
  void approach(int step);
  // Takes effect at once, and from the first step on after the next jump back.
  void tune(Rules rules, const Parameters& parameters);

 private:
  void forgetFuture();
  void keepKeyframe();
  void keepTallies();

  World world_;
  Moment moment_;
  std::vector<Input> inputs_;
  std::vector<World> keyframes_;
  int stepsPerKeyframe_ = 60;
  // The world has been tuned on its way, so its inputs would no longer lead to it.
  bool strayed_ = false;
  std::vector<Tally> tallies_;
};

}  // namespace foreshore::workbench
