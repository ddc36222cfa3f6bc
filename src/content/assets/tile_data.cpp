#include "content/assets/tile_data.h"

#include <fmt/format.h>
#include <tiny_gltf.h>
#include <zlib.h>
#include <zstd.h>
#include <zstd_errors.h>

#include <algorithm>
#include <charconv>
#include <span>

namespace totality {
namespace {

[[noreturn]] void reject_tile_count(std::size_t count) {
    throw std::invalid_argument{
        fmt::format("does not hold {} tiles, as its size says; save it again from Tiled", count)};
}

[[noreturn]] void reject_as_damaged(std::string_view format) {
    throw std::invalid_argument{fmt::format("has {} data that is damaged; save it again from Tiled", format)};
}

std::vector<std::uint32_t> from_csv(std::string_view text, std::size_t count) {
    std::vector<std::uint32_t> tiles;
    for (std::size_t at = 0; (at = text.find_first_not_of(", \t\r\n", at)) != std::string_view::npos;) {
        const auto [end, error] = std::from_chars(&text[at], text.data() + text.size(), tiles.emplace_back());
        if (error != std::errc{}) reject_as_damaged("CSV");
        if (tiles.size() > count) reject_tile_count(count);
        at = end - text.data();
    }
    return tiles;
}

/// Returns whether the output fills `into` exactly. Never decompresses more than that.
bool decompress_tiles(std::span<unsigned char> packed, std::string_view compression, std::span<std::byte> into) {
    if (compression == "zstd") {
        const std::size_t size = ZSTD_decompress(into.data(), into.size(), packed.data(), packed.size());
        if (ZSTD_isError(size) != 0 && ZSTD_getErrorCode(size) != ZSTD_error_dstSize_tooSmall)
            reject_as_damaged(compression);
        return size == into.size();
    }
    if (compression.empty()) {
        std::ranges::copy(std::as_bytes(packed).first(std::min(packed.size(), into.size())), into.begin());
        return packed.size() == into.size();
    }
    if (compression != "zlib" && compression != "gzip")
        throw std::invalid_argument{fmt::format(
            "has the compression {}, which is not supported; choose zlib, gzip or Zstandard", quote(compression))};
    constexpr int either_header = 32;
    z_stream stream{.next_in = packed.data(),
                    .avail_in = static_cast<uInt>(packed.size()),
                    .next_out = reinterpret_cast<Bytef*>(into.data()),
                    .avail_out = static_cast<uInt>(into.size())};
    inflateInit2(&stream, MAX_WBITS + either_header);
    const int outcome = inflate(&stream, Z_FINISH);
    inflateEnd(&stream);
    if (outcome == Z_DATA_ERROR) reject_as_damaged(compression);
    return outcome == Z_STREAM_END && stream.total_out == into.size();
}

std::vector<std::uint32_t> from_base64(std::string_view text, std::string_view compression, std::size_t count) {
    std::string digits{text};
    std::erase_if(digits,
                  [](char character) { return std::string_view{" \t\r\n"}.find(character) != std::string::npos; });
    // TinyGLTF's decoder stops silently at a bad digit, which leaves its result short.
    const std::size_t size = (digits.find_last_not_of('=') + 1) * 3 / 4;
    std::vector<unsigned char> packed;
    if (std::string type;
        digits.size() % 4 != 0 ||
        (size > 0 &&
         !tinygltf::DecodeDataURI(&packed, type, "data:application/octet-stream;base64," + digits, size, true)))
        reject_as_damaged("Base64");
    std::vector<std::uint32_t> tiles(count);
    if (!decompress_tiles(packed, compression, std::as_writable_bytes(std::span{tiles}))) reject_tile_count(count);
    return tiles;
}

} // namespace

std::vector<std::uint32_t> read_tile_data(pugi::xml_node holder, pugi::xml_node format, std::size_t count) {
    const std::string_view encoding = format.attribute("encoding").value();
    const std::string_view text = holder.attribute("data").as_string(
        holder.child("data").empty() ? holder.child_value() : holder.child_value("data"));
    std::vector<std::uint32_t> tiles;
    if (encoding == "base64")
        tiles = from_base64(text, format.attribute("compression").value(), count);
    else if (encoding.empty() || encoding == "csv")
        tiles = from_csv(text, count);
    else
        throw std::invalid_argument{
            fmt::format("has the encoding {}, which is not supported; choose CSV or Base64", quote(encoding))};
    for (const pugi::xml_node tile : holder.children("tile")) tiles.push_back(tile.attribute("gid").as_uint());
    if (tiles.size() != count) reject_tile_count(count);
    return tiles;
}

} // namespace totality
