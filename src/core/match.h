/// Pattern matching on a variant: `match(value, [](const A&) {...}, [](const B&) {...})`.
#pragma once

#include <utility>
#include <variant>

namespace totality {

template <class... Cases> struct Overloaded : Cases... {
    using Cases::operator()...;
};

template <class Variant, class... Cases> decltype(auto) match(Variant&& value, Cases... cases) {
    return std::visit(Overloaded<Cases...>{cases...}, std::forward<Variant>(value));
}

} // namespace totality
