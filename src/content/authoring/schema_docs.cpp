#include "content/authoring/schema_docs.h"

#include "content/loading/load_content.h"
#include "core/match.h"
#include "schema/decode.h"
#include "schema/toml_edit.h"
#include "schema/type.h"

#include <fmt/format.h>

#include <cmath>
#include <map>

namespace totality {
namespace {

std::string range_description(const FieldMeta& meta) {
    if (std::isfinite(meta.min) && std::isfinite(meta.max)) return range_text(meta);
    return meta.unit.empty() ? "a number" : fmt::format("a number {}", meta.unit);
}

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
            [&](shape::Float) { return bounded("number", meta); },
            [&](const shape::Integer&) { return bounded("integer", meta); },
            [](shape::Colour) {
                return Value::Table{typed("string").front(), {"pattern", string_value("^#[0-9A-Fa-f]{6}$")}};
            },
            [](const shape::Enum& enum_shape) {
                return Value::Table{{"enum", string_list(enum_shape.names)}};
            },
            [&](const shape::Reference& reference) {
                return registry.ids(reference.kind).empty() ? typed("string") : id_of(reference.kind);
            },
            [&](const shape::Record&) { return shared(type, [&] { return object(type); }); },
            [&](const shape::Variant& variant) { return shared(type, [&] { return variant_schema(variant); }); },
            [&](const shape::Optional& optional) {
                return Value::Table{
                    {"anyOf", {Value::List{{of(optional.element(), meta)}, {Value::Table{{"const", {false}}}}}}}};
            },
            [&](const shape::List& list) {
                return Value::Table{typed("array").front(),
                                    {"items", {of(list.element(), meta)}},
                                    {"maxItems", {static_cast<std::int64_t>(meta.max_count)}}};
            });
    }
};

/// Gives each record and variant a section, named after the first path at which it appears.
struct ManualWriter {
    std::map<const Type*, std::string> titles;
    std::vector<const Type*> unwritten;
    std::string text;

    std::string link(const Type& type, const std::string& path) {
        const auto [entry, inserted] = titles.try_emplace(&type, path);
        if (inserted) unwritten.push_back(&type);
        std::string anchor = entry->second;
        std::erase(anchor, '.');
        return fmt::format("[{}](#{})", entry->second, anchor);
    }

    std::string describe_type(const Type& type, const FieldMeta& meta, const std::string& path) {
        return match(
            type.shape, [&](const auto&) { return link(type, path); },
            [](shape::Boolean) { return std::string{"true or false"}; },
            [&](shape::Float) { return range_description(meta); },
            [&](const shape::Integer&) { return "whole, " + range_description(meta); },
            [](shape::Text) { return std::string{"text"}; }, [](shape::Colour) { return std::string{"`\"#RRGGBB\"`"}; },
            [](const shape::Enum& enum_shape) { return fmt::format("`{}`", fmt::join(enum_shape.names, "`, `")); },
            [](const shape::Reference& reference) { return fmt::format("an id among the {}", reference.kind); },
            [](const shape::AnyReference& any) {
                return fmt::format("KIND/ID, of {}", fmt::join(any.kinds.first(any.kinds.size() - 1), ", "));
            },
            [&](const shape::Optional& optional) {
                return "optional: " + describe_type(optional.element(), meta, path);
            },
            [&](const shape::List& list) {
                return (list.resize == nullptr ? fmt::format("a list of {}: ", list.size(nullptr))
                                               : fmt::format("up to {} of: ", meta.max_count)) +
                       describe_type(list.element(), meta, path);
            });
    }

    void write(const Type& type) {
        const std::string title = titles.at(&type);
        text += fmt::format("\n{} {}\n\n", title.find('.') == std::string::npos ? "##" : "###", title);
        if (const auto* variant = std::get_if<shape::Variant>(&type.shape)) {
            text += "A word, or a table with that word as its `kind`.\n\n";
            for (std::size_t i = 0; i < variant->names.size(); ++i) {
                const bool bare = std::get<shape::Record>(variant->records[i]().shape).fields.empty();
                text += fmt::format(
                    "- `{}`{}\n", variant->names[i],
                    bare ? "" : ": " + link(variant->records[i](), fmt::format("{}.{}", title, variant->names[i])));
            }
            return;
        }
        text += "| Key | Takes | Means |\n|---|---|---|\n";
        for (const Field& field : std::get<shape::Record>(type.shape).authored())
            text += fmt::format("| `{}`{} | {} | {} |\n", field.key, field.meta.required ? " (required)" : "",
                                describe_type(field.type(), field.meta, fmt::format("{}.{}", title, field.key)),
                                field.meta.help);
    }
};

} // namespace

std::string display_name_from(std::string id) {
    std::ranges::replace(id, '_', ' ');
    id.front() = static_cast<char>(std::toupper(static_cast<unsigned char>(id.front())));
    return id;
}

Value schema_of(std::string_view kind, const Content& content) {
    SchemaWriter writer{id_registry_of(content)};
    Value::Table schema = writer.object(type_of_kind(kind), {{"extends", {SchemaWriter::typed("string")}}});
    schema.insert(schema.begin(), {{"$schema", string_value("http://json-schema.org/draft-07/schema#")},
                                   {"title", string_value(kind)}});
    schema.push_back({"definitions", {writer.definitions}});
    return {schema};
}

std::string reference_manual() {
    ManualWriter writer;
    writer.text = "# Reference\n\nEvery field of every kind of content. `totality schema --manual` writes this page "
                  "from the game's own tables.\n"
                  "Any definition may also have `extends = \"ID\"`. `totality show KIND ID` prints the defaults.\n\n";
    for (const std::string_view kind : content_kinds())
        writer.text += "- " + writer.link(type_of_kind(kind), std::string{kind}) + "\n";
    for (const Type* kind : std::exchange(writer.unwritten, {})) {
        writer.write(*kind);
        while (!writer.unwritten.empty())
            for (const Type* met : std::exchange(writer.unwritten, {})) writer.write(*met);
    }
    return writer.text;
}

std::string template_file(std::string_view kind, const std::string& id, const std::string& like,
                          const Content& content) {
    constexpr std::size_t max_example_length = 100;
    const Value parent = definition_of(content, kind, like, id_registry_of(content));
    std::string text = fmt::format("#:schema ../.schemas/{0}.json\n\n# It is like \"{1}\" in all that this file does "
                                   "not name. To change a field, take the # from before it.\n"
                                   "# `totality show {0} {2} --mod MOD` prints every field.\nextends = \"{1}\"\n",
                                   kind, like, id);
    for (const Field& field : std::get<shape::Record>(type_of_kind(kind).shape).authored()) {
        const Value& value = *parent.find(field.key);
        if (field.key == "name") {
            text += fmt::format("name = {}\n", inline_toml({display_name_from(id)}));
            continue;
        }
        // A level's row lists only what changes, so the first row is example enough.
        const std::string example =
            inline_toml(field.meta.by_row ? Value{Value::List{value.as<Value::List>()->front()}} : value);
        if (value.as<std::monostate>() != nullptr || (example.size() > max_example_length && !field.meta.by_row))
            continue;
        const std::string range = value.number() ? "(" + range_description(field.meta) + ")" : "";
        const std::string note =
            fmt::format("{}{}{}", field.meta.help, field.meta.help.empty() || range.empty() ? "" : " ", range);
        text += fmt::format("\n{}# {} = {}\n", note.empty() ? "" : "## " + note + "\n", field.key, example);
    }
    return text;
}

std::string default_parent(std::string_view kind, const Content& content) {
    const RulesDef& rules = content.rules();
    const CharacterDef& character = content.characters[rules.character];
    if (kind == StageDef::kind) return content.stages.id_of(rules.stage);
    if (kind == CharacterDef::kind) return content.characters.id_of(rules.character);
    if (kind == WeaponDef::kind)
        return content.weapons.id_of(character.starters.empty() ? character.primary : character.starters.front());
    if (const auto& tiers = content.stages[rules.stage].director.tiers;
        kind == EnemyDef::kind && !tiers.empty() && !tiers.front().enemies.empty())
        return content.enemies.id_of(tiers.front().enemies.front().enemy);
    for (std::size_t i = 0; kind == MetaUpgradeDef::kind && i < content.meta_upgrades.size(); ++i)
        if (!content.meta_upgrades.defs[i].prices.empty())
            return content.meta_upgrades.ids[i]; // so that the new one is for sale
    const IdRegistry registry = id_registry_of(content);
    return registry.ids(kind).empty() ? "" : registry.ids(kind).front();
}

} // namespace totality
