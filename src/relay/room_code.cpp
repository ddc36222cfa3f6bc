#include "relay/room_code.h"

#include <random>

namespace totality {

std::uint64_t secret_bits() {
    std::random_device device;
    return std::uniform_int_distribution<std::uint64_t>{1}(device);
}

std::string new_room_code() {
    constexpr std::string_view alphabet = "23456789ABCDEFGHJKLMNPQRSTUVWXYZ";
    std::string code;
    for (std::uint64_t bits = secret_bits(); code.size() < min_room_code_length; bits /= alphabet.size())
        code += alphabet[bits % alphabet.size()];
    return code;
}

std::optional<std::string> canonical_room_code(std::string_view typed) {
    if (typed.size() < min_room_code_length || typed.size() > max_room_code_length) return std::nullopt;
    std::string code{typed};
    for (char& letter : code) {
        if (letter >= 'a' && letter <= 'z') letter = static_cast<char>(letter - 'a' + 'A');
        if ((letter < 'A' || letter > 'Z') && (letter < '0' || letter > '9')) return std::nullopt;
    }
    return code;
}

} // namespace totality
