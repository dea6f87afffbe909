// Water pipes: how much water leaves each cell through each side in this step.
#include "sim/island/pipes.hpp"

#include "sim/island/run.hpp"
#include "sim/island/stages.hpp"

namespace foreshore::physics {
namespace {

void setOutflow(Block& block, const Sides& wanted) {
  const Lanes water = block.water;
  block.murk = block.silt / max(water, splat(kTiny));
  block.outflow = limitedTo(water, wanted);
}

// The classic rules: each pipe gains by the drop to its neighbour, whatever the depth.
void acceleratePipes(const Parameters& parameters, Run run) {
  const Lanes damping = splat(parameters.damping);
  const Lanes drive = splat(driveOf(parameters.gravity));
  Lanes west = run.west().surface();
  Lanes own = run.block().surface();
  for (; run.more(); run.advance()) {
    const Lanes east = run.east().surface();
    const Sides drops =
        dropsFrom(own, {run.notes().northSurface, run.south().surface(), east, west});
    run.block().outflow = accelerated(run.block().outflow, damping, drops, drive);
    run.notes().northSurface = own;
    west = own;
    own = east;
  }
}

void limitPipes(Run run) {
  for (; run.more(); run.advance()) {
    setOutflow(run.block(), run.block().outflow);
  }
}

// The water on one side of a face.
struct Bank {
  Lanes bed, surface, gain;
};

Bank bankOf(const Block& block) {
  return {block.bed(), block.surface(), block.gain};
}

Bank bankAfter(const Bank& own, const Bank& next) {
  return {lanesAfter(own.bed, next.bed), lanesAfter(own.surface, next.surface),
          lanesAfter(own.gain, next.gain)};
}

// The coast rules net the two pipes through a face into one flow, as wide as the water is deep.
// That makes them the shallow-water equations without advection, with Chezy friction.
class Face {
 public:
  explicit Face(const Parameters& parameters)
      : damping_(splat(parameters.damping)),
        drive_(splat(driveOf(parameters.gravity))),
        deepest_(splat(deepestPipe(parameters))),
        friction_(splat(parameters.friction)),
        smoothing_(splat(parameters.smoothing)) {}

  // The depth that crosses from one bank to the other in this step, given that of the last.
  Lanes flow(Lanes last, const Bank& from, const Bank& to) const {
    const Lanes depth = min(max(from.surface, to.surface) - max(from.bed, to.bed), deepest_);
    const Lanes pushed = last * damping_ + drive_ * depth * (from.surface - to.surface) +
                         smoothing_ * (from.gain - to.gain);
    const Lanes squared = depth * depth;
    return pushed * (squared / (squared + (friction_ * magnitude(last) + kTiny * kTiny)));
  }

 private:
  Lanes damping_, drive_, deepest_, friction_, smoothing_;
};

void flowThroughFaces(const Face face, Run run) {
  Bank own = bankOf(run.block());
  for (; run.more(); run.advance()) {
    const Sides& last = run.block().outflow;
    const Bank next = bankOf(run.east());
    const Lanes lastEastward = last.east - lanesAfter(last.west, run.east().outflow.west);
    const Lanes lastSouthward = last.south - run.south().outflow.north;
    run.notes().eastward = face.flow(lastEastward, own, bankAfter(own, next));
    run.notes().southward = face.flow(lastSouthward, own, bankOf(run.south()));
    own = next;
  }
}

// Gives each net flow to the pipe that points its way.
void fillPipes(Run run) {
  Lanes westOfBlock{};
  for (; run.more(); run.advance()) {
    const Notes notes = run.notes();
    const Lanes fromWest = lanesBefore(westOfBlock, notes.eastward);
    setOutflow(run.block(), {flushed(0 - notes.fromNorth), flushed(notes.southward),
                             flushed(notes.eastward), flushed(0 - fromWest)});
    run.notes().fromNorth = notes.southward;
    westOfBlock = notes.eastward;
  }
}

}  // namespace

// A note of the row above is out of date where that row slept. The block below it is then dry, and
// nothing leaves it whatever the note says.
void pipeWater(State& state, int y) {
  if (y == 0) {
    std::ranges::fill(state.notes, Notes{.northSurface = splat(kWallHeight)});
  }
  state.activity(y).stirred = findStirred(state, y);
  forEachRun(state, y, state.activity(y).stirred, [&](Run run) {
    if (state.coast()) {
      flowThroughFaces(Face(state.parameters), run);
      fillPipes(run);
    } else {
      acceleratePipes(state.parameters, run);
      limitPipes(run);
    }
  });
}

}  // namespace foreshore::physics
