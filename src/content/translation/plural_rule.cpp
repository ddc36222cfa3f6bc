#include "content/translation/plural_rule.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <string>

namespace totality {

/// A recursive-descent parser. After an error it goes on with whatever is at hand, and the result is discarded.
struct PluralRule::Parser {
    struct Infix {
        std::string_view sign;
        int precedence;
        Operation operation;
    };

    // A sign comes before any shorter one that it starts with.
    static constexpr std::array<Infix, 13> infixes{{{"||", 0, Operation::either},
                                                    {"&&", 1, Operation::both},
                                                    {"==", 2, Operation::equal},
                                                    {"!=", 2, Operation::unequal},
                                                    {"<=", 3, Operation::at_most},
                                                    {">=", 3, Operation::at_least},
                                                    {"<", 3, Operation::less},
                                                    {">", 3, Operation::greater},
                                                    {"+", 4, Operation::add},
                                                    {"-", 4, Operation::subtract},
                                                    {"*", 5, Operation::multiply},
                                                    {"/", 5, Operation::divide},
                                                    {"%", 5, Operation::remainder}}};

    std::string_view rest;
    std::vector<Node> nodes;
    bool failed = false;

    bool take(std::string_view token) {
        if (!rest.starts_with(token)) return false;
        rest.remove_prefix(token.size());
        return true;
    }

    void require(std::string_view token) { failed = !take(token) || failed; }

    std::uint64_t number() {
        std::uint64_t value = 0;
        const auto [end, error] = std::from_chars(rest.data(), rest.data() + rest.size(), value);
        failed = failed || error != std::errc{};
        rest.remove_prefix(end - rest.data());
        return value;
    }

    std::size_t add(const Node& node) {
        nodes.push_back(node);
        return nodes.size() - 1;
    }

    std::size_t operand() {
        if (take("n")) return add({Operation::count});
        if (take("!")) return add({Operation::equal, 0, operand(), add({Operation::number})});
        if (!take("(")) return add({Operation::number, number()});
        const std::size_t inner = expression();
        require(")");
        return inner;
    }

    std::size_t binary(int lowest) {
        for (std::size_t left = operand();;) {
            const auto infix =
                std::ranges::find_if(infixes, [&](const Infix& one) { return rest.starts_with(one.sign); });
            if (infix == infixes.end() || infix->precedence < lowest) return left;
            take(infix->sign);
            left = add({infix->operation, 0, left, binary(infix->precedence + 1)});
        }
    }

    std::size_t expression() {
        const std::size_t condition = binary(0);
        if (!take("?")) return condition;
        const std::size_t then = expression();
        require(":");
        return add({Operation::choose, 0, condition, then, expression()});
    }
};

std::optional<PluralRule> PluralRule::parse(std::string_view header) {
    constexpr std::size_t max_length = 500; // which also bounds the recursion
    std::string text{header};
    std::erase_if(text, [](char letter) { return letter == ' ' || letter == '\t'; });
    if (text.size() > max_length) return std::nullopt;

    Parser parser{text};
    parser.require("nplurals=");
    const std::uint64_t forms = parser.number();
    parser.require(";plural=");
    parser.expression();
    parser.take(";");
    if (parser.failed || !parser.rest.empty() || forms < 1 || forms > max_forms) return std::nullopt;

    PluralRule rule;
    rule.nodes_ = std::move(parser.nodes);
    rule.form_count_ = static_cast<std::size_t>(forms);
    for (std::uint64_t count = 0; count <= 1000; ++count) // the same range that msgfmt tries
        if (rule.evaluate(rule.nodes_.size() - 1, count) >= forms) return std::nullopt;
    return rule;
}

std::size_t PluralRule::form_for(std::uint64_t count) const {
    return static_cast<std::size_t>(std::min<std::uint64_t>(evaluate(nodes_.size() - 1, count), form_count_ - 1));
}

std::uint64_t PluralRule::evaluate(std::size_t node, std::uint64_t count) const {
    const auto& [operation, number, first, second, third] = nodes_[node];
    if (operation == Operation::number) return number;
    if (operation == Operation::count) return count;
    const std::uint64_t a = evaluate(first, count);
    const std::uint64_t b = evaluate(operation == Operation::choose && a == 0 ? third : second, count);
    const auto truth = [](bool holds) { return std::uint64_t{holds ? 1U : 0U}; };
    switch (operation) {
        case Operation::either: return truth(a != 0 || b != 0);
        case Operation::both: return truth(a != 0 && b != 0);
        case Operation::equal: return truth(a == b);
        case Operation::unequal: return truth(a != b);
        case Operation::at_most: return truth(a <= b);
        case Operation::at_least: return truth(a >= b);
        case Operation::less: return truth(a < b);
        case Operation::greater: return truth(a > b);
        case Operation::add: return a + b;
        case Operation::subtract: return a - b;
        case Operation::multiply: return a * b;
        case Operation::divide: return b == 0 ? 0 : a / b;
        case Operation::remainder: return b == 0 ? 0 : a % b;
        default: return b;
    }
}

} // namespace totality
