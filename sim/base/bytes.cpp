#include "sim/base/bytes.hpp"

#include <algorithm>

namespace foreshore {
namespace {

constexpr std::uint32_t kMoreFollows = 0x80;
constexpr int kBitsPerByte = 7;

}  // namespace

void ByteWriter::append(std::span<const std::byte> bytes) {
  const auto* first = reinterpret_cast<const std::uint8_t*>(bytes.data());
  bytes_.insert(bytes_.end(), first, first + bytes.size());
}

void ByteWriter::writeVarint(std::uint32_t value) {
  for (; value >= kMoreFollows; value >>= kBitsPerByte) {
    write(static_cast<std::uint8_t>(value | kMoreFollows));
  }
  write(static_cast<std::uint8_t>(value));
}

void ByteReader::fill(std::span<std::byte> target) {
  if (target.size() > rest_.size()) {
    fail();
  }
  if (!ok_) {
    std::ranges::fill(target, std::byte{0});
    return;
  }
  std::ranges::copy(std::as_bytes(rest_.first(target.size())), target.begin());
  rest_ = rest_.subspan(target.size());
}

std::uint32_t ByteReader::readVarint() {
  std::uint64_t value = 0;
  for (int shift = 0; shift < 32; shift += kBitsPerByte) {
    const auto byte = read<std::uint8_t>();
    value |= std::uint64_t{byte & ~kMoreFollows} << shift;
    if ((byte & kMoreFollows) == 0 && value <= UINT32_MAX) {
      return static_cast<std::uint32_t>(value);
    }
  }
  fail();
  return 0;
}

}  // namespace foreshore
