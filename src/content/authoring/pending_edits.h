/// Holds changes to definition files in memory, so that they can be validated together before they are written.
#pragma once

#include "content/assets/import_cache.h"
#include "content/content.h"
#include "content/loading/content_pack.h"
#include "schema/id_registry.h"
#include "schema/toml_edit.h"

#include <map>

namespace totality {

struct DefName {
    std::string kind;
    std::string id;

    /// Names a mod's mod.toml, which is edited like a definition's file and sorts after all of them.
    static DefName manifest() { return {"", "mod"}; }

    bool operator==(const DefName&) const = default;
    std::strong_ordering operator<=>(const DefName& other) const {
        return kind.empty() != other.kind.empty() ? kind.empty() <=> other.kind.empty()
                                                  : std::tie(kind, id) <=> std::tie(other.kind, other.id);
    }
    std::string text() const { return kind.empty() ? id : id_path(kind, id); }
};

/// Identifies one pack's file for one definition. The file need not exist.
struct FileKey {
    std::size_t pack = 0;
    DefName def;

    auto operator<=>(const FileKey&) const = default;
};

/// A file's text, or nullopt if the file does not exist.
using FileText = std::optional<std::string>;

class PendingEdits {
public:
    explicit PendingEdits(std::vector<ContentPack> packs) : packs_(std::move(packs)) {}

    const std::vector<ContentPack>& packs() const { return packs_; }
    /// The index of the last pack loaded from this folder. There must be one.
    std::size_t pack_at(const std::filesystem::path& folder) const;
    std::filesystem::path path_of(const FileKey& file) const;
    /// Puts a file that does not exist yet in the same subfolder as another.
    void place_beside(const FileKey& file, const FileKey& other);
    /// Copies share it, so that resolving again and again imports each asset once.
    ImportCache* import_cache() const { return imports_.get(); }
    FileText text_on_disk(const FileKey& file) const;
    FileText text_of(const FileKey& file) const;

    /// Creates the file if there is none.
    void set(const FileKey& file, const KeyPath& path, const Value& value);
    void write(const FileKey& file, FileText text);

    /// Resolves the content with the pending edits applied.
    std::optional<Content> resolve(Diagnostics& diagnostics) const;
    /// Reports TOML syntax errors in the edited files.
    void check_syntax(Diagnostics& diagnostics) const;
    /// The new text of each edited file.
    const std::map<FileKey, FileText>& texts() const { return texts_; }
    std::map<std::filesystem::path, FileText> files() const;

private:
    std::shared_ptr<ImportCache> imports_ = std::make_shared<ImportCache>();
    std::map<FileKey, std::filesystem::path> paths_; ///< of the files that have been written
    std::vector<ContentPack> packs_;
    std::map<FileKey, FileText> texts_;
    std::map<FileKey, Diagnostics> parse_errors_;
};

} // namespace totality
