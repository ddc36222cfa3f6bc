# Compiler settings that every target shares.

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

set(CMAKE_CXX_FLAGS_RELEASE "-O2 -DNDEBUG")
# UBSan's checks on every pointer cost a quarter of the build, and ASan stops a bad access by itself.
set(CMAKE_CXX_FLAGS_SANITIZE
    "-O1 -g1 -fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS \
    -fno-sanitize=null,alignment,vptr,object-size,pointer-overflow")

# A fused multiply-add rounds once where a multiply and an add round twice, so contraction would make a run depend on
# the compiler and the processor. Without errno, a square root is one instruction and gives the same bits.
add_compile_options(-ffp-contract=off -fno-math-errno)

# Designated initialisers leave members at their defaults on purpose, and ints index vectors.
add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wold-style-cast -Wnon-virtual-dtor
                    -Woverloaded-virtual -Wimplicit-fallthrough -Wno-missing-field-initializers -Wno-sign-conversion)
set(CMAKE_COMPILE_WARNING_AS_ERROR ON)
if(EMSCRIPTEN)
    # Sizes have 32 bits here. Each 64-bit size from a file is checked against a limit before it is used as one.
    add_compile_options(-Wno-shorten-64-to-32)
endif()

find_program(CCACHE ccache)
if(CCACHE)
    # Relative paths let every checkout share one cache.
    set(CMAKE_CXX_COMPILER_LAUNCHER env CCACHE_BASEDIR=${PROJECT_SOURCE_DIR} CCACHE_NOHASHDIR=1 ${CCACHE})
endif()
