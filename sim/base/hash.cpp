#include "sim/base/hash.hpp"

#include <algorithm>
#include <cstring>

#include "sim/base/random.hpp"

namespace foreshore {

void Hash::addBytes(std::span<const std::byte> bytes) {
  while (!bytes.empty()) {
    std::uint64_t word = 0;
    const std::size_t length = std::min(bytes.size(), sizeof word);
    std::memcpy(&word, bytes.data(), length);
    state_ = scramble(state_ ^ word) + length;
    bytes = bytes.subspan(length);
  }
}

std::string Hash::textOf(std::uint64_t value) {
  std::string digits;
  for (int shift = 60; shift >= 0; shift -= 4) {
    digits += "0123456789abcdef"[(value >> shift) & 15];
  }
  return digits;
}

}  // namespace foreshore
