// Only the native tools write levels; the linker leaves this file out of the wasm modules.
#include <array>
#include <cmath>
#include <cstddef>
#include <cstdlib>
#include <string>

#include "sim/game/levels/level.hpp"
#include "sim/game/levels/vocabulary.hpp"

namespace foreshore {
namespace {

using namespace vocabulary;

std::string decimal(float value) {
  const long thousandths = std::lround(static_cast<double>(value) * 1000);
  const long size = std::labs(thousandths);
  std::string fraction = "." + std::to_string(1000 + size % 1000).substr(1);
  fraction.erase(fraction.find_last_not_of(".0") + 1);
  return (thousandths < 0 ? "-" : "") + std::to_string(size / 1000) + fraction;
}

// Each of the following gives one or more words, with the space that goes before them.

std::string point(Point at) {
  return " " + decimal(at.x) + "," + decimal(at.y);
}

std::string quoted(std::string_view text) {
  return " \"" + std::string(text) + "\"";
}

template <typename Choice, std::size_t Count>
std::string name(const Names<Count>& names, Choice choice) {
  return " " + std::string(names[static_cast<std::size_t>(choice)]);
}

template <typename Owner, std::size_t Count>
std::string settings(const std::array<Field<Owner>, Count>& fields, const Owner& owner) {
  const Owner usual;
  std::string words;
  for (const Field<Owner>& field : fields) {
    if (owner.*field.member != usual.*field.member) {
      words += " " + std::string(field.name) + "=" + decimal(owner.*field.member);
    }
  }
  return words;
}

std::string lineOf(const Feature& feature) {
  const terrain::Shape& shape = feature.shape;
  std::string line = "shape" + name(kForms, shape.form) + settings(kShapeFields, shape);
  for (const terrain::Knot& knot : shape.spine) {
    line += point({knot.x, knot.y}) + "," + decimal(knot.radius) + "," + decimal(knot.height);
  }
  return feature.name.empty() ? line : line + "  # " + std::string(feature.name);
}

std::string lineOf(Point hut) {
  return "hut" + point(hut);
}

std::string lineOf(const Source& source) {
  return "source" + name(kSourceKinds, source.kind) + point(source.at) +
         settings(kSourceFields, source);
}

std::string lineOf(const ParameterOverride& parameter) {
  return "parameter " + std::string(parameter.name) + " " + decimal(parameter.value);
}

std::string lineOf(const Wave& wave) {
  return "wave" + name(kThreats, wave.threat) + name(kSides, wave.side) +
         settings(kWaveFields, wave);
}

std::string lineOf(const GuidanceLine& guidance) {
  std::string line = "say" + name(kCues, guidance.cue);
  if (takesAmount(guidance.cue)) {
    line += " " + decimal(guidance.amount);
  }
  line += quoted(guidance.text);
  if (guidance.tool != Tool::kNone || !guidance.stroke.empty()) {
    line += name(kTools, guidance.tool);
  }
  for (const Point at : guidance.stroke) {
    line += point(at);
  }
  return line;
}

template <typename Item>
std::string lines(const std::vector<Item>& items) {
  std::string text;
  for (const Item& item : items) {
    text += lineOf(item) + "\n";
  }
  return text;
}

std::string heading(const Level& level) {
  std::string text;
  for (const std::string_view comment : level.preface) {
    text.append("# ").append(comment).append("\n");
  }
  return text + "title" + quoted(level.title) + "\nlesson" + quoted(level.lesson) + "\n";
}

std::string ground(const Level& level) {
  const std::string seed = std::to_string(level.landscape.seed);
  return "landscape " + seed + settings(kLandscapeFields, level.landscape) + "\n" +
         lines(level.features);
}

std::string pieces(const Scenario& setting) {
  std::string text =
      lines(setting.huts) + lines(setting.sources) + lines(setting.parameters) + "tools";
  for (const Tool tool : setting.tools) {
    text += name(kTools, tool);
  }
  return text + "\nsupplies" + settings(kSupplyFields, setting) + "\n";
}

}  // namespace

std::string writeLevel(const Level& level) {
  const Scenario& setting = level.setting;
  const std::string text =
      heading(level) + "\n" + ground(level) + "\n" + pieces(setting) + "\n" + lines(setting.waves);
  return setting.guidance.empty() ? text : text + "\n" + lines(setting.guidance);
}

}  // namespace foreshore
