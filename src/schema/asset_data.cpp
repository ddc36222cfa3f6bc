#include "schema/asset_data.h"

#include "schema/column.h"

#include <cstring>

namespace totality {
namespace {

// The first byte of the stored form, which says what follows.
constexpr char inline_asset_tag = 'B';
constexpr char asset_digest_tag = 'D';

} // namespace

AssetData::AssetData(std::string bytes) {
    if (bytes.empty()) return;
    digest_.add(bytes.data(), bytes.size());
    bytes_ = std::make_shared<const std::string>(std::move(bytes));
}

void AssetData::save_blob(BlobWrite* write, void* context) const {
    if (is_external()) {
        write(context, &asset_digest_tag, 1);
        write(context, &digest_.value, sizeof digest_.value);
    } else if (bytes_) {
        write(context, &inline_asset_tag, 1);
        write(context, bytes_->data(), bytes_->size());
    }
}

void AssetData::load_blob(std::string_view stored) {
    *this = {};
    if (stored.starts_with(inline_asset_tag))
        *this = AssetData{std::string{stored.substr(1)}};
    else if (stored.starts_with(asset_digest_tag) && stored.size() == 1 + sizeof digest_.value)
        std::memcpy(&digest_.value, &stored[1], sizeof digest_.value);
    else if (!stored.empty())
        throw CorruptData{"an asset is neither data nor a digest"};
}

} // namespace totality
