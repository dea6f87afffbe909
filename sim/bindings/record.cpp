#include "sim/bindings/record.hpp"

#include <string>

namespace foreshore::bindings {

using emscripten::val;

val textOrNull(std::string_view text) {
  return text.empty() ? val::null() : val::u8string(std::string(text).c_str());
}

Record& Record::number(const char* key, double value) {
  return put(key, val(value));
}

Record& Record::flag(const char* key, bool value) {
  return put(key, val(value));
}

Record& Record::put(const char* key, const val& value) {
  object_.set(key, value);
  return *this;
}

}  // namespace foreshore::bindings
