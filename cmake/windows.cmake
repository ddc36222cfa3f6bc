# The Windows programs: totality.exe, which has every command and a console, and a launcher with none for each icon.

enable_language(RC)
set(icon ${PROJECT_BINARY_DIR}/totality.ico)
add_custom_command(OUTPUT ${icon} DEPENDS ${PROJECT_SOURCE_DIR}/packaging/totality.svg VERBATIM
                   COMMAND sh -c "for n in 16 32 48 256; do rsvg-convert -w $n -o icon$n.png \"$0\"; done"
                           ${PROJECT_SOURCE_DIR}/packaging/totality.svg
                   COMMAND icotool -c -o ${icon} icon16.png icon32.png icon48.png -r icon256.png
                   WORKING_DIRECTORY ${PROJECT_BINARY_DIR})
set(resources ${PROJECT_BINARY_DIR}/totality.rc)
configure_file(${PROJECT_SOURCE_DIR}/packaging/windows/totality.rc.in ${resources} @ONLY)
set_source_files_properties(${resources} PROPERTIES OBJECT_DEPENDS "${icon};${PROJECT_SOURCE_DIR}/packaging/windows/totality.manifest")

target_sources(totality PRIVATE ${resources})
target_link_options(totality PRIVATE -Wl,--stack,8388608) # as on Linux
target_link_options(totality PRIVATE -Wl,--wrap=mbrtowc) # see platform/windows/utf8_paths.cpp
target_link_libraries(bundled INTERFACE crypt32 imm32 mswsock ole32 oleaut32 psapi setupapi uuid version winmm ws2_32)

function(add_launcher target name command)
    add_executable(${target} WIN32 platform/windows/launcher/main.cpp ${resources})
    target_include_directories(${target} PRIVATE .)
    target_compile_definitions(${target} PRIVATE "TOTALITY_LAUNCHED_COMMAND=\"${command} --alerts\"")
    set_target_properties(${target} PROPERTIES OUTPUT_NAME ${name})
endfunction()
add_launcher(play_launcher "Play Totality" play)
add_launcher(workshop_launcher "Totality Workshop" edit)
