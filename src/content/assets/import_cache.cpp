#include "content/assets/import_cache.h"

#include <algorithm>

namespace totality {

ImportCache::FileVersion ImportCache::FileVersion::of(const std::filesystem::path& path) {
    std::error_code unreachable;
    return {path, last_write_time(path, unreachable), file_size(path, unreachable)};
}

ImportedAsset ImportCache::import(const Asset& asset, Hash settings, const Reader& read) {
    const std::pair key{asset.path(), settings.value};
    const auto is_unchanged = [](const FileVersion& file) { return FileVersion::of(file.path) == file; };
    if (const auto known = entries_.find(key);
        known != entries_.end() && std::ranges::all_of(known->second.files, is_unchanged)) {
        Entry& entry = known->second;
        for (const FileVersion& file : entry.files) {
            asset.note_read(file.path);
            if (!entry.used) asset.charge(static_cast<std::size_t>(file.size));
        }
        entry.used = true;
        asset.add_warnings(entry.warnings);
        return entry.result;
    }

    // Taken first, so that a file which changes while it is being read is read again.
    Entry entry{.files = {FileVersion::of(asset.path())}};
    entry.result = read(asset);
    entry.warnings = asset.warnings();
    for (const std::filesystem::path& file : asset.files_read())
        if (file != asset.path()) entry.files.push_back(FileVersion::of(file));
    return entries_.insert_or_assign(key, std::move(entry)).first->second.result;
}

void ImportCache::drop_unused() {
    std::erase_if(entries_, [](const auto& entry) { return !entry.second.used; });
    for (auto& [key, entry] : entries_) entry.used = false;
}

} // namespace totality
