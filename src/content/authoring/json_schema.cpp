/// Generates the JSON Schema of a kind: `schema_of` in schema_docs.h.
#include "content/authoring/schema_docs.h"
#include "content/loading/load_content.h"
#include "core/match.h"
#include "schema/list_edits.h"
#include "schema/type.h"

#include <fmt/format.h>

#include <cmath>
#include <map>

namespace totality {
namespace {

Value string_value(std::string_view text) {
    return {std::string{text}};
}

template <class Words> Value string_list(const Words& words) {
    Value::List list;
    for (const auto& word : words) list.push_back(string_value(word));
    return {list};
}

struct SchemaWriter {
    IdRegistry registry;
    std::map<const Type*, std::size_t> numbers;
    Value::Table definitions;

    static Value::Table typed(const char* type) { return {{"type", string_value(type)}}; }

    static Value::Table bounded(const char* type, const FieldMeta& meta) {
        Value::Table table = typed(type);
        if (std::isfinite(meta.min)) table.push_back({"minimum", {meta.min}});
        if (std::isfinite(meta.max)) table.push_back({"maximum", {meta.max}});
        return table;
    }

    static Value::Table any_of(Value::List forms) { return {{"anyOf", {std::move(forms)}}}; }

    /// A table that has some of these keys, and no others.
    static Value edit_schema(std::span<const std::string_view> keys) {
        return {Value::Table{typed("object").front(), {"propertyNames", {Value::Table{{"enum", string_list(keys)}}}}}};
    }

    /// A number may also be a formula, or an edit of the inherited one. The bounds are outside the `anyOf`, so they
    /// apply to every form.
    static Value::Table number_schema(const char* type, const FieldMeta& meta, bool is_formula = false) {
        Value::Table text = typed("string");
        if (!is_formula) text.push_back({"pattern", string_value("const\\.")});
        Value::Table table = bounded(type, meta);
        table.front() = any_of({{typed(type)}, {text}, edit_schema(number_edit_keys)}).front();
        return table;
    }

    Value::Table object(const Type& record, Value::Table properties = {}) {
        for (const Field& field : std::get<shape::Record>(record.shape).authored()) {
            Value::Table property = of(field.type(), field.meta);
            const std::string unit = field.meta.unit.empty() ? "" : fmt::format("({}) ", field.meta.unit);
            if (!field.meta.help.empty() || !unit.empty())
                property.push_back({"description", {unit + std::string{field.meta.help}}});
            properties.push_back({std::string{field.key}, {property}});
        }
        return {typed("object").front(), {"properties", {properties}}, {"additionalProperties", {false}}};
    }

    /// Each record or variant is defined once and referenced, which also allows recursive types.
    template <class Make> Value::Table shared(const Type& type, Make make) {
        const auto [entry, inserted] = numbers.try_emplace(&type, definitions.size());
        const std::size_t number = entry->second;
        if (inserted) {
            definitions.push_back({"t" + std::to_string(number)});
            const Value made{make()};
            definitions[number].value = made;
        }
        return {{"allOf", {Value::List{{Value::Table{{"$ref", {"#/definitions/" + definitions[number].key}}}}}}}};
    }

    Value::Table variant_schema(const shape::Variant& variant) {
        Value::List forms{{Value::Table{{"enum", string_list(variant.names)}}}};
        for (std::size_t i = 0; i < variant.names.size(); ++i)
            forms.push_back(
                {object(variant.records[i](), {{"kind", {Value::Table{{"const", string_value(variant.names[i])}}}}})});
        return {{"anyOf", {forms}}};
    }

    /// Existing ids are suggested but not required, since a mod adds its own.
    Value::Table id_of(std::string_view kind) const {
        return {{"anyOf", {Value::List{{Value::Table{{"enum", string_list(registry.ids(kind))}}}, {typed("string")}}}}};
    }

    Value::Table of(const Type& type, const FieldMeta& meta) {
        return match(
            type.shape, [](const auto&) { return typed("string"); }, [](shape::Boolean) { return typed("boolean"); },
            [&](shape::Float) { return number_schema("number", meta); },
            [&](const shape::Integer&) { return number_schema("integer", meta); },
            [&](shape::Computed computed) {
                return computed.result == shape::Computed::Result::boolean
                           ? any_of({{typed("boolean")}, {typed("string")}})
                           : number_schema(computed.result == shape::Computed::Result::integer ? "integer" : "number",
                                           meta, true);
            },
            [](shape::Colour) {
                return Value::Table{typed("string").front(), {"pattern", string_value("^#[0-9A-Fa-f]{6}$")}};
            },
            [](const shape::Enum& enum_shape) {
                return Value::Table{{"enum", string_list(enum_shape.names)}};
            },
            [&](const shape::Reference& reference) {
                return registry.ids(reference.kind).empty() ? typed("string") : id_of(reference.kind);
            },
            [&](const shape::Record& record) {
                const Value::Table table = shared(type, [&] { return object(type); });
                const Field* shorthand = record.shorthand();
                return shorthand == nullptr ? table : any_of({{table}, {of(shorthand->type(), shorthand->meta)}});
            },
            [&](const shape::Variant& variant) { return shared(type, [&] { return variant_schema(variant); }); },
            [&](const shape::Optional& optional) {
                return Value::Table{
                    {"anyOf", {Value::List{{of(optional.element(), meta)}, {Value::Table{{"const", {false}}}}}}}};
            },
            [&](const shape::List& list) {
                return Value::Table{any_of({{typed("array")}, edit_schema(list_edit_keys)}).front(),
                                    {"items", {of(list.element(), meta)}},
                                    {"maxItems", {static_cast<std::int64_t>(meta.max_count)}}};
            });
    }
};

} // namespace

Value schema_of(std::string_view kind, const Content& content) {
    SchemaWriter writer{id_registry_of(content)};
    Value::Table schema = writer.object(type_of_kind(kind), {{"extends", {SchemaWriter::typed("string")}},
                                                             {"remove", {SchemaWriter::typed("boolean")}}});
    schema.insert(schema.begin(), {{"$schema", string_value("http://json-schema.org/draft-07/schema#")},
                                   {"title", string_value(kind)}});
    schema.push_back({"definitions", {writer.definitions}});
    return {schema};
}

} // namespace totality
