/// Changes to definition files that are not yet written. They can be checked as a whole first.
#pragma once

#include "content/content.h"
#include "content/mods.h"
#include "schema/toml_edit.h"

#include <map>

namespace totality {

class Draft {
public:
    explicit Draft(std::vector<Layer> layers) : layers_(std::move(layers)) {}

    const std::vector<Layer>& layers() const { return layers_; }
    /// The last that is read from this folder, which must be one of them.
    std::size_t layer_at(const std::filesystem::path& folder) const;

    /// Makes the layer's file for this definition if it has none.
    void set(std::size_t layer, const std::string& kind, const std::string& id, const KeyPath& path,
             const Value& value);
    void write(std::size_t layer, const std::string& kind, const std::string& id, std::string text);
    void move(std::size_t layer, const std::string& kind, const std::string& id, const std::string& new_id);

    /// The content as it would be.
    std::optional<Content> resolve(Diagnostics& diagnostics) const;

    /// The new text of each file that changes; nothing for one that goes.
    const std::map<std::filesystem::path, std::optional<std::string>>& files() const { return files_; }

private:
    std::filesystem::path file_of(std::size_t layer, const std::string& kind, const std::string& id) const;
    std::string text_of(const std::filesystem::path& file) const;

    std::vector<Layer> layers_;
    std::map<std::filesystem::path, std::optional<std::string>> files_;
    Diagnostics unparsed_;
};

} // namespace totality
