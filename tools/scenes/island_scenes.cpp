#include "tools/scenes/island_scenes.hpp"

#include <array>

namespace foreshore::scenes {
namespace {

Island withWave(Island island) {
  island.liftEdge(Side::kNorth, 0.8F, kWaveSeconds, kDrawback);
  return island;
}

Island withOpenEdges(Island island) {
  island.setSea(0);
  return island;
}

constexpr auto kScenes = std::to_array<IslandScene>({
    {"busy island", [](Rules rules) { return withOpenEdges(busyIsland(96, 96, rules)); }},
    {"calm island", [](Rules rules) { return withOpenEdges(calmIsland(96, 96, rules)); }},
    {"turmoil", [](Rules rules) { return turmoil(96, 96, rules); }},
    {"wave in a cove", [](Rules rules) { return withWave(cove(rules)); }},
    {"wave on a dune", [](Rules rules) { return withWave(coveWithDune(rules)); }},
    {"wave at sea", [](Rules rules) { return withWave(openSea(rules)); }},
    {"conical island", [](Rules rules) { return conicalIsland(rules, 0.096F); }},
    {"sloshing basin", [](Rules rules) { return sloshingBasin(rules, 4); }},
    {"splash", splash},
    {"dropped column", droppedColumn},
    {"rough lake", roughLake},
    {"lake in sand", lakeInSand},
    {"river", valley, runSpring},
    {"volcano", volcano, runVent},
    {"sand pile", sandPile},
    {"lava wall", lavaWall},
});

}  // namespace

std::span<const IslandScene> islandScenes() {
  return kScenes;
}

}  // namespace foreshore::scenes
