// The balance tool's commands. Each takes the words after its flag, returns whether every bar was
// met, and throws a std::runtime_error for words that it cannot use.
#pragma once

#include <span>
#include <string>

namespace foreshore {

using Arguments = std::span<const std::string>;

// --islands [NUMBER...]
bool balanceIslands(Arguments arguments);

// --watch NUMBER BOT FILE.png [SECONDS...]
bool watchIsland(Arguments arguments);

// Throws unless the whole word is a number that is not negative.
int wholeNumber(const std::string& word);

}  // namespace foreshore
