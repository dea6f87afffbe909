# The decoder's own sources are compiled again, with coverage and sanitizers. Only the long checks
# build this.
file(GLOB decoder CONFIGURE_DEPENDS
  ${PROJECT_SOURCE_DIR}/sim/game/replay/*.cpp ${PROJECT_SOURCE_DIR}/sim/base/hash.cpp)
list(FILTER decoder EXCLUDE REGEX "playback|viewer")

set(sanitizers -fsanitize=fuzzer,address,undefined -fno-sanitize-recover=all)
add_executable(fuzz_replay EXCLUDE_FROM_ALL replay_fuzzer.cpp ${decoder})
target_compile_options(fuzz_replay PRIVATE -O1 -g ${sanitizers})
target_link_options(fuzz_replay PRIVATE ${sanitizers})
target_link_libraries(fuzz_replay PRIVATE foreshore_sim)
