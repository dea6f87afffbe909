// The Island class of the module's public face. See docs/module.md.
#include "sim/island/island.hpp"

#include <emscripten/bind.h>

#include <array>

#include "sim/bindings/arguments.hpp"
#include "sim/bindings/names.hpp"
#include "sim/bindings/refusal.hpp"

namespace foreshore::bindings {
namespace {

using emscripten::val;

EMSCRIPTEN_DECLARE_VAL_TYPE(RulesName);
EMSCRIPTEN_DECLARE_VAL_TYPE(LayerName);
EMSCRIPTEN_DECLARE_VAL_TYPE(SideName);
EMSCRIPTEN_DECLARE_VAL_TYPE(AnyName);
EMSCRIPTEN_DECLARE_VAL_TYPE(LayerValues);

// In the order of its enum.
constexpr std::array<std::string_view, 5> kLayerNames{"rock", "sand", "water", "lava", "silt"};

// Over 13 simulated hours. A call cannot be interrupted, so a slip must not ask for days of work.
constexpr int kMostSteps = 1'000'000;

// Layers cross a row at a time through the stack, so they still can when the heap is full.
using Row = std::array<float, Island::kLargestSide>;

val viewOf(const Row& row, int width) {
  return val(emscripten::typed_memory_view(width, row.data()));
}

std::optional<float> readWithin(std::string_view name, const val& argument, Range range) {
  return readNumber(name, argument, range.lowest, range.highest);
}

const ParameterInfo* readParameter(const val& name) {
  std::array<std::string_view, kParameterCount> names;
  for (std::size_t index = 0; index < names.size(); ++index) {
    names[index] = parameterTable()[index].name;
  }
  const auto index = readChoice("parameter", name, names);
  return index ? &parameterTable()[*index] : nullptr;
}

Island* create(const NumberArgument& width, const NumberArgument& height, const RulesName& rules) {
  const auto across = readWhole("width", width, Island::kSmallestSide, Island::kLargestSide);
  const auto down = readWhole("height", height, Island::kSmallestSide, Island::kLargestSide);
  const auto chosen = readChoice("rules", rules, kRulesNames);
  if (!across || !down || !chosen || !checkRoom(Island::bytesFor(*across, *down))) {
    return nullptr;
  }
  return new Island(*across, *down, static_cast<Rules>(*chosen));
}

LayerValues layer(const Island& island, const LayerName& name) {
  const auto chosen = readChoice("layer", name, kLayerNames);
  if (!chosen) {
    return LayerValues(val::undefined());
  }
  const val values = val::global("Float32Array").new_(island.width() * island.height());
  Row row;
  for (int y = 0; y < island.height(); ++y) {
    island.copyRow(static_cast<Layer>(*chosen), y, row);
    values.call<val>("set", viewOf(row, island.width()), y * island.width());
  }
  return LayerValues(values);
}

bool checkShape(const Island& island, const val& values) {
  if (kindOf(values) != "Float32Array") {
    return refuse("values must be a Float32Array, not " + kindOf(values));
  }
  const int cells = island.width() * island.height();
  const auto length = values["length"].as<double>();
  return length == cells || refuse("values must have a length of " + describe(cells) +
                                   " (width x height), not " + describe(length));
}

void fetchRow(const val& values, int width, int y, Row& row) {
  viewOf(row, width).call<val>("set", values.call<val>("subarray", y * width, (y + 1) * width));
}

bool checkValues(const Island& island, Layer layer, const val& values) {
  const Range range = Island::rangeOf(layer);
  Row row;
  for (int y = 0; y < island.height(); ++y) {
    fetchRow(values, island.width(), y, row);
    for (int x = 0; x < island.width(); ++x) {
      if (!range.holds(row[x])) {
        const std::string name = std::string(kLayerNames[static_cast<int>(layer)]) + " at x " +
                                 describe(x) + ", y " + describe(y);
        return readWithin(name, val(row[x]), range).has_value();
      }
    }
  }
  return true;
}

void setLayer(Island& island, const AnyName& name, const LayerValues& values) {
  const auto chosen = readChoice("layer", name, kLayerNames);
  if (!chosen || !checkShape(island, values) ||
      !checkValues(island, static_cast<Layer>(*chosen), values)) {
    return;
  }
  Row row;
  for (int y = 0; y < island.height(); ++y) {
    fetchRow(values, island.width(), y, row);
    island.setRow(static_cast<Layer>(*chosen), y, row);
  }
}

double param(const Island& island, const AnyName& name) {
  const ParameterInfo* info = readParameter(name);
  return info != nullptr ? island.parameters().*info->member : 0;
}

void setParam(Island& island, const AnyName& name, const NumberArgument& value) {
  if (const ParameterInfo* info = readParameter(name)) {
    float& parameter = island.parameters().*info->member;
    parameter = readWithin(info->name, value, info->allowed).value_or(parameter);
  }
}

void setSea(Island& island, const NumberArgument& level) {
  if (const auto height = readWithin("level", level, Island::kHeights)) {
    island.setSea(*height);
  }
}

bool checkSea(const Island& island) {
  return island.seaLevel() || refuse("The edges are closed. Call setSea() before liftEdge().");
}

void liftEdge(Island& island, const SideName& side, const NumberArgument& height,
              const NumberArgument& seconds) {
  const auto chosen = readChoice("side", side, kSideNames);
  const auto lift = readWithin("height", height, Island::kHeights);
  const auto duration = readWithin("seconds", seconds, Island::kWaveSeconds);
  if (chosen && lift && duration && checkSea(island)) {
    island.liftEdge(static_cast<Side>(*chosen), *lift, *duration);
  }
}

void step(Island& island, const NumberArgument& count) {
  island.step(readWhole("count", count, 0, kMostSteps).value_or(0));
}

std::string hash(const Island& island) {
  Hash digest;
  island.addTo(digest);
  return digest.text();
}

}  // namespace

EMSCRIPTEN_BINDINGS(island) {
  emscripten::register_type<RulesName>(R"("coast" | "classic")");
  emscripten::register_type<LayerName>(R"("rock" | "sand" | "water" | "lava" | "silt")");
  emscripten::register_type<SideName>(R"("north" | "south" | "east" | "west")");
  emscripten::register_type<AnyName>("string");
  emscripten::register_type<LayerValues>("Float32Array");

  emscripten::class_<Island>("Island")
      .constructor(&create, emscripten::allow_raw_pointers())
      .function("layer(name)", &layer)
      .function("setLayer(name, values)", &setLayer)
      .function("param(name)", &param)
      .function("setParam(name, value)", &setParam)
      .function("setSea(level)", &setSea)
      .function("liftEdge(side, height, seconds)", &liftEdge)
      .function("step(count)", &step)
      .function("hash", &hash);
}

}  // namespace foreshore::bindings
