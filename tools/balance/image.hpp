// A plain colour image, for the pictures that the balance tool writes.
#pragma once

#include <span>
#include <string>
#include <vector>

namespace foreshore {

// Each channel is from 0 to 1.
struct Colour {
  float red = 0;
  float green = 0;
  float blue = 0;
};

// The second colour laid over the first. The opacity is clamped.
Colour blend(Colour under, Colour over, float opacity);

struct Image {
  int width = 0;
  int height = 0;
  std::vector<Colour> pixels = std::vector<Colour>(width * height);

  Colour& at(int x, int y) { return pixels[y * width + x]; }
};

// Sets images of one size side by side, in rows.
Image contactSheet(std::span<const Image> images, int columns);

// Throws when the file cannot be written.
void writePng(const Image& image, const std::string& path);

}  // namespace foreshore
