/// Typed names for things: an Id for what lasts the whole run, a Handle for what comes and goes.
#pragma once

#include <cstddef>
#include <cstdint>

namespace totality {

/// An index into the list of all T. The default names nothing.
template <class T> struct Id {
    static constexpr std::uint16_t none = 0xFFFF;
    std::uint16_t index = none;

    static constexpr Id at(std::size_t position) { return {static_cast<std::uint16_t>(position)}; }
    constexpr explicit operator bool() const { return index != none; }
    friend constexpr bool operator==(Id, Id) = default;
};

/// A slot in a pool, and which of its tenants is meant. Generations start at 1, so the default names nothing.
template <class T> struct Handle {
    std::uint32_t slot = 0;
    std::uint32_t generation = 0;

    constexpr explicit operator bool() const { return generation != 0; }
    friend constexpr bool operator==(Handle, Handle) = default;
};

} // namespace totality
