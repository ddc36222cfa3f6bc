/// Typed ids. An Id refers to something that lasts the whole run, and a Handle to an entry in a pool.
#pragma once

#include <algorithm>
#include <array>
#include <compare>
#include <cstddef>
#include <cstdint>
#include <type_traits>

namespace totality {

/// An index into the list of all T. The default value is null.
template <class T> struct Id {
    static constexpr std::uint16_t none = 0xFFFF;
    std::uint16_t index = none;

    static constexpr Id at(std::size_t position) { return {static_cast<std::uint16_t>(position)}; }
    constexpr explicit operator bool() const { return index != none; }
    friend constexpr bool operator==(Id, Id) = default;
};

/// An Id of one of several types. Sorts by type, in the order listed, and then by index.
template <class... Kinds> struct AnyId {
    static constexpr std::uint32_t none = 0xFFFFFFFF;
    std::uint32_t bits = none;

    constexpr AnyId() = default;

    template <class T>
        requires(std::is_same_v<T, Kinds> || ...)
    constexpr AnyId(Id<T> id) : bits(id ? kind_index<T>() << 16U | id.index : none) {}

    /// Returns a null Id if this holds another type.
    template <class T> constexpr Id<T> as() const {
        return kind() == kind_index<T>() ? Id<T>::at(bits & 0xFFFFU) : Id<T>{};
    }

    /// Calls `visitor` with the typed Id, unless this is null.
    template <class Visitor> constexpr void visit(Visitor visitor) const {
        ((as<Kinds>() ? visitor(as<Kinds>()) : void()), ...);
    }

    constexpr std::uint32_t kind() const { return bits >> 16U; }
    constexpr explicit operator bool() const { return bits != none; }
    friend constexpr bool operator==(AnyId, AnyId) = default;
    friend constexpr std::strong_ordering operator<=>(AnyId a, AnyId b) { return a.bits <=> b.bits; }

private:
    template <class T> static constexpr std::uint32_t kind_index() {
        constexpr std::array matches{std::is_same_v<T, Kinds>...};
        return static_cast<std::uint32_t>(std::find(matches.begin(), matches.end(), true) - matches.begin());
    }
};

/// Identifies a run. It is random and is stored with the run, so that the run's rewards are paid only once.
struct RunId {
    std::int64_t bits = 0;

    friend constexpr bool operator==(RunId, RunId) = default;
};

/// A generational index into a pool. Generations start at 1, so the default value is null.
template <class T> struct Handle {
    std::uint32_t slot = 0;
    std::uint32_t generation = 0;

    constexpr explicit operator bool() const { return generation != 0; }
    friend constexpr bool operator==(Handle, Handle) = default;
};

} // namespace totality
