#include "content/text/nouns.h"

#include "core/utf8.h"

#include <cctype>

namespace totality {
namespace {

std::string word_named(const std::string& name, const WordsDef& words) {
    if (name == "mana") return words.mana;
    if (name == "objective") return words.objective;
    if (name == "cauldron") return words.cauldron;
    if (name == "enemies") return words.enemy.many();
    constexpr auto nouns =
        std::to_array<std::pair<std::string_view, Noun WordsDef::*>>({{"enemy", &WordsDef::enemy},
                                                                      {"coin", &WordsDef::coin},
                                                                      {"gem", &WordsDef::gem},
                                                                      {"chest", &WordsDef::chest},
                                                                      {"barrel", &WordsDef::barrel},
                                                                      {"shrine", &WordsDef::shrine},
                                                                      {"potion", &WordsDef::potion},
                                                                      {"pact", &WordsDef::pact},
                                                                      {"buff", &WordsDef::party_buff},
                                                                      {"upgrade", &WordsDef::meta_upgrade},
                                                                      {"charm", &WordsDef::stat_upgrade}});
    for (const auto& [own, member] : nouns) {
        const Noun& noun = words.*member;
        if (name == own) return noun.one;
        if (name.starts_with(own)) return noun.many();
        if (name.ends_with(own)) return (noun.one.find_first_of("aeiouAEIOU") == 0 ? "an " : "a ") + noun.one;
    }
    return name;
}

bool is_capital(char letter) {
    return letter >= 'A' && letter <= 'Z';
}

} // namespace

std::string with_nouns(std::string_view pattern, const WordsDef& words) {
    std::string text;
    for (std::size_t open = 0; (open = pattern.find('<')) != std::string_view::npos;) {
        const std::size_t close = pattern.find('>', open);
        if (close == std::string_view::npos || close == open + 1) break;
        const std::string_view written = pattern.substr(open + 1, close - open - 1);
        std::string name{written};
        for (char& letter : name) letter = static_cast<char>(std::tolower(letter));
        std::string word = word_named(name, words);
        if (is_capital(written.back())) word = to_upper_utf8(word);
        if (is_capital(written.front())) word = capitalize_first(word);
        text.append(pattern.substr(0, open));
        for (const char letter : word) text.append(letter == '{' || letter == '}' ? 2 : 1, letter);
        pattern.remove_prefix(close + 1);
    }
    return text.append(pattern);
}

std::string tr_nouns(std::string_view pattern, const Content& content, Arguments arguments) {
    return content.tr(with_nouns(pattern, content.rules().words), arguments);
}

std::string tr_nouns_plural(std::string_view one, std::string_view many, std::int64_t count, const Content& content,
                            Arguments arguments) {
    const WordsDef& words = content.rules().words;
    return content.tr.plural(with_nouns(one, words), with_nouns(many, words), count, arguments);
}

std::string coins_text(std::int64_t count, const Content& content) {
    return tr_nouns_plural("{count} <coin>", "{count} <coins>", count, content);
}

std::string stat_label(const FieldMeta& stat, const Content& content) {
    if (stat.help == "Mana") return tr_nouns("<Mana>", content);
    if (stat.help == "Mana flow") return tr_nouns("<Mana> flow", content);
    if (stat.help == "Mana cost") return tr_nouns("<Mana> cost", content);
    return content.tr.in("stat", stat.help);
}

} // namespace totality
