#include "game/run_choices.h"

#include "core/random.h"

#include <charconv>

namespace totality {

std::vector<Id<AbilityDef>> abilities_open_to(Id<CharacterDef> character, const MetaProgress& progress,
                                              const Content& content) {
    std::vector<Id<AbilityDef>> abilities(1);
    for (std::size_t i = 0; i < content.abilities.size(); ++i)
        if (const auto id = Id<AbilityDef>::at(i);
            content.abilities[id].character == character && !locking_achievement(id, progress, content))
            abilities.push_back(id);
    return abilities;
}

Id<AbilityDef> chosen_ability(Id<CharacterDef> character, const Settings& settings, const MetaProgress& progress,
                              const Content& content) {
    for (const Id<AbilityDef> id : abilities_open_to(character, progress, content))
        if (id && std::ranges::count(settings.abilities, content.abilities.id_of(id)) > 0) return id;
    return {};
}

void choose_ability(Settings& settings, Id<CharacterDef> character, Id<AbilityDef> ability, const Content& content) {
    std::erase_if(settings.abilities, [&](const std::string& id) {
        const Id<AbilityDef> other = content.abilities.find(id);
        return other && content.abilities[other].character == character;
    });
    if (ability) settings.abilities.push_back(content.abilities.id_of(ability));
}

void add_chosen_abilities(Build& build, const Settings& settings, const MetaProgress& progress,
                          const Content& content) {
    for (std::size_t i = 0; i < content.characters.size(); ++i) {
        const auto character = Id<CharacterDef>::at(i);
        bool has_one = false;
        build.each<AbilityDef>(
            [&](Id<AbilityDef> held, int) { has_one = has_one || content.abilities[held].character == character; });
        if (const Id<AbilityDef> chosen = chosen_ability(character, settings, progress, content); chosen && !has_one)
            build.set(chosen, 1);
    }
}

std::vector<Id<HandicapDef>> chosen_handicaps(const Settings& settings, const MetaProgress& progress,
                                              const Content& content) {
    std::vector<Id<HandicapDef>> chosen = ids_in_display_order(content.handicaps);
    std::erase_if(chosen, [&](Id<HandicapDef> id) {
        return std::ranges::count(settings.handicaps, content.handicaps.id_of(id)) == 0 ||
               locking_achievement(id, progress, content);
    });
    return chosen;
}

std::optional<std::uint64_t> seed_from_text(std::string_view text) {
    std::string plain;
    for (const char letter : text)
        if (std::string_view{" \t,.'"}.find(letter) == std::string_view::npos)
            plain += static_cast<char>(std::tolower(static_cast<unsigned char>(letter)));
    if (plain.empty()) return std::nullopt;
    std::uint64_t number = 0;
    const auto [end, error] = std::from_chars(plain.data(), plain.data() + plain.size(), number);
    return error == std::errc{} && end == plain.data() + plain.size() ? number
                                                                      : random_stream(0, plain).state % 1'000'000'000;
}

} // namespace totality
