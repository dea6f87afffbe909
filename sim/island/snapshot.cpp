// An island as bytes, and its hash. Both cover the same numbers, in an order that owes nothing to
// how cells are stored: the settings, then each field row by row.
#include <cstring>
#include <limits>

#include "sim/island/island.hpp"

namespace foreshore {

using namespace physics;

namespace {

// Flows can heap a layer past what may be set, but never near the walls.
constexpr Range kSigned{-1e8F, 1e8F};
constexpr Range kUnsigned{0, 1e8F};
constexpr std::int32_t kMostWaveSteps = 100'000'000;

using RowBuffer = std::array<float, kLargestSide>;

// The fields of one block, in the order of the snapshot.
template <typename AnyState>
auto fieldsAt(AnyState& state, int column, int y) {
  auto& block = state.blocks.row(y)[column];
  auto& water = block.outflow;
  auto& lava = state.lavaOutflows.row(y)[column];
  return std::array{&block.rock,  &block.gain,  &block.sand,   &block.lava,
                    &block.water, &block.silt,  &block.packed, &state.dampness.row(y)[column],
                    &water.north, &water.south, &water.east,   &water.west,
                    &lava.north,  &lava.south,  &lava.east,    &lava.west};
}

constexpr int kFieldCount = 16;
constexpr int kSignedFieldCount = 2;

void writeSea(const Sea& sea, ByteWriter& writer) {
  writer.write<std::uint8_t>(sea.present ? 1 : 0);
  writer.write(sea.level);
  writer.write(sea.walls);
  for (const Wave& wave : sea.waves) {
    writer.write(wave.side);
    writer.write(wave.height);
    writer.write(wave.seconds);
    writer.write(wave.drawback);
    writer.write(wave.stepsDone);
    writer.write(wave.stepsLeft);
  }
}

void writeSettings(const State& state, ByteWriter& writer) {
  writer.write<std::uint16_t>(state.width);
  writer.write<std::uint16_t>(state.height);
  writer.write(state.rules);
  for (const ParameterInfo& info : parameterTable()) {
    writer.write(state.parameters.*info.member);
  }
  writeSea(state.sea, writer);
  writer.write(state.steps);
  writer.write(state.soaked);
  writer.write(state.boiled);
  writer.write(state.fused);
}

template <typename Take>
void forEachRow(const State& state, Take take) {
  RowBuffer row;
  for (int field = 0; field < kFieldCount; ++field) {
    for (int y = 0; y < state.height; ++y) {
      for (int column = 0; column < state.columns; ++column) {
        std::memcpy(&row[column * kLaneCount], fieldsAt(state, column, y)[field], sizeof(Lanes));
      }
      take(std::span<const float>(row.data(), state.width));
    }
  }
}

// Fails the reader on a value out of range, NaN included.
template <typename Value>
Value readWithin(ByteReader& reader, Value lowest, Value highest) {
  const auto value = reader.read<Value>();
  if (value >= lowest && value <= highest) {
    return value;
  }
  reader.fail();
  return lowest;
}

float readWithin(ByteReader& reader, Range range) {
  return readWithin(reader, range.lowest, range.highest);
}

void readSea(ByteReader& reader, Sea& sea) {
  sea.present = readWithin<std::uint8_t>(reader, 0, 1) == 1;
  sea.level = readWithin(reader, Island::kHeights);
  sea.walls = readWithin<std::uint8_t>(reader, 0, (1 << kAllSides.size()) - 1);
  for (Wave& wave : sea.waves) {
    wave.side = readWithin(reader, kAllSides.front(), kAllSides.back());
    wave.height = readWithin(reader, Island::kHeights);
    wave.seconds = readWithin(reader, Island::kWaveSeconds);
    wave.drawback = readWithin(reader, Island::kDrawbacks);
    wave.stepsDone = readWithin(reader, 0, kMostWaveSteps);
    wave.stepsLeft = readWithin(reader, 0, kMostWaveSteps);
  }
}

void readSettings(ByteReader& reader, State& state) {
  for (const ParameterInfo& info : parameterTable()) {
    state.parameters.*info.member = readWithin(reader, info.allowed);
  }
  readSea(reader, state.sea);
  state.steps = reader.read<std::uint64_t>();
  for (double* volume : {&state.soaked, &state.boiled, &state.fused}) {
    *volume = readWithin(reader, 0.0, std::numeric_limits<double>::max());
  }
}

void readRow(ByteReader& reader, State& state, int field, int y) {
  const Range range = field < kSignedFieldCount ? kSigned : kUnsigned;
  RowBuffer row;
  reader.readAll(std::span(row.data(), state.width));
  for (int x = 0; x < state.width; ++x) {
    (*fieldsAt(state, columnOf(x), y)[field])[laneOf(x)] = row[x];
    if (!range.holds(row[x])) {
      reader.fail();
    }
  }
}

// Checks what ties one field to another, and finds the lava again.
void surveyRow(ByteReader& reader, State& state, int y) {
  for (int column = 0; column < state.columns; ++column) {
    const Block& block = state.blocks.row(y)[column];
    if (anyLane(block.packed > block.sand)) {
      reader.fail();
    }
    if (anyLane(block.lava + state.lavaOutflows.row(y)[column].sum() > 0)) {
      state.activity(y).molten.include(column);
    }
  }
}

std::size_t fieldBytes(int width, int height) {
  return sizeof(float) * kFieldCount * width * height;
}

}  // namespace

void Island::addTo(Hash& hash) const {
  ByteWriter settings;
  writeSettings(state_, settings);
  hash.addBytes(std::as_bytes(settings.view()));
  forEachRow(state_, [&](std::span<const float> row) { hash.addBytes(std::as_bytes(row)); });
}

void Island::write(ByteWriter& writer) const {
  writeSettings(state_, writer);
  writer.reserve(writer.view().size() + fieldBytes(width(), height()));
  forEachRow(state_, [&](std::span<const float> row) { writer.writeAll(row); });
}

std::optional<Island> Island::read(ByteReader& reader) {
  const int width = readWithin<std::uint16_t>(reader, kSmallestSide, kLargestSide);
  const int height = readWithin<std::uint16_t>(reader, kSmallestSide, kLargestSide);
  const Rules rules = readWithin(reader, Rules::kCoast, Rules::kClassic);
  // A few bytes must not be able to claim megabytes of memory.
  if (!reader.ok() || reader.rest().size() < fieldBytes(width, height)) {
    reader.fail();
    return std::nullopt;
  }

  Island island(width, height, rules);
  readSettings(reader, island.state_);
  for (int field = 0; field < kFieldCount; ++field) {
    for (int y = 0; y < height; ++y) {
      readRow(reader, island.state_, field, y);
    }
  }
  for (int y = 0; y < height; ++y) {
    surveyRow(reader, island.state_, y);
  }
  return reader.ok() ? std::optional(std::move(island)) : std::nullopt;
}

}  // namespace foreshore
