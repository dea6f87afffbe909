find_package(GTest REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_workbench_objects(workbench_checks ${sources})

add_executable(workbench_tests)
target_link_libraries(workbench_tests PRIVATE
  workbench_checks workbench_engine workbench_panels GTest::gtest_main)
set_target_properties(workbench_tests PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
