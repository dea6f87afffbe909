// Builds plain JavaScript objects and arrays. Every value goes through a few calls that are not
// inlined, since each use of Embind's templates would add to the download.
#pragma once

#include <emscripten/val.h>

#include <span>
#include <string_view>

namespace foreshore::bindings {

// Null when the text is empty.
emscripten::val textOrNull(std::string_view text);

template <typename Enum>
emscripten::val nameOf(Enum value, std::span<const std::string_view> names) {
  return textOrNull(names[static_cast<int>(value)]);
}

class Record {
 public:
  Record& number(const char* key, double value);
  Record& flag(const char* key, bool value);
  Record& put(const char* key, const emscripten::val& value);
  emscripten::val done() const { return object_; }

 private:
  emscripten::val object_ = emscripten::val::object();
};

template <typename Items, typename Describe>
emscripten::val arrayOf(const Items& items, Describe describe) {
  const emscripten::val array = emscripten::val::array();
  for (const auto& item : items) {
    array.call<void>("push", describe(item));
  }
  return array;
}

}  // namespace foreshore::bindings
