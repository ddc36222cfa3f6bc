#include "schema/decode.h"

#include "core/color.h"
#include "core/match.h"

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

    std::optional<double> number(const DecodeSlot& slot) {
        const std::optional<double> parsed = slot.value.number();
        if (!parsed)
            reject(slot, "a number, " + range_text(slot.meta));
        else if (!std::isfinite(*parsed) || *parsed < slot.meta.min || *parsed > slot.meta.max)
            reject(slot, range_text(slot.meta));
        else
            return parsed;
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
        if (const auto parsed = number(slot)) *static_cast<float*>(slot.into) = static_cast<float>(*parsed);
    }

    void read_as(const shape::Integer& integer, const DecodeSlot& slot) {
        const auto parsed = number(slot);
        if (!parsed) return;
        if (*parsed == std::floor(*parsed))
            integer.set(slot.into, static_cast<std::int64_t>(*parsed));
        else
            reject(slot, "a whole number");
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
        if (const auto* boolean = slot.value.as<bool>(); boolean != nullptr && !*boolean)
            return optional.clear(slot.into);
        const DecodeTarget target = optional.get(slot.into) == nullptr ? DecodeTarget::fresh : slot.target;
        read(optional.element(), {slot.value, optional.get_or_create(slot.into), slot.meta, slot.path, target});
    }

    void read_as(const shape::List& list, const DecodeSlot& slot) {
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
            if (follows)
                inherit_from_previous_row(std::get<shape::Record>(list.element().shape), list.at(slot.into, i - 1),
                                          list.at(slot.into, i), path);
            if (i < elements->size())
                read(list.element(), {(*elements)[i], list.at(slot.into, i), slot.meta, path,
                                      i < kept || follows ? DecodeTarget::inherited : DecodeTarget::fresh});
        }
    }

    /// Copies from the previous row every field that no file has set in this row.
    void inherit_from_previous_row(const shape::Record& record, const void* above, void* row,
                                   const std::string& path) const {
        for (const Field& field : record.fields)
            if (!locations.has(child_path(path, field.key))) field.type().copy(field.in(row), field.in(above));
    }

    void read_as(const shape::Record& record, const DecodeSlot& slot, std::string_view taken_key = {}) {
        const auto* entries = slot.value.as<Value::Table>();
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
        for (const Field& field : record.authored() | std::views::reverse) {
            const auto* list = std::get_if<shape::List>(&field.type().shape);
            const auto* inner =
                std::get_if<shape::Record>(list != nullptr ? &list->element().shape : &field.type().shape);
            if (inner != nullptr && has_key(*inner) && (list == nullptr || field.meta.by_row))
                return fmt::format(
                    fmt::runtime(list != nullptr ? "; it belongs under [[{}]]" : "; it belongs under [{}]"), field.key);
        }
        return {};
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
