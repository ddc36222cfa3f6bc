#include "content/assets/clip_names.h"

#include "content/assets/asset.h"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>

namespace totality {
namespace {

enum class Digits : bool { dropped, kept };

/// "Armature|HitReact_2" has "armature", "hit" and "react".
std::vector<std::string> words_in_name(std::string_view name, Digits digits = Digits::dropped) {
    const auto is_in_word = [&](unsigned char letter) {
        return std::isalpha(letter) != 0 || (digits == Digits::kept && std::isdigit(letter) != 0);
    };
    std::vector<std::string> words;
    unsigned char before = ' ';
    for (const unsigned char letter : name) {
        if (is_in_word(letter)) {
            if (!is_in_word(before) || (std::isupper(letter) != 0 && std::isupper(before) == 0)) words.emplace_back();
            words.back() += static_cast<char>(std::tolower(letter));
        }
        before = letter;
    }
    return words;
}

/// The best first. A word matches if it begins with one of these.
std::vector<std::string_view> stems_for(Clip clip) {
    switch (clip) {
        case Clip::idle: return {"idle", "stand", "survey", "hover", "float"};
        case Clip::walk: return {"walk", "move", "moving", "crawl", "fly", "swim", "slither", "march", "trot"};
        case Clip::run: return {"run", "sprint", "gallop", "jog"};
        case Clip::attack:
            return {"attack", "atk",   "melee", "bite",  "slash", "punch", "headbutt", "strike",
                    "swing",  "shoot", "cast",  "spell", "kick",  "throw", "weapon"};
        case Clip::hurt: return {"hurt", "hit", "damage", "pain", "flinch"};
        default: return {"death", "die", "dying", "dead", "defeat"};
    }
}

/// Lower is better.
std::optional<std::size_t> match_cost(Clip clip, std::string_view name) {
    constexpr auto special_cases = names("pose", "back", "strafe", "block", "sit", "lie", "jump", "crouch", "up");
    const std::vector<std::string> words = words_in_name(name);
    const auto has = [&](std::string_view stem) {
        return std::ranges::any_of(words, [&](const std::string& word) { return word.starts_with(stem); });
    };
    const std::vector<std::string_view> stems = stems_for(clip);
    const auto stem = std::ranges::find_if(stems, has);
    if (stem == stems.end()) return std::nullopt;
    const bool suits_another =
        std::ranges::any_of(all_clips, [&](Clip other) { return other != clip && has(stems_for(other).front()); });
    return 1000 * std::ranges::count_if(special_cases, has) + (suits_another ? 500 : 0) + 20 * (stem - stems.begin()) +
           words.size();
}

} // namespace

std::optional<std::size_t> match_clip(Clip clip, const std::string& chosen, std::span<const std::string> names) {
    if (chosen == no_clip) return std::nullopt;
    if (!chosen.empty()) {
        auto found = std::ranges::find(names, chosen);
        if (found == names.end())
            found = std::ranges::find_if(names, [&](const std::string& name) { return name.ends_with("|" + chosen); });
        if (found != names.end()) return found - names.begin();
        throw SettingError{fmt::format("clips.{}", name_of(clip)),
                           fmt::format("the file has no animation {}{}", quote(chosen),
                                       suggest(chosen, std::vector<std::string_view>{names.begin(), names.end()}))};
    }
    std::optional<std::pair<std::size_t, std::size_t>> best;
    for (std::size_t i = 0; i < names.size(); ++i)
        if (const auto score = match_cost(clip, names[i]); score && (!best || *score < best->first)) best = {*score, i};
    return best ? std::optional{best->second} : std::nullopt;
}

DirectedName split_direction(const std::string& name) {
    using enum SpriteDirection;
    constexpr auto directions = std::to_array<std::pair<std::string_view, SpriteDirection>>({{"right", right},
                                                                                             {"east", right},
                                                                                             {"left", left},
                                                                                             {"west", left},
                                                                                             {"up", up},
                                                                                             {"north", up},
                                                                                             {"back", up},
                                                                                             {"down", down},
                                                                                             {"south", down},
                                                                                             {"front", down},
                                                                                             {"side", any}});
    std::vector<std::string> words = words_in_name(name, Digits::kept);
    const auto joined = [&] { return words.empty() ? name : fmt::format("{}", fmt::join(words, "_")); };
    for (const auto& [word, direction] : directions)
        if (words.size() > 1 && std::erase(words, word) > 0) return {joined(), direction};
    return {joined()};
}

} // namespace totality
