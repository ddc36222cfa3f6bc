#include "schema/decode.h"

#include "core/color.h"
#include "core/match.h"

#include <charconv>
#include <cmath>
#include <ranges>

#include <fmt/format.h>

namespace totality {
namespace {

constexpr std::string_view verb_key = "kind";

/// A value to decode, and the member to store it in.
struct Slot {
    const Value& value;
    void* into;
    const About& about;
    std::string path;
    Target target;
};

std::string as_written(const Value& value) {
    return match(
        value.data, [](std::monostate) -> std::string { return "empty"; },
        [](const std::string& text) { return "the text " + quote(text); },
        [](const Value::List&) -> std::string { return "a list"; },
        [](const Value::Table&) -> std::string { return "a table"; },
        [](auto scalar) { return fmt::format("{}", scalar); });
}

std::string range_text(const About& about) {
    return fmt::format("{} to {}{}{}", about.min, about.max, about.unit.empty() ? "" : " ", about.unit);
}

std::optional<double> number_in(const Value& value) {
    if (const auto* whole = value.as<std::int64_t>()) return static_cast<double>(*whole);
    if (const auto* real = value.as<double>()) return *real;
    return std::nullopt;
}

std::string child_path(const std::string& parent, std::string_view key) {
    return parent.empty() ? std::string{key} : fmt::format("{}.{}", parent, key);
}

struct Decoder {
    const Directory& directory;
    Origins& origins;
    Diagnostics& diagnostics;
    const shape::Record* root = nullptr;

    void read(const Type& type, const Slot& slot) {
        if (slot.value.as<std::monostate>() != nullptr) return; // the parser has already reported the error
        origins.set(slot.path, slot.value.place);
        std::visit([&](const auto& shape) { read_as(shape, slot); }, type.shape);
    }

    void refuse(const Slot& slot, std::string_view expected) {
        diagnostics.error(slot.value.place,
                          fmt::format("{} is {}; expected {}", slot.path, as_written(slot.value), expected));
    }

    std::optional<double> number(const Slot& slot) {
        const std::optional<double> given = number_in(slot.value);
        if (!given)
            refuse(slot, "a number, " + range_text(slot.about));
        else if (!std::isfinite(*given) || *given < slot.about.min || *given > slot.about.max)
            refuse(slot, range_text(slot.about));
        else
            return given;
        return std::nullopt;
    }

    std::optional<std::size_t> one_of(std::span<const std::string_view> names, const Slot& slot) {
        const auto* text = slot.value.as<std::string>();
        if (text == nullptr) {
            refuse(slot, fmt::format("one of \"{}\"", fmt::join(names, "\", \"")));
            return std::nullopt;
        }
        const auto found = std::ranges::find(names, *text);
        if (found != names.end()) return found - names.begin();
        diagnostics.error(slot.value.place, fmt::format("{} is {}{}", slot.path, quote(*text), suggest(*text, names)));
        return std::nullopt;
    }

    void read_as(shape::Boolean /*shape*/, const Slot& slot) {
        if (const auto* truth = slot.value.as<bool>())
            *static_cast<bool*>(slot.into) = *truth;
        else
            refuse(slot, "true or false");
    }

    void read_as(shape::Real /*shape*/, const Slot& slot) {
        if (const auto given = number(slot)) *static_cast<float*>(slot.into) = static_cast<float>(*given);
    }

    void read_as(const shape::Integer& integer, const Slot& slot) {
        const auto given = number(slot);
        if (!given) return;
        if (*given == std::floor(*given))
            integer.set(slot.into, static_cast<std::int64_t>(*given));
        else
            refuse(slot, "a whole number");
    }

    void read_as(shape::Text /*shape*/, const Slot& slot) {
        const auto* text = slot.value.as<std::string>();
        if (text == nullptr)
            refuse(slot, "text in quotes");
        else if (text->empty() && slot.about.required)
            refuse(slot, "some text");
        else if (text->size() > longest_text)
            refuse(slot, fmt::format("at most {} bytes", longest_text));
        else
            *static_cast<std::string*>(slot.into) = *text;
    }

    void read_as(shape::Colour /*shape*/, const Slot& slot) {
        const auto* text = slot.value.as<std::string>();
        std::uint32_t hex = 0;
        if (text != nullptr && text->size() == 7 && text->front() == '#' &&
            std::from_chars(text->data() + 1, text->data() + 7, hex, 16).ptr == text->data() + 7)
            *static_cast<Color*>(slot.into) = rgb(hex);
        else
            refuse(slot, "a colour such as \"#FFD9A0\"");
    }

    void read_as(const shape::Choice& choice, const Slot& slot) {
        if (const auto index = one_of(choice.names, slot))
            choice.index.set(slot.into, static_cast<std::int64_t>(*index));
    }

    void read_as(const shape::Reference& reference, const Slot& slot) {
        const auto* id = slot.value.as<std::string>();
        if (id == nullptr)
            refuse(slot, fmt::format("the id of one of the {}, in quotes", reference.kind));
        else if (id->empty() && !slot.about.required && !slot.about.filled)
            reference.index.set(slot.into, -1);
        else if (const auto index = directory.find(reference.kind, *id))
            reference.index.set(slot.into, static_cast<std::int64_t>(*index));
        else
            diagnostics.error(slot.value.place,
                              fmt::format("{}: {}", slot.path, directory.unknown(reference.kind, *id)));
    }

    void read_as(const shape::AnyReference& any, const Slot& slot) {
        const auto* text = slot.value.as<std::string>();
        const std::size_t slash = text == nullptr ? std::string::npos : text->find('/');
        if (slash == std::string::npos) return refuse(slot, "a kind and an id, such as \"weapons/wand\"");
        const auto kind = one_of(
            any.kinds.first(any.kinds.size() - 1),
            {{text->substr(0, slash), slot.value.place}, nullptr, slot.about, slot.path + "'s kind", slot.target});
        if (!kind) return;
        const std::string id = text->substr(slash + 1);
        if (const auto index = directory.find(any.kinds[*kind], id))
            any.set(slot.into, *kind, static_cast<std::int64_t>(*index));
        else
            diagnostics.error(slot.value.place,
                              fmt::format("{}: {}", slot.path, directory.unknown(any.kinds[*kind], id)));
    }

    void read_as(const shape::Optional& optional, const Slot& slot) {
        if (const auto* truth = slot.value.as<bool>(); truth != nullptr && !*truth) return optional.clear(slot.into);
        const Target target = optional.get(slot.into) == nullptr ? Target::fresh : slot.target;
        read(optional.element(), {slot.value, optional.fill(slot.into), slot.about, slot.path, target});
    }

    void read_as(const shape::List& list, const Slot& slot) {
        const auto* elements = slot.value.as<Value::List>();
        const bool fixed = list.resize == nullptr;
        if (fixed && (elements == nullptr || elements->size() != list.size(slot.into)))
            return refuse(slot, fmt::format("a list of {}", list.size(slot.into)));
        if (elements == nullptr) return refuse(slot, "a list, in [ ] or as [[rows]]");
        if (elements->size() > slot.about.most)
            return refuse(slot, fmt::format("at most {} entries, not {}", slot.about.most, elements->size()));
        if (elements->empty() && slot.about.required) return refuse(slot, "at least one entry");

        if (!fixed && !slot.about.by_row) origins.replace(slot.path, slot.value.place);
        const std::size_t kept = fixed || slot.about.by_row ? list.size(slot.into) : 0;
        if (!fixed) {
            list.resize(slot.into, kept);
            list.resize(slot.into, std::max(kept, elements->size()));
        }
        for (std::size_t i = 0; i < list.size(slot.into); ++i) {
            const std::string path = fmt::format("{}[{}]", slot.path, i + 1);
            const bool follows = slot.about.by_row && i > 0;
            if (follows)
                carry_down(std::get<shape::Record>(list.element().shape), list.at(slot.into, i - 1),
                           list.at(slot.into, i), path);
            if (i < elements->size())
                read(list.element(), {(*elements)[i], list.at(slot.into, i), slot.about, path,
                                      i < kept || follows ? Target::inherited : Target::fresh});
        }
    }

    /// Copies from the previous row every field that no file has set in this row.
    void carry_down(const shape::Record& record, const void* above, void* row, const std::string& path) const {
        for (const Field& field : record.fields)
            if (!origins.has(child_path(path, field.key))) field.type().copy(field.in(row), field.in(above));
    }

    void read_as(const shape::Record& record, const Slot& slot, std::string_view taken_key = {}) {
        const auto* entries = slot.value.as<Value::Table>();
        if (entries == nullptr) return refuse(slot, "a table");

        for (const Entry& entry : *entries) {
            if (!taken_key.empty() && entry.key == taken_key) continue;
            const auto found = std::ranges::find(record.authored(), entry.key, &Field::key);
            if (found == record.authored().end())
                refuse_key(entry, record);
            else
                read(found->type(),
                     {entry.value, found->in(slot.into), found->about, child_path(slot.path, entry.key), slot.target});
        }
        if (slot.target == Target::fresh) require(record, slot.value, slot.path);
    }

    /// A variant is a table with a `kind`, or just that string. A table with no `kind` amends the inherited variant.
    void read_as(const shape::Verb& verb, const Slot& slot) {
        const bool bare = slot.value.as<Value::Table>() == nullptr;
        const Value* kind = bare ? &slot.value : slot.value.find(verb_key);
        Target target = slot.target;
        if (kind != nullptr) {
            const auto index = one_of(
                verb.names, {*kind, nullptr, slot.about, bare ? slot.path : child_path(slot.path, verb_key), target});
            if (!index) return;
            if (*index != verb.index(slot.into)) {
                verb.select(slot.into, *index);
                target = Target::fresh;
            }
        } else if (target == Target::fresh) {
            return diagnostics.error(slot.value.place,
                                     fmt::format("{} needs a kind: one of {}", slot.path, fmt::join(verb.names, ", ")));
        }

        const Value no_keys{Value::Table{}, slot.value.place};
        read_as(std::get<shape::Record>(verb.records[verb.index(slot.into)]().shape),
                {bare ? no_keys : slot.value, verb.get(slot.into), slot.about, slot.path, target}, verb_key);
    }

    /// A hint at where an unknown key would be valid, or an empty string.
    std::string home_of(const std::string& key, const shape::Record& record) const {
        const auto has_key = [&](const shape::Record& other) {
            return std::ranges::count(other.authored(), key, &Field::key) > 0;
        };
        if (root != nullptr && root != &record && has_key(*root))
            return "; it is a key of the whole definition, so move it above the first [heading]";
        for (const Field& field : record.authored() | std::views::reverse) {
            const auto* list = std::get_if<shape::List>(&field.type().shape);
            const auto* inner =
                std::get_if<shape::Record>(list != nullptr ? &list->element().shape : &field.type().shape);
            if (inner != nullptr && has_key(*inner) && (list == nullptr || field.about.by_row))
                return fmt::format(
                    fmt::runtime(list != nullptr ? "; it belongs under [[{}]]" : "; it belongs under [{}]"), field.key);
        }
        return {};
    }

    void refuse_key(const Entry& entry, const shape::Record& record) {
        std::vector<std::string_view> keys;
        for (const Field& field : record.authored()) keys.push_back(field.key);
        if (root == &record) keys.emplace_back("extends");
        const std::string home = home_of(entry.key, record);
        diagnostics.error(entry.place, fmt::format("unknown key {}{}", quote(entry.key),
                                                   home.empty() ? suggest(entry.key, keys) : home));
    }

    void require(const shape::Record& record, const Value& table, const std::string& path) {
        for (const Field& field : record.fields)
            if (field.about.required && table.find(field.key) == nullptr)
                diagnostics.error(table.place,
                                  fmt::format("{} is missing. {}", child_path(path, field.key), field.about.help));
    }
};

} // namespace

void Origins::replace(const std::string& path, const Place& place) {
    places_.erase(places_.lower_bound(path + "["), places_.lower_bound(path + "\\"));
    set(path, place);
}

Place Origins::of(std::string path) const {
    while (!places_.contains(path) && !path.empty()) {
        const std::size_t cut = path.find_last_of(".[");
        path.resize(cut == std::string::npos ? 0 : cut);
    }
    const auto found = places_.find(path);
    return found == places_.end() ? Place{} : found->second;
}

std::string decode_field(const Value& value, const Field& field, void* into, const Directory& directory) {
    Origins origins;
    Diagnostics diagnostics;
    Decoder{directory, origins, diagnostics}.read(
        field.type(), {value, into, field.about, std::string{field.key}, Target::inherited});
    return diagnostics.clean() ? "" : diagnostics.problems().front().cause;
}

void decode(const Value& table, const Type& type, void* into, Target target, const Directory& directory,
            Origins& origins, Diagnostics& diagnostics) {
    Decoder{directory, origins, diagnostics, std::get_if<shape::Record>(&type.shape)}.read(
        type, {table, into, About{}, "", target});
}

} // namespace totality
