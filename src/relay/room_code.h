/// Room codes, and the other secrets of a room. A code is all that keeps strangers out.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace totality {

constexpr std::size_t min_room_code_length = 8;
constexpr std::size_t max_room_code_length = 64;

/// From the system's secure source.
std::uint64_t secret_bits();

/// Has 40 random bits, in eight characters that do not look alike.
std::string new_room_code();

/// Returns the code in capitals, or none unless it is ASCII letters and digits of an allowed length.
std::optional<std::string> canonical_room_code(std::string_view typed);

} // namespace totality
