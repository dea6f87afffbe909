#include "tools/workbench/model/text.hpp"

#include <array>
#include <cstdarg>
#include <cstdio>
#include <filesystem>
#include <fstream>
#include <iterator>
#include <stdexcept>

namespace foreshore::workbench {
namespace {

// Far more than any level, replay or shader.
constexpr std::uintmax_t kLargestFile = 4 << 20;

}  // namespace

std::string printed(const char* format, ...) {
  std::array<char, 512> text{};
  std::va_list values;
  va_start(values, format);
  std::vsnprintf(text.data(), text.size(), format, values);
  va_end(values);
  return text.data();
}

bool isFile(const std::string& path) {
  std::error_code ignored;
  return std::filesystem::is_regular_file(path, ignored);
}

std::string fullPath(const std::string& path) {
  return std::filesystem::weakly_canonical(path);
}

std::string readFile(const std::string& path) {
  std::ifstream file(path, std::ios::binary);
  if (!file || !isFile(path)) {
    throw std::runtime_error(path + ": cannot be opened");
  }
  if (std::filesystem::file_size(path) > kLargestFile) {
    throw std::runtime_error(path + ": is over 4 MiB, too large for a level or a replay");
  }
  return {std::istreambuf_iterator<char>(file), {}};
}

void writeFile(const std::string& path, const std::string& text) {
  const std::string unfinished = path + ".part";
  std::ofstream file(unfinished, std::ios::binary);
  file << text;
  file.close();
  if (!file || std::rename(unfinished.c_str(), path.c_str()) != 0) {
    std::remove(unfinished.c_str());
    throw std::runtime_error(path + ": cannot be written");
  }
}

}  // namespace foreshore::workbench
