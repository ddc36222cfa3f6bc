/// Warns when two mods add the same id or set the same field, and neither depends on the other, or when a mod's new
/// definition seems to have taken one of the game's ids by accident.
#include "content/authoring/audit/auditor.h"
#include "content/loading/mod_version.h"
#include "schema/json.h"
#include "schema/list_edits.h"

namespace totality {
namespace {

/// Collects every value of a file that is not a table, keyed by path.
void gather_leaves(const Value& value, const std::string& path, std::map<std::string, const Value*>& leaves) {
    if (const auto* table = value.as<Value::Table>()) {
        for (const Entry& entry : *table)
            // Edits of a list or a number combine.
            if (std::ranges::count(list_edit_keys, entry.key) + std::ranges::count(number_edit_keys, entry.key) == 0)
                gather_leaves(entry.value, path.empty() ? entry.key : path + "." + entry.key, leaves);
    } else if (const auto* rows = value.as<Value::List>(); rows != nullptr && path == "levels") {
        for (std::size_t i = 0; i < rows->size(); ++i)
            gather_leaves((*rows)[i], fmt::format("levels[{}]", i + 1), leaves);
    } else {
        leaves[path] = &value;
    }
}

bool depends_on(const ContentPack& pack, const ContentPack& other, std::span<const ContentPack> packs) {
    return std::ranges::any_of(packs, [&](const ContentPack& needed) {
        return &needed < &pack && pack.info.needs(needed.info.name) &&
               (&needed == &other || depends_on(needed, other, packs));
    });
}

/// A later version of the game may ship an id that a mod had for itself. A mod whose `game_version` is this one is
/// taken to know the game's ids.
void warn_of_taken_id(const Auditor& auditor, const DefFile& file, const DefFile& shipped, const std::string& path) {
    Diagnostics& diagnostics = auditor.diagnostics;
    if (const Value* parent = file.table->find("extends"))
        return diagnostics.warn(parent->location,
                                fmt::format("the game has {} too, and its fields override what this extends; for a "
                                            "new definition, choose another id",
                                            path));
    const std::string version = game_version_of(auditor.packs.front().info);
    const Value* name = file.table->find("name");
    const Value* shipped_name = shipped.table->find("name");
    if (name == nullptr || shipped_name == nullptr || to_json(*name) == to_json(*shipped_name) ||
        is_written_for(version, auditor.packs[file.pack].info.game_version))
        return;
    const auto is_wording = [](const Entry& entry) {
        return entry.key == "name" || entry.key == "description" || entry.key.ends_with("text");
    };
    if (!std::ranges::all_of(*file.table->as<Value::Table>(), is_wording))
        diagnostics.warn(
            name->location,
            fmt::format(
                "the game has {} too, named {}, and this keeps whatever of it is not set here; "
                "for a new definition, choose another id, and to change the game's, set game_version = {} in mod.toml",
                path, to_json(*shipped_name), quote(version)));
}

} // namespace

void audit_mod_overlaps(const Auditor& auditor) {
    const std::span<const ContentPack> packs = auditor.packs;
    for (const auto& [name, files] : auditor.own_files) {
        std::map<std::string, std::pair<const ContentPack*, const Value*>> set_by;
        for (const DefFile& file : files) {
            if (file.pack == 0) continue;
            const ContentPack& pack = packs[file.pack];
            if (files.front().pack == 0)
                warn_of_taken_id(auditor, file, files.front(), fmt::format("{}/{}", name.first, name.second));
            if (const std::size_t first = files.front().pack;
                first != file.pack && first != 0 && !depends_on(pack, packs[first], packs)) {
                auditor.diagnostics.warn(
                    {file.table->location.file},
                    fmt::format("the mod {} has {}/{} too, so the two are merged; rename one, or list "
                                "that mod in this one's dependencies",
                                quote(packs[first].info.name), name.first, name.second));
                continue;
            }
            std::map<std::string, const Value*> leaves;
            gather_leaves(*file.table, "", leaves);
            for (const auto& [path, value] : leaves)
                if (const auto [other, theirs] = std::exchange(set_by[path], {&pack, value});
                    other != nullptr && !depends_on(pack, *other, packs))
                    auditor.diagnostics.warn(
                        value->location,
                        fmt::format("{} is set by the mod {} too, at {}:{}; this one comes later, and wins", path,
                                    quote(other->info.name), *theirs->location.file, theirs->location.line));
        }
    }
}

} // namespace totality
