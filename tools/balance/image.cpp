#include "tools/balance/image.hpp"

#include <zlib.h>

#include <algorithm>
#include <cstdint>
#include <fstream>
#include <stdexcept>

namespace foreshore {
namespace {

constexpr int kGutter = 4;  // pixels

const Bytef* bytesOf(const std::string& text) {
  return reinterpret_cast<const Bytef*>(text.data());
}

std::string bigEndian(std::uint32_t value) {
  return {static_cast<char>(value >> 24), static_cast<char>(value >> 16),
          static_cast<char>(value >> 8), static_cast<char>(value)};
}

std::string chunk(const std::string& type, const std::string& data) {
  const std::string body = type + data;
  return bigEndian(data.size()) + body + bigEndian(crc32(0, bytesOf(body), body.size()));
}

// Each row starts with a zero, which says that it is not filtered.
std::string scanlines(const Image& image) {
  std::string bytes;
  for (int index = 0; index < image.width * image.height; ++index) {
    if (index % image.width == 0) {
      bytes.push_back(0);
    }
    const Colour& pixel = image.pixels[index];
    for (const float channel : {pixel.red, pixel.green, pixel.blue}) {
      bytes.push_back(static_cast<char>(static_cast<int>(std::clamp(channel, 0.0F, 1.0F) * 255)));
    }
  }
  return bytes;
}

std::string deflated(const std::string& bytes) {
  uLongf size = compressBound(bytes.size());
  std::string packed(size, 0);
  compress(reinterpret_cast<Bytef*>(packed.data()), &size, bytesOf(bytes), bytes.size());
  packed.resize(size);
  return packed;
}

}  // namespace

Colour blend(Colour under, Colour over, float opacity) {
  const float share = std::clamp(opacity, 0.0F, 1.0F);
  return {under.red + (over.red - under.red) * share,
          under.green + (over.green - under.green) * share,
          under.blue + (over.blue - under.blue) * share};
}

Image contactSheet(std::span<const Image> images, int columns) {
  const int count = static_cast<int>(images.size());
  const int across = images.front().width + kGutter;
  const int down = images.front().height + kGutter;
  Image sheet{across * std::min(count, columns), down * ((count + columns - 1) / columns)};
  for (int index = 0; index < count; ++index) {
    const Image& image = images[index];
    for (int y = 0; y < image.height; ++y) {
      Colour& rowStart = sheet.at(index % columns * across, index / columns * down + y);
      std::copy_n(&image.pixels[y * image.width], image.width, &rowStart);
    }
  }
  return sheet;
}

void writePng(const Image& image, const std::string& path) {
  const std::string eightBitColour = {8, 2, 0, 0, 0};
  std::ofstream file(path, std::ios::binary);
  file << "\x89PNG\r\n\x1A\n"
       << chunk("IHDR", bigEndian(image.width) + bigEndian(image.height) + eightBitColour)
       << chunk("IDAT", deflated(scanlines(image))) << chunk("IEND", "") << std::flush;
  if (!file) {
    throw std::runtime_error(path + ": cannot be written");
  }
}

}  // namespace foreshore
