#include "sim/base/bytes.hpp"

#include <gtest/gtest.h>

namespace foreshore {
namespace {

TEST(Bytes, NumbersComeBackAsWritten) {
  ByteWriter writer;
  writer.write(1.5F);
  writer.writeVarint(127);
  writer.writeVarint(UINT32_MAX);
  EXPECT_EQ(writer.view().size(), 4U + 1U + 5U);

  ByteReader reader(writer.view());
  EXPECT_EQ(reader.read<float>(), 1.5F);
  EXPECT_EQ(reader.readVarint(), 127U);
  EXPECT_EQ(reader.readVarint(), UINT32_MAX);
  EXPECT_TRUE(reader.ok());
}

TEST(Bytes, ReadingPastTheEndFailsForGood) {
  const Bytes bytes = {7, 7};
  ByteReader reader(bytes);
  EXPECT_EQ(reader.read<std::uint32_t>(), 0U);
  EXPECT_EQ(reader.read<std::uint8_t>(), 0);
  EXPECT_FALSE(reader.ok());
}

TEST(Bytes, AVarintWiderThan32BitsFails) {
  const Bytes bytes = {0xFF, 0xFF, 0xFF, 0xFF, 0x1F};
  ByteReader reader(bytes);
  reader.readVarint();
  EXPECT_FALSE(reader.ok());
}

}  // namespace
}  // namespace foreshore
