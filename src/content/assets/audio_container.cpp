#include "content/assets/audio_container.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>

namespace totality {
namespace {

std::string_view bytes_at(std::string_view bytes, std::uint64_t at, std::size_t count) {
    return at < bytes.size() ? bytes.substr(at, count) : std::string_view{};
}

std::uint32_t integer_from(std::string_view bytes, bool big_endian) {
    std::uint32_t number = 0;
    for (std::size_t i = 0; i < bytes.size(); ++i)
        number = number << 8U | static_cast<unsigned char>(bytes[big_endian ? i : bytes.size() - 1 - i]);
    return number;
}

void check_wav(std::string_view bytes, const Asset& asset) {
    // PCM, Microsoft ADPCM, float, A-law, mu-law, IMA ADPCM, GSM, NMS ADPCM, G.721, MP3 and extensible.
    constexpr std::array<std::uint32_t, 11> codecs{1, 2, 3, 6, 7, 0x11, 0x31, 0x38, 0x40, 0x55, 0xFFFE};
    constexpr std::uint32_t unknown_length = 0x7FFF0000; // this or more: written to a pipe, or RF64
    const bool big_endian = bytes.starts_with("RIFX");
    for (std::uint64_t at = 12; at + 8 <= bytes.size();) {
        const std::string_view id = bytes_at(bytes, at, 4);
        const std::uint32_t length = integer_from(bytes_at(bytes, at + 4, 4), big_endian);
        at += 8;
        const std::uint64_t left = bytes.size() - at;
        if (id == "data") {
            if (length > left && length < unknown_length)
                asset.warn(
                    fmt::format("is cut short: it has {} of its {} bytes of sound; export it again", left, length));
            return;
        }
        if (const std::uint32_t codec = integer_from(bytes_at(bytes, at, 2), big_endian);
            id == "fmt " && left >= 2 && std::ranges::count(codecs, codec) == 0)
            asset.reject(fmt::format("uses the WAV codec 0x{:04X}, which is not supported; export it as PCM", codec));
        at += std::uint64_t{length} + length % 2;
    }
}

/// The decoder skips a page with a bad checksum, and reports nothing if it was the first page.
bool ogg_checksum_matches(std::string_view page) {
    constexpr std::size_t stored_at = 22;
    constexpr std::uint32_t polynomial = 0x04C11DB7;
    std::uint32_t sum = 0;
    for (std::size_t i = 0; i < page.size(); ++i) {
        if (i < stored_at || i >= stored_at + 4) sum ^= std::uint32_t{static_cast<unsigned char>(page[i])} << 24U;
        for (int bit = 0; bit < 8; ++bit) sum = (sum << 1U) ^ ((sum >> 31U) * polynomial);
    }
    return sum == integer_from(page.substr(stored_at, 4), false);
}

void check_ogg(std::string_view bytes, const Asset& asset) {
    constexpr std::size_t page_header = 27;
    constexpr unsigned first_page = 2;
    constexpr unsigned last_page = 4;
    if (bytes.size() > 100 && bytes.find("\x01vorbis") == std::string_view::npos &&
        bytes.find("OpusHead") == std::string_view::npos)
        asset.reject("holds neither Vorbis nor Opus sound; export it as one of those");
    bool ended = false;
    bool intact = true;
    int streams = 0;
    for (std::size_t at = 0; bytes_at(bytes, at, 4) == "OggS" && at + page_header <= bytes.size();) {
        const auto flags = static_cast<unsigned char>(bytes[at + 5]);
        const std::size_t segments = static_cast<unsigned char>(bytes[at + page_header - 1]);
        const std::string_view lengths = bytes_at(bytes, at + page_header, segments);
        const std::size_t start = at;
        at += page_header + segments;
        for (const unsigned char length : lengths) at += length;
        intact = intact && ogg_checksum_matches(bytes.substr(start, at - start));
        ended = (flags & last_page) != 0;
        if ((flags & first_page) != 0) ++streams;
    }
    if (!ended || !intact) asset.warn("is cut short or damaged, so some of its sound is missing; export it again");
    if (streams > 1) asset.warn(fmt::format("has {} streams, and only the first is played; export it as one", streams));
}

} // namespace

void check_audio_container(std::string_view bytes, const Asset& asset) {
    const bool is_riff = bytes.starts_with("RIFF") || bytes.starts_with("RIFX") || bytes.starts_with("RF64");
    if (bytes.starts_with("OggS"))
        check_ogg(bytes, asset);
    else if (is_riff && std::string_view{"WAVE"}.starts_with(bytes_at(bytes, 8, 4)))
        check_wav(bytes, asset);
    else if (!bytes.starts_with("fLaC") && !is_mp3(bytes))
        asset.reject("is not a WAV, OGG, FLAC or MP3 file; export it as one of those");
}

bool is_mp3(std::string_view bytes) {
    // With no tag, it starts with a frame, whose first eleven bits are set.
    return bytes.starts_with("ID3") ||
           (bytes.size() > 1 && bytes[0] == '\xFF' && static_cast<unsigned char>(bytes[1]) >= 0xE0);
}

} // namespace totality
