# The CMake package of imgui would also ask for Vulkan's headers, which nothing here uses.
find_library(IMGUI_LIBRARY imgui REQUIRED)
find_library(IMPLOT_LIBRARY implot REQUIRED)
find_library(GL_LIBRARY NAMES libGL.so.1 OpenGL REQUIRED)
find_package(SDL2 REQUIRED)
find_package(ZLIB REQUIRED)

add_library(workbench_needs INTERFACE)
target_compile_definitions(workbench_needs INTERFACE
  GL_GLEXT_PROTOTYPES REPOSITORY="${PROJECT_SOURCE_DIR}")
target_link_libraries(workbench_needs INTERFACE
  foreshore_shared ${IMPLOT_LIBRARY} ${IMGUI_LIBRARY} ${GL_LIBRARY} SDL2::SDL2 ZLIB::ZLIB)

# Compiles the sources unoptimised and as one file, which is several times quicker; the time at work
# goes in the core and the libraries. The second target is never built: it gives clang-tidy and
# editors a compile command for each source.
function(add_workbench_objects name)
  add_library(${name} OBJECT ${ARGN})
  set_target_properties(${name} PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
  add_library(${name}_one_by_one OBJECT EXCLUDE_FROM_ALL ${ARGN})
  target_link_libraries(${name} PUBLIC workbench_needs)
  target_link_libraries(${name}_one_by_one PUBLIC workbench_needs)
endfunction()

file(GLOB engine CONFIGURE_DEPENDS model/*.cpp paint/*.cpp)
file(GLOB panels CONFIGURE_DEPENDS panels/*.cpp)
add_workbench_objects(workbench_engine ${engine} ../balance/image.cpp)
add_workbench_objects(workbench_panels ${panels} options.cpp workbench.cpp)

add_executable(workbench main.cpp)
target_link_libraries(workbench PRIVATE workbench_engine workbench_panels)
