/// Changes to definition files that are not yet written. They can be checked as a whole first.
#pragma once

#include "content/content.h"
#include "content/mods.h"
#include "schema/toml_edit.h"

#include <map>

namespace totality {

struct DefName {
    std::string kind;
    std::string id;

    /// Stands for a mod's mod.toml, which is drafted as a definition's file is, and sorts after all of those.
    static DefName manifest() { return {"", "mod"}; }

    bool operator==(const DefName&) const = default;
    std::strong_ordering operator<=>(const DefName& other) const {
        return kind.empty() != other.kind.empty() ? kind.empty() <=> other.kind.empty()
                                                  : std::tie(kind, id) <=> std::tie(other.kind, other.id);
    }
    std::string text() const { return kind.empty() ? id : kind + "/" + id; }
};

/// One layer's file for one definition, whether or not it has one.
struct FileKey {
    std::size_t layer = 0;
    DefName def;

    auto operator<=>(const FileKey&) const = default;
};

/// Nothing for a file that is not there.
using FileText = std::optional<std::string>;

class Draft {
public:
    explicit Draft(std::vector<Layer> layers) : layers_(std::move(layers)) {}

    const std::vector<Layer>& layers() const { return layers_; }
    /// The last that is read from this folder, which must be one of them.
    std::size_t layer_at(const std::filesystem::path& folder) const;
    std::filesystem::path path_of(const FileKey& file) const;
    FileText text_on_disk(const FileKey& file) const;
    FileText text_of(const FileKey& file) const;

    /// Makes the file if there is none.
    void set(const FileKey& file, const KeyPath& path, const Value& value);
    void write(const FileKey& file, FileText text);

    /// The content as it would be.
    std::optional<Content> resolve(Diagnostics& diagnostics) const;
    /// Reports what is not TOML among the new texts.
    void check_syntax(Diagnostics& diagnostics) const;
    /// The new text of each file that has been written to.
    const std::map<FileKey, FileText>& texts() const { return texts_; }
    std::map<std::filesystem::path, FileText> files() const;

private:
    std::vector<Layer> layers_;
    std::map<FileKey, FileText> texts_;
    std::map<FileKey, Diagnostics> unparsed_;
};

} // namespace totality
