/// Chooses a plural form by the C expression in a .po file's `Plural-Forms` header.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

namespace totality {

class PluralRule {
public:
    static constexpr std::size_t max_forms = 6;

    /// Reads "nplurals=2; plural=(n != 1);". Returns none if it is malformed, or can choose a form that does not exist.
    static std::optional<PluralRule> parse(std::string_view header);

    std::size_t form_count() const { return form_count_; }
    std::size_t form_for(std::uint64_t count) const;

private:
    struct Parser;

    enum class Operation : std::uint8_t {
        number,
        count,
        choose,
        either,
        both,
        equal,
        unequal,
        at_most,
        at_least,
        less,
        greater,
        add,
        subtract,
        multiply,
        divide,
        remainder
    };

    struct Node {
        Operation operation;
        std::uint64_t number = 0;
        std::size_t first = 0;
        std::size_t second = 0;
        std::size_t third = 0;
    };

    std::uint64_t evaluate(std::size_t node, std::uint64_t count) const;

    std::vector<Node> nodes_; ///< the root is the last
    std::size_t form_count_ = 0;
};

} // namespace totality
