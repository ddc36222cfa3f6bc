/// An incremental 64-bit hash of bytes.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>

namespace totality {

struct Hash {
    std::uint64_t value = 0;

    void add(const void* bytes, std::size_t size);
    void add(std::uint64_t number) { add(&number, sizeof number); }

    /// Sixteen hexadecimal digits.
    std::string text() const;
    friend bool operator==(Hash, Hash) = default;
};

} // namespace totality
