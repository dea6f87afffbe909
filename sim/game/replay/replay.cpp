#include "sim/game/replay/replay.hpp"

#include <utility>

#include "sim/game/daily/daily.hpp"
#include "sim/game/replay/first_format.hpp"
#include "sim/game/replay/frame.hpp"

namespace foreshore {
namespace {

// A later format takes the next number and a file of its own, and this one is still read.
constexpr int kFirstFormat = 1;

ReplayFault decodeBody(const replay::Frame& frame, Replay& replay) {
  if (frame.format != kFirstFormat) {
    return frame.format > kFirstFormat ? ReplayFault::kNewer : ReplayFault::kDamaged;
  }
  replay::RangeDecoder decoder(frame.body);
  replay::codeHeading(decoder, replay);
  if (!decoder.ok() || replay.rulesVersion < 1) {
    return ReplayFault::kDamaged;
  }
  if (replay.rulesVersion > kNewestDailyRules) {
    return ReplayFault::kNewer;
  }
  if (!Date::fromDayNumber(replay.dayNumber)) {
    return ReplayFault::kBadDate;
  }
  if (replay.steps > kMostReplaySteps) {
    return ReplayFault::kTooLong;
  }
  replay::codeLog(decoder, replay);
  return decoder.ok() && decoder.finished() ? ReplayFault::kNone : ReplayFault::kDamaged;
}

}  // namespace

std::string encodeReplay(Replay replay) {
  replay::RangeEncoder encoder;
  replay::codeHeading(encoder, replay);
  replay::codeLog(encoder, replay);
  return replay::spell({.format = kFirstFormat, .body = encoder.finish()});
}

ReplayReading decodeReplay(std::string_view text) {
  const replay::FoundFrame found = replay::findFrame(text);
  if (found.fault != ReplayFault::kNone) {
    return {.fault = found.fault};
  }
  Replay replay;
  if (const ReplayFault fault = decodeBody(found.frame, replay); fault != ReplayFault::kNone) {
    return {.fault = fault};
  }
  return {.code = replay::spell(found.frame), .replay = std::move(replay)};
}

}  // namespace foreshore
