/// Remembers imported assets, so that loading content again reads only the files that have changed, and definitions
/// that use a file in the same way share one copy.
#pragma once

#include "content/assets/asset.h"
#include "schema/asset_data.h"

#include <functional>
#include <map>

namespace totality {

struct ImportedAsset {
    AssetData data;
    // Of a model:
    float width = 0;
    float height = 0;
    float death_seconds = 0;
};

class ImportCache {
public:
    using Reader = std::function<ImportedAsset(const Asset&)>;

    /// `settings` covers whatever affects the result besides the files. Warnings are added to the asset's.
    ImportedAsset import(const Asset& asset, Hash settings, const Reader& read);

    /// Call after each load. Forgets whatever the load did not use.
    void drop_unused();

private:
    struct FileVersion {
        std::filesystem::path path;
        std::filesystem::file_time_type changed;
        std::uintmax_t size = 0;

        static FileVersion of(const std::filesystem::path& path);
        bool operator==(const FileVersion& other) const = default;
    };

    struct Entry {
        ImportedAsset result;
        std::vector<FileVersion> files;
        Diagnostics warnings;
        bool used = true;
    };

    std::map<std::pair<std::filesystem::path, std::uint64_t>, Entry> entries_;
};

} // namespace totality
