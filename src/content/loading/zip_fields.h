/// Reads the parts of a zip's directory that minizip leaves to its caller.
#pragma once

#include <zlib.h>

#include <cstdint>
#include <cstring>
#include <string_view>

namespace totality {

/// Zero if the bytes end too soon.
template <class Number> Number zip_number(std::string_view bytes, std::size_t at) {
    Number number = 0;
    if (at + sizeof number <= bytes.size()) std::memcpy(&number, &bytes[at], sizeof number);
    return number;
}

inline std::uint32_t zip_checksum(std::string_view bytes) {
    return static_cast<std::uint32_t>(crc32_z(0, reinterpret_cast<const unsigned char*>(bytes.data()), bytes.size()));
}

enum class ZipField : std::uint16_t { zip64_sizes = 1, unicode_path = 0x7075 };

/// The data of one of an entry's extra fields, or nothing.
inline std::string_view zip_extra_field(std::string_view fields, ZipField wanted) {
    constexpr std::size_t header_size = 4;
    while (fields.size() >= header_size) {
        const std::string_view data = fields.substr(header_size, zip_number<std::uint16_t>(fields, 2));
        if (ZipField{zip_number<std::uint16_t>(fields, 0)} == wanted) return data;
        fields.remove_prefix(header_size + data.size());
    }
    return {};
}

} // namespace totality
