// Water pipes: how much water leaves each cell through each side in this step.
#include "sim/island/pipes.hpp"

#include "sim/island/stages.hpp"

namespace foreshore::physics {
namespace {

void setOutflow(Block& block, Notes& notes, const Sides& wanted) {
  notes.murk = block.silt / max(block.water, splat(kTiny));
  block.outflow = limitedTo(block.water, wanted);
}

void pipeClassic(State& state, int y) {
  const Lanes damping = splat(state.parameters.damping);
  const Lanes drive = splat(driveOf(state.parameters.gravity));
  Block* block = state.blocks.row(y);
  const Block* south = state.blocks.row(y + 1);
  Notes* notes = state.notesOn(y);
  const Notes* north = state.notesOn(y - 1);

  Lanes west = splat(kWallHeight);
  Lanes own = block->surface();
  for (const Block* end = block + state.columns; block != end; ++block, ++south, ++notes, ++north) {
    const Lanes east = block[1].surface();
    const Sides drops = dropsFrom(own, {north->surface, south->surface(), east, west});
    setOutflow(*block, *notes, accelerated(block->outflow, damping, drops, drive));
    notes->surface = own;
    west = own;
    own = east;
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

void pipeCoast(State& state, int y) {
  const Face face(state.parameters);
  Block* block = state.blocks.row(y);
  const Block* south = state.blocks.row(y + 1);
  Notes* notes = state.notesOn(y);
  const Notes* north = state.notesOn(y - 1);

  Lanes previousEastward{};
  Bank own = bankOf(*block);
  for (const Block* end = block + state.columns; block != end; ++block, ++south, ++notes, ++north) {
    const Sides& last = block->outflow;
    const Bank next = bankOf(block[1]);
    const Lanes lastEastward = last.east - lanesAfter(last.west, block[1].outflow.west);
    const Lanes eastward = face.flow(lastEastward, own, bankAfter(own, next));
    const Lanes southward = face.flow(last.south - south->outflow.north, own, bankOf(*south));
    setOutflow(*block, *notes,
               {flushed(-north->southward), flushed(southward), flushed(eastward),
                flushed(-lanesBefore(previousEastward, eastward))});
    notes->southward = southward;
    previousEastward = eastward;
    own = next;
  }
}

}  // namespace

void pipeWater(State& state, int y) {
  if (state.coast()) {
    pipeCoast(state, y);
  } else {
    pipeClassic(state, y);
  }
}

}  // namespace foreshore::physics
