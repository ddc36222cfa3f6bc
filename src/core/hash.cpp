#include "core/hash.h"

#include <fmt/core.h>
#include <xxhash.h>

namespace totality {

void Hash::add(const void* bytes, std::size_t size) {
    value = XXH3_64bits_withSeed(bytes, size, value);
}

std::string Hash::text() const {
    return fmt::format("{:016x}", value);
}

} // namespace totality
