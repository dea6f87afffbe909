// A 64-bit fingerprint of a world's bits, for comparing runs and builds. Not cryptographic.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <type_traits>

namespace foreshore {

class Hash {
 public:
  void addBytes(std::span<const std::byte> bytes);

  // Numbers only: a struct may hold padding. Avoid size_t, which is narrower in wasm.
  template <typename Value>
    requires std::is_arithmetic_v<Value> || std::is_enum_v<Value>
  void add(Value value) {
    addBytes(std::as_bytes(std::span(&value, 1)));
  }

  std::uint64_t value() const { return state_; }

  // Sixteen hexadecimal digits.
  std::string text() const { return textOf(state_); }
  static std::string textOf(std::uint64_t value);

 private:
  std::uint64_t state_ = 0x666F726573686F72ULL;
};

}  // namespace foreshore
