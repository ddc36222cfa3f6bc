#include "content/authoring/rename.h"

#include "content/load.h"
#include "core/match.h"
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

    void search(const Value& value, const Type& type) {
        match(
            type.shape, [](const auto&) {},
            [&](const shape::Reference& reference) {
                if (reference.kind == kind) expect(value, "");
            },
            [&](const shape::AnyReference&) { expect(value, kind + "/"); },
            [&](const shape::Optional& optional) { search(value, optional.element()); },
            [&](const shape::Record& record) {
                for (const Field& field : record.fields)
                    if (const Value* given_value = value.find(field.key))
                        within(std::string{field.key}, *given_value, field.type());
            },
            [&](const shape::List& list) {
                const auto* elements = value.as<Value::List>();
                for (std::size_t i = 0; elements != nullptr && i < elements->size(); ++i)
                    within(i, (*elements)[i], list.element());
            },
            // A table with no `kind` amends the inherited variant, which may be any alternative.
            [&](const shape::Verb& verb) {
                const Value* named = value.find("kind");
                for (std::size_t i = 0; i < verb.names.size(); ++i)
                    if (named == nullptr || *named->as<std::string>() == verb.names[i])
                        search(value, verb.records[i]());
            });
    }
};

} // namespace

void draft_rename(Draft& draft, const std::string& kind, const std::string& id, const std::string& new_id) {
    for (std::size_t layer = 0; layer < draft.layers().size(); ++layer) {
        for (const Source& source : std::vector{draft.layers()[layer].sources}) {
            ReferenceFinder finder{kind, id, new_id};
            finder.search(source.table, type_of_kind(source.kind));
            if (const Value* parent = source.table.find("extends"); parent != nullptr && source.kind == kind) {
                finder.path = {"extends"};
                finder.expect(*parent, "");
            }
            for (const auto& [path, text] : finder.found) draft.set({layer, {source.kind, source.id}}, path, {text});
            if (source.kind != kind || source.id != id) continue;
            draft.write({layer, {kind, new_id}}, draft.text_of({layer, {kind, id}}));
            draft.write({layer, {kind, id}}, std::nullopt);
            draft.set({layer, DefName::manifest()}, {"renamed", draft.layers()[layer].info.renamed.size()},
                      {Value::Table{{"kind", {kind}}, {"from", {id}}, {"to", {new_id}}}});
        }
    }
}

std::string fault_in_new_id(const Directory& directory, const DefName& def) {
    constexpr std::size_t longest_id = 100;
    if (def.kind == RulesDef::kind && !directory.ids(def.kind).empty())
        return fmt::format("there is one set of rules; a mod changes it with rules/{}.toml",
                           directory.ids(def.kind).front());
    if (!is_id(def.id) || def.id.size() > longest_id)
        return fmt::format("{} cannot be an id, which has only small letters, digits, _ and -", quote(def.id));
    if (directory.find(def.kind, def.id))
        return fmt::format("there is {} among the {} already; to change it, put the fields that differ in {}.toml",
                           quote(def.id), def.kind, def.text());
    return {};
}

std::string fault_in_rename(const Draft& draft, const Directory& directory, const DefName& def,
                            const std::string& new_id) {
    if (std::ranges::any_of(draft.layers().front().sources,
                            [&](const Source& source) { return source.kind == def.kind && source.id == def.id; }))
        return fmt::format("{} is the game's own, and other mods rely on its id; only a mod's can be renamed",
                           quote(def.id));
    return fault_in_new_id(directory, {def.kind, new_id});
}

} // namespace totality
