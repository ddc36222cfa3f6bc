#include "content/authoring/draft.h"

#include "content/load.h"
#include "schema/decode.h"
#include "schema/describe.h"
#include "schema/file_bytes.h"
#include "schema/toml.h"

namespace totality {

std::size_t Draft::layer_at(const std::filesystem::path& folder) const {
    std::size_t last = layers_.size() - 1;
    while (layers_[last].folder != folder) --last;
    return last;
}

std::filesystem::path Draft::path_of(const FileKey& file) const {
    return layers_[file.layer].folder / (file.def.text() + ".toml");
}

FileText Draft::text_on_disk(const FileKey& file) const {
    Diagnostics absent;
    return is_within(path_of(file), layers_[file.layer].folder)
               ? read_bytes(path_of(file), largest_definition, "", absent)
               : std::nullopt;
}

FileText Draft::text_of(const FileKey& file) const {
    const auto drafted = texts_.find(file);
    return drafted != texts_.end() ? drafted->second : text_on_disk(file);
}

void Draft::set(const FileKey& file, const KeyPath& path, const Value& value) {
    write(file, with_value_set(text_of(file).value_or(""), path, value));
}

void Draft::write(const FileKey& file, FileText text) {
    Layer& layer = layers_[file.layer];
    Diagnostics& problems = unparsed_[file] = {};
    Value table = text ? parse_toml(*text, whole_file(path_of(file).string()), problems).value_or(Value{}) : Value{};
    if (file.def == DefName::manifest()) {
        Origins origins;
        layer.info.renamed.clear();
        decode(table, type_of<ModInfo>(), &layer.info, Target::inherited, {}, origins, problems);
    } else {
        std::erase_if(layer.sources,
                      [&](const Source& one) { return one.kind == file.def.kind && one.id == file.def.id; });
        if (text) layer.sources.push_back({file.def.kind, file.def.id, std::move(table)});
    }
    texts_[file] = std::move(text);
}

void Draft::check_syntax(Diagnostics& diagnostics) const {
    for (const auto& [file, problems] : unparsed_) diagnostics.add(problems);
}

std::optional<Content> Draft::resolve(Diagnostics& diagnostics) const {
    check_syntax(diagnostics);
    return resolve_content(layers_, diagnostics);
}

std::map<std::filesystem::path, FileText> Draft::files() const {
    std::map<std::filesystem::path, FileText> files;
    for (const auto& [file, text] : texts_) files[path_of(file)] = text;
    return files;
}

} // namespace totality
