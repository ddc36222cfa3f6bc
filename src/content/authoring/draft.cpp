#include "content/authoring/draft.h"

#include "content/load.h"
#include "schema/toml.h"

#include <fstream>
#include <sstream>

namespace totality {

std::size_t Draft::layer_at(const std::filesystem::path& folder) const {
    std::size_t last = layers_.size() - 1;
    while (layers_[last].folder != folder) --last;
    return last;
}

std::filesystem::path Draft::file_of(std::size_t layer, const std::string& kind, const std::string& id) const {
    return layers_[layer].folder / kind / (id + ".toml");
}

std::string Draft::text_of(const std::filesystem::path& file) const {
    if (const auto drafted = files_.find(file); drafted != files_.end()) return drafted->second.value_or("");
    std::ostringstream text;
    text << std::ifstream{file, std::ios::binary}.rdbuf();
    return text.str();
}

void Draft::set(std::size_t layer, const std::string& kind, const std::string& id, const KeyPath& path,
                const Value& value) {
    write(layer, kind, id, with_value_set(text_of(file_of(layer, kind, id)), path, value));
}

void Draft::write(std::size_t layer, const std::string& kind, const std::string& id, std::string text) {
    const std::filesystem::path file = file_of(layer, kind, id);
    std::vector<Source>& sources = layers_[layer].sources;
    auto source = std::ranges::find_if(sources, [&](const Source& one) { return one.kind == kind && one.id == id; });
    if (source == sources.end()) source = sources.insert(source, {kind, id});
    source->table = parse_toml(text, whole_file(file.string()), unparsed_).value_or(Value{});
    files_[file] = std::move(text);
}

void Draft::move(std::size_t layer, const std::string& kind, const std::string& id, const std::string& new_id) {
    write(layer, kind, new_id, text_of(file_of(layer, kind, id)));
    std::erase_if(layers_[layer].sources, [&](const Source& one) { return one.kind == kind && one.id == id; });
    files_[file_of(layer, kind, id)].reset();
}

std::optional<Content> Draft::resolve(Diagnostics& diagnostics) const {
    diagnostics.add(unparsed_);
    return resolve_content(sources_in(layers_), diagnostics);
}

} // namespace totality
