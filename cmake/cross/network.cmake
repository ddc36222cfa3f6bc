# Boost.Beast, which is only headers, and OpenSSL for wss://. A browser has its own WebSocket, and needs neither.

file(CREATE_LINK /usr/include/boost ${include}/boost SYMBOLIC)

# OpenSSL trusts the certificates in its folder, so that must be one that only an administrator can write to.
if(WIN32)
    set(openssl_system mingw64 --cross-compile-prefix=x86_64-w64-mingw32- --openssldir=C:/Windows/ssl)
else()
    set(openssl_system linux-aarch64 --cross-compile-prefix=aarch64-linux-gnu- --openssldir=/etc/ssl)
endif()
set(openssl_unused aria asm autoload-config bf camellia capieng cast cmp cms comp ct dso dtls engine idea legacy md4 mdc2
                   module rc2 rc4 rmd160 seed shared siv sm2 sm3 sm4 srp srtp tests ts ui-console whirlpool)
list(TRANSFORM openssl_unused PREPEND no-)
cmake_host_system_information(RESULT cores QUERY NUMBER_OF_LOGICAL_CORES)

# Most of its sources are generated, so its own build script is used.
include(ExternalProject)
ExternalProject_Add(openssl SOURCE_DIR ${SOURCES}/openssl
    CONFIGURE_COMMAND perl <SOURCE_DIR>/Configure ${openssl_system} ${openssl_unused} --prefix=/ --libdir=lib
                      "CFLAGS=-Os -w -ffunction-sections -fdata-sections"
    BUILD_COMMAND make -s -j ${cores} build_libs
    INSTALL_COMMAND make -s install_dev DESTDIR=${PROJECT_BINARY_DIR}/ LOG_INSTALL ON)
