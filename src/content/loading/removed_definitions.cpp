#include "content/loading/removed_definitions.h"

#include "content/loading/load_content.h"
#include "core/match.h"
#include "schema/list_edits.h"
#include "schema/toml.h"

#include <fmt/format.h>
#include <map>
#include <set>

namespace totality {
namespace {

constexpr std::string_view remove_key = "remove";

/// The `remove` key that removes a definition, directly or through one that it needs.
struct Removal {
    std::string id;
    SourceLocation location;
};

struct RemovedIds {
    std::map<std::string, Removal> by_id; ///< by "KIND/ID"
    Removal last_found;

    bool contains(const std::string& id) const { return by_id.contains(id); }

    bool find(const std::string& id) {
        if (contains(id)) last_found = by_id.at(id);
        return contains(id);
    }
};

/// In these, a reference is a condition, so clearing it would change what they mean.
bool needs_every_reference(std::string_view kind) {
    return kind == AchievementDef::kind || kind == EvolutionDef::kind || kind == ScenarioDef::kind;
}

/// Drops the rows of lists that refer to a removed definition. Returns whether the value itself still refers to one.
bool prune(Value& value, const Type& type, const FieldMeta& meta, RemovedIds& removed) {
    auto* entries = std::get_if<Value::Table>(&value.data);
    const auto* text = value.as<std::string>();
    return match(
        type.shape, [](const auto&) { return false; },
        [&](const shape::Reference& reference) {
            return text != nullptr && removed.find(id_path(reference.kind, *text));
        },
        [&](const shape::AnyReference&) { return text != nullptr && removed.find(*text); },
        [&](const shape::Optional& optional) { return prune(value, optional.element(), meta, removed); },
        [&](const shape::Record& record) {
            bool is_dead = false;
            for (const Field& field : record.authored()) {
                if (entries == nullptr) {
                    is_dead = is_dead || (field.meta.shorthand && prune(value, field.type(), field.meta, removed));
                    continue;
                }
                const auto entry = std::ranges::find(*entries, field.key, &Entry::key);
                if (entry == entries->end() || !prune(entry->value, field.type(), field.meta, removed)) continue;
                if (field.meta.part == ContentPart::rules)
                    is_dead = true;
                else
                    entries->erase(entry);
            }
            return is_dead;
        },
        [&](const shape::Variant& variant) {
            const Value* kind = value.find("kind");
            const auto name = kind != nullptr && kind->as<std::string>() != nullptr
                                  ? std::ranges::find(variant.names, *kind->as<std::string>())
                                  : variant.names.end();
            return name != variant.names.end() &&
                   prune(value, variant.records[name - variant.names.begin()](), meta, removed);
        },
        [&](const shape::List& list) {
            for (std::size_t i = 0; entries != nullptr && i < entries->size(); ++i)
                prune((*entries)[i].value, type, {}, removed);
            auto* rows = std::get_if<Value::List>(&value.data);
            if (rows == nullptr) return false;
            Value::List kept;
            for (Value& row : *rows)
                if (!prune(row, list.element(), meta, removed)) kept.push_back(std::move(row));
            const bool has_dropped = kept.size() < rows->size();
            *rows = std::move(kept);
            return has_dropped && (meta.indivisible || (meta.required && rows->empty()));
        });
}

struct Remover {
    std::vector<ContentPack> packs;
    Diagnostics& diagnostics;
    RemovedIds removed;

    bool is_removed(const DefinitionFile& source) const { return removed.contains(id_path(source.kind, source.id)); }

    /// The files of one definition, in the order in which they apply.
    std::vector<DefinitionFile*> files_of(const std::string& kind, const std::string& id) {
        std::vector<DefinitionFile*> files;
        for (ContentPack& pack : packs)
            for (DefinitionFile& source : pack.sources)
                if (source.kind == kind && source.id == id) files.push_back(&source);
        return files;
    }

    /// Losing a recipe or an achievement is to be expected, but not losing a stage or a character.
    void remove_with_it(const DefinitionFile& source) {
        const Removal& cause = removed.last_found;
        const std::string id = id_path(source.kind, source.id);
        if (removed.by_id.try_emplace(id, cause).second &&
            (source.kind == StageDef::kind || source.kind == CharacterDef::kind))
            diagnostics.warn(
                cause.location,
                fmt::format("{} cannot do without {}, and is removed too; change it, or remove it yourself", id,
                            cause.id));
    }

    void prune_file(DefinitionFile& source) {
        auto* entries = std::get_if<Value::Table>(&source.table.data);
        for (const Field& field : std::get<shape::Record>(type_of_kind(source.kind).shape).authored()) {
            if (entries == nullptr) return;
            const auto entry = std::ranges::find(*entries, field.key, &Entry::key);
            if (entry == entries->end()) continue;
            Value pruned = entry->value;
            const bool is_dead = prune(pruned, field.type(), field.meta, removed);
            const DefinitionFile* last = &source;
            if (is_dead)
                for (const DefinitionFile* file : files_of(source.kind, source.id))
                    if (file->table.find(field.key) != nullptr) last = file;
            const bool is_needed =
                is_dead && last == &source &&
                (field.meta.required || (needs_every_reference(source.kind) && field.meta.part == ContentPart::rules));
            if (is_needed && source.kind == RulesDef::kind) {
                diagnostics.error(
                    removed.last_found.location,
                    fmt::format("removing {} leaves the rules with no `{}`; name another in rules/{}.toml",
                                removed.last_found.id, field.key, source.id));
            } else if (is_needed) {
                remove_with_it(source);
            }
            entry->value = is_dead ? Value{.location = pruned.location} : std::move(pruned);
        }
    }

    /// Gives a definition whose parent is removed the parent's files as its own first ones.
    void adopt_removed_parents(const std::string& kind, const std::string& id) {
        for (int depth = 0; depth < max_nesting_depth; ++depth) {
            std::string parent;
            for (const DefinitionFile* file : files_of(kind, id))
                if (const Value* named = file->table.find("extends");
                    named != nullptr && named->as<std::string>() != nullptr)
                    parent = *named->as<std::string>();
            if (!removed.contains(id_path(kind, parent))) return;
            for (DefinitionFile* file : files_of(kind, id))
                if (auto* entries = std::get_if<Value::Table>(&file->table.data))
                    std::erase_if(*entries, [](const Entry& entry) { return entry.key == "extends"; });
            std::vector<DefinitionFile> inherited;
            for (const DefinitionFile* file : files_of(kind, parent)) inherited.push_back({kind, id, file->table});
            packs.front().sources.insert(packs.front().sources.begin(), inherited.begin(), inherited.end());
        }
    }
};

} // namespace

std::optional<std::vector<ContentPack>> without_removed_definitions(std::span<const ContentPack> packs,
                                                                    Diagnostics& diagnostics) {
    const auto removes = [](const DefinitionFile& source) { return source.table.find(remove_key) != nullptr; };
    if (std::ranges::none_of(packs,
                             [&](const ContentPack& pack) { return std::ranges::any_of(pack.sources, removes); }))
        return std::nullopt;

    Remover remover{{packs.begin(), packs.end()}, diagnostics};
    std::set<std::pair<std::string, std::string>> children;
    for (ContentPack& pack : remover.packs) {
        for (DefinitionFile& source : pack.sources) {
            if (source.table.find("extends") != nullptr) children.emplace(source.kind, source.id);
            if (!removes(source)) continue;
            const Value& flag = *source.table.find(remove_key);
            if (flag.as<bool>() == nullptr || source.kind == RulesDef::kind)
                diagnostics.error(flag.location, source.kind == RulesDef::kind ? "the rules cannot be removed"
                                                                               : "remove takes true or false");
            else if (*flag.as<bool>())
                remover.removed.by_id[id_path(source.kind, source.id)] = {id_path(source.kind, source.id),
                                                                          flag.location};
            else
                remover.removed.by_id.erase(id_path(source.kind, source.id));
            if (remover.files_of(source.kind, source.id).size() == 1 &&
                std::get<Value::Table>(source.table.data).size() == 1)
                diagnostics.warn(flag.location,
                                 "removes nothing, as no other file defines " + id_path(source.kind, source.id));
            std::erase_if(std::get<Value::Table>(source.table.data),
                          [](const Entry& entry) { return entry.key == remove_key; });
        }
    }
    for (std::size_t known = 0; known != remover.removed.by_id.size();) {
        known = remover.removed.by_id.size();
        for (const auto& [kind, id] : children)
            if (!remover.removed.contains(id_path(kind, id))) remover.adopt_removed_parents(kind, id);
        // A removed definition's files are left whole, so that those which inherit them meet the same references.
        for (ContentPack& pack : remover.packs)
            for (DefinitionFile& source : pack.sources) {
                DefinitionFile whole = source;
                if (!remover.is_removed(source)) remover.prune_file(source);
                if (remover.is_removed(source)) source = std::move(whole);
            }
    }
    for (ContentPack& pack : remover.packs)
        std::erase_if(pack.sources, [&](const DefinitionFile& source) { return remover.is_removed(source); });
    return std::move(remover.packs);
}

} // namespace totality
