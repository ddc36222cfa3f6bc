#include "content/authoring/pending_edits.h"

#include "content/loading/load_content.h"
#include "schema/decode.h"
#include "schema/describe.h"
#include "schema/read_file.h"
#include "schema/toml.h"

namespace totality {

std::size_t PendingEdits::pack_at(const std::filesystem::path& folder) const {
    std::size_t last = packs_.size() - 1;
    while (packs_[last].folder != folder) --last;
    return last;
}

std::filesystem::path PendingEdits::path_of(const FileKey& file) const {
    if (const auto known = paths_.find(file); known != paths_.end()) return known->second;
    const ContentPack& pack = packs_[file.pack];
    for (const DefinitionFile& source : pack.sources)
        if (source.kind == file.def.kind && source.id == file.def.id) return pack.folder / source.path_in_mod();
    return pack.folder / (file.def.text() + ".toml");
}

void PendingEdits::place_beside(const FileKey& file, const FileKey& other) {
    paths_[file] = path_of(other).replace_filename(file.def.id + ".toml");
}

FileText PendingEdits::text_on_disk(const FileKey& file) const {
    Diagnostics absent;
    return is_within(path_of(file), packs_[file.pack].folder)
               ? read_bytes(path_of(file), max_definition_bytes, "", absent)
               : std::nullopt;
}

FileText PendingEdits::text_of(const FileKey& file) const {
    const auto pending = texts_.find(file);
    return pending != texts_.end() ? pending->second : text_on_disk(file);
}

void PendingEdits::set(const FileKey& file, const KeyPath& path, const Value& value) {
    write(file, with_value_set(text_of(file).value_or(""), path, value));
}

void PendingEdits::write(const FileKey& file, FileText text) {
    paths_[file] = path_of(file);
    ContentPack& pack = packs_[file.pack];
    Diagnostics& errors = parse_errors_[file] = {};
    Value table = text ? parse_toml(*text, file_location(path_of(file).string()), errors).value_or(Value{}) : Value{};
    if (file.def == DefName::manifest()) {
        FieldLocations locations;
        pack.info.renamed.clear();
        decode(table, type_of<ModInfo>(), &pack.info, DecodeTarget::inherited, {}, locations, errors);
    } else {
        std::erase_if(pack.sources,
                      [&](const DefinitionFile& one) { return one.kind == file.def.kind && one.id == file.def.id; });
        if (text) {
            const std::filesystem::path subfolder =
                paths_[file].parent_path().lexically_relative(pack.folder / file.def.kind);
            pack.sources.push_back({file.def.kind, file.def.id, std::move(table), subfolder == "." ? "" : subfolder});
        }
    }
    texts_[file] = std::move(text);
}

void PendingEdits::check_syntax(Diagnostics& diagnostics) const {
    for (const auto& [file, errors] : parse_errors_) diagnostics.add(errors);
}

std::optional<Content> PendingEdits::resolve(Diagnostics& diagnostics) const {
    check_syntax(diagnostics);
    return resolve_content(packs_, diagnostics, {.cache = imports_.get()});
}

std::map<std::filesystem::path, FileText> PendingEdits::files() const {
    std::map<std::filesystem::path, FileText> files;
    for (const auto& [file, text] : texts_) files[path_of(file)] = text;
    return files;
}

} // namespace totality
