#include "content/authoring/schema_docs.h"

#include "content/authoring/field_origin.h"
#include "content/authoring/spreadsheet_columns.h"
#include "content/authoring/variant_help.h"
#include "content/formulas/names.h"
#include "content/loading/load_content.h"
#include "core/match.h"
#include "schema/decode.h"
#include "schema/encode.h"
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

/// Gives each record and variant a section, named after the first path at which it appears.
struct ManualWriter {
    std::map<const Type*, std::string> titles;
    std::vector<const Type*> unwritten;
    std::string text;

    std::map<const Type*, Value> defaults;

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
            [&](shape::Computed computed) {
                return computed.result == shape::Computed::Result::boolean
                           ? std::string{"a condition"}
                           : fmt::format("formula: {}{}",
                                         computed.result == shape::Computed::Result::integer ? "whole, " : "",
                                         range_description(meta));
            },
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

    /// Records the defaults of this type and of those inside it. It changes `value`, to reach them.
    void find_defaults(const Type& type, void* value) {
        if (!defaults.try_emplace(&type, encode(type, value, {})).second) return;
        match(
            type.shape, [](const auto&) {},
            [&](const shape::Record& record) {
                for (const Field& field : record.authored()) find_defaults(field.type(), field.in(value));
            },
            [&](const shape::List& list) {
                if (list.resize == nullptr) return;
                list.resize(value, 0);
                list.resize(value, 1);
                find_defaults(list.element(), list.at(value, 0));
            },
            [&](const shape::Optional& optional) { find_defaults(optional.element(), optional.get_or_create(value)); },
            [&](const shape::Variant& variant) {
                for (std::size_t i = 0; i < variant.records.size(); ++i) {
                    variant.select(value, i);
                    find_defaults(variant.records[i](), variant.get(value));
                }
            });
    }

    /// Empty if there is none, or it is a table or a list of tables.
    std::string default_text(const Type& record, const Field& field) const {
        const Value* value = defaults.at(&record).find(field.key);
        if (value != nullptr && std::holds_alternative<shape::Variant>(field.type().shape)) value = value->find("kind");
        if (value == nullptr || field.meta.required) return "";
        const auto* list = value->as<Value::List>();
        if (list != nullptr && !list->empty() && list->front().number()) return inline_toml(*value);
        const auto* inner = std::get_if<shape::Record>(&field.type().shape);
        if (inner != nullptr && inner->shorthand() != nullptr && value->find(inner->shorthand()->key) != nullptr)
            value = value->find(inner->shorthand()->key);
        return cell_text(*value);
    }

    void write(const Type& type) {
        const std::string title = titles.at(&type);
        text += fmt::format("\n{} {}\n\n", title.find('.') == std::string::npos || title == "mod.toml" ? "##" : "###",
                            title);
        if (const auto* variant = std::get_if<shape::Variant>(&type.shape)) {
            text += "A word, or a table with that word as its `kind`.\n\n";
            for (std::size_t i = 0; i < variant->names.size(); ++i) {
                const bool bare = std::get<shape::Record>(variant->records[i]().shape).fields.empty();
                const std::string_view help = variant_help(title, variant->names[i]);
                text += fmt::format(
                    "- `{}`{}{}{}\n", variant->names[i], help.empty() ? "" : ": ", help,
                    bare ? ""
                         : " (" + link(variant->records[i](), fmt::format("{}.{}", title, variant->names[i])) + ")");
            }
            return;
        }
        text += "| Key | Takes | Default | Means |\n|---|---|---|---|\n";
        for (const Field& field : std::get<shape::Record>(type.shape).authored())
            text += fmt::format("| `{}`{} | {} | {} | {} |\n", field.key, field.meta.required ? " (required)" : "",
                                describe_type(field.type(), field.meta, fmt::format("{}.{}", title, field.key)),
                                default_text(type, field), field.meta.help);
    }
};

/// For a kind that has no definition to extend yet.
std::string blank_template_file(std::string_view kind, const std::string& id, const Content& content) {
    const Value least = minimal_value(type_of_kind(kind), {}, id_registry_of(content));
    std::string text = fmt::format(
        "#:schema ../.schemas/{0}.json\n\n# `totality show {0} {1} --mod MOD` prints every field.\n", kind, id);
    for (const auto& [key, value, location] : *least.as<Value::Table>())
        text += fmt::format("{} = {}\n", key, inline_toml(key == "name" ? Value{display_name_from(id)} : value));
    return text;
}

} // namespace

std::string display_name_from(std::string id) {
    std::ranges::replace(id, '_', ' ');
    id.front() = static_cast<char>(std::toupper(static_cast<unsigned char>(id.front())));
    return id;
}

std::string reference_manual() {
    ManualWriter writer;
    writer.text = "# Reference\n\nEvery field of every kind of content. `totality schema --manual` writes this page "
                  "from the game's own tables.\n"
                  "Any definition may also have `extends = \"ID\"` or `remove = true`.\n\n- [Names in "
                  "formulas](#names-in-formulas)\n";
    for (const std::string_view kind : content_kinds())
        writer.text += "- " + writer.link(type_of_kind(kind), std::string{kind}) + "\n";
    for (const auto& [type, title] : {std::pair{&type_of<Trigger>(), "triggers"},
                                      {&type_of<Effect>(), "effects"},
                                      {&type_of<Modifier>(), "modifiers"},
                                      {&type_of<WeaponModifier>(), "weapon_modifiers"},
                                      {&type_of<WeaponChange>(), "weapon_changes"},
                                      {&type_of<Condition>(), "when"},
                                      {&type_of<Perk>(), "perk"},
                                      {&type_of<Motion>(), "motions"},
                                      {&type_of<FirePattern>(), "patterns"}})
        writer.text += "- " + writer.link(*type, title) + "\n";
    writer.text += "- " + writer.link(type_of<ModInfo>(), "mod.toml") + "\n";
    TerrainDef terrain; // otherwise first reached through a defense level, which has different defaults
    writer.find_defaults(type_of<TerrainDef>(), &terrain);
    ModInfo mod;
    writer.find_defaults(type_of<ModInfo>(), &mod);
    const Content none;
    for_each_kind(none, [&]<class Def>(const Catalog<Def>& /*catalog*/) {
        Def def;
        writer.find_defaults(type_of_kind(Def::kind), &def);
    });
    for (const Type* kind : std::exchange(writer.unwritten, {})) {
        writer.write(*kind);
        while (!writer.unwritten.empty())
            for (const Type* met : std::exchange(writer.unwritten, {})) writer.write(*met);
    }
    writer.text += "\n## Names in formulas\n";
    for (std::uint16_t input = reads::self; input <= reads::pickup; input <<= 1U) {
        std::string rows;
        for (const std::span<const NameInfo> table : {fixed_names(), name_patterns()})
            for (const NameInfo& info : table)
                if (info.inputs == input)
                    rows += fmt::format("| `{}` | {} | {} |\n", info.name,
                                        info.type == FormulaType::boolean ? "condition" : "number", info.help);
        if (!rows.empty())
            writer.text += fmt::format("\nThese can be read {}:\n\n| Name | Is | Means |\n|---|---|---|\n{}",
                                       where_available(input), rows);
    }
    return writer.text;
}

std::string template_file(std::string_view kind, const std::string& id, const std::string& like,
                          const Content& content) {
    if (like.empty()) return blank_template_file(kind, id, content);
    constexpr std::size_t max_example_length = 100;
    const Value parent = definition_of(content, kind, like, id_registry_of(content));
    std::string text = fmt::format("#:schema ../.schemas/{0}.json\n\n# It inherits from \"{1}\" every field that this "
                                   "file does not set. To change one, remove the # before it.\n"
                                   "# `totality show {0} {2} --mod MOD` prints every field.\nextends = \"{1}\"\n",
                                   kind, like, id);
    for (const Field& field : std::get<shape::Record>(type_of_kind(kind).shape).authored()) {
        const Value& value = *parent.find(field.key);
        if (field.key == "name") {
            text += fmt::format("name = {}\n", inline_toml({display_name_from(id)}));
            continue;
        }
        // A level's row lists only what changes, so the first row is example enough.
        const Value::List* rows = field.meta.by_row ? value.as<Value::List>() : nullptr;
        const std::string example =
            inline_toml(rows != nullptr && !rows->empty() ? Value{Value::List{rows->front()}} : value);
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
    if (kind == TraitDef::kind) return "";       // a copy of another would apply its rule twice
    const IdRegistry registry = id_registry_of(content);
    return registry.ids(kind).empty() ? "" : registry.ids(kind).front();
}

} // namespace totality
