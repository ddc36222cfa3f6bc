#include "schema/decode.h"

#include "core/color.h"
#include "core/match.h"
#include "schema/constant_formula.h"
#include "schema/list_edits.h"

#include <charconv>
#include <cmath>
#include <ranges>

#include <fmt/format.h>

namespace totality {
namespace {

constexpr std::string_view variant_key = "kind";

/// A value to decode, and the member to store it in.
struct DecodeSlot {
    const Value& value;
    void* into;
    const FieldMeta& meta;
    std::string path;
    DecodeTarget target;
};

std::string describe_value(const Value& value) {
    return match(
        value.data, [](std::monostate) -> std::string { return "empty"; },
        [](const std::string& text) { return "the text " + quote(text); },
        [](const Value::List&) -> std::string { return "a list"; },
        [](const Value::Table&) -> std::string { return "a table"; },
        [](auto scalar) { return fmt::format("{}", scalar); });
}

std::string child_path(const std::string& parent, std::string_view key) {
    return parent.empty() ? std::string{key} : fmt::format("{}.{}", parent, key);
}

struct Decoder {
    const IdRegistry& registry;
    FieldLocations& locations;
    Diagnostics& diagnostics;
    const shape::Record* root = nullptr;

    void read(const Type& type, const DecodeSlot& slot) {
        if (slot.value.as<std::monostate>() != nullptr) return; // the parser has already reported the error
        locations.set(slot.path, slot.value.location);
        std::visit([&](const auto& shape) { read_as(shape, slot); }, type.shape);
    }

    void reject(const DecodeSlot& slot, std::string_view expected) {
        diagnostics.error(slot.value.location,
                          fmt::format("{} is {}; expected {}", slot.path, describe_value(slot.value), expected));
    }

    /// A number as written, or a formula of constants. Reports any other value.
    std::optional<double> unchecked_number(const DecodeSlot& slot) {
        const auto* text = slot.value.as<std::string>();
        if (text == nullptr || text->find(constant_prefix) == std::string::npos || text->size() > max_text_length) {
            if (!slot.value.number()) reject(slot, "a number, " + range_text(slot.meta));
            return slot.value.number();
        }
        try {
            return evaluate_constant_formula(*text, registry);
        } catch (const FormulaError& error) {
            diagnostics.error(location_in_formula(slot.value.location, *text, error.offset),
                              fmt::format("{}: {}", slot.path, error.what()));
            return std::nullopt;
        }
    }

    /// The `add` and `multiply` of a table that changes an inherited number.
    std::optional<std::array<double, 2>> number_edit(const DecodeSlot& slot) {
        std::array<double, 2> edit{0, 1};
        for (const Entry& entry : *slot.value.as<Value::Table>()) {
            const auto key = std::ranges::find(number_edit_keys, entry.key);
            if (key == number_edit_keys.end()) {
                reject(slot, fmt::format("a number, {}, or a table with `add` or `multiply`", range_text(slot.meta)));
                return std::nullopt;
            }
            const auto operand =
                unchecked_number({entry.value, nullptr, slot.meta, child_path(slot.path, entry.key), slot.target});
            if (!operand) return std::nullopt;
            edit[key - number_edit_keys.begin()] = *operand;
        }
        return edit;
    }

    /// `is_whole` rounds the result of an edit to the inherited number.
    std::optional<double> number(const DecodeSlot& slot, double inherited, bool is_whole = false) {
        std::optional<double> parsed;
        if (slot.value.as<Value::Table>() == nullptr) {
            parsed = unchecked_number(slot);
        } else if (const auto edit = number_edit(slot)) {
            const double edited = (inherited + (*edit)[0]) * (*edit)[1];
            parsed = is_whole ? std::round(edited) : edited;
        }
        if (!parsed) return std::nullopt;
        const bool is_plain = slot.value.number().has_value();
        const auto bound = [&](double limit) { return is_plain ? limit : static_cast<float>(limit); };
        const double checked =
            is_plain || !(std::abs(*parsed) < max_formula_value) ? *parsed : static_cast<float>(*parsed);
        const bool is_in_range =
            std::isfinite(checked) && checked >= bound(slot.meta.min) && checked <= bound(slot.meta.max);
        if (is_in_range && (!is_whole || *parsed == std::floor(*parsed))) return parsed;
        const std::string expected = is_in_range ? "a whole number" : range_text(slot.meta);
        if (is_plain)
            reject(slot, expected);
        else
            diagnostics.error(slot.value.location,
                              fmt::format("{} comes to {:g}; expected {}", slot.path, *parsed, expected));
        return std::nullopt;
    }

    std::optional<std::size_t> match_name(std::span<const std::string_view> names, const DecodeSlot& slot) {
        const auto* text = slot.value.as<std::string>();
        if (text == nullptr) {
            reject(slot, fmt::format("one of \"{}\"", fmt::join(names, "\", \"")));
            return std::nullopt;
        }
        const auto found = std::ranges::find(names, *text);
        if (found != names.end()) return found - names.begin();
        diagnostics.error(slot.value.location,
                          fmt::format("{} is {}{}", slot.path, quote(*text), suggest(*text, names)));
        return std::nullopt;
    }

    void read_as(shape::Boolean /*shape*/, const DecodeSlot& slot) {
        if (const auto* boolean = slot.value.as<bool>())
            *static_cast<bool*>(slot.into) = *boolean;
        else
            reject(slot, "true or false");
    }

    void read_as(shape::Float /*shape*/, const DecodeSlot& slot) {
        float& member = *static_cast<float*>(slot.into);
        if (const auto parsed = number(slot, member)) member = static_cast<float>(*parsed);
    }

    void read_as(const shape::Integer& integer, const DecodeSlot& slot) {
        if (const auto parsed = number(slot, static_cast<double>(integer.get(slot.into)), true))
            integer.set(slot.into, static_cast<std::int64_t>(*parsed));
    }

    /// A formula's text is only stored here. It is compiled once every definition is known.
    void read_as(shape::Computed computed, const DecodeSlot& slot) {
        Formula& formula = *static_cast<Formula*>(slot.into);
        if (const auto* text = slot.value.as<std::string>()) {
            if (text->empty() || text->size() > max_text_length)
                return reject(slot, fmt::format("a formula of 1 to {} bytes", max_text_length));
            formula.text = *text;
        } else if (computed.result == shape::Computed::Result::boolean) {
            if (slot.value.as<bool>() == nullptr) return reject(slot, "true, false, or a condition in quotes");
            formula = *slot.value.as<bool>() ? 1.0F : 0.0F;
        } else if (!formula.text.empty() && slot.value.as<Value::Table>() != nullptr) {
            if (const auto edit = number_edit(slot))
                formula.text = fmt::format("(({}) + {}) * {}", formula.text, (*edit)[0], (*edit)[1]);
            if (formula.text.size() > max_text_length)
                reject(slot,
                       fmt::format("a new formula, since changing this one makes it over {} bytes", max_text_length));
        } else if (const auto parsed =
                       number(slot, formula.value, computed.result == shape::Computed::Result::integer)) {
            formula = static_cast<float>(*parsed);
        }
    }

    void read_as(const shape::Blob& /*blob*/, const DecodeSlot& slot) { reject(slot, "nothing"); }

    void read_as(shape::Text /*shape*/, const DecodeSlot& slot) {
        const auto* text = slot.value.as<std::string>();
        if (text == nullptr)
            reject(slot, "text in quotes");
        else if (text->empty() && slot.meta.required)
            reject(slot, "some text");
        else if (text->size() > max_text_length)
            reject(slot, fmt::format("at most {} bytes", max_text_length));
        else
            *static_cast<std::string*>(slot.into) = *text;
    }

    void read_as(shape::Colour /*shape*/, const DecodeSlot& slot) {
        const auto* text = slot.value.as<std::string>();
        std::uint32_t hex = 0;
        if (text != nullptr && text->size() == 7 && text->front() == '#' &&
            std::from_chars(text->data() + 1, text->data() + 7, hex, 16).ptr == text->data() + 7)
            *static_cast<Color*>(slot.into) = rgb(hex);
        else
            reject(slot, "a colour such as \"#FFD9A0\"");
    }

    void read_as(const shape::Enum& enum_shape, const DecodeSlot& slot) {
        if (const auto index = match_name(enum_shape.names, slot))
            enum_shape.index.set(slot.into, static_cast<std::int64_t>(*index));
    }

    void read_as(const shape::Reference& reference, const DecodeSlot& slot) {
        const auto* id = slot.value.as<std::string>();
        if (id == nullptr)
            reject(slot, fmt::format("the id of one of the {}, in quotes", reference.kind));
        else if (id->empty() && !slot.meta.required && !slot.meta.non_null)
            reference.index.set(slot.into, -1);
        else if (const auto index = registry.find(reference.kind, *id))
            reference.index.set(slot.into, static_cast<std::int64_t>(*index));
        else
            diagnostics.error(slot.value.location,
                              fmt::format("{}: {}", slot.path, registry.unknown_id_message(reference.kind, *id)));
    }

    void read_as(const shape::AnyReference& any, const DecodeSlot& slot) {
        const auto* text = slot.value.as<std::string>();
        const std::size_t slash = text == nullptr ? std::string::npos : text->find('/');
        if (slash == std::string::npos) return reject(slot, "a kind and an id, such as \"weapons/wand\"");
        const auto kind = match_name(
            any.kinds.first(any.kinds.size() - 1),
            {{text->substr(0, slash), slot.value.location}, nullptr, slot.meta, slot.path + "'s kind", slot.target});
        if (!kind) return;
        const std::string id = text->substr(slash + 1);
        if (const auto index = registry.find(any.kinds[*kind], id))
            any.set(slot.into, *kind, static_cast<std::int64_t>(*index));
        else
            diagnostics.error(slot.value.location,
                              fmt::format("{}: {}", slot.path, registry.unknown_id_message(any.kinds[*kind], id)));
    }

    void read_as(const shape::Optional& optional, const DecodeSlot& slot) {
        if (const auto* boolean = slot.value.as<bool>();
            boolean != nullptr && !*boolean && !std::holds_alternative<shape::Boolean>(optional.element().shape))
            return optional.clear(slot.into);
        const DecodeTarget target = optional.get(slot.into) == nullptr ? DecodeTarget::fresh : slot.target;
        read(optional.element(), {slot.value, optional.get_or_create(slot.into), slot.meta, slot.path, target});
    }

    void append_rows(const shape::List& list, const DecodeSlot& slot, const Value::List& rows) {
        for (const Value& row : rows) {
            const std::size_t index = list.size(slot.into);
            const std::string path = fmt::format("{}[{}]", slot.path, index + 1);
            list.resize(slot.into, index + 1);
            const bool follows = slot.meta.by_row && index > 0;
            if (follows) list.element().copy(list.at(slot.into, index), list.at(slot.into, index - 1));
            read(list.element(), {row, list.at(slot.into, index), slot.meta, path,
                                  follows ? DecodeTarget::inherited : DecodeTarget::fresh});
        }
    }

    void apply_list_edit(const shape::List& list, const DecodeSlot& slot, std::string_view key, const Value& value) {
        ListEditor editor{list, slot.into, slot.path, locations};
        const FieldMeta row_count{.min = 0, .max = static_cast<double>(slot.meta.max_count)};
        const DecodeSlot edit{value, nullptr, row_count, child_path(slot.path, key), slot.target};
        if (key == "keep") {
            if (const auto count = number(edit, 0, true)) editor.truncate(static_cast<std::size_t>(*count));
            return;
        }
        const auto* rows = value.as<Value::List>();
        if (rows == nullptr) return reject(edit, "a list, in [ ] or as [[rows]]");
        if (rows->size() + (key == "remove" ? 0 : editor.size()) > slot.meta.max_count)
            return reject(edit, fmt::format("at most {} entries in all", slot.meta.max_count));
        if (key == "remove") {
            for (const Value& pattern : *rows)
                if (editor.remove_matching(pattern, registry) == 0)
                    diagnostics.warn(pattern.location, edit.path + " matches no row; check it against `totality show`");
            return;
        }
        const std::size_t before = editor.size();
        append_rows(list, slot, *rows);
        for (std::size_t i = 0; key == "prepend" && i < rows->size(); ++i) editor.move_row(before + i, i);
        editor.sort_by_time();
    }

    static bool is_list_edit(const Value& value) {
        const auto* entries = value.as<Value::Table>();
        return entries != nullptr && std::ranges::any_of(*entries, [](const Entry& entry) {
                   return std::ranges::count(list_edit_keys, entry.key) > 0;
               });
    }

    void edit_list(const shape::List& list, const DecodeSlot& slot) {
        for (const Entry& entry : *slot.value.as<Value::Table>())
            if (std::ranges::count(list_edit_keys, entry.key) == 0)
                diagnostics.error(entry.location, fmt::format("unknown key {}{}", quote(entry.key),
                                                              suggest(entry.key, list_edit_keys)));
        for (const std::string_view key : list_edit_keys)
            if (const Value* value = slot.value.find(key)) apply_list_edit(list, slot, key, *value);
        if (slot.meta.required && list.size(slot.into) == 0)
            diagnostics.error(slot.value.location, slot.path + " is left empty; it needs at least one entry");
    }

    void read_as(const shape::List& list, const DecodeSlot& slot) {
        if (list.resize != nullptr && is_list_edit(slot.value)) return edit_list(list, slot);
        const auto* elements = slot.value.as<Value::List>();
        const bool fixed = list.resize == nullptr;
        if (fixed && (elements == nullptr || elements->size() != list.size(slot.into)))
            return reject(slot, fmt::format("a list of {}", list.size(slot.into)));
        if (elements == nullptr) return reject(slot, "a list, in [ ] or as [[rows]]");
        if (elements->size() > slot.meta.max_count)
            return reject(slot, fmt::format("at most {} entries, not {}", slot.meta.max_count, elements->size()));
        if (elements->empty() && slot.meta.required) return reject(slot, "at least one entry");

        if (!fixed && !slot.meta.by_row) locations.replace(slot.path, slot.value.location);
        const std::size_t kept = fixed || slot.meta.by_row ? list.size(slot.into) : 0;
        if (!fixed) {
            list.resize(slot.into, kept);
            list.resize(slot.into, std::max(kept, elements->size()));
        }
        for (std::size_t i = 0; i < list.size(slot.into); ++i) {
            const std::string path = fmt::format("{}[{}]", slot.path, i + 1);
            const bool follows = slot.meta.by_row && i > 0;
            const auto inherit = [&] {
                inherit_from_previous_row(std::get<shape::Record>(list.element().shape), list.at(slot.into, i - 1),
                                          list.at(slot.into, i), path);
            };
            if (follows && i >= kept) inherit();
            if (i < elements->size())
                read(list.element(), {(*elements)[i], list.at(slot.into, i), slot.meta, path,
                                      i < kept || follows ? DecodeTarget::inherited : DecodeTarget::fresh});
            // A row that exists is read first, so that an edit applies to the number that it had.
            if (follows && i < kept) inherit();
        }
    }

    /// Copies from the previous row every field that no file has set in this row.
    void inherit_from_previous_row(const shape::Record& record, const void* above, void* row,
                                   const std::string& path) const {
        for (const Field& field : record.fields)
            if (!locations.has(child_path(path, field.key))) field.type().copy(field.in(row), field.in(above));
    }

    void read_as(const shape::Record& record, const DecodeSlot& slot, std::string_view taken_key = {}) {
        const Field* shorthand = record.shorthand();
        const auto* entries = slot.value.as<Value::Table>();
        if (entries == nullptr && shorthand != nullptr)
            return read(shorthand->type(),
                        {slot.value, shorthand->in(slot.into), shorthand->meta, slot.path, slot.target});
        if (entries == nullptr) return reject(slot, "a table");

        for (const Entry& entry : *entries) {
            if (!taken_key.empty() && entry.key == taken_key) continue;
            const auto found = std::ranges::find(record.authored(), entry.key, &Field::key);
            if (found == record.authored().end())
                reject_key(entry, record);
            else
                read(found->type(),
                     {entry.value, found->in(slot.into), found->meta, child_path(slot.path, entry.key), slot.target});
        }
        if (slot.target == DecodeTarget::fresh) check_required_keys(record, slot.value, slot.path);
    }

    /// A variant is a table with a `kind`, or just that string. A table with no `kind` amends the inherited variant.
    void read_as(const shape::Variant& variant, const DecodeSlot& slot) {
        const bool bare = slot.value.as<Value::Table>() == nullptr;
        const Value* kind = bare ? &slot.value : slot.value.find(variant_key);
        DecodeTarget target = slot.target;
        if (kind != nullptr) {
            const auto index =
                match_name(variant.names,
                           {*kind, nullptr, slot.meta, bare ? slot.path : child_path(slot.path, variant_key), target});
            if (!index) return;
            if (*index != variant.index(slot.into)) {
                variant.select(slot.into, *index);
                target = DecodeTarget::fresh;
            }
        } else if (target == DecodeTarget::fresh) {
            return diagnostics.error(slot.value.location, fmt::format("{} needs a kind: one of {}", slot.path,
                                                                      fmt::join(variant.names, ", ")));
        }

        const Value no_keys{Value::Table{}, slot.value.location};
        read_as(std::get<shape::Record>(variant.records[variant.index(slot.into)]().shape),
                {bare ? no_keys : slot.value, variant.get(slot.into), slot.meta, slot.path, target}, variant_key);
    }

    /// A hint at where an unknown key would be valid, or an empty string.
    std::string misplaced_key_hint(const std::string& key, const shape::Record& record) const {
        const auto has_key = [&](const shape::Record& other) {
            return std::ranges::count(other.authored(), key, &Field::key) > 0;
        };
        if (root != nullptr && root != &record && has_key(*root))
            return "; it is a key of the whole definition, so move it above the first [heading]";
        std::string hint;
        for (const Field& field : record.authored()) {
            const auto* list = std::get_if<shape::List>(&field.type().shape);
            const auto* inner =
                std::get_if<shape::Record>(list != nullptr ? &list->element().shape : &field.type().shape);
            if (inner == nullptr || !has_key(*inner)) continue;
            if (list != nullptr && field.meta.by_row) return fmt::format("; it belongs under [[{}]]", field.key);
            if (list == nullptr) hint = fmt::format("; it belongs under [{}]", field.key);
        }
        return hint;
    }

    void reject_key(const Entry& entry, const shape::Record& record) {
        std::vector<std::string_view> keys;
        for (const Field& field : record.authored()) keys.push_back(field.key);
        if (root == &record) keys.emplace_back("extends");
        const std::string hint = misplaced_key_hint(entry.key, record);
        diagnostics.error(entry.location, fmt::format("unknown key {}{}", quote(entry.key),
                                                      hint.empty() ? suggest(entry.key, keys) : hint));
    }

    void check_required_keys(const shape::Record& record, const Value& table, const std::string& path) {
        for (const Field& field : record.fields)
            if (field.meta.required && table.find(field.key) == nullptr)
                diagnostics.error(table.location,
                                  fmt::format("{} is missing. {}", child_path(path, field.key), field.meta.help));
    }
};

} // namespace

std::string range_text(const FieldMeta& meta) {
    return fmt::format("{} to {}{}{}", meta.min, meta.max, meta.unit.empty() ? "" : " ", meta.unit);
}

void FieldLocations::replace(const std::string& path, const SourceLocation& location) {
    locations_.erase(locations_.lower_bound(path + "["), locations_.lower_bound(path + "\\"));
    set(path, location);
}

std::map<std::string, SourceLocation> FieldLocations::take_row(const std::string& list, std::size_t row) {
    const std::string prefix = fmt::format("{}[{}]", list, row + 1);
    std::map<std::string, SourceLocation> taken;
    for (auto entry = locations_.lower_bound(prefix); entry != locations_.end() && entry->first.starts_with(prefix);
         entry = locations_.erase(entry))
        taken[entry->first.substr(prefix.size())] = entry->second;
    return taken;
}

void FieldLocations::swap_rows(const std::string& list, std::size_t first, std::size_t second) {
    const std::array rows{std::pair{second, take_row(list, first)}, std::pair{first, take_row(list, second)}};
    for (const auto& [row, taken] : rows)
        for (const auto& [rest, location] : taken) set(fmt::format("{}[{}]{}", list, row + 1, rest), location);
}

SourceLocation FieldLocations::of(std::string path) const {
    while (!locations_.contains(path) && !path.empty()) {
        const std::size_t cut = path.find_last_of(".[");
        path.resize(cut == std::string::npos ? 0 : cut);
    }
    const auto found = locations_.find(path);
    return found == locations_.end() ? SourceLocation{} : found->second;
}

std::string decode_field(const Value& value, const Field& field, void* into, const IdRegistry& registry) {
    FieldLocations locations;
    Diagnostics diagnostics;
    Decoder{registry, locations, diagnostics}.read(
        field.type(), {value, into, field.meta, std::string{field.key}, DecodeTarget::inherited});
    return diagnostics.ok() ? "" : diagnostics.entries().front().message;
}

void decode(const Value& table, const Type& type, void* into, DecodeTarget target, const IdRegistry& registry,
            FieldLocations& locations, Diagnostics& diagnostics) {
    Decoder{registry, locations, diagnostics, std::get_if<shape::Record>(&type.shape)}.read(
        type, {table, into, FieldMeta{}, "", target});
}

} // namespace totality
