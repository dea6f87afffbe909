// The module's Grains class. Each method checks all its arguments before it changes anything.
#include <emscripten/bind.h>

#include <cmath>
#include <memory>
#include <optional>
#include <string>

#include "sim/bindings/refusal.hpp"
#include "sim/grains/grains.hpp"
#include "sim/grains/pen.hpp"
#include "sim/grains/picture/picture.hpp"
#include "sim/grains/presets/presets.hpp"
#include "sim/grains/snapshot.hpp"

namespace foreshore::bindings {
namespace {

using emscripten::typed_memory_view;
using emscripten::val;
using namespace grains;

constexpr double kMostSteps = 2147483647;
constexpr double kLargestSeed = 9007199254740991;
constexpr double kFarthestPoint = 4096;  // a stroke may run this far outside the grid
constexpr double kLargestRadius = 64;

std::optional<Material> checkMaterial(const std::string& name) {
  const std::optional<Material> material = materialNamed(name);
  if (!material) {
    std::string message = "Unknown material \"" + name + "\". The materials are:";
    for (const Traits& traits : kMaterials) {
      message.append(" ").append(traits.name);
    }
    refuse(message);
  }
  return material;
}

std::optional<Nib> checkNib(const std::string& name) {
  constexpr const char* kNames[] = {"solid", "sprinkle", "spout"};
  for (const Nib nib : {Nib::kSolid, Nib::kSprinkle, Nib::kSpout}) {
    if (name == kNames[static_cast<int>(nib)]) {
      return nib;
    }
  }
  refuse("Unknown nib \"" + name + "\". The nibs are: solid sprinkle spout");
  return std::nullopt;
}

bool checkPoint(double x, double y) {
  return checkWhole("x", x, -kFarthestPoint, kFarthestPoint) &&
         checkWhole("y", y, -kFarthestPoint, kFarthestPoint);
}

bool checkSound(SnapshotFault fault) {
  constexpr const char* kCauses[] = {"", "This is not a Grains scene.",
                                     "This scene was saved by a newer version.",
                                     "This scene is cut short.", "This scene is damaged."};
  return fault == SnapshotFault::kNone || refuse(kCauses[static_cast<int>(fault)]);
}

Point pointAt(double x, double y) {
  return {static_cast<int>(x), static_cast<int>(y)};
}

// Good only until the next call into the module.
val viewOf(const Pixels& pixels) {
  const auto* bytes = reinterpret_cast<const std::uint8_t*>(pixels.data());
  return val(typed_memory_view(pixels.size() * sizeof(Pixels::value_type), bytes));
}

val copyOf(const val& view) {
  return view.call<val>("slice");
}

class GrainsBinding {
 public:
  explicit GrainsBinding(Field field) : world_(std::move(field)) {}

  static GrainsBinding* create(double width, double height, double seed) {
    if (!checkWhole("width", width, kSmallestSide, kLargestSide) ||
        !checkWhole("height", height, kSmallestSide, kLargestSide) ||
        !checkWhole("seed", seed, -kLargestSeed, kLargestSeed)) {
      return nullptr;
    }
    const Point size = pointAt(width, height);
    const auto lowBits = static_cast<std::uint32_t>(static_cast<std::int64_t>(seed));
    const bool fits = checkRoom(Grains::bytesFor(size.x, size.y));
    return fits ? new GrainsBinding(Field(size.x, size.y, lowBits)) : nullptr;
  }

  void set(double x, double y, const std::string& name) {
    if (const auto material = checkMaterial(name); material && checkCell(x, y)) {
      world_.set(static_cast<int>(x), static_cast<int>(y), *material);
    }
  }

  std::string get(double x, double y) const {
    return checkCell(x, y) ? traitsOf(world_.get(static_cast<int>(x), static_cast<int>(y))).name
                           : "";
  }

  int count(const std::string& name) const {
    return world_.count(checkMaterial(name).value_or(kEmpty));
  }

  void step(double count) {
    if (checkWhole("count", count, 0, kMostSteps)) {
      world_.step(static_cast<int>(count));
    }
  }

  std::string hash() const { return world_.hash(); }

  void draw(double x0, double y0, double x1, double y1, const std::string& name, double radius,
            const std::string& nibName) {
    const auto material = checkMaterial(name);
    const auto nib = checkNib(nibName);
    if (material && nib && checkPoint(x0, y0) && checkPoint(x1, y1) &&
        checkWhole("radius", radius, 0, kLargestRadius)) {
      const Pen pen{*material, static_cast<int>(radius), *nib};
      drawLine(world_.field(), pointAt(x0, y0), pointAt(x1, y1), pen);
    }
  }

  void fillFrom(double x, double y, const std::string& name) {
    const auto material = checkMaterial(name);
    if (material && checkPoint(x, y) && checkRoom(field().placeCount() * sizeof(Point))) {
      fill(world_.field(), pointAt(x, y), *material);
    }
  }

  void drawPreset(const std::string& name) {
    const Preset* preset = presetNamed(name);
    if (preset == nullptr) {
      refuse("Unknown preset \"" + name + "\".");
    } else if (checkRoom(field().placeCount() * sizeof(Point))) {
      grains::draw(world_.field(), *preset);
    }
  }

  val snapshot() const {
    if (!checkRoom(snapshotSize(field().width(), field().height()))) {
      return {};
    }
    const Bytes bytes = writeSnapshot(field());
    return copyOf(val(typed_memory_view(bytes.size(), bytes.data())));
  }

  // Takes on the snapshot's size as well.
  void restore(const val& source) {
    const bool isBytes = source.instanceof(val::global("Uint8Array"));
    const double length = isBytes ? source["length"].as<double>() : 0;
    const bool plausible = length <= static_cast<double>(snapshotSize(kLargestSide, kLargestSide));
    if (!checkSound(isBytes && plausible ? SnapshotFault::kNone : SnapshotFault::kForeign) ||
        !checkRoom(static_cast<std::size_t>(length))) {
      return;
    }
    Bytes bytes(static_cast<std::size_t>(length));
    val(typed_memory_view(bytes.size(), bytes.data())).call<void>("set", source);
    const SnapshotHeader header = checkSnapshot(bytes);
    if (checkSound(header.fault) && checkRoom(Grains::bytesFor(header.width, header.height))) {
      world_ = Grains(readSnapshot(bytes));
      picture_.reset();
    }
  }

  // Copies the picture's two planes into these byte arrays.
  void paint(const val& body, const val& light) {
    if (!picture_) {
      if (!checkRoom(Picture::bytesFor(field().width(), field().height()))) {
        return;
      }
      picture_.emplace(field());
    }
    picture_->paint(field());
    body.call<void>("set", viewOf(picture_->body()));
    light.call<void>("set", viewOf(picture_->light()));
  }

  val status() const {
    val counts = val::array();
    for (int number = 0; number < kMaterialCount; ++number) {
      counts.set(number, world_.count(static_cast<Material>(number)));
    }
    val status = val::object();
    status.set("width", field().width());
    status.set("height", field().height());
    status.set("step", field().tick());
    status.set("settled", world_.settled());
    status.set("movingPowder", world_.bustle().powder);
    status.set("movingLiquid", world_.bustle().liquid);
    status.set("counts", counts);
    return status;
  }

 private:
  const Field& field() const { return world_.field(); }

  bool checkCell(double x, double y) const {
    return checkWhole("x", x, 0, field().width() - 1) &&
           checkWhole("y", y, 0, field().height() - 1);
  }

  Grains world_;
  std::optional<Picture> picture_;
};

val listMaterials() {
  val materials = val::array();
  for (int number = 0; number < kMaterialCount; ++number) {
    val material = val::object();
    material.set("name", val::u8string(kMaterials[number].name));
    material.set("note", val::u8string(kMaterials[number].note));
    material.set("phase", static_cast<int>(kMaterials[number].phase));
    material.set("swatch", copyOf(viewOf(swatchOf(static_cast<Material>(number)))));
    materials.set(number, material);
  }
  return materials;
}

val listPresets() {
  val list = val::array();
  for (const Preset& preset : presets()) {
    val entry = val::object();
    entry.set("name", val::u8string(preset.name));
    entry.set("caption", val::u8string(preset.caption));
    list.call<void>("push", entry);
  }
  return list;
}

}  // namespace

EMSCRIPTEN_BINDINGS(grains) {
  emscripten::class_<GrainsBinding>("Grains")
      .constructor(&GrainsBinding::create, emscripten::allow_raw_pointers())
      .class_function("materials", &listMaterials)
      .class_function("presets", &listPresets)
      .function("set(x, y, material)", &GrainsBinding::set)
      .function("get(x, y)", &GrainsBinding::get)
      .function("count(material)", &GrainsBinding::count)
      .function("step(count)", &GrainsBinding::step)
      .function("hash", &GrainsBinding::hash)
      .function("draw(x0, y0, x1, y1, material, radius, nib)", &GrainsBinding::draw)
      .function("fill(x, y, material)", &GrainsBinding::fillFrom)
      .function("drawPreset(name)", &GrainsBinding::drawPreset)
      .function("snapshot", &GrainsBinding::snapshot)
      .function("restore(snapshot)", &GrainsBinding::restore)
      .function("paint(body, light)", &GrainsBinding::paint)
      .function("status", &GrainsBinding::status);
}

}  // namespace foreshore::bindings
