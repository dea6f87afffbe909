#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <utility>

#include "sim/game/levels/level.hpp"
#include "sim/game/levels/vocabulary.hpp"

namespace foreshore {
namespace {

using namespace vocabulary;

// Reads `name=value` words, in any order, until another kind of word comes.
template <typename Owner, std::size_t Count>
void readFields(TextReader& reader, const std::array<Field<Owner>, Count>& fields, Owner& owner) {
  const auto isNext = [&](const Field<Owner>& field) { return reader.matchKey(field.name); };
  while (reader.peek().find('=') != std::string_view::npos) {
    const auto field = std::find_if(fields.begin(), fields.end(), isNext);
    if (field == fields.end()) {
      reader.word();
      reader.fail("this line has no such setting");
      return;
    }
    owner.*field->member = reader.number(field->range);
  }
}

void readTitle(TextReader& reader, Level& level) {
  level.title = reader.quoted();
}

void readLesson(TextReader& reader, Level& level) {
  level.lesson = reader.quoted();
}

void readLandscape(TextReader& reader, Level& level) {
  level.landscape.seed = static_cast<std::uint64_t>(reader.number(kSeed));
  readFields(reader, kLandscapeFields, level.landscape);
}

void readShape(TextReader& reader, Level& level) {
  terrain::Shape shape{.form = static_cast<terrain::Form>(reader.choice(kForms))};
  readFields(reader, kShapeFields, shape);
  do {
    std::array<float, 4> knot{};
    reader.numbers(knot, kKnot);
    shape.spine.push_back({knot[0], knot[1], knot[2], knot[3]});
  } while (reader.hasWord());
  level.features.push_back({std::move(shape), reader.comment()});
}

void readHut(TextReader& reader, Level& level) {
  level.setting.huts.push_back(reader.point(kOnTheGrid));
}

void readSource(TextReader& reader, Level& level) {
  Source& source = level.setting.sources.emplace_back();
  source.kind = static_cast<SourceKind>(reader.choice(kSourceKinds));
  source.at = reader.point(kOnTheGrid);
  readFields(reader, kSourceFields, source);
}

void readParameter(TextReader& reader, Level& level) {
  const ParameterInfo* parameter = findParameter(reader.word());
  if (parameter == nullptr) {
    reader.fail("the island has no such parameter");
    return;
  }
  level.setting.parameters.push_back({parameter->name, reader.number(parameter->allowed)});
}

void readTools(TextReader& reader, Level& level) {
  level.setting.tools.clear();
  do {
    const std::size_t afterNone = reader.choice(std::span(kTools).subspan(1));
    level.setting.tools.push_back(static_cast<Tool>(afterNone + 1));
  } while (reader.hasWord());
}

void readSupplies(TextReader& reader, Level& level) {
  readFields(reader, kSupplyFields, level.setting);
}

void readWave(TextReader& reader, Level& level) {
  Wave& wave = level.setting.waves.emplace_back();
  wave.threat = static_cast<Threat>(reader.choice(kThreats));
  wave.side = static_cast<Side>(reader.choice(kSides));
  readFields(reader, kWaveFields, wave);
}

void readGuidance(TextReader& reader, Level& level) {
  GuidanceLine& line = level.setting.guidance.emplace_back();
  line.cue = static_cast<Cue>(reader.choice(kCues));
  line.amount = takesAmount(line.cue) ? reader.number(kVolume) : 0;
  line.text = reader.quoted();
  if (reader.hasWord()) {
    line.tool = static_cast<Tool>(reader.choice(kTools));
    line.stroke = reader.points(kOnTheGrid);
  }
}

struct Statement {
  std::string_view keyword;
  void (*read)(TextReader&, Level&);
};

constexpr auto kStatements = std::to_array<Statement>({
    {"title", readTitle},
    {"lesson", readLesson},
    {"landscape", readLandscape},
    {"shape", readShape},
    {"hut", readHut},
    {"source", readSource},
    {"parameter", readParameter},
    {"tools", readTools},
    {"supplies", readSupplies},
    {"wave", readWave},
    {"say", readGuidance},
});

constexpr auto kKeywords = [] {
  Names<kStatements.size()> keywords;
  std::transform(kStatements.begin(), kStatements.end(), keywords.begin(),
                 [](const Statement& statement) { return statement.keyword; });
  return keywords;
}();

void checkComplete(TextReader& reader, const Level& level) {
  if (level.title.empty() || level.lesson.empty()) {
    reader.fail("the level ends without a title or a lesson");
  }
  if (level.setting.huts.empty() || level.setting.waves.empty()) {
    reader.fail("the level ends without a hut or a wave");
  }
}

}  // namespace

Parsed<Level> parseLevel(std::string_view text) {
  TextReader reader(text);
  Level level{.preface = reader.openingComments()};
  while (reader.nextLine()) {
    kStatements[reader.choice(kKeywords)].read(reader, level);
  }
  checkComplete(reader, level);
  return reader.result(std::move(level));
}

}  // namespace foreshore
