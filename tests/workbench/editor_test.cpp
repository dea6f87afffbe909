// A level is edited with the mouse, saved, and loaded by the game's own reader.
#include <unistd.h>

#include <cstdio>

#include "tests/workbench/driver.hpp"
#include "tools/workbench/model/text.hpp"

namespace foreshore::workbench {
namespace {

constexpr const char* kSmallLevel = R"(# Kept at the top.
title "Small"
lesson "None"

landscape 3
shape land edge=10 48,48,25,2  # the body

hut 40,50
tools sand
supplies

wave sea south

say start "Kept too."
)";

class Editing : public Driver {
 protected:
  Editing() {
    writeFile(path, kSmallLevel);
    open(path);
    click("Level");
    click("Map");
  }
  ~Editing() override {
    std::remove(path.c_str());
    std::remove(otherPath.c_str());
  }

  const std::string path = testing::TempDir() + printed("foreshore-level-%d.txt", getpid());
  const std::string otherPath = path + ".other";
};

TEST_F(Editing, WhatIsSavedIsWhatTheBenchShows) {
  const Image before = photograph("coast pane");
  click("Add shape");
  type("##knot 1 h", "6");
  type("##knot 1 x", "60");
  type("##knot 1 y", "48");
  drag(middleOf("shape 2 knot 1"), middleOf("shape 2 knot 1") + Point{0, -40});
  drag(middleOf("hut 1"), middleOf("hut 1") + Point{0, 30});
  click("Huts");
  click("Add hut");
  click("Waves");
  click("Add wave");
  type("height##wave 2", "1.25");
  choose("side##wave 2", "east");
  type("title", "A \"new\" name");
  type("##path", otherPath);
  click("Save");
  EXPECT_TRUE(shows("Saved"));
  EXPECT_GT(shareChanged(before, photograph("coast pane")), 0.01);

  const LevelFile saved = loadLevel(otherPath);
  const Scenario scenario = scenarioOf(saved.level);
  EXPECT_EQ(Game(scenario).hash(), world().game()->hash());
  EXPECT_EQ(saved.level.title, "A new name");
  EXPECT_EQ(saved.level.preface.at(0), "Kept at the top.");
  EXPECT_EQ(scenario.guidance.at(0).text, "Kept too.");
  const terrain::Knot hill = saved.level.features.at(1).shape.spine.at(0);
  EXPECT_EQ(hill.x, 60);
  EXPECT_LT(hill.y, 45);
  EXPECT_GT(world().island()->ground(60, static_cast<int>(hill.y)), scenario.seaLevel + 5);
  EXPECT_EQ(scenario.huts.size(), 2);
  EXPECT_EQ(scenario.huts[0].x, 40);
  EXPECT_GT(scenario.huts[0].y, 54);
  EXPECT_EQ(scenario.waves.at(1).height, 1.25F);
  EXPECT_EQ(scenario.waves.at(1).side, Side::kEast);
  EXPECT_EQ(readFile(path), kSmallLevel);
}

TEST_F(Editing, AWholeDragIsUndoneAtOnce) {
  drag(middleOf("hut 1"), middleOf("hut 1") + Point{40, 0});
  const Point moved = world().game()->huts()[0].at;
  EXPECT_GT(moved.x, 45);
  click("Undo");
  EXPECT_EQ(world().game()->huts()[0].at.x, 40);
  EXPECT_FALSE(desk().hasUnsavedDraft());
  click("Redo");
  EXPECT_EQ(world().game()->huts()[0].at, moved);
}

TEST_F(Editing, TweaksCanBecomePartOfTheLevel) {
  click("Parameters");
  type("##friction coast", "0.125");
  click("Keep in level");
  click("Level");
  click("Save");
  EXPECT_EQ(Game(scenarioOf(loadLevel(path).level)).island().parameters().friction, 0.125F);
}

TEST_F(Editing, ALevelThatTheGameWouldRefuseIsNotMade) {
  click("Supplies");
  click("sand##tool");
  EXPECT_TRUE(shows("The game would refuse that"));
  EXPECT_FALSE(desk().hasUnsavedDraft());
}

TEST_F(Editing, SavingOverwritesNobodyElsesText) {
  type("title", "Mine");
  const std::string theirs = kSmallLevel + std::string("hut 50,50\n# A stray comment.\n");
  writeFile(path, theirs);
  click("Save");
  EXPECT_TRUE(shows("holds other text"));
  EXPECT_EQ(readFile(path), theirs);
  click("Reload");
  EXPECT_TRUE(shows("2 of 2 huts"));
  click("Undo");
  EXPECT_TRUE(shows("Mine  (coast)"));
  EXPECT_TRUE(shows("Saving drops the file's comments"));
  type("##path", path + "/no/such/folder");
  click("Save");
  EXPECT_TRUE(shows("cannot be written"));
}

TEST_F(Editing, UnsavedWorkOutlivesLeavingTheLevelAndGuardsQuitting) {
  type("title", "Mine");
  open("splash");
  open(testing::TempDir() + "./" + path.substr(testing::TempDir().size()));
  EXPECT_TRUE(shows("Mine  (coast)"));
  bench.hear({.closed = true});
  frames();
  click("Go back");
  EXPECT_FALSE(bench.finished());
  click("Level");
  click("Save");
  bench.hear({.closed = true});
  frames();
  EXPECT_TRUE(bench.finished());
}

}  // namespace
}  // namespace foreshore::workbench
