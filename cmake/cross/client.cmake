# SDL, Dear ImGui and libwebp.

file(GLOB sdl_headers ${SOURCES}/libsdl2/include/*.h)
list(FILTER sdl_headers EXCLUDE REGEX "/SDL_config\\.h$")
add_headers(. ${sdl_headers})
file(READ ${SOURCES}/libsdl2/include/SDL_config.h sdl_config)
# The game draws with OpenGL, and not SDL's renderer. MinGW has no header for Windows.Gaming.Input.
file(CONFIGURE OUTPUT ${include}/SDL_config.h @ONLY CONTENT [[
@sdl_config@
#define SDL_RENDER_DISABLED 1
#undef HAVE_WINDOWS_GAMING_INPUT_H
#undef SDL_JOYSTICK_WGI
]])

set(folders . atomic audio audio/disk audio/dummy cpuinfo dynapi events file haptic hidapi joystick joystick/virtual libm
            locale misc power render render/software sensor sensor/dummy stdlib thread timer video video/dummy video/yuv2rgb)
if(EMSCRIPTEN)
    list(APPEND folders audio/emscripten filesystem/emscripten haptic/dummy joystick/emscripten loadso/dlopen
                locale/emscripten misc/emscripten power/emscripten thread/generic timer/unix video/emscripten)
else()
    list(APPEND folders audio/directsound audio/wasapi audio/winmm core/windows filesystem/windows haptic/windows
                joystick/hidapi joystick/windows loadso/windows locale/windows misc/windows power/windows render/direct3d*
                sensor/windows thread/windows timer/windows video/windows)
    set(more_files src/thread/generic/SDL_syscond.c)
endif()
list(TRANSFORM folders REPLACE "(.+)" "src/\\1/*.c")
add_package(libsdl2 FILES ${folders} ${more_files} INCLUDE src/video/khronos)

add_headers(. imgui/im*.h imgui/misc/cpp/imgui_stdlib.h)
add_headers(backends imgui/backends/imgui_impl_sdl.h)
add_package(imgui FILES imgui*.cpp misc/cpp/*.cpp backends/imgui_impl_sdl.cpp EXCLUDE imgui_demo.cpp OPTIONS -O2)

add_headers(webp libwebp/src/webp/*.h)
add_package(libwebp FILES sharpyuv/*.c src/dec/*.c src/dsp/*.c src/enc/*.c src/mux/*.c src/utils/*.c INCLUDE .)
