#include "content/authoring/manuals.h"

#include "content/load.h"
#include "core/match.h"
#include "schema/toml_edit.h"
#include "schema/type.h"

#include <fmt/format.h>

#include <cmath>
#include <map>

namespace totality {
namespace {

std::string range_words(const About& about) {
    const std::string unit = about.unit.empty() ? "" : " " + std::string{about.unit};
    return std::isfinite(about.min) && std::isfinite(about.max) ? fmt::format("{} to {}{}", about.min, about.max, unit)
                                                                : "a number" + unit;
}

Value word_value(std::string_view text) {
    return {std::string{text}};
}

template <class Words> Value word_list(const Words& words) {
    Value::List list;
    for (const auto& word : words) list.push_back(word_value(word));
    return {list};
}

struct SchemaWriter {
    Directory directory;
    std::map<const Type*, std::size_t> numbers;
    Value::Table definitions;

    static Value::Table typed(const char* type) { return {{"type", word_value(type)}}; }

    static Value::Table bounded(const char* type, const About& about) {
        Value::Table table = typed(type);
        if (std::isfinite(about.min)) table.push_back({"minimum", {about.min}});
        if (std::isfinite(about.max)) table.push_back({"maximum", {about.max}});
        return table;
    }

    Value::Table object(const Type& record, Value::Table properties = {}) {
        for (const Field& field : std::get<shape::Record>(record.shape).authored()) {
            Value::Table property = of(field.type(), field.about);
            const std::string unit = field.about.unit.empty() ? "" : fmt::format("({}) ", field.about.unit);
            if (!field.about.help.empty() || !unit.empty())
                property.push_back({"description", {unit + std::string{field.about.help}}});
            properties.push_back({std::string{field.key}, {property}});
        }
        return {typed("object").front(), {"properties", {properties}}, {"additionalProperties", {false}}};
    }

    /// Each record or variant is defined once and referenced, which also allows recursive types.
    template <class Make> Value::Table shared(const Type& type, Make make) {
        const auto [entry, fresh] = numbers.try_emplace(&type, definitions.size());
        const std::size_t number = entry->second;
        if (fresh) {
            definitions.push_back({"t" + std::to_string(number)});
            const Value made{make()};
            definitions[number].value = made;
        }
        return {{"allOf", {Value::List{{Value::Table{{"$ref", {"#/definitions/" + definitions[number].key}}}}}}}};
    }

    Value::Table verbs(const shape::Verb& verb) {
        Value::List forms{{Value::Table{{"enum", word_list(verb.names)}}}};
        for (std::size_t i = 0; i < verb.names.size(); ++i)
            forms.push_back(
                {object(verb.records[i](), {{"kind", {Value::Table{{"const", word_value(verb.names[i])}}}}})});
        return {{"anyOf", {forms}}};
    }

    /// Existing ids are suggested but not required, since a mod adds its own.
    Value::Table id_of(std::string_view kind) const {
        return {{"anyOf", {Value::List{{Value::Table{{"enum", word_list(directory.ids(kind))}}}, {typed("string")}}}}};
    }

    Value::Table of(const Type& type, const About& about) {
        return match(
            type.shape, [](const auto&) { return typed("string"); }, [](shape::Boolean) { return typed("boolean"); },
            [&](shape::Real) { return bounded("number", about); },
            [&](const shape::Integer&) { return bounded("integer", about); },
            [](shape::Colour) {
                return Value::Table{typed("string").front(), {"pattern", word_value("^#[0-9A-Fa-f]{6}$")}};
            },
            [](const shape::Choice& choice) {
                return Value::Table{{"enum", word_list(choice.names)}};
            },
            [&](const shape::Reference& reference) {
                return directory.ids(reference.kind).empty() ? typed("string") : id_of(reference.kind);
            },
            [&](const shape::Record&) { return shared(type, [&] { return object(type); }); },
            [&](const shape::Verb& verb) { return shared(type, [&] { return verbs(verb); }); },
            [&](const shape::Optional& optional) {
                return Value::Table{
                    {"anyOf", {Value::List{{of(optional.element(), about)}, {Value::Table{{"const", {false}}}}}}}};
            },
            [&](const shape::List& list) {
                return Value::Table{typed("array").front(),
                                    {"items", {of(list.element(), about)}},
                                    {"maxItems", {static_cast<std::int64_t>(about.most)}}};
            });
    }
};

/// Gives each record and variant a section, named after the first path at which it appears.
struct ManualWriter {
    std::map<const Type*, std::string> titles;
    std::vector<const Type*> unwritten;
    std::string text;

    std::string link(const Type& type, const std::string& path) {
        const auto [entry, fresh] = titles.try_emplace(&type, path);
        if (fresh) unwritten.push_back(&type);
        std::string anchor = entry->second;
        std::erase(anchor, '.');
        return fmt::format("[{}](#{})", entry->second, anchor);
    }

    std::string takes(const Type& type, const About& about, const std::string& path) {
        return match(
            type.shape, [&](const auto&) { return link(type, path); },
            [](shape::Boolean) { return std::string{"true or false"}; },
            [&](shape::Real) { return range_words(about); },
            [&](const shape::Integer&) { return "whole, " + range_words(about); },
            [](shape::Text) { return std::string{"text"}; }, [](shape::Colour) { return std::string{"`\"#RRGGBB\"`"}; },
            [](const shape::Choice& choice) { return fmt::format("`{}`", fmt::join(choice.names, "`, `")); },
            [](const shape::Reference& reference) { return fmt::format("an id among the {}", reference.kind); },
            [](const shape::AnyReference& any) {
                return fmt::format("KIND/ID, of {}", fmt::join(any.kinds.first(any.kinds.size() - 1), ", "));
            },
            [&](const shape::Optional& optional) { return "optional: " + takes(optional.element(), about, path); },
            [&](const shape::List& list) {
                return (list.resize == nullptr ? fmt::format("a list of {}: ", list.size(nullptr))
                                               : fmt::format("up to {} of: ", about.most)) +
                       takes(list.element(), about, path);
            });
    }

    void write(const Type& type) {
        const std::string title = titles.at(&type);
        text += fmt::format("\n{} {}\n\n", title.find('.') == std::string::npos ? "##" : "###", title);
        if (const auto* verb = std::get_if<shape::Verb>(&type.shape)) {
            text += "A word, or a table with that word as its `kind`.\n\n";
            for (std::size_t i = 0; i < verb->names.size(); ++i) {
                const bool bare = std::get<shape::Record>(verb->records[i]().shape).fields.empty();
                text += fmt::format(
                    "- `{}`{}\n", verb->names[i],
                    bare ? "" : ": " + link(verb->records[i](), fmt::format("{}.{}", title, verb->names[i])));
            }
            return;
        }
        text += "| Key | Takes | Means |\n|---|---|---|\n";
        for (const Field& field : std::get<shape::Record>(type.shape).authored())
            text +=
                fmt::format("| `{}`{} | {} | {} |\n", field.key, field.about.required ? " (required)" : "",
                            takes(field.type(), field.about, fmt::format("{}.{}", title, field.key)), field.about.help);
    }
};

} // namespace

std::string name_from(std::string id) {
    std::ranges::replace(id, '_', ' ');
    id.front() = static_cast<char>(std::toupper(static_cast<unsigned char>(id.front())));
    return id;
}

Value schema_of(std::string_view kind, const Content& content) {
    SchemaWriter writer{directory_of(content)};
    Value::Table schema = writer.object(type_of_kind(kind), {{"extends", {SchemaWriter::typed("string")}}});
    schema.insert(schema.begin(),
                  {{"$schema", word_value("http://json-schema.org/draft-07/schema#")}, {"title", word_value(kind)}});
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

std::string starting_file(std::string_view kind, const std::string& id, const std::string& like,
                          const Content& content) {
    constexpr std::size_t longest_example = 100;
    const Value parent = definition_of(content, kind, like, directory_of(content));
    std::string text = fmt::format("#:schema ../.schemas/{0}.json\n\n# It is like \"{1}\" in all that this file does "
                                   "not name. To change a field, take the # from before it.\n"
                                   "# `totality show {0} {2} --mod MOD` prints every field.\nextends = \"{1}\"\n",
                                   kind, like, id);
    for (const Field& field : std::get<shape::Record>(type_of_kind(kind).shape).authored()) {
        const Value& value = *parent.find(field.key);
        if (field.key == "name") {
            text += fmt::format("name = {}\n", inline_toml({name_from(id)}));
            continue;
        }
        // A level's row lists only what changes, so the first row is example enough.
        const std::string example =
            inline_toml(field.about.by_row ? Value{Value::List{value.as<Value::List>()->front()}} : value);
        if (value.as<std::monostate>() != nullptr || (example.size() > longest_example && !field.about.by_row))
            continue;
        const bool numeric = value.as<double>() != nullptr || value.as<std::int64_t>() != nullptr;
        const std::string range = numeric ? "(" + range_words(field.about) + ")" : "";
        const std::string note =
            fmt::format("{}{}{}", field.about.help, field.about.help.empty() || range.empty() ? "" : " ", range);
        text += fmt::format("\n{}# {} = {}\n", note.empty() ? "" : "## " + note + "\n", field.key, example);
    }
    return text;
}

std::string usual_parent(std::string_view kind, const Content& content) {
    const RulesDef& rules = content.rules();
    const CharacterDef& character = content.characters[rules.character];
    if (kind == StageDef::kind) return content.stages.id_of(rules.stage);
    if (kind == CharacterDef::kind) return content.characters.id_of(rules.character);
    if (kind == WeaponDef::kind)
        return content.weapons.id_of(character.starters.empty() ? character.primary : character.starters.front());
    if (const auto& tiers = content.stages[rules.stage].director.tiers;
        kind == EnemyDef::kind && !tiers.empty() && !tiers.front().enemies.empty())
        return content.enemies.id_of(tiers.front().enemies.front().enemy);
    for (std::size_t i = 0; kind == KeepsakeDef::kind && i < content.keepsakes.size(); ++i)
        if (!content.keepsakes.defs[i].prices.empty())
            return content.keepsakes.ids[i]; // so that the new one is for sale
    const Directory directory = directory_of(content);
    return directory.ids(kind).empty() ? "" : directory.ids(kind).front();
}

} // namespace totality
