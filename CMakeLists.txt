cmake_minimum_required(VERSION 3.25)
project(Foreshore LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

# A fused multiply-add rounds once where wasm rounds twice, and the builds must agree to the bit.
add_compile_options(-ffp-contract=off -fno-math-errno)
add_compile_options(-Wall -Wextra -Wshadow -Wfloat-conversion -Werror -Wno-missing-field-initializers)

# Parsing the standard headers is half of a small file's compile time. A compiler cache does better
# still, but cannot store what is built on a precompiled header.
function(precompile_standard_headers target)
  if(NOT CMAKE_CXX_COMPILER_LAUNCHER)
    target_precompile_headers(${target} PRIVATE
      <algorithm> <array> <cmath> <memory> <optional> <span> <string> <vector> ${ARGN})
  endif()
endfunction()

add_subdirectory(sim)

if(EMSCRIPTEN)
  add_subdirectory(tools/bench/probe)
else()
  add_subdirectory(tools)
  add_subdirectory(tests/sim)
  add_subdirectory(tests/workbench)
endif()
