/// The bytes of an imported model, image or sound. Copies share them.
///
/// Small data is stored with the definition that holds it. Large data is stored apart, once, and the definition stores
/// only its digest.
#pragma once

#include "core/hash.h"
#include "schema/blob.h"

#include <memory>
#include <string>

namespace totality {

class AssetData {
public:
    static constexpr std::size_t max_inline_bytes = std::size_t{64} << 10U;

    AssetData() = default;
    explicit AssetData(std::string bytes);

    /// Empty if there is no asset, or if it is missing.
    std::string_view bytes() const { return bytes_ ? *bytes_ : std::string_view{}; }
    Hash digest() const { return digest_; }
    /// Whether it was loaded as a digest, and its bytes have not been found.
    bool is_missing() const { return !bytes_ && digest_ != Hash{}; }
    bool is_external() const { return is_missing() || bytes().size() > max_inline_bytes; }

    void save_blob(BlobWrite* write, void* context) const;
    void load_blob(std::string_view stored);

private:
    std::shared_ptr<const std::string> bytes_;
    Hash digest_;
};

/// Bytes that are always stored in place.
struct ByteString {
    std::string bytes;

    void save_blob(BlobWrite* write, void* context) const { write(context, bytes.data(), bytes.size()); }
    void load_blob(std::string_view stored) { bytes = stored; }
};

} // namespace totality
