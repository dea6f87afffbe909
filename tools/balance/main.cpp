#include <array>
#include <charconv>
#include <cstdio>
#include <stdexcept>
#include <string_view>
#include <vector>

#include "tools/balance/commands.hpp"

namespace foreshore {
namespace {

struct Command {
  std::string_view flag;
  const char* usage;
  bool (*run)(Arguments);
};

constexpr auto kCommands = std::to_array<Command>({
    {"--islands", "[NUMBER...]", balanceIslands},
    {"--watch", "NUMBER BOT FILE.png [SECONDS...]", watchIsland},
});

bool run(Arguments arguments) {
  std::string usage = "Usage:";
  for (const Command& command : kCommands) {
    if (!arguments.empty() && arguments.front() == command.flag) {
      return command.run(arguments.subspan(1));
    }
    usage += "\n  npm run balance -- " + std::string(command.flag) + " " + command.usage;
  }
  throw std::runtime_error(usage);
}

}  // namespace

int wholeNumber(const std::string& word) {
  int number = 0;
  const char* end = word.data() + word.size();
  const std::from_chars_result result = std::from_chars(word.data(), end, number);
  if (result.ec != std::errc() || result.ptr != end || number < 0) {
    throw std::runtime_error("\"" + word + "\" is not a whole number");
  }
  return number;
}

}  // namespace foreshore

int main(int count, char** words) {
  try {
    return foreshore::run(std::vector<std::string>(words + 1, words + count)) ? 0 : 1;
  } catch (const std::runtime_error& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 2;
  }
}
