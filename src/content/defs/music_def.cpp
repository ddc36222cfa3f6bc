#include "content/defs/music_def.h"

#include <sstream>

namespace totality {
namespace {

std::optional<int> semitones_of(std::string_view note) {
    constexpr std::string_view letters = "c d ef g a b";
    constexpr int a3 = 45;
    const bool altered = note.size() == 3 && (note[1] == '#' || note[1] == 'b');
    if ((note.size() != 2 && !altered) || letters.find(note[0]) == std::string_view::npos || note.back() < '0' ||
        note.back() > '8')
        return std::nullopt;
    return static_cast<int>(letters.find(note[0])) +
           (!altered         ? 0
            : note[1] == '#' ? 1
                             : -1) +
           12 * (note.back() - '0') - a3;
}

} // namespace

Melody parse_melody(std::string_view notes) {
    Melody melody;
    std::istringstream words{std::string{notes}};
    for (std::string word; words >> word;) {
        if (word == "|") continue;
        std::vector<int>& step = melody.steps.emplace_back();
        std::istringstream chord{word};
        for (std::string note; word != "." && std::getline(chord, note, '+');) {
            if (const std::optional<int> semitones = semitones_of(note))
                step.push_back(*semitones);
            else if (melody.invalid_word.empty())
                melody.invalid_word = word;
        }
    }
    return melody;
}

} // namespace totality
