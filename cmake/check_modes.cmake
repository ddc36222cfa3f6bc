# Fails if code outside a game mode's own files names one of its types, or asks which mode is running.
# Usage: cmake -DSOURCES=src -P cmake/check_modes.cmake
#
# Each content/modes/NAME_def.h makes a mode. Its own files are every NAME_*.h and NAME_*.cpp, and its types are all
# that those headers define.

cmake_minimum_required(VERSION 3.25)

# Each layer's list of modes and its dispatch. Only these may inspect the variants, and even they may name a mode's
# types only in a registration line.
set(registries content/modes/mode_def.h content/modes/mode_content.cpp protocol/mode_view.h protocol/mode_view.cpp
               sim/modes/game_mode.h sim/modes/game_mode.cpp bot/modes/mode_goals.cpp client/modes/mode_presenter.cpp)
set(registration "= std::variant<[^>]*>|_of_mode\\(const [A-Za-z]+& [a-z]+\\)")

set(edge "[^A-Za-z0-9_]")
set(path_to_mode "[ \n&*]*[][A-Za-z0-9_.>()-]*[.>]mode[ \n]*")
set(inspections
    "(match|get|get_if|holds_alternative|is_any)(<[^()]*>)?\\(${path_to_mode}[,)]"
    "(visit\\([^()]*|}),${path_to_mode}\\)"
    "mode(\\.|->)index\\("
    "(mode|mode_view)(\\.|->)status${edge}"
    "${edge}(GameMode|GameModeDef|ModeStatus)[&*]")

function(read_code file result)
    file(READ "${SOURCES}/${file}" text)
    string(REGEX REPLACE "\"[^\"\n]*\"|//[^\n]*" "" text "${text}")
    set(${result} " ${text}" PARENT_SCOPE)
endfunction()

# The mode that a file belongs to, or "".
function(owner_of file result)
    cmake_path(GET file FILENAME name)
    set(${result} "" PARENT_SCOPE)
    foreach(mode IN LISTS modes)
        if(name MATCHES "^${mode}_")
            set(${result} ${mode} PARENT_SCOPE)
        endif()
    endforeach()
endfunction()

get_filename_component(SOURCES "${SOURCES}" ABSOLUTE)
file(GLOB_RECURSE files RELATIVE "${SOURCES}" "${SOURCES}/*.h" "${SOURCES}/*.cpp")
file(GLOB modes RELATIVE "${SOURCES}/content/modes" "${SOURCES}/content/modes/*_def.h")
list(TRANSFORM modes REPLACE "_def\\.h$" "")
list(REMOVE_ITEM modes mode)
if(NOT modes)
    message(FATAL_ERROR "no game modes under ${SOURCES}/content/modes")
endif()

foreach(file IN LISTS files)
    owner_of(${file} owner)
    if(owner AND file MATCHES "\\.h$")
        read_code(${file} code)
        string(REGEX MATCHALL "\n(struct|class|enum class) [A-Za-z0-9]+ " definitions "${code}")
        list(TRANSFORM definitions REPLACE "^.* ([A-Za-z0-9]+) $" "\\1")
        list(APPEND types_of_${owner} ${definitions})
    endif()
endforeach()

foreach(file IN LISTS files)
    owner_of(${file} owner)
    read_code(${file} code)
    if(file IN_LIST registries)
        string(REGEX REPLACE "${registration}" "" code "${code}")
    elseif(NOT owner)
        foreach(inspection IN LISTS inspections)
            if(code MATCHES "${inspection}")
                message(SEND_ERROR "${file}: asks which game mode is running: ${CMAKE_MATCH_0}")
            endif()
        endforeach()
    endif()
    foreach(mode IN LISTS modes)
        list(JOIN types_of_${mode} "|" types)
        if(NOT mode STREQUAL owner AND code MATCHES "${edge}(${types})${edge}")
            message(SEND_ERROR "${file}: names ${CMAKE_MATCH_1}, which belongs to the ${mode} mode")
        endif()
    endforeach()
endforeach()
