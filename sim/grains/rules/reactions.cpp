#include "sim/grains/rules/reactions.hpp"

#include <algorithm>

#include "sim/grains/rules/habits.hpp"
#include "sim/grains/rules/heat.hpp"

namespace foreshore::grains {
namespace {

// Each reaction needs a question of its own.
static_assert(static_cast<int>(Question::kReaction) + std::size(kReactions) <= UINT8_MAX);

void apply(Field& field, const Reaction& reaction, Place first, Place second) {
  const int life = field[first].life;
  field.transform(first, reaction.firstBecomes);
  field.transform(second, reaction.secondBecomes);
  if (reaction.leastLife > 0 && reaction.secondBecomes == reaction.first) {
    field[second].life = life - 1;
  }
}

Turn reactWith(Field& field, Place first, Place second) {
  Turn turn = Turn::kIdle;
  auto question = static_cast<std::uint8_t>(Question::kReaction);
  for (const Reaction& reaction : kReactions) {
    ++question;
    if (reaction.first != field[first].material || reaction.second != field[second].material ||
        field[first].life < reaction.leastLife) {
      continue;
    }
    if (field.dice().oneIn(reaction.oneIn, second, Question{question})) {
      apply(field, reaction, first, second);
      return reaction.firstBecomes == reaction.first ? Turn::kAwake : Turn::kSpent;
    }
    turn = Turn::kAwake;
  }
  return turn;
}

Turn reactWithNeighbours(Field& field, Place place) {
  const std::uint64_t partners = kPartners[numberOf(field[place].material)];
  Turn turn = Turn::kIdle;
  for (const Place neighbour : field.neighbours(place)) {
    if (turn != Turn::kSpent && (partners >> numberOf(field[neighbour].material) & 1) != 0) {
      turn = std::max(turn, reactWith(field, place, neighbour));
    }
  }
  return turn;
}

}  // namespace

Turn react(Field& field, Place place) {
  Turn turn = isHot(field[place]) ? warmNeighbours(field, place) : Turn::kIdle;
  turn = std::max(turn, reactWithNeighbours(field, place));
  if (turn == Turn::kSpent) {
    return turn;
  }
  return std::max(turn, isBurning(field[place]) ? burn(field, place) : followHabit(field, place));
}

}  // namespace foreshore::grains
