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

/// The shorthand field of the record that holds the last key of `path`, if it has one.
const Field* shorthand_beside(const Type& type, std::span<const PathStep> path) {
    const auto* key = path.empty() ? nullptr : std::get_if<std::string>(&path.front());
    return match(
        type.shape, [](const auto&) -> const Field* { return nullptr; },
        [&](const shape::Optional& optional) { return shorthand_beside(optional.element(), path); },
        [&](const shape::List& list) {
            return path.empty() ? nullptr : shorthand_beside(list.element(), path.subspan(1));
        },
        [&](const shape::Variant& variant) -> const Field* {
            for (const auto record : variant.records)
                if (const Field* found = shorthand_beside(record(), path)) return found;
            return nullptr;
        },
        [&](const shape::Record& record) -> const Field* {
            const auto named =
                key == nullptr ? record.fields.end() : std::ranges::find(record.fields, *key, &Field::key);
            if (named == record.fields.end()) return nullptr;
            return path.size() > 1 ? shorthand_beside(named->type(), path.subspan(1)) : record.shorthand();
        });
}

} // namespace

KeyPath written_path(std::string_view kind, const Value& file, KeyPath path) {
    const Field* shorthand = shorthand_beside(type_of_kind(kind), path);
    if (shorthand == nullptr || shorthand->key != std::get<std::string>(path.back())) return path;
    const Value* record = value_at(file, std::span{path}.first(path.size() - 1));
    if (record == nullptr || record->as<Value::Table>() == nullptr) path.pop_back();
    return path;
}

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
    Lookup result;
    for (const Link& link : links_) {
        const KeyPath written = written_path(file_.def.kind, *link.table, path);
        const std::span anchor = anchor_of(written);
        if (value_at(*link.table, anchor) == nullptr) continue;
        const bool names_it = value_at(*link.table, written) != nullptr;
        if (link.file.def == file_.def && link.file.pack > file_.pack)
            result = {OverrideState::overridden, &link};
        else if (!names_it)
            result = {};
        else if (link.file != file_)
            result = {OverrideState::inherited, &link};
        else
            result.state = result.other != nullptr && anchor.size() == written.size() ? OverrideState::overriding
                                                                                      : OverrideState::own;
    }
    return result;
}

std::string FieldOrigin::text_for(const KeyPath& path, std::string text, const Value& resolved) const {
    text = with_list_written_out(path, std::move(text), resolved);
    const Field* shorthand = shorthand_beside(type_of_kind(file_.def.kind), path);
    if (shorthand == nullptr || shorthand->key == std::get<std::string>(path.back())) return text;
    const KeyPath record{path.begin(), path.end() - 1};
    Diagnostics ignored;
    const Value file = parse_toml(text, {}, ignored).value_or(Value{});
    const Value* short_form = value_at(file, record);
    if (short_form == nullptr || short_form->as<Value::Table>() != nullptr) return text;
    return with_value_set(std::move(text), record, {Value::Table{{std::string{shorthand->key}, *short_form}}});
}

std::string FieldOrigin::with_list_written_out(const KeyPath& path, std::string text, const Value& resolved) const {
    const std::span anchor = anchor_of(path);
    if (anchor.size() == path.size()) return text;
    const Value* list = value_at(resolved, anchor);
    for (const Link& link : links_) {
        const Value* named = value_at(*link.table, anchor);
        if (named == nullptr) continue;
        // An edited list combines rows from several files, so the whole resolved list is written out.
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
            return computed.result == shape::Computed::Result::boolean
                       ? Value{true}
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
