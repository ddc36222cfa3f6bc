/// Derives the Type of anything that can appear in a field table. Include it only where a table is walked.
#pragma once

#include "core/color.h"
#include "core/ids.h"
#include "core/random.h"
#include "core/shapes.h"
#include "core/tick.h"
#include "schema/formula.h"
#include "schema/type.h"

#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace totality {

namespace describe {

// Field tables for the structs of core, which cannot include this layer.

template <class T> constexpr auto rows_of(const T* /*tag*/) {
    return T::template fields<T>();
}

template <class T> constexpr auto rows_of(const Handle<T>* /*tag*/) {
    return std::array{field<&Handle<T>::slot>("slot"), field<&Handle<T>::generation>("generation")};
}

template <std::same_as<Capsule> S> constexpr auto rows_of(const Capsule* /*tag*/, const S* /*lazy*/) {
    return std::array{field<&S::from>("from"), field<&S::to>("to"), field<&S::radius>("radius")};
}

template <std::same_as<Rect> S> constexpr auto rows_of(const Rect* /*tag*/, const S* /*lazy*/) {
    return std::array{field<&S::low>("low"), field<&S::high>("high")};
}
template <std::same_as<Ray> S> constexpr auto rows_of(const Ray* /*tag*/, const S* /*lazy*/) {
    return std::array{field<&S::origin>("origin"), field<&S::direction>("direction"), field<&S::length>("length")};
}

template <class T> constexpr auto table_of() {
    constexpr const T* tag = nullptr;
    if constexpr (std::is_same_v<T, Capsule> || std::is_same_v<T, Rect> || std::is_same_v<T, Ray>)
        return rows_of(tag, tag);
    else
        return rows_of(tag);
}

template <class T> inline constexpr auto rows = table_of<T>();

// An aggregate's member count is the largest number of initialisers that it accepts.

template <class T> constexpr bool is_optional = false;
template <class T> constexpr bool is_optional<std::optional<T>> = true;

struct Anything {
    template <class T>
        requires(!is_optional<T>) // an optional converts through its element
    operator T() const;
};

template <class T, class... Given> consteval std::size_t member_count() {
    if constexpr (requires { T{Given{}..., Anything{}}; })
        return member_count<T, Given..., Anything>();
    else
        return sizeof...(Given);
}

template <class T> consteval bool keys_are_unique() {
    for (std::size_t i = 0; i < rows<T>.size(); ++i)
        for (std::size_t j = 0; j < i; ++j)
            if (rows<T>[i].key == rows<T>[j].key) return false;
    return true;
}

template <class T> consteval std::size_t members_described() {
    std::size_t count = 0;
    for (const Field& row : rows<T>) count += row.shares_member ? 0 : 1;
    return count;
}

template <class T> constexpr bool fully_described = members_described<T>() == member_count<T>() && keys_are_unique<T>();

// The underlying integer of each integer-like type.

template <class T> constexpr T& underlying_int(T& value) {
    return value;
}
template <class T> constexpr std::uint16_t& underlying_int(Id<T>& id) {
    return id.index;
}
constexpr std::int32_t& underlying_int(Tick& tick) {
    return tick.count;
}
constexpr std::int64_t& underlying_int(RunId& run) {
    return run.bits;
}
constexpr std::uint64_t& underlying_int(Random& random) {
    return random.state;
}

/// A signed integer is limited to part of its range, as headroom against overflow. Any unsigned 64-bit value is
/// allowed.
template <class T, class Number> constexpr std::array<std::int64_t, 2> bounds_of() {
    if constexpr (std::is_same_v<T, Tick>)
        return {-max_tick_count.count, max_tick_count.count};
    else if constexpr (std::is_same_v<Number, std::int64_t>)
        return {-max_stored_count, max_stored_count};
    else if constexpr (sizeof(Number) == 8 || std::is_enum_v<Number>)
        return {std::numeric_limits<std::int64_t>::min(), std::numeric_limits<std::int64_t>::max()};
    else if constexpr (std::is_signed_v<Number>)
        return {std::numeric_limits<Number>::min() / 2 + 1, std::numeric_limits<Number>::max() / 2};
    else
        return {0, std::numeric_limits<Number>::max()};
}

template <class T> constexpr shape::Integer integer() {
    using Number = std::remove_reference_t<decltype(underlying_int(std::declval<T&>()))>;
    return {[](const void* from) {
                T copy = *static_cast<const T*>(from);
                return static_cast<std::int64_t>(underlying_int(copy));
            },
            [](void* to, std::int64_t value) { underlying_int(*static_cast<T*>(to)) = static_cast<Number>(value); },
            bounds_of<T, Number>()[0], bounds_of<T, Number>()[1]};
}

template <class Element, std::size_t Size> constexpr shape::List fixed_list(bool is_point = false) {
    return {&type_of<Element>, [](const void*) { return Size; }, [](void* list) { return list; }, nullptr, is_point};
}

/// Marked cold, so that the compiler does not spend time optimising a copy for every struct.
template <class T> [[gnu::cold]] void copy(void* to, const void* from) {
    *static_cast<T*>(to) = *static_cast<const T*>(from);
}

template <class Variant, class Alternative> [[gnu::cold]] void emplace_alternative(void* variant) {
    static_cast<Variant*>(variant)->template emplace<Alternative>();
}

template <class T> inline constexpr auto enum_names = names_of(T{});

template <class... Alternatives> constexpr shape::Variant shape_of(const std::variant<Alternatives...>* tag);

template <class T> constexpr auto shape_of(const T* /*tag*/) {
    if constexpr (std::is_same_v<T, bool>)
        return shape::Boolean{};
    else if constexpr (std::is_same_v<T, float>)
        return shape::Float{};
    else if constexpr (std::is_same_v<T, std::string>)
        return shape::Text{};
    else if constexpr (std::is_base_of_v<Formula, T>)
        return shape::Computed{std::is_same_v<T, IntFormula>    ? shape::Computed::Result::integer
                               : std::is_same_v<T, BoolFormula> ? shape::Computed::Result::boolean
                                                                : shape::Computed::Result::number};
    else if constexpr (requires { typename T::Alternatives; }) // a struct that names a recursive variant
        return shape_of(static_cast<const typename T::Alternatives*>(nullptr));
    else if constexpr (std::is_same_v<T, Color>)
        return shape::Colour{};
    else if constexpr (IsBlob<T>)
        return shape::Blob{[](const void* blob, BlobWrite* write, void* context) {
                               static_cast<const T*>(blob)->save_blob(write, context);
                           },
                           [](void* blob, std::string_view bytes) { static_cast<T*>(blob)->load_blob(bytes); }};
    else if constexpr (std::is_same_v<T, Vec2>)
        return fixed_list<float, 2>(true);
    else if constexpr (std::is_same_v<T, Vec3>)
        return fixed_list<float, 3>(true);
    else if constexpr (std::is_enum_v<T>)
        return shape::Enum{integer<T>(), enum_names<T>};
    else if constexpr (std::is_integral_v<T> || std::is_same_v<T, Tick> || std::is_same_v<T, Random> ||
                       std::is_same_v<T, RunId>)
        return integer<T>();
    else {
        static_assert(fully_described<T>,
                      "every member needs one row, with a key of its own, in the struct's fields()");
        return shape::Record{rows<T>};
    }
}

template <class T> constexpr auto shape_of(const Id<T>* /*tag*/) {
    if constexpr (requires { std::string_view{T::kind}; })
        return shape::Reference{integer<Id<T>>(), T::kind};
    else
        return integer<Id<T>>();
}

template <class... Kinds> inline constexpr auto kind_names = names(Kinds::kind..., "none");

template <class... Kinds> constexpr auto shape_of(const AnyId<Kinds...>* /*tag*/) {
    using Any = AnyId<Kinds...>;
    return shape::AnyReference{
        kind_names<Kinds...>,
        [](const void* id) { return std::min<std::size_t>(static_cast<const Any*>(id)->kind(), sizeof...(Kinds)); },
        [](const void* id) -> std::int64_t { return static_cast<const Any*>(id)->bits & 0xFFFFU; },
        [](void* id, std::size_t kind, std::int64_t index) {
            *static_cast<Any*>(id) = std::array{Any{Id<Kinds>::at(index)}..., Any{}}[kind];
        }};
}

template <class T, std::size_t Size> constexpr auto shape_of(const std::array<T, Size>* /*tag*/) {
    return fixed_list<T, Size>();
}

template <class T> constexpr auto shape_of(const std::vector<T>* /*tag*/) {
    using V = std::vector<T>;
    return shape::List{&type_of<T>, [](const void* list) { return static_cast<const V*>(list)->size(); },
                       [](void* list) -> void* { return static_cast<V*>(list)->data(); },
                       [](void* list, std::size_t size) { static_cast<V*>(list)->resize(size); }};
}

template <class T> constexpr auto shape_of(const CowArray<T>* /*tag*/) {
    using A = CowArray<T>;
    return shape::List{&type_of<T>,
                       [](const void* list) { return static_cast<const A*>(list)->size(); },
                       [](void* list) -> void* { return static_cast<A*>(list)->edit().data(); },
                       [](void* list, std::size_t size) { static_cast<A*>(list)->resize(size); },
                       false,
                       [](const void* list) -> const CowBuffer& { return static_cast<const A*>(list)->buffer(); }};
}

template <class T> constexpr auto shape_of(const std::optional<T>* /*tag*/) {
    return shape::Optional{&type_of<T>,
                           [](const void* erased) -> const void* {
                               const auto& value = *static_cast<const std::optional<T>*>(erased);
                               return value ? &*value : nullptr;
                           },
                           [](void* erased) -> void* {
                               auto& value = *static_cast<std::optional<T>*>(erased);
                               return value ? &*value : &value.emplace();
                           },
                           [](void* erased) { static_cast<std::optional<T>*>(erased)->reset(); }};
}

template <class... Alternatives>
inline constexpr std::array<std::string_view, sizeof...(Alternatives)> variant_names{Alternatives::variant_name...};
template <class... Alternatives>
inline constexpr std::array<const Type& (*)(), sizeof...(Alternatives)> variant_types{&type_of<Alternatives>...};

template <class... Alternatives> constexpr shape::Variant shape_of(const std::variant<Alternatives...>* /*tag*/) {
    using V = std::variant<Alternatives...>;
    return shape::Variant{
        variant_names<Alternatives...>, variant_types<Alternatives...>,
        [](const void* variant) { return static_cast<const V*>(variant)->index(); },
        [](void* variant, std::size_t index) { std::array{&emplace_alternative<V, Alternatives>...}[index](variant); },
        [](void* variant) { return std::visit([](auto& held) -> void* { return &held; }, *static_cast<V*>(variant)); }};
}

} // namespace describe

template <class T> const Type& type_of() {
    static constexpr Type type{sizeof(T), &describe::copy<T>, describe::shape_of(static_cast<const T*>(nullptr))};
    return type;
}

} // namespace totality
