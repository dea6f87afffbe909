include(game/levels/embed.cmake)

# Adds the whole core as one static library. Each wasm flavour compiles its own from the same files.
function(add_sim_library name)
  set(root ${PROJECT_SOURCE_DIR}/sim)
  file(GLOB_RECURSE kernels CONFIGURE_DEPENDS
    ${root}/island/*.cpp ${root}/grains/*.cpp ${root}/picture/*.cpp)
  file(GLOB_RECURSE rules CONFIGURE_DEPENDS ${root}/base/*.cpp ${root}/game/*.cpp)

  add_library(${name} STATIC ${kernels} ${rules})
  target_include_directories(${name} PUBLIC ${PROJECT_SOURCE_DIR})
  target_include_directories(${name} PRIVATE ${PROJECT_BINARY_DIR}/generated)
  target_compile_options(${name} PRIVATE -fno-exceptions)

  # The kernels are where the time goes; everything else is built small, for the download.
  set_source_files_properties(${kernels} PROPERTIES COMPILE_OPTIONS -O3)
  set_source_files_properties(${rules} PROPERTIES COMPILE_OPTIONS -Os)
  # Of Grains, only the loops over every moving cell count as kernels.
  list(FILTER kernels INCLUDE REGEX "/sim/grains/")
  list(FILTER kernels EXCLUDE REGEX "/(sweep|pools|field)\\.cpp$")
  set_source_files_properties(${kernels} PROPERTIES COMPILE_OPTIONS -Os)
endfunction()

if(NOT EMSCRIPTEN)
  add_sim_library(foreshore_sim)
endif()
