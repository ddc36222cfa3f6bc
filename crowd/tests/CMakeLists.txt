find_package(GTest REQUIRED)
include(GoogleTest)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(crowd_tests ${sources})
set_target_properties(crowd_tests PROPERTIES CXX_STANDARD 20 UNITY_BUILD_BATCH_SIZE 0)
target_compile_options(crowd_tests PRIVATE -O0)
target_link_libraries(crowd_tests PRIVATE totality_crowd GTest::gmock GTest::gtest_main)
gtest_discover_tests(crowd_tests DISCOVERY_MODE PRE_TEST TEST_PREFIX Crowd.)
