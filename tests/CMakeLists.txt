find_package(GTest REQUIRED)
find_package(Python3 REQUIRED)
find_package(rapidcheck REQUIRED)
find_package(SQLite3 REQUIRED)
include(GoogleTest)

set(tested_layers support core schema content world sim store lab)
if(TOTALITY_CLIENT)
    list(APPEND tested_layers client game)
endif()
list(TRANSFORM tested_layers APPEND /*.cpp OUTPUT_VARIABLE patterns)
file(GLOB sources CONFIGURE_DEPENDS ${patterns})

add_executable(totality_tests ${sources})
compile_by_folder(totality_tests)
target_include_directories(totality_tests PRIVATE .)
# Optimising the tests themselves takes far longer than it saves. What they test is built as it ships.
target_compile_options(totality_tests PRIVATE -O0)
target_link_libraries(totality_tests PRIVATE totality_cli GTest::gmock GTest::gtest_main rapidcheck SQLite::SQLite3)
set_property(SOURCE support/scenario.cpp PROPERTY COMPILE_DEFINITIONS SHIPPED_CONTENT="${PROJECT_SOURCE_DIR}/content")
gtest_discover_tests(totality_tests DISCOVERY_MODE PRE_TEST PROPERTIES ENVIRONMENT RC_PARAMS=seed=1)

# Tests of the real program, from outside.
function(add_program_test name)
    add_test(NAME ${name} COMMAND Python3::Interpreter -B ${CMAKE_CURRENT_SOURCE_DIR}/programs/${name}.py)
    set_tests_properties(${name} PROPERTIES TIMEOUT 900 ENVIRONMENT TOTALITY=$<TARGET_FILE:totality>)
endfunction()

add_program_test(authoring)
add_program_test(command_line)
add_program_test(layers)
add_program_test(stored_files)
if(TOTALITY_CLIENT)
    add_program_test(pictures)
    add_program_test(window)
    set_tests_properties(window PROPERTIES RUN_SERIAL TRUE)
    # Mesa keeps a few bytes and is unloaded before the leak check, so no suppression can name it.
    set_property(TEST pictures window APPEND PROPERTY ENVIRONMENT ASAN_OPTIONS=detect_leaks=0)
endif()
