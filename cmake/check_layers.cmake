# Fails on an include that goes against the table in layers.cmake, or that leads from a screen to the simulation, and on
# code for one operating system outside the subfolders of src/platform.
# Usage: cmake -DSOURCES=src -P cmake/check_layers.cmake

cmake_minimum_required(VERSION 3.25)
include(${CMAKE_CURRENT_LIST_DIR}/layers.cmake)

# The standard headers that work on every platform. Threads and signals do not, so they are left to the platform layer.
set(portable_headers
    algorithm any array atomic bit bitset cassert cctype cerrno cfloat charconv chrono cinttypes climits cmath compare
    complex concepts cstdarg cstddef cstdint cstdio cstdlib cstring ctime deque exception filesystem forward_list fstream
    functional initializer_list iomanip ios iosfwd iostream istream iterator limits list map memory memory_resource mutex
    new numbers numeric optional ostream queue random ranges ratio regex set source_location span sstream stack stdexcept
    streambuf string string_view system_error tuple type_traits typeindex typeinfo unordered_map unordered_set utility
    variant vector)
set(thread_headers condition_variable thread)
# The libraries' headers, and those that the build generates. A name with a slash stands for its whole folder.
set(library_headers
    backends/ CLI/ csv.h draco/ fast_float/ fmt/ fribidi/ GLES3/ glm/ hb.h imgui.h imgui_internal.h imgui_stdlib.h
    meshoptimizer.h minizip/ nlohmann/ pugixml.hpp SDL.h shaders.h sndfile.h sqlite3.h stb/ stb_image_write.h
    stb_truetype.h system_fonts.h tao/ tiny_gltf.h toml++/ totality_crowd.h unilbrk.h utf8proc.h webp/ xxhash.h zlib.h
    zstd.h zstd_errors.h)
# The macros that a preprocessor condition may test.
set(portable_macros TOTALITY_CLIENT TOTALITY_WORKSHOP)

function(check_header_is_portable file header)
    set(allowed ${portable_headers} ${library_headers})
    if(file MATCHES "^platform/.*\\.cpp$")
        list(APPEND allowed ${thread_headers})
    endif()
    string(REGEX MATCH "^[^/]+/?" name "${header}")
    if(NOT name IN_LIST allowed)
        message(SEND_ERROR "${file}: ${header} is not a portable header. Use it behind an interface in platform/, "
                           "or add it to check_layers.cmake if it is a library's")
    endif()
endfunction()

function(check_code_is_portable file)
    # Reading the whole file joins continued lines, and keeps brackets in comments from being taken for list syntax.
    file(READ "${SOURCES}/${file}" text)
    string(REPLACE "\\\n" " " text "\n${text}")
    if(text MATCHES "\"/(proc|sys)/")
        message(SEND_ERROR "${file}: /${CMAKE_MATCH_1} exists only on Linux. Use it behind an interface in platform/")
    endif()
    string(REGEX MATCHALL "\n[ \t]*#[ \t]*(el)?if[^\n/]*" conditions "${text}")
    string(REGEX MATCHALL "[A-Za-z_][A-Za-z0-9_]*" macros "${conditions}")
    list(REMOVE_ITEM macros if ifdef ifndef elif defined ${portable_macros})
    foreach(macro IN LISTS macros)
        message(SEND_ERROR "${file}: tests the macro ${macro}. Code for one system belongs in a subfolder of platform/")
    endforeach()
endfunction()

function(reachable_from layer result)
    set(found ${layer})
    foreach(below IN LISTS LAYER_${layer})
        reachable_from(${below} further)
        list(APPEND found ${further})
    endforeach()
    set(${result} ${found} PARENT_SCOPE)
endfunction()

get_filename_component(SOURCES "${SOURCES}" ABSOLUTE)
file(GLOB_RECURSE files RELATIVE "${SOURCES}" "${SOURCES}/*.h" "${SOURCES}/*.cpp")
if(NOT files)
    message(FATAL_ERROR "no source files under ${SOURCES}")
endif()

foreach(file IN LISTS files)
    string(REGEX MATCH "^[^/]+" layer "${file}")
    if(NOT DEFINED LAYER_${layer})
        message(SEND_ERROR "${file}: ${layer} is not a layer")
        continue()
    endif()
    reachable_from(${layer} allowed)
    string(REGEX MATCH "^platform/[^/]+/" system_folder "${file}")
    if(NOT system_folder)
        check_code_is_portable("${file}")
    endif()
    file(STRINGS "${SOURCES}/${file}" includes REGEX "^[ \t]*#[ \t]*include")
    foreach(line IN LISTS includes)
        string(REGEX REPLACE "^[^\"<]*[\"<]([^\">]+).*" "\\1" header "${line}")
        string(REGEX MATCH "^([^/]+)/" ignored "${header}")
        set(other "${CMAKE_MATCH_1}")
        string(REGEX MATCH "^platform/[^/]+/" included_system_folder "${header}")
        if(line MATCHES "\\.\\./")
            message(SEND_ERROR "${file}: includes start at src/: ${line}")
        elseif(included_system_folder AND NOT included_system_folder STREQUAL system_folder)
            message(SEND_ERROR "${file}: ${included_system_folder} is private to that system: ${line}")
        elseif(DEFINED LAYER_${other} AND NOT other IN_LIST allowed)
            message(SEND_ERROR "${file}: ${layer} may not include ${other}: ${line}")
        elseif(NOT DEFINED LAYER_${other} AND NOT system_folder)
            check_header_is_portable("${file}" "${header}")
        endif()
    endforeach()
endforeach()

# Screens draw, so they know a run only by its View, although the rest of their layer includes the simulation.
set(pending ${files})
list(FILTER pending INCLUDE REGEX "^game/screens/")
set(seen ${pending})
while(pending)
    list(POP_FRONT pending file)
    file(STRINGS "${SOURCES}/${file}" includes REGEX "^[ \t]*#[ \t]*include")
    foreach(line IN LISTS includes)
        string(REGEX MATCH "[\"<]([^\">]+)" ignored "${line}")
        set(header "${CMAKE_MATCH_1}")
        if(header MATCHES "^sim/")
            message(SEND_ERROR "${file}: screens reach this file, so it may not include sim: ${line}")
        elseif(header IN_LIST files AND NOT header IN_LIST seen)
            list(APPEND seen ${header})
            list(APPEND pending ${header})
        endif()
    endforeach()
endwhile()
