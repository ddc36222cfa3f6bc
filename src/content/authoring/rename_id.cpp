#include "content/authoring/rename_id.h"

#include "content/formulas/names.h"
#include "content/formulas/rename_in_formula.h"
#include "content/loading/load_content.h"
#include "core/match.h"
#include "platform/file_names.h"
#include "schema/constant_formula.h"
#include "schema/toml_edit.h"
#include "schema/type.h"

#include <fmt/format.h>

namespace totality {
namespace {

struct ReferenceFinder {
    const std::string& kind;
    const std::string& id;
    const std::string& new_id;
    KeyPath path;
    std::vector<std::pair<KeyPath, std::string>> found;

    void expect(const Value& value, const std::string& prefix) {
        if (const auto* text = value.as<std::string>(); text != nullptr && *text == prefix + id)
            found.emplace_back(path, prefix + new_id);
    }

    template <class Step> void within(const Step& step, const Value& value, const Type& type) {
        path.emplace_back(step);
        search(value, type);
        path.pop_back();
    }

    void rewrite_formula(const Value& value, bool is_template) {
        const auto* text = value.as<std::string>();
        if (text == nullptr) return;
        if (std::string changed = renamed_in_formula(*text, is_template, kind, id, new_id); changed != *text)
            found.emplace_back(path, std::move(changed));
    }

    void search_edit(const Value& value, const Type& type) {
        if (const auto* edits = value.as<Value::Table>())
            for (const Entry& edit : *edits) within(edit.key, edit.value, type);
    }

    void search(const Value& value, const Type& type) {
        const auto as_number = [&](const auto& /*shape*/) {
            rewrite_formula(value, false);
            search_edit(value, type);
        };
        match(
            type.shape, [](const auto&) {}, [&](shape::Float real) { as_number(real); },
            [&](const shape::Integer& integer) { as_number(integer); },
            [&](shape::Computed computed) { as_number(computed); }, [&](shape::Text) { rewrite_formula(value, true); },
            [&](const shape::Reference& reference) {
                if (reference.kind == kind) expect(value, "");
            },
            [&](const shape::AnyReference&) { expect(value, kind + "/"); },
            [&](const shape::Optional& optional) { search(value, optional.element()); },
            [&](const shape::Record& record) {
                for (const Field& field : record.fields) {
                    if (field.meta.shorthand && value.as<std::string>() != nullptr) search(value, field.type());
                    if (const Value* given_value = value.find(field.key))
                        within(std::string{field.key}, *given_value, field.type());
                }
            },
            [&](const shape::List& list) {
                search_edit(value, type);
                const auto* elements = value.as<Value::List>();
                for (std::size_t i = 0; elements != nullptr && i < elements->size(); ++i)
                    within(i, (*elements)[i], list.element());
            },
            // A table with no `kind` amends the inherited variant, which may be any alternative.
            [&](const shape::Variant& variant) {
                const Value* named = value.find("kind");
                const std::string* chosen = named != nullptr ? named->as<std::string>() : nullptr;
                for (std::size_t i = 0; i < variant.names.size(); ++i)
                    if (chosen == nullptr || *chosen == variant.names[i]) search(value, variant.records[i]());
            });
    }
};

bool is_mentioned(const std::string& name, const PendingEdits& edits) {
    for (const ContentPack& pack : edits.packs())
        for (const DefinitionFile& source : pack.sources)
            if (inline_toml(source.table).find(name) != std::string::npos) return true;
    return false;
}

/// Each field of a file that names the definition, with the text that it would have after a rename.
std::vector<std::pair<KeyPath, std::string>> renamed_references(const DefinitionFile& source, const std::string& kind,
                                                                const std::string& id, const std::string& new_id) {
    ReferenceFinder finder{kind, id, new_id};
    finder.search(source.table, type_of_kind(source.kind));
    if (const Value* parent = source.table.find("extends"); parent != nullptr && source.kind == kind) {
        finder.path = {"extends"};
        finder.expect(*parent, "");
    }
    return std::move(finder.found);
}

} // namespace

std::vector<DefReference> references_to(std::span<const ContentPack> packs, const DefName& def) {
    const std::string other_id = def.id + "_";
    std::vector<DefReference> references;
    for (const ContentPack& pack : packs)
        for (const DefinitionFile& source : pack.sources)
            if (const DefName user{source.kind, source.id}; user != def)
                for (const auto& [path, text] : renamed_references(source, def.kind, def.id, other_id))
                    references.push_back({user, path});
    return references;
}

void add_rename_edits(PendingEdits& edits, const std::string& kind, const std::string& id, const std::string& new_id) {
    for (std::size_t pack = 0; pack < edits.packs().size(); ++pack) {
        for (const DefinitionFile& source : std::vector{edits.packs()[pack].sources}) {
            for (const auto& [path, text] : renamed_references(source, kind, id, new_id))
                edits.set({pack, {source.kind, source.id}}, path, {text});
            if (source.kind != kind || source.id != id) continue;
            edits.place_beside({pack, {kind, new_id}}, {pack, {kind, id}});
            edits.write({pack, {kind, new_id}}, edits.text_of({pack, {kind, id}}));
            edits.write({pack, {kind, id}}, std::nullopt);
            edits.set({pack, DefName::manifest()}, {"renamed", edits.packs()[pack].info.renamed.size()},
                      {Value::Table{{"kind", {kind}}, {"from", {id}}, {"to", {new_id}}}});
        }
    }
}

std::string new_id_error(const IdRegistry& registry, const DefName& def) {
    constexpr std::size_t max_id_length = 100;
    if (def.kind == RulesDef::kind && !registry.ids(def.kind).empty())
        return fmt::format("there is one set of rules; a mod changes it with rules/{}.toml",
                           registry.ids(def.kind).front());
    if (!is_id(def.id) || def.id.size() > max_id_length)
        return fmt::format("{} cannot be an id, which has only small letters, digits, _ and -", quote(def.id));
    if (!is_portable_file_name(def.id))
        return fmt::format("{} cannot be an id, because no file can have that name on Windows", quote(def.id));
    if (registry.find(def.kind, def.id))
        return fmt::format("there is {} among the {} already; to change it, put the fields that differ in {}.toml",
                           quote(def.id), def.kind, def.text());
    return {};
}

std::string rename_error(const PendingEdits& edits, const Content& content, const DefName& def,
                         const std::string& new_id) {
    if (!edits.packs().front().info.standalone &&
        std::ranges::any_of(edits.packs().front().sources, [&](const DefinitionFile& source) {
            return source.kind == def.kind && source.id == def.id;
        }))
        return fmt::format("{} is the game's own, and other mods rely on its id; only a mod's can be renamed",
                           quote(def.id));
    if (std::string error = new_id_error(id_registry_of(content), {def.kind, new_id}); !error.empty()) return error;
    const std::vector<std::string> taken = all_formula_names(content);
    const std::vector<std::string> before = formula_names_of(def.kind, def.id);
    const std::vector<std::string> after = formula_names_of(def.kind, new_id);
    for (std::size_t i = 0; i < after.size(); ++i)
        if (std::ranges::binary_search(taken, after[i]) &&
            (is_mentioned(before[i], edits) || is_mentioned(after[i], edits)))
            return fmt::format("{} already means something else, so the formulas that use it or {} would change; "
                               "choose another id",
                               quote(after[i]), quote(before[i]));
    return {};
}

} // namespace totality
