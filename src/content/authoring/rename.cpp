#include "content/authoring/rename.h"

#include "content/load.h"
#include "core/match.h"
#include "schema/type.h"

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
            // With no kind, it changes the verb that it inherits, which may be any.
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
            for (const auto& [path, text] : finder.found) draft.set(layer, source.kind, source.id, path, {text});
            if (source.kind == kind && source.id == id) draft.move(layer, kind, id, new_id);
        }
    }
}

} // namespace totality
