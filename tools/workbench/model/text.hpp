// Text in and out: formatting, and whole files.
#pragma once

#include <string>

namespace foreshore::workbench {

[[gnu::format(printf, 1, 2)]] std::string printed(const char* format, ...);

bool isFile(const std::string& path);
// The one spelling that all paths to a file share.
std::string fullPath(const std::string& path);

// These throw a std::runtime_error that names the file. A write that fails leaves the old file.
std::string readFile(const std::string& path);
void writeFile(const std::string& path, const std::string& text);

}  // namespace foreshore::workbench
