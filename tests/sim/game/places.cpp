#include "tests/sim/game/places.hpp"

#include <algorithm>
#include <cmath>

namespace foreshore::testing {
namespace {

const std::vector kGameTools{Tool::kSand, Tool::kDig, Tool::kWater, Tool::kLava};

Terrain coveTerrain() {
  Terrain terrain{.width = 48, .height = 56};
  for (int cell = 0; cell < terrain.width * terrain.height; ++cell) {
    const Point at = middleOf({cell % terrain.width, cell / terrain.width});
    const float beach = std::max(kSea + 1 - (at.y - kCoveHut.y) / 11, 0.0F);
    const bool cliff = std::abs(at.x - kCoveHut.x) > 7 && at.y < 32;
    terrain.rock.push_back(cliff ? kSea + 6 : beach - 1);
    terrain.sand.push_back(cliff ? 0 : 1);
  }
  return terrain;
}

}  // namespace

Scenario plain() {
  constexpr int kSide = 40;
  const std::vector<float> half(kSide * kSide, kPlainGround / 2);
  return {.terrain = {.width = kSide, .height = kSide, .rock = half, .sand = half},
          .seaLevel = kSea,
          .walls = {kAllSides.begin(), kAllSides.end()},
          .huts = {kPlainHut},
          .waves = {{.warningSeconds = 3600}},
          .tools = kGameTools,
          .lava = 50};
}

Scenario cove(int waveCount, float height) {
  return {.terrain = coveTerrain(),
          .seaLevel = kSea,
          .huts = {kCoveHut},
          .waves = std::vector<Wave>(waveCount, {.height = height, .warningSeconds = 20}),
          .tools = kGameTools,
          .lava = 200};
}

void fillBlock(Terrain& terrain, std::vector<float>& layer, GridCell from, GridCell to,
               float value) {
  layer.resize(terrain.width * terrain.height);
  for (int y = from.y; y <= to.y; ++y) {
    std::fill_n(&layer[y * terrain.width + from.x], to.x - from.x + 1, value);
  }
}

void wait(Game& game, float seconds) {
  for (int left = stepsFor(seconds); left > 0; --left) {
    game.step();
  }
}

void draw(Game& game, Tool tool, Point from, Point to, float seconds, float radius) {
  const int steps = stepsFor(seconds);
  for (int step = 0; step < steps; ++step) {
    game.moveHand({tool, between(from, to, static_cast<float>(step) / (steps - 1.0F)), radius});
    game.step();
  }
  game.liftHand();
  game.step();
}

void hold(Game& game, Tool tool, Point at, float seconds, float radius) {
  draw(game, tool, at, at, seconds, radius);
}

void barCove(Game& game, Tool tool, float seconds) {
  draw(game, tool, {kCoveHut.x - 7.5F, kNeckRow}, {kCoveHut.x + 7.5F, kNeckRow}, seconds);
}

void weatherWave(Game& game) {
  game.callWave();
  while (game.outcome() == Outcome::kPlaying && game.wavePhase() != WavePhase::kWarning) {
    game.step();
  }
}

Bytes snapshotOf(const Game& game) {
  ByteWriter writer;
  game.write(writer);
  return writer.take();
}

}  // namespace foreshore::testing
