#include "content/text/wording.h"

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

std::string in_capitals(std::string text) {
    for (char& letter : text)
        if (letter >= 'a' && letter <= 'z') letter = static_cast<char>(letter - 'a' + 'A');
    return text;
}

std::string worded(std::string_view pattern, const Content& content) {
    std::string text;
    for (std::size_t open = 0; (open = pattern.find('<')) != std::string_view::npos;) {
        const std::size_t close = pattern.find('>', open);
        const std::string_view written = pattern.substr(open + 1, close - open - 1);
        std::string name{written};
        for (char& letter : name) letter = static_cast<char>(std::tolower(letter));
        std::string word = word_named(name, content.rules().words);
        if (is_capital(written.back())) word = in_capitals(word);
        if (is_capital(written.front())) word.replace(0, 1, in_capitals(word.substr(0, 1)));
        text.append(pattern.substr(0, open)).append(word);
        pattern.remove_prefix(close + 1);
    }
    return text.append(pattern);
}

std::string coins_text(const std::string& amount, const Content& content) {
    return amount + worded(amount == "1" ? " <coin>" : " <coins>", content);
}

std::string stat_label(const FieldMeta& stat, const Content& content) {
    constexpr std::string_view mana = "Mana";
    return stat.help.starts_with(mana) ? worded("<Mana>", content).append(stat.help.substr(mana.size()))
                                       : std::string{stat.help};
}

} // namespace totality
