// Prints the table of level against bot.
#include <algorithm>
#include <array>
#include <cstdio>
#include <string>
#include <vector>

#include "tools/balance/commands.hpp"
#include "tools/balance/parallel.hpp"
#include "tools/bots/level_trial.hpp"

namespace foreshore {
namespace {

// How many games each contender plays. The table shows the worst of them.
constexpr std::array<int, kContenderNames.size()> kGames = {1, 1, 1, 3, 1, 5};

struct Result {
  int stars = 3;
  int litHuts = 0;
  float spare = 0;
  int seconds = 0;
  bool meetsBar = true;
};

Result worstResult(const LevelTrial& trial, Contender contender) {
  std::vector<Result> results;
  for (int seed = 0; seed < kGames[static_cast<int>(contender)]; ++seed) {
    const Game end = trial.play(contender, seed);
    results.push_back({end.stars(), end.litHuts(), end.sand() + end.lava(),
                       end.stepCount() / kStepsPerSecond, trial.meetsBar(contender, end)});
  }
  return *std::min_element(results.begin(), results.end(), [](const Result& a, const Result& b) {
    return a.litHuts != b.litHuts ? a.litHuts < b.litHuts : a.stars < b.stars;
  });
}

using Row = std::array<Result, kContenderNames.size()>;

void printHeading() {
  std::printf(
      "Huts saved and stars; ! marks a missed bar. Spare and seconds are the solution's.\n\n%-21s",
      "island");
  for (const std::string_view name : kContenderNames) {
    std::printf("%-10s", std::string(name).c_str());
  }
  std::printf("spare/needed  seconds\n");
}

void printRow(int number, const Level& level, const Row& row) {
  std::printf("%2d %-18s", number, std::string(level.title).c_str());
  for (const Result& result : row) {
    std::printf("%d/%zu %-3s%-3s", result.litHuts, level.setting.huts.size(),
                std::string(result.stars, '*').c_str(), result.meetsBar ? "" : " !");
  }
  const Result& solution = row[static_cast<int>(Contender::kSolution)];
  std::printf("%5.0f/%-6.0f  %7d\n", solution.spare, level.setting.spareForThirdStar,
              solution.seconds);
}

std::vector<int> chosenLevels(Arguments arguments) {
  std::vector<int> numbers(arguments.empty() ? levelPaths().size() : arguments.size());
  for (std::size_t index = 0; index < numbers.size(); ++index) {
    numbers[index] =
        arguments.empty() ? static_cast<int>(index) + 1 : wholeNumber(arguments[index]);
  }
  return numbers;
}

}  // namespace

bool balanceIslands(Arguments arguments) {
  const std::vector<int> numbers = chosenLevels(arguments);
  const std::vector<LevelTrial> trials(numbers.begin(), numbers.end());
  printHeading();
  bool allMet = true;
  for (std::size_t index = 0; index < trials.size(); ++index) {
    Row row;
    inParallel(static_cast<int>(row.size()), [&](int column) {
      row[column] = worstResult(trials[index], static_cast<Contender>(column));
    });
    printRow(numbers[index], trials[index].level(), row);
    allMet &=
        std::all_of(row.begin(), row.end(), [](const Result& result) { return result.meetsBar; });
  }
  return allMet;
}

}  // namespace foreshore
