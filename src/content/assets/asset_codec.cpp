#include "content/assets/asset_codec.h"

#include "content/assets/imported_model.h"
#include "content/assets/tile_art.h"
#include "schema/describe.h"
#include "schema/pack.h"

#include <zstd.h>

namespace totality {

template <class T> AssetData pack_asset(const T& value) {
    constexpr int level = 3;
    const std::string plain = serialize_column(pack(value));
    std::string packed(ZSTD_compressBound(plain.size()), '\0');
    const std::size_t size = ZSTD_compress(packed.data(), packed.size(), plain.data(), plain.size(), level);
    if (ZSTD_isError(size) != 0) throw std::bad_alloc{}; // nothing else can fail
    return AssetData{packed.substr(0, size)};
}

template <class T> std::optional<T> unpack_asset(const AssetData& data) {
    constexpr std::size_t max_unpacked_bytes = 128 * mebibyte;
    const std::string_view packed = data.bytes();
    const unsigned long long size = ZSTD_getFrameContentSize(packed.data(), packed.size());
    if (packed.empty() || size > max_unpacked_bytes) return std::nullopt;
    std::string plain(size, '\0');
    if (ZSTD_decompress(plain.data(), plain.size(), packed.data(), packed.size()) != size) return std::nullopt;
    try {
        T value = unpack<T>(deserialize_column(plain));
        return value.is_valid() ? std::optional{std::move(value)} : std::nullopt;
    } catch (const CorruptData&) {
        return std::nullopt;
    }
}

template AssetData pack_asset(const Image&);
template AssetData pack_asset(const ImportedModel&);
template AssetData pack_asset(const SpriteSheet&);
template AssetData pack_asset(const TileArt&);
template std::optional<Image> unpack_asset(const AssetData&);
template std::optional<ImportedModel> unpack_asset(const AssetData&);
template std::optional<SpriteSheet> unpack_asset(const AssetData&);
template std::optional<TileArt> unpack_asset(const AssetData&);

} // namespace totality
