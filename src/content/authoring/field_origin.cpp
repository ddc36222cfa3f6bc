#include "content/authoring/field_origin.h"

#include "content/loading/load_content.h"
#include "core/match.h"
#include "schema/toml.h"

namespace totality {
namespace {

Value::Table required_of(const Type& record, const IdRegistry& registry) {
    Value::Table table;
    for (const Field& field : std::get<shape::Record>(record.shape).authored())
        if (field.meta.required)
            table.push_back({std::string{field.key}, minimal_value(field.type(), field.meta, registry)});
    return table;
}

} // namespace

FieldOrigin::FieldOrigin(std::span<const ContentPack> packs, FileKey file) : file_(std::move(file)) {
    std::string id = file_.def.id;
    for (int depth = 0; depth <= max_nesting_depth && !id.empty(); ++depth) {
        std::vector<Link> own;
        std::string parent;
        for (std::size_t pack = 0; pack < packs.size(); ++pack) {
            for (const DefinitionFile& source : packs[pack].sources) {
                if (source.id != id || source.kind != file_.def.kind) continue;
                own.push_back({{pack, {source.kind, id}}, &source.table});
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

std::span<const PathStep> FieldOrigin::anchor_of(const KeyPath& path) const {
    const auto fields = std::get<shape::Record>(type_of_kind(file_.def.kind).shape).fields;
    const auto top = std::ranges::find(fields, std::get<std::string>(path.front()), &Field::key);
    std::size_t depth = top != fields.end() && top->meta.by_row ? 2 : 1;
    while (depth < path.size() && std::holds_alternative<std::string>(path[depth])) ++depth;
    return std::span{path}.first(std::min(depth, path.size()));
}

FieldOrigin::Lookup FieldOrigin::look_up(const KeyPath& path) const {
    const std::span anchor = anchor_of(path);
    Lookup result;
    for (const Link& link : links_) {
        if (value_at(*link.table, anchor) == nullptr) continue;
        const bool names_it = value_at(*link.table, path) != nullptr;
        if (link.file.def == file_.def && link.file.pack > file_.pack)
            result = {OverrideState::overridden, &link};
        else if (!names_it)
            result = {};
        else if (link.file != file_)
            result = {OverrideState::inherited, &link};
        else
            result.state = result.other != nullptr && anchor.size() == path.size() ? OverrideState::overriding
                                                                                   : OverrideState::own;
    }
    return result;
}

std::string FieldOrigin::text_for(const KeyPath& path, std::string text, const Value& resolved) const {
    const std::span anchor = anchor_of(path);
    if (anchor.size() == path.size()) return text;
    const Value* list = value_at(resolved, anchor);
    for (const Link& link : links_) {
        const Value* named = value_at(*link.table, anchor);
        if (named == nullptr) continue;
        // The rows of an edited list are those of no one file, so the whole list is written out.
        const bool is_edit = named->as<Value::Table>() != nullptr;
        if (link.file == file_ && !is_edit) return text;
        list = is_edit ? value_at(resolved, anchor) : named;
        if (link.file == file_) text = with_value_removed(text, {anchor.begin(), anchor.end()});
    }
    return with_value_set(std::move(text), {anchor.begin(), anchor.end()}, *list);
}

Value minimal_variant(const shape::Variant& variant, std::size_t index, const IdRegistry& registry) {
    Value word{std::string{variant.names[index]}};
    Value::Table table = required_of(variant.records[index](), registry);
    if (table.empty()) return word;
    table.insert(table.begin(), {"kind", word});
    return {table};
}

Value minimal_value(const Type& type, const FieldMeta& meta, const IdRegistry& registry) {
    const double one = std::clamp(1.0, meta.min, meta.max);
    const auto first_of = [&](std::string_view kind) {
        return registry.ids(kind).empty() ? "" : registry.ids(kind).front();
    };
    return match(
        type.shape, [](shape::Boolean) { return Value{false}; }, [&](shape::Float) { return Value{one}; },
        [&](const shape::Integer&) { return Value{static_cast<std::int64_t>(one)}; },
        [&](shape::Computed computed) {
            return computed.result == shape::Computed::Result::truth ? Value{true}
                                                                     : Value{static_cast<std::int64_t>(std::ceil(one))};
        },
        [](shape::Text) { return Value{std::string{"New"}}; }, [](const shape::Blob&) { return Value{}; },
        [](shape::Colour) { return Value{std::string{"#FFFFFF"}}; },
        [](const shape::Enum& enum_shape) { return Value{std::string{enum_shape.names.front()}}; },
        [&](const shape::Reference& reference) { return Value{first_of(reference.kind)}; },
        [&](const shape::AnyReference& any) { return Value{id_path(any.kinds.front(), first_of(any.kinds.front()))}; },
        [&](const shape::Record&) { return Value{required_of(type, registry)}; },
        [&](const shape::Optional& optional) { return minimal_value(optional.element(), meta, registry); },
        [&](const shape::Variant& variant) { return minimal_variant(variant, 0, registry); },
        [&](const shape::List& list) {
            return Value{Value::List(list.resize == nullptr ? list.size(nullptr) : 1,
                                     minimal_value(list.element(), meta, registry))};
        });
}

} // namespace totality
