/// Field tables, the project's reflection. A plain struct describes each member once, in a static `fields()`. Reading,
/// validating, printing and hashing all walk that table. `type_of` (describe.h) fails to compile if a member is
/// missing.
///
///     struct Laser {
///         float duration = 3;
///         template <class S> static constexpr auto fields() {
///             return std::array{field<&S::duration>("duration", {.min = 0.1, .max = 30, .unit = "s", .help = "..."})};
///         }
///     };
///
/// `fields` is a template so that only the files that walk a table pay to compile it.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <optional>
#include <string_view>
#include <type_traits>
#include <utility>

namespace totality {

struct Type;
template <class T> const Type& type_of();

/// The limit in bytes for any string field.
constexpr std::size_t max_text_length = 1000;

/// The part of the content that a field belongs to. Each part has its own hash.
enum class ContentPart : std::uint8_t {
    rules,  ///< the default, and anything that can affect play
    assets, ///< how the game looks, sounds and handles
    text,   ///< what a translation replaces
};

/// A field's documentation and allowed values. For a list, the range applies to each element.
struct FieldMeta {
    std::string_view group; ///< starts a group in the inspector, with this field and those that follow

    double min = -std::numeric_limits<double>::infinity();
    double max = std::numeric_limits<double>::infinity();
    std::string_view unit;
    std::string_view help;
    std::size_t max_count = 1024; ///< the most elements that a list may have
    bool required = false;
    bool non_null = false; ///< a reference that may not be cleared with "", though the key may be omitted
    bool by_row = false;   ///< later files merge into this list by row, and a row inherits from the previous one
    float quantum = 0;     ///< if set, floats in this field are stored rounded to a multiple of this
    bool imported = false; ///< loaded from an asset file, never written by hand; such fields come last

    ContentPart part = ContentPart::rules; ///< assets or text also applies to everything inside the field
    bool derived = false;                  ///< rebuilt on load, so never stored or validated
    bool hashed = true;
    std::uint16_t inputs = 0; ///< the groups of names that formulas in this field may read, beyond its parent's
    bool shorthand = false;   ///< a string in place of the whole record sets this field
    bool indivisible = false; ///< a list that loses its meaning if a row is dropped
};

constexpr FieldMeta asset_field{.part = ContentPart::assets};
constexpr FieldMeta text_field{.part = ContentPart::text};

/// For stored structs: a reference that must be set, or a list that must not be empty.
constexpr FieldMeta required_field{.required = true};

/// A derived field is hashed, so a loaded state has the hash of its original only if it was rebuilt exactly.
constexpr FieldMeta derived_field{.derived = true};
/// A derived table whose unused entries keep stale values, which cannot be rebuilt and so must not be hashed.
constexpr FieldMeta derived_lookup{.derived = true, .hashed = false};

/// In stored structs, the largest magnitude of a float with no range of its own. Other common ranges follow.
constexpr double max_plain_float = 1e7;
constexpr FieldMeta large_range{.min = 0, .max = 1e30};   ///< health and damage, which content can multiply many times
constexpr FieldMeta direction_range{.min = -2, .max = 2}; ///< a component of a unit vector, with room for rounding

/// The limit for a 64-bit count in a stored file, which leaves headroom against overflow. Totals that content can
/// inflate are capped at 1/1024 of it.
constexpr std::int64_t max_stored_count = std::int64_t{1} << 53U;
constexpr std::int64_t max_tally = max_stored_count / 1024;

struct Field {
    std::string_view key;
    FieldMeta meta;
    const Type& (*type)();
    void* (*locate)(void* owner);
    bool shares_member = false; ///< this row and the previous one are in the same inlined member

    void* in(void* owner) const { return locate(owner); }
    const void* in(const void* owner) const { return locate(const_cast<void*>(owner)); }
};

template <class Pointer> struct MemberPointer;
template <class O, class M> struct MemberPointer<M O::*> {
    using Owner = O;
    using Member = M;
};

template <auto Pointer> void* locate_member(void* owner) {
    return &(static_cast<typename MemberPointer<decltype(Pointer)>::Owner*>(owner)->*Pointer);
}

template <auto Pointer> constexpr Field field(std::string_view key, FieldMeta meta = {}) {
    return {key, meta, &type_of<typename MemberPointer<decltype(Pointer)>::Member>, &locate_member<Pointer>};
}

template <auto Outer, std::size_t Row> void* locate_within(void* owner) {
    using Inner = typename MemberPointer<decltype(Outer)>::Member;
    constexpr auto locate = Inner::template fields<Inner>()[Row].locate;
    return locate(locate_member<Outer>(owner));
}

/// The given rows followed by the rows of one member's own table, so that files write that member's keys unnested.
template <auto Outer, class... Rows> constexpr auto with_inlined(Rows... own) {
    using Inner = typename MemberPointer<decltype(Outer)>::Member;
    constexpr auto inner = Inner::template fields<Inner>();
    return [&]<std::size_t... Row>(std::index_sequence<Row...>) {
        return std::array{
            own..., Field{inner[Row].key, inner[Row].meta, inner[Row].type, &locate_within<Outer, Row>, Row != 0}...};
    }(std::make_index_sequence<inner.size()>{});
}

/// The keys of a struct's table, for use as the spellings of an enum that selects one of its fields.
template <class T> constexpr auto keys_of() {
    constexpr auto rows = T::template fields<T>();
    std::array<std::string_view, rows.size()> keys;
    for (std::size_t i = 0; i < rows.size(); ++i) keys[i] = rows[i].key;
    return keys;
}

/// The table of a struct with no members.
constexpr std::array<Field, 0> no_fields{};

/// The spellings of an enum's values, in order. An enum in a table has a `names_of` overload that returns one.
template <class... Texts> constexpr auto names(Texts... texts) {
    return std::array{std::string_view{texts}...};
}

template <class Enum> std::string_view name_of(Enum value) {
    static constexpr auto spellings = names_of(Enum{});
    return spellings[static_cast<std::size_t>(value)];
}

/// The inverse of `name_of`. Returns none for an unknown spelling.
template <class Enum> std::optional<Enum> enum_named(std::string_view spelling) {
    static constexpr auto spellings = names_of(Enum{});
    for (std::size_t i = 0; i < spellings.size(); ++i)
        if (spellings[i] == spelling) return static_cast<Enum>(i);
    return std::nullopt;
}

} // namespace totality
