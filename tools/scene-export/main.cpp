// scene_export calm|busy|turmoil WIDTH HEIGHT
// Writes a scene's rock, sand, water, lava and silt to standard output as raw floats, so that the
// TypeScript tools and tests start from the same worlds as the C++ ones.
#include <cstdio>
#include <cstdlib>
#include <vector>

#include "tools/scenes/island_scenes.hpp"

using namespace foreshore;

namespace {

void writeLayers(const Island& island) {
  std::vector<float> values(island.width() * island.height());
  for (const Layer layer : kAllLayers) {
    island.copyLayer(layer, values);
    std::fwrite(values.data(), sizeof(float), values.size(), stdout);
  }
}

}  // namespace

int main(int argc, char** argv) {
  for (const scenes::Workload& workload : scenes::kWorkloads) {
    if (argc == 4 && workload.name == argv[1]) {
      writeLayers(workload.build(std::atoi(argv[2]), std::atoi(argv[3]), Rules::kCoast));
      return EXIT_SUCCESS;
    }
  }
  std::fputs("Usage: scene_export calm|busy|turmoil WIDTH HEIGHT\n", stderr);
  return EXIT_FAILURE;
}
