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

add_subdirectory(sim)

if(EMSCRIPTEN)
  add_subdirectory(sim/bindings)
else()
  add_subdirectory(tools)
  add_subdirectory(tests/sim)
endif()
