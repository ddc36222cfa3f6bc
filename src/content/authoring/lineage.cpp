#include "content/authoring/lineage.h"

#include "content/load.h"
#include "core/match.h"
#include "schema/toml.h"

namespace totality {
namespace {

Value::Table required_of(const Type& record, const Directory& directory) {
    Value::Table table;
    for (const Field& field : std::get<shape::Record>(record.shape).authored())
        if (field.about.required)
            table.push_back({std::string{field.key}, least_value(field.type(), field.about, directory)});
    return table;
}

} // namespace

Lineage::Lineage(std::span<const Layer> layers, FileKey file) : file_(std::move(file)) {
    std::string id = file_.def.id;
    for (int depth = 0; depth <= deepest_nesting && !id.empty(); ++depth) {
        std::vector<Link> own;
        std::string parent;
        for (std::size_t layer = 0; layer < layers.size(); ++layer) {
            for (const Source& source : layers[layer].sources) {
                if (source.id != id || source.kind != file_.def.kind) continue;
                own.push_back({{layer, {source.kind, id}}, &source.table});
                if (const Value* named = source.table.find("extends");
                    named != nullptr && named->as<std::string>() != nullptr)
                    parent = *named->as<std::string>();
            }
        }
        links_.insert(links_.begin(), own.begin(), own.end());
        if (depth == 0) parent_ = parent;
        id = parent == file_.def.id ? "" : parent;
    }
}

std::span<const PathStep> Lineage::anchor_of(const KeyPath& path) const {
    const auto fields = std::get<shape::Record>(type_of_kind(file_.def.kind).shape).fields;
    const auto top = std::ranges::find(fields, std::get<std::string>(path.front()), &Field::key);
    std::size_t depth = top != fields.end() && top->about.by_row ? 2 : 1;
    while (depth < path.size() && std::holds_alternative<std::string>(path[depth])) ++depth;
    return std::span{path}.first(std::min(depth, path.size()));
}

Lineage::Verdict Lineage::judge(const KeyPath& path) const {
    const std::span anchor = anchor_of(path);
    Verdict verdict;
    for (const Link& link : links_) {
        if (value_at(*link.table, anchor) == nullptr) continue;
        const bool names_it = value_at(*link.table, path) != nullptr;
        if (link.file.def == file_.def && link.file.layer > file_.layer)
            verdict = {Standing::outranked, &link};
        else if (!names_it)
            verdict = {};
        else if (link.file != file_)
            verdict = {Standing::inherited, &link};
        else
            verdict.standing =
                verdict.other != nullptr && anchor.size() == path.size() ? Standing::overriding : Standing::own;
    }
    return verdict;
}

std::string Lineage::text_for(const KeyPath& path, std::string text, const Value& shown) const {
    const std::span anchor = anchor_of(path);
    if (anchor.size() == path.size()) return text;
    const Value* list = value_at(shown, anchor);
    for (const Link& link : links_) {
        const Value* named = value_at(*link.table, anchor);
        if (named != nullptr && link.file == file_) return text;
        if (named != nullptr) list = named;
    }
    return with_value_set(std::move(text), {anchor.begin(), anchor.end()}, *list);
}

Value least_verb(const shape::Verb& verb, std::size_t index, const Directory& directory) {
    Value word{std::string{verb.names[index]}};
    Value::Table table = required_of(verb.records[index](), directory);
    if (table.empty()) return word;
    table.insert(table.begin(), {"kind", word});
    return {table};
}

Value least_value(const Type& type, const About& about, const Directory& directory) {
    const double one = std::clamp(1.0, about.min, about.max);
    const auto first_of = [&](std::string_view kind) {
        return directory.ids(kind).empty() ? "" : directory.ids(kind).front();
    };
    return match(
        type.shape, [](shape::Boolean) { return Value{false}; }, [&](shape::Real) { return Value{one}; },
        [&](const shape::Integer&) { return Value{static_cast<std::int64_t>(one)}; },
        [](shape::Text) { return Value{std::string{"New"}}; },
        [](shape::Colour) { return Value{std::string{"#FFFFFF"}}; },
        [](const shape::Choice& choice) { return Value{std::string{choice.names.front()}}; },
        [&](const shape::Reference& reference) { return Value{first_of(reference.kind)}; },
        [&](const shape::AnyReference& any) {
            return Value{std::string{any.kinds.front()} + "/" + first_of(any.kinds.front())};
        },
        [&](const shape::Record&) { return Value{required_of(type, directory)}; },
        [&](const shape::Optional& optional) { return least_value(optional.element(), about, directory); },
        [&](const shape::Verb& verb) { return least_verb(verb, 0, directory); },
        [&](const shape::List& list) {
            return Value{Value::List(list.resize == nullptr ? list.size(nullptr) : 1,
                                     least_value(list.element(), about, directory))};
        });
}

} // namespace totality
